// What the results make of a medal, a record, a chapter that has opened and the career's end.
import './celebration.css';
import type { JSX } from 'preact';
import { medalOf } from '../../app/career';
import { isNewRecord } from '../../app/verdicts';
import { rankOf } from '../../courses/medals';
import { Scenery } from '../pictures/scenery';
import type { UiProps } from '../props';
import { Pips, standingText } from './career';

/** How many pieces each thing throws up. */
const CONFETTI = { rank: 8, record: 10, chapter: 30, feat: 70 } as const;

/** A shower of so many pieces takes its longest to fall. */
const FULL_SHOWER = 60;
/** Multiples of these fractions spread evenly, and no two of the three line up. */
const SPREAD = { across: 0.7549, slow: 0.382, late: 0.5698 } as const;

const FEATS = {
  finished: ['The career is finished', 'Every chapter is behind you. Now for gold on every stage.'],
  gilded: ['Gold on every stage', 'There is nothing left to win. The sky is yours.'],
} as const;

/** A cube of the medal's metal. */
export function Trophy({ frame: { attempt } }: UiProps): JSX.Element | null {
  const medal = medalOf(attempt);
  if (!medal) return null;
  return (
    <svg class={`trophy ${medal}`} viewBox="-10 -10 20 20" aria-hidden="true">
      <path d="M0-10l8.7 5V5L0 10-8.7 5V-5z" />
      <path d="M0-10l8.7 5L0 0-8.7-5z" fill="#fff7" />
      <path d="M0 0l8.7-5V5L0 10z" fill="#0004" />
    </svg>
  );
}

export function Confetti({ frame: { attempt, career, isGentle } }: UiProps): JSX.Element | null {
  const medal = medalOf(attempt);
  const count =
    (medal ? CONFETTI.rank * rankOf(medal) : 0) +
    (isNewRecord(attempt) ? CONFETTI.record : 0) +
    (career.gain?.opened ? CONFETTI.chapter : 0) +
    (career.gain?.feat ? CONFETTI.feat : 0);
  if (isGentle || count === 0) return null;
  return (
    <div class={`confetti ${medal ?? 'silver'}`} aria-hidden="true">
      {Array.from({ length: count }, (_, i) => (
        <i
          key={i}
          style={{
            '--across': (i * SPREAD.across) % 1,
            '--slow': (i * SPREAD.slow) % 1,
            '--late': ((i * SPREAD.late) % 1) * Math.min(1, count / FULL_SHOWER),
          }}
        />
      ))}
    </div>
  );
}

/** Where a stage's result leaves the career. */
export function CareerNews({ frame }: UiProps): JSX.Element | null {
  const { stage } = frame.attempt;
  const { gain, chapters } = frame.career;
  if (!stage) return null;
  const index = chapters.findIndex(({ chapter }) => chapter === stage.chapter);
  const opened = gain?.opened === stage.chapter ? undefined : gain?.opened;
  const [heading, line] = gain?.feat ? FEATS[gain.feat] : [opened && `${opened.title} is open`, opened?.lesson];
  if (!heading) {
    return (
      <p class="standing">
        <Pips frame={frame} stages={chapters[index].stages} /> {chapters[index].isOpen && standingText(chapters, index)}
      </p>
    );
  }
  return (
    <div class="news">
      <span class="art">
        <Scenery land={(opened ?? stage).land} />
      </span>
      <p>
        <strong>{heading}</strong> {line}
      </p>
    </div>
  );
}

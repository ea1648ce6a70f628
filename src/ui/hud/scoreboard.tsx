// What a challenge adds to the HUD.
import type { ComponentChildren, JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { benchmarkOf, gapText, pointsText, timeText } from '../../app/wording';
import type { Score } from '../../challenges/status';
import { LessonBoard } from './lesson';
import { Fading } from './motion';
import { wordsOf } from './words';

type AttemptProps = Pick<Frame, 'attempt'>;
type WithChildren = { readonly children: ComponentChildren };

/** In seconds. */
const SHOWN = { go: 0.7, call: 1.8 } as const;
/** Keeps a whole second that is a hair over from being rounded up. */
const ROUNDING = 1e-6;

function Stopwatch({ attempt, children }: AttemptProps & WithChildren): JSX.Element {
  const { splits, gates, elapsed, kind, isPractice } = attempt;
  const noun = kind.contest?.gates?.noun;
  const against = benchmarkOf(attempt);
  const gap = against && splits.length > 0 ? splits[splits.length - 1] - against.splits[splits.length - 1] : undefined;
  return (
    <div class="scoreboard">
      {noun && (
        <span class="label">
          {isPractice && 'Practice · '}
          {noun} {Math.min(splits.length + 1, gates.length)} of {gates.length}
        </span>
      )}
      <span class="value" translate={false}>
        {timeText(elapsed)}
      </span>
      {gap !== undefined && (
        <span class={gap < 0 ? 'gap won' : 'gap lost'}>
          {gapText(gap)} <small>{against?.name}</small>
        </span>
      )}
      {children}
    </div>
  );
}

const heatIn = ({ attempt }: Frame): number => attempt.status.score?.heat ?? 0;

function Points({ frame, score, children }: { frame: Frame; score: Score } & WithChildren): JSX.Element {
  const { points, secondsLeft, multiplier, progress, note } = score;
  return (
    <>
      {score.heat !== undefined && <Fading frame={frame} name="rim heat" opacityIn={heatIn} />}
      <div class="scoreboard">
        <span class="label">{timeText(Math.max(0, Math.ceil(secondsLeft - ROUNDING)), 0)} left</span>
        <span class="value" translate={false}>
          {pointsText(points)}
        </span>
        {multiplier && (
          <span class="combo">
            ×{multiplier} <progress aria-label="Combo" value={progress} />
          </span>
        )}
        {note && <small>{note}</small>}
        {children}
      </div>
    </>
  );
}

function Call({ frame }: { frame: Frame }): JSX.Element | null {
  const { isOver, failure, count, elapsed, kind, lastCall, time } = frame.attempt;
  if (isOver) return failure ? null : <p class="call count">Finish</p>;
  if (kind.contest && elapsed < SHOWN.go) return <p class="call count">{count || 'Go'}</p>;
  return lastCall && time - lastCall.time < SHOWN.call ? (
    <p class={`call for-${lastCall.kind}`}>{wordsOf(lastCall.phrase, frame)}</p>
  ) : null;
}

export function Scoreboard({ frame }: { frame: Frame }): JSX.Element {
  const { attempt } = frame;
  const { score, gauge, lesson, advice, markers } = attempt.status;
  const bar = gauge && (
    <span class={`meter is-${gauge.mood}`}>
      <span>{wordsOf(gauge.label, frame)}</span>
      <progress aria-hidden="true" value={gauge.share} />
    </span>
  );
  return (
    <>
      {attempt.kind.contest?.measure === 'seconds' && <Stopwatch attempt={attempt}>{bar}</Stopwatch>}
      {score && (
        <Points frame={frame} score={score}>
          {bar}
        </Points>
      )}
      {lesson && <LessonBoard frame={frame} lesson={lesson} />}
      <Call frame={frame} />
      {advice && !attempt.isOver && (
        <p class={markers?.shape === 'pad' ? 'advice for-pad' : 'advice'}>
          {wordsOf(advice.phrase, frame)}
          {advice.settled ? <progress aria-label="Settling" value={advice.settled} /> : null}
        </p>
      )}
    </>
  );
}

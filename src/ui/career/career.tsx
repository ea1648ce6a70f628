import './career.css';
import type { JSX } from 'preact';
import type { ChapterStanding } from '../../app/career';
import type { Stage } from '../../challenges/career/stage';
import { counted } from '../../core/counted';
import { MEDALS } from '../../courses/medals';
import { craftNamed } from '../../crafts/catalogue';
import { Menu } from '../parts';
import { CraftPicture } from '../pictures/craft-picture';
import { Scenery } from '../pictures/scenery';
import type { ScreenProps, UiProps } from '../props';
import { BackButton } from '../screens/buttons';
import { MedalMark } from '../screens/medals';

/** What the chapter asks for next, or what it waits for. */
export function standingText(chapters: readonly ChapterStanding[], index: number): string | undefined {
  const { isOpen, medalsNeeded } = chapters[index];
  const [before, after] = [chapters[index - 1], chapters[index + 1]];
  const more = (count: number): string => counted(count, 'more medal');
  if (!isOpen) return `Closed. Win ${more(before.medalsNeeded)} in ${before.chapter.title} to open it.`;
  return after && !after.isOpen ? `Win ${more(medalsNeeded)} to open ${after.chapter.title}.` : undefined;
}

/** A mark for each stage, in its medal's colour. */
export function Pips({
  frame: { career },
  stages,
}: Pick<UiProps, 'frame'> & { stages: readonly Stage[] }): JSX.Element {
  const won = stages.filter((stage) => career.medalOn(stage)).length;
  return (
    <span class="pips" role="img" aria-label={`${won} of ${stages.length} medals`}>
      {stages.map((stage) => (
        <span key={stage.number} class={career.medalOn(stage)} />
      ))}
    </span>
  );
}

interface StageCardProps extends UiProps {
  readonly stage: Stage;
  readonly isOpen: boolean;
  readonly isCurrent: boolean;
}

function StageCard({ frame: { career }, send, stage, isOpen, isCurrent }: StageCardProps): JSX.Element {
  const { number, title, label, land, hour, weather } = stage;
  const craft = craftNamed(stage.craft);
  const medal = career.medalOn(stage);
  const progress = career.isPassedOver(stage) ? 'Passed over' : isCurrent && 'Next';
  const state = isOpen ? progress : 'Closed';
  return (
    <button
      type="button"
      aria-current={isCurrent}
      aria-disabled={!isOpen}
      onClick={() => isOpen && send('chooseStage', number)}
    >
      <span class="art">
        <Scenery land={land} hour={hour} weather={weather} />
        <CraftPicture craft={craft} />
      </span>
      <strong>
        {number}. {title}
      </strong>{' '}
      <small>
        {label} · {craft.label}
      </small>{' '}
      <span class="state">{medal ? <MedalMark medal={medal} /> : state}</span>
    </button>
  );
}

export function CareerScreen({ screen, ...ui }: ScreenProps<'career'>): JSX.Element {
  const { frame, send } = ui;
  const { career, attempt } = frame;
  const { chapters, next } = career;
  const here = attempt.stage ?? next;
  const present = chapters.findIndex(({ chapter }) => chapter === here?.chapter);
  const index = screen.chapter ?? Math.max(0, present);
  const { chapter, stages, isOpen } = chapters[index];
  const won = chapters.flatMap((each) => each.stages).map((stage) => career.medalOn(stage));
  return (
    <Menu name="dock career" label="Career">
      <header>
        <div>
          <h1>Career</h1>
          <ul class="targets">
            {MEDALS.map((medal) => (
              <li key={medal}>
                <MedalMark medal={medal} /> {won.filter((each) => each === medal).length}
              </li>
            ))}
          </ul>
        </div>
        <BackButton {...ui} />
      </header>
      <fieldset class="cards chapters" aria-label="Chapter">
        {chapters.map((each, i) => (
          <button
            key={i}
            type="button"
            class={each.isOpen ? undefined : 'closed'}
            aria-pressed={i === index}
            onClick={() => send('showChapter', i)}
          >
            <span class="art">
              <Scenery land={each.chapter.land} />
            </span>
            <strong>{each.chapter.title}</strong>{' '}
            {each.isOpen ? <Pips frame={frame} stages={each.stages} /> : <span class="pips">Closed</span>}
          </button>
        ))}
      </fieldset>
      <p class="lesson-line">
        <strong>{chapter.lesson}.</strong> {standingText(chapters, index)}
      </p>
      <fieldset class="cards stages" aria-label={`Stages of ${chapter.title}`}>
        {stages.map((stage) => (
          <StageCard key={stage.number} {...ui} stage={stage} isOpen={isOpen} isCurrent={stage === next} />
        ))}
      </fieldset>
    </Menu>
  );
}

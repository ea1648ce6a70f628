import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { pointsText, timeText } from '../../app/wording';
import { MEDALS, type Medal, medalFor } from '../../courses/medals';

export function MedalMark({ medal }: { medal: Medal }): JSX.Element {
  return <span class={`medal ${medal}`}>{medal}</span>;
}

interface TargetsProps extends Pick<Frame, 'attempt'> {
  readonly result?: number;
  /** One that is held, though its run may have been deleted. */
  readonly medal?: Medal;
}

/** What each medal asks for, with a tick by those that `result` has. */
export function MedalTargets({ attempt, result, medal: held }: TargetsProps): JSX.Element | null {
  const { contest } = attempt.kind;
  const { medals } = attempt.challenge;
  if (!contest || !attempt.isReady) return null;
  if (!medals) return <p class="note">Not ranked: the city no longer has this course.</p>;
  const won = held ?? (result === undefined ? undefined : medalFor(medals, result));
  return (
    <ul class="targets">
      {MEDALS.map((medal, i) => (
        <li key={medal}>
          <MedalMark medal={medal} />{' '}
          {contest.measure === 'seconds' ? timeText(medals[medal], 1) : pointsText(medals[medal])}
          {won && i >= MEDALS.indexOf(won) && ' ✓'}
        </li>
      ))}
    </ul>
  );
}

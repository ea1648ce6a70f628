import type { JSX } from 'preact';
import { MEDALS, type Medal, medalFor } from '../../game/courses/medals';
import type { Contest } from '../../game/modes/contest';
import { isTimed } from '../../game/run';
import { pointsText, timeText } from '../wording';

export function MedalMark({ medal }: { medal: Medal }): JSX.Element {
  return <span class={`medal ${medal}`}>{medal}</span>;
}

/** What each medal asks for, with a tick by those that `result` has. */
export function MedalTargets({ contest, result }: { contest: Contest; result?: number }): JSX.Element {
  const { medals } = contest;
  if (!medals) return <p class="note">Not ranked: the city no longer has this course.</p>;
  const won = result === undefined ? undefined : medalFor(medals, result);
  return (
    <ul class="targets">
      {MEDALS.map((medal, i) => (
        <li key={medal}>
          <MedalMark medal={medal} /> {isTimed(contest) ? timeText(medals[medal], 1) : pointsText(medals[medal])}
          {won && i >= MEDALS.indexOf(won) && ' ✓'}
        </li>
      ))}
    </ul>
  );
}

import type { JSX } from 'preact';
import { MEDALS, type Medals, medalFor } from '../../game/courses/medals';
import { Approach } from '../../game/modes/approach';
import type { Contest } from '../../game/modes/contest';
import { hasCourses } from '../../game/modes/modes';
import { SCHOOL_COURSE } from '../../game/modes/school';
import { Skim } from '../../game/modes/skim';
import { beats, isTimed, type Run } from '../../game/run';
import { LAST_COURSE } from '../../storage/link';
import { saveRun } from '../downloads';
import { flawText, touchdownText } from '../hud/readouts';
import { Button, Menu } from '../parts';
import type { ScreenProps } from '../shell';
import { CRAFT_LABELS, counted, courseName, gapText, pointsText, resultText } from '../wording';
import { FlyButton, LinkBox } from './buttons';
import { MedalMark, MedalTargets } from './medals';
import { SplitChart } from './split-chart';

/** How far off the next medal is. */
function shortfallOf(run: Run, medals: Medals): string[] {
  const won = medalFor(medals, run.result);
  const next = MEDALS[(won ? MEDALS.indexOf(won) : MEDALS.length) - 1];
  if (!next) return [];
  const gap = Math.abs(run.result - medals[next]);
  const needsBoost = run.mode === 'race' && run.craft === 'flyer' && next === 'silver';
  return [
    `${isTimed(run) ? `${gap.toFixed(2)} s` : pointsText(gap)} short of ${next}${needsBoost ? ': try more boost' : ''}`,
  ];
}

function verdictsOn(
  run: Run,
  { best, rival, medals, isChallenge, isComparable }: Contest,
  isBestKnown: boolean,
): string[] {
  const margin = (other: Run): string => {
    const gap = run.result - other.result;
    return isTimed(run) ? `${gapText(gap)} s` : `${gap < 0 ? '−' : '+'}${pointsText(Math.abs(gap))}`;
  };
  const own = best
    ? `${beats(run, best) ? 'A new record' : `Your best is ${resultText(best)}`} (${margin(best)})`
    : 'Your first record here';
  return [
    ...(rival && isChallenge && isComparable
      ? [`${beats(run, rival) ? 'You beat the challenge' : 'The challenge stands'} (${margin(rival)})`]
      : []),
    ...(medals && run.result > 0 && (best || isBestKnown) ? [own] : []),
    ...(medals ? shortfallOf(run, medals) : []),
  ];
}

function Details({ shell, contest }: ScreenProps & { contest: Contest }): JSX.Element | null {
  if (contest instanceof Skim) {
    const { bestCombo, openings, touches } = contest.tally;
    return (
      <p class="tip">{`Best combo ×${bestCombo} · ${counted(openings, 'opening')} threaded · ${touches} ${touches === 1 ? 'touch' : 'touches'}`}</p>
    );
  }
  if (!(contest instanceof Approach)) return contest.run ? <SplitChart contest={contest} /> : null;
  const { touchdown } = contest;
  if (!touchdown) return null;
  return (
    <p class="tip">
      {touchdownText(touchdown, shell.store.current.units)}
      <br />
      {flawText(touchdown)}
    </p>
  );
}

export function Results({ shell, contest }: ScreenProps & { contest: Contest }): JSX.Element {
  const { game, lobby, sharing } = shell;
  const { run, medals, failure } = contest;
  const { mode, course } = game.outing;
  const craft = game.flight.craft.name;
  const flyNext = (): void => {
    lobby.chooseCourse(course + 1);
    shell.fly();
  };
  const medal = run && medals && medalFor(medals, run.result);
  return (
    <Menu name="results" label="Results">
      <h1>
        {run ? resultText(run) : failure} {medal && <MedalMark medal={medal} />}
      </h1>
      <p class="place">
        {courseName({ mode, course, craft })} · {CRAFT_LABELS[craft]} · <bdi>{game.city.name}</bdi>
      </p>
      {run && <p class="verdict">{verdictsOn(run, contest, !shell.progress.records.isUnreadable).join(' · ')}</p>}
      <MedalTargets contest={contest} result={run?.result} />
      <Details shell={shell} contest={contest} />
      <div class="buttons">
        <FlyButton shell={shell} />
        {hasCourses(mode) && course < LAST_COURSE && <Button onPress={flyNext}>Next course</Button>}
        {run && (
          <>
            <Button onPress={() => game.watch(run)}>Watch</Button>
            <Button onPress={() => sharing.challenge(run, run)}>Challenge a friend</Button>
            <Button onPress={() => saveRun(run)}>Save to a file</Button>
          </>
        )}
        <Button onPress={() => lobby.goToTitle()}>Main menu</Button>
      </div>
      {run && <LinkBox shell={shell} of={run} run={run} />}
    </Menu>
  );
}

export function Graduation({ shell }: ScreenProps): JSX.Element {
  const { lobby } = shell;
  const start = (mode: 'race' | 'free'): void => {
    lobby.leaveSchool(mode);
    // The first race goes on where the lesson left off, unless a friend's challenge is waiting.
    if (mode === 'race' && !shell.game.outing.challenge) lobby.chooseCourse(SCHOOL_COURSE);
    shell.fly();
  };
  return (
    <Menu name="results" label="Flight school is over">
      <h1>You can fly</h1>
      <p class="place">The city is endless, and it is all yours.</p>
      <div class="buttons">
        <Button isPrimary hint={shell.input.device.menuKey('confirm')} onPress={() => start('race')}>
          Race
        </Button>
        <Button onPress={() => start('free')}>Fly freely</Button>
        <Button onPress={() => lobby.goToTitle()}>Main menu</Button>
      </div>
    </Menu>
  );
}

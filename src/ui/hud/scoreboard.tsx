// What each mode adds to the HUD.
import './scoreboard.css';
import type { JSX } from 'preact';
import { Approach } from '../../game/modes/approach';
import type { Contest } from '../../game/modes/contest';
import type { Mode } from '../../game/modes/mode';
import { PadRound } from '../../game/modes/pads';
import { School } from '../../game/modes/school';
import { MOST_COMBO, SKIM_SECONDS, Skim } from '../../game/modes/skim';
import { Tour } from '../../game/modes/tour';
import { guideFor } from '../guide';
import type { ScreenProps } from '../shell';
import { benchmarkOf, gapText, pointsText, timeText } from '../wording';
import { Lesson } from './lesson';
import { distanceText } from './readouts';

/** In metres. */
const TALK_DOWN_FROM = 110;
const CUE_SECONDS = { go: 0.7, text: 1.8 } as const;

function Stopwatch({ contest }: { contest: Contest }): JSX.Element {
  const { splits, gates, elapsed, name } = contest;
  const against = benchmarkOf(contest);
  const gap = against && splits.length > 0 ? splits[splits.length - 1] - against.splits[splits.length - 1] : undefined;
  return (
    <div class="scoreboard">
      <span class="label">
        {name === 'race' ? 'Gate' : 'Pad'} {Math.min(splits.length + 1, gates.length)} of {gates.length}
      </span>
      <span class="value" translate={false}>
        {timeText(elapsed)}
      </span>
      {gap !== undefined && (
        <span class={gap < 0 ? 'gap won' : 'gap lost'}>
          {gapText(gap)} <small>{against?.name}</small>
        </span>
      )}
    </div>
  );
}

function SkimBoard({ skim }: { skim: Skim }): JSX.Element {
  const { score, combo, closeness, freshness, heat, elapsed } = skim;
  return (
    <>
      <div class="heat" style={{ opacity: heat.toFixed(2) }} />
      <div class="scoreboard">
        <span class="label">{timeText(Math.ceil(SKIM_SECONDS - elapsed - 1e-6), 0)} left</span>
        <span class="value" translate={false}>
          {pointsText(score)}
        </span>
        <span class="combo">
          ×{Math.floor(combo)} <progress aria-label="Combo" value={combo >= MOST_COMBO ? 1 : combo % 1} />
        </span>
        {closeness > 0.1 && freshness < 0.5 && <small>Worn out: find new walls</small>}
      </div>
    </>
  );
}

function Call({ mode, count = 0 }: { mode: Mode; count?: number }): JSX.Element | null {
  const { cue, time } = mode;
  const age = time - (cue?.time ?? -Infinity);
  if (mode.isOver) return cue?.kind === 'finish' ? <p class="call count">Finish</p> : null;
  if (count > 0 || (cue?.kind === 'go' && age < CUE_SECONDS.go)) return <p class="call count">{count || 'Go'}</p>;
  return cue?.text && age < CUE_SECONDS.text ? <p class={`call for-${cue.kind}`}>{cue.text}</p> : null;
}

/** Close in, the pad is under the floor and out of sight, so it is talked down to. */
function PadAdvice({
  shell: { game, store },
  round,
  sink,
}: ScreenProps & { round: PadRound; sink: JSX.Element[] }): JSX.Element | null {
  const { outside, height } = round.offset;
  const [across, down] = [outside, Math.abs(height)].map((metres) => distanceText(metres, store.current.units));
  // The flyer coasts a little less than a second's travel.
  const willOvershoot = Math.hypot(game.velocity.x, game.velocity.z) > 12 + 1.2 * outside;
  if (outside > TALK_DOWN_FROM || round.isOver) return null;
  return (
    <p class="advice">
      {outside > 0
        ? `Pad: ${across} away, ${down} ${height < 0 ? 'up' : 'down'}`
        : `Over the pad, ${down} ${height < -1 ? 'under' : 'above'} its deck`}
      {willOvershoot ? '. Slow down' : outside === 0 && height > 1 && <>. Set down {sink}</>}
      {round.settled > 0 && <progress aria-label="Settling" value={round.settled} />}
    </p>
  );
}

/** A word on what to do next, where the city alone does not show it. */
function Advice({ shell }: ScreenProps): JSX.Element | null {
  const { mode } = shell.game;
  const keys = (what: 'sink' | 'brake' | 'reverse'): JSX.Element[] =>
    guideFor(shell)
      .keys[what].slice(0, 1)
      .map((key) => <kbd key={key}>{key}</kbd>);
  if (mode instanceof PadRound) return <PadAdvice shell={shell} round={mode} sink={keys('sink')} />;
  if (mode instanceof Approach && mode.flight.arrival)
    return (
      <p class="advice">
        Close the throttle {keys('reverse')} and brake {keys('brake')}
      </p>
    );
  if (mode instanceof Tour && !mode.hasHandedOver) return <p class="advice">Autopilot: steer to take over</p>;
  return null;
}

export function Scoreboard({ shell }: ScreenProps): JSX.Element {
  const { mode, contest } = shell.game;
  return (
    <>
      {contest && contest.gates.length > 0 && <Stopwatch contest={contest} />}
      {mode instanceof Skim && <SkimBoard skim={mode} />}
      {mode instanceof School && <Lesson shell={shell} school={mode} />}
      <Call mode={mode} count={contest?.count} />
      <Advice shell={shell} />
    </>
  );
}

// What the HUD adds for a glider.
import './variometer.css';
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import type { Phrase } from '../../challenges/status';
import { UNITS } from './readouts';
import { wordsOf } from './words';

/** In m/s, at each end of the bar. */
const FULL_SCALE = 4;
/** In m/s. */
const STOPPED = 1;
const LAUNCH: Phrase = ['Shut the airbrakes ', { control: 'forward' }, ' to launch by winch'];
const ON_CABLE: Phrase = ['On the winch. To let go early: ', { control: 'brake' }];
const LANDED: Phrase = ['Landed. Restart to fly again'];

function adviceIn({ attempt: { player, status, kind } }: Frame): Phrase | undefined {
  const { cable, isOnGround } = player.instruments ?? {};
  if (cable) return cable.isTaut ? ON_CABLE : LAUNCH;
  const isLanded = isOnGround && player.motion.velocity.length() < STOPPED;
  return isLanded && !status.advice && !kind.contest ? LANDED : undefined;
}

/** A bar that grows up or down from its middle, with a mark at the average, and both as figures. */
export function Variometer({ frame }: { frame: Frame }): JSX.Element | null {
  const { variometer } = frame.attempt.player;
  if (!variometer) return null;
  const { climb, average } = variometer;
  const unit = UNITS[frame.settings.units].climb;
  const text = (rate: number): string => `${rate < 0 ? '↓' : '↑'} ${unit.text(Math.abs(rate))}`;
  const height = (rate: number): string => `${Math.round(50 + 50 * MathUtils.clamp(rate / FULL_SCALE, -1, 1))}%`;
  return (
    <span class={climb > 0 ? 'variometer rising' : 'variometer'} translate={false}>
      <span
        class="column"
        style={{ '--from': height(Math.min(0, climb)), '--to': height(Math.max(0, climb)), '--mean': height(average) }}
      />
      <strong>{text(climb)}</strong> {unit.name}
      <br />
      avg {text(average)}
    </span>
  );
}

export function LaunchWords({ frame }: { frame: Frame }): JSX.Element | null {
  const advice = adviceIn(frame);
  return advice ? <p class="advice">{wordsOf(advice, frame)}</p> : null;
}

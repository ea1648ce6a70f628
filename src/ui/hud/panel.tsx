// An aeroplane's instruments.
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import type { Instruments } from '../../flight/physics';
import { approachSpeedOf, stallSpeedUnder } from '../../sim/speeds';
import { AboveGround } from './above-ground';
import { tenthsText, UNITS, wholeText } from './readouts';
import { Tape } from './tape';
import { Variometer } from './variometer';

/** In m/s. A slower sink reads as nothing. */
const LEVEL = 0.025;
const FULL_SLIP = MathUtils.degToRad(12);

/** `at` is 0..1 along the bar. With `isCentred` a mark moves along it; otherwise it fills. */
function Gauge({
  label,
  text,
  at,
  isCentred,
}: {
  label: string;
  text: string;
  at: number;
  isCentred?: boolean;
}): JSX.Element {
  return (
    <div class="gauge">
      <span class="label">{label}</span>
      <span class="figure" translate={false}>
        {text}
      </span>
      <span
        class={isCentred ? 'bar centred' : 'bar'}
        style={{ '--at': `${Math.round(100 * MathUtils.clamp(at, 0, 1))}%` }}
      />
    </div>
  );
}

interface PanelProps {
  readonly frame: Frame;
  readonly instruments: Instruments;
}

export function Panel({ frame, instruments }: PanelProps): JSX.Element {
  const { airspeed, angleOfAttack, nearnessToStall, load, slip, flaps, airbrakes } = instruments;
  const { controls, settings } = frame;
  const { player } = frame.attempt;
  const { pose, velocity } = player.figure;
  const units = UNITS[settings.units];
  const { speed, height, climb } = units;
  const percent = (share: number): string => `${wholeText(100 * share)}%`;
  const rising = `${velocity.y < -LEVEL ? '↓' : '↑'} ${climb.text(Math.abs(velocity.y))} ${climb.name}`;
  return (
    <>
      <Tape
        name="speed"
        label={`Speed ${speed.name}`}
        value={airspeed * speed.factor}
        step={speed.step}
        band={stallSpeedUnder(instruments) * speed.factor}
        bug={approachSpeedOf(instruments) * speed.factor}
        below={`${tenthsText(load)} g`}
      />
      <Tape
        name="altitude"
        label={`Alt ${height.name}`}
        value={pose.position.y * height.factor}
        step={height.step}
        below={player.variometer ? '' : rising}
      >
        {player.variometer && <Variometer frame={frame} />}
        <AboveGround frame={frame} />
      </Tape>
      <div class="gauges">
        {airbrakes === undefined ? (
          <Gauge label="Throttle" text={percent(controls.thrust)} at={controls.thrust} />
        ) : (
          <Gauge label="Airbrake" text={percent(airbrakes)} at={airbrakes} />
        )}
        {flaps !== undefined && <Gauge label="Flaps" text={percent(controls.flaps)} at={flaps} />}
        <Gauge label="Attack" text={`${wholeText(MathUtils.radToDeg(angleOfAttack))}°`} at={nearnessToStall} />
        <Gauge
          label="Slip"
          text={`${wholeText(MathUtils.radToDeg(slip))}°`}
          at={0.5 + slip / FULL_SLIP / 2}
          isCentred
        />
        <Gauge
          label="Trim"
          text={settings.assist === 'off' ? percent(controls.trim) : 'Auto'}
          at={0.5 + controls.trim / 2}
          isCentred
        />
      </div>
    </>
  );
}

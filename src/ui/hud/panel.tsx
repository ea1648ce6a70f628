// An aeroplane's instruments.
import './panel.css';
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import { HORN_FROM, type Instruments } from '../../flight/physics';
import { approachSpeedOf, stallSpeedUnder } from '../../sim/speeds';
import { AboveGround } from './above-ground';
import { tenthsText, UNITS, wholeText } from './readouts';
import { Tape } from './tape';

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

export function Panel({ frame, instruments }: { frame: Frame; instruments: Instruments }): JSX.Element {
  const { airspeed, angleOfAttack, nearnessToStall, load, slip, flaps } = instruments;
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
        below={rising}
      >
        <AboveGround frame={frame} />
      </Tape>
      <div class="gauges">
        <Gauge label="Throttle" text={percent(controls.thrust)} at={controls.thrust} />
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

/** Shown even with the HUD hidden, since otherwise the horn would be the only warning. */
export function Warning({ instruments: { nearnessToStall, isOverloaded } }: { instruments: Instruments }): JSX.Element {
  return <p class="warning">{nearnessToStall > HORN_FROM ? 'Stall' : isOverloaded ? 'Too much g' : ''}</p>;
}

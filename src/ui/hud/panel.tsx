// An aeroplane's instruments.
import './panel.css';
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import { HORN_FROM, type Instruments } from '../../flight/physics';
import { glideAngle, type Touchdown } from '../../sim/touchdown';
import { GLIDE } from '../../world/airfields';
import { AboveGround } from './above-ground';
import { flawText, tenthsText, touchdownText, UNITS, wholeText } from './readouts';
import { Tape } from './tape';

const FULL_SLIP = MathUtils.degToRad(12);
const GRADE_SECONDS = 9;
const GRADES = [
  [90, 'Perfect'],
  [75, 'Good'],
  [50, 'Fair'],
  [0, 'Rough'],
] as const;
/** By how many of the four lights show white. */
const SLOPES = ['Too low', 'Low', 'On slope', 'High', 'Too high'];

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

/** The runway's lights again, in shapes and words. */
function GlideSlope({ angle }: { angle: number }): JSX.Element {
  const white = GLIDE.lights.filter((threshold) => angle > threshold).length;
  return (
    <p class="glide">
      {GLIDE.lights.map((threshold) => (
        <span key={threshold} class={angle > threshold ? 'white' : 'red'} />
      ))}
      {SLOPES[white]}
    </p>
  );
}

function Grade({ touchdown, units }: { touchdown: Touchdown; units: keyof typeof UNITS }): JSX.Element {
  return (
    <p class="grade" role="status">
      <strong>
        {GRADES.find(([least]) => touchdown.score >= least)?.[1]} landing: {touchdown.score}
      </strong>
      {touchdownText(touchdown, units)}
      <br />
      {flawText(touchdown)}
    </p>
  );
}

export function Panel({ frame, instruments }: { frame: Frame; instruments: Instruments }): JSX.Element {
  const { airspeed, angleOfAttack, nearnessToStall, load, slip, flaps, isOnGround } = instruments;
  const { controls, settings } = frame;
  const { player, touchdown, city } = frame.attempt;
  const { pose, velocity } = player.figure;
  const slope = isOnGround ? undefined : glideAngle(city.geography, pose.position, velocity);
  const units = UNITS[settings.units];
  const { speed, height, climb } = units;
  const percent = (share: number): string => `${wholeText(100 * share)}%`;
  const rising = `${velocity.y < 0 ? '↓' : '↑'} ${climb.text(Math.abs(velocity.y))} ${climb.name}`;
  return (
    <>
      <Tape
        name="speed"
        label={`Speed ${speed.name}`}
        value={airspeed * speed.factor}
        step={speed.step}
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
      {slope !== undefined && <GlideSlope angle={slope} />}
      {touchdown && player.time - (player.arrival?.time ?? 0) < GRADE_SECONDS && (
        <Grade touchdown={touchdown} units={settings.units} />
      )}
    </>
  );
}

/** Shown even with the HUD hidden, since otherwise the horn would be the only warning. */
export function Warning({ instruments: { nearnessToStall, isOverloaded } }: { instruments: Instruments }): JSX.Element {
  return <p class="warning">{nearnessToStall > HORN_FROM ? 'Stall' : isOverloaded ? 'Too much g' : ''}</p>;
}

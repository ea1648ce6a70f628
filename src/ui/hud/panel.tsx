// An aeroplane's instruments.
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import type { Instruments } from '../../flight/physics';
import { approachSpeedOf, stallSpeedUnder } from '../../sim/speeds';
import { AboveGround } from './above-ground';
import { update, useMotion } from './motion';
import { tenthsText, UNITS, wholeText } from './readouts';
import { Tape } from './tape';
import { Variometer } from './variometer';

/** In m/s. A slower sink reads as nothing. */
const LEVEL = 0.025;
const FULL_SLIP = MathUtils.degToRad(12);

interface GaugeProps {
  readonly frame: Frame;
  readonly label: string;
  readonly text: string;
  /** 0..1 along the bar. */
  readonly shareIn: (now: Instruments, controls: Frame['controls']) => number;
  /** A mark moves along the bar, which otherwise fills. */
  readonly isCentred?: boolean;
}

function Gauge({ frame, label, text, shareIn, isCentred }: GaugeProps): JSX.Element {
  const bar = useMotion<HTMLSpanElement>(frame, (element, { attempt, controls }) => {
    const { instruments } = attempt.player;
    if (instruments)
      update(element, '--at', `${Math.round(100 * MathUtils.clamp(shareIn(instruments, controls), 0, 1))}%`);
  });
  return (
    <div class="gauge">
      <span class="label">{label}</span>
      <span class="figure" translate={false}>
        {text}
      </span>
      <span ref={bar} class={isCentred ? 'bar centred' : 'bar'} />
    </div>
  );
}

interface PanelProps {
  readonly frame: Frame;
  readonly instruments: Instruments;
}

export function Panel({ frame, instruments }: PanelProps): JSX.Element {
  const { angleOfAttack, load, slip, flaps, airbrakes } = instruments;
  const { controls, settings } = frame;
  const { player } = frame.attempt;
  const { pose, velocity } = player.figure;
  const { speed, height, climb } = UNITS[settings.units];
  const percent = (share: number): string => `${wholeText(100 * share)}%`;
  const rising = `${velocity.y < -LEVEL ? '↓' : '↑'} ${climb.text(Math.abs(velocity.y))} ${climb.name}`;
  return (
    <>
      <Tape
        frame={frame}
        name="speed"
        label={`Speed ${speed.name}`}
        valueIn={({ attempt }) => (attempt.player.instruments?.airspeed ?? 0) * speed.factor}
        step={speed.step}
        band={stallSpeedUnder(instruments) * speed.factor}
        bug={approachSpeedOf(instruments) * speed.factor}
        below={`${tenthsText(load)} g`}
      />
      <Tape
        frame={frame}
        name="altitude"
        label={`Alt ${height.name}`}
        valueIn={() => pose.position.y * height.factor}
        step={height.step}
        below={player.variometer ? '' : rising}
      >
        {player.variometer && <Variometer frame={frame} />}
        <AboveGround frame={frame} />
      </Tape>
      <div class="gauges">
        {airbrakes === undefined ? (
          <Gauge frame={frame} label="Throttle" text={percent(controls.thrust)} shareIn={(_, { thrust }) => thrust} />
        ) : (
          <Gauge frame={frame} label="Airbrake" text={percent(airbrakes)} shareIn={(now) => now.airbrakes ?? 0} />
        )}
        {flaps !== undefined && (
          <Gauge frame={frame} label="Flaps" text={percent(controls.flaps)} shareIn={(now) => now.flaps ?? 0} />
        )}
        <Gauge
          frame={frame}
          label="Attack"
          text={`${wholeText(MathUtils.radToDeg(angleOfAttack))}°`}
          shareIn={(now) => now.nearnessToStall}
        />
        <Gauge
          frame={frame}
          label="Slip"
          text={`${wholeText(MathUtils.radToDeg(slip))}°`}
          shareIn={(now) => 0.5 + now.slip / FULL_SLIP / 2}
          isCentred
        />
        <Gauge
          frame={frame}
          label="Trim"
          text={settings.assist === 'off' ? percent(controls.trim) : 'Auto'}
          shareIn={(_, { trim }) => 0.5 + trim / 2}
          isCentred
        />
      </div>
    </>
  );
}

// The voices of a craft that is steered by its motors.
import { MathUtils } from 'three';
import type { Motors } from '../crafts/engine';
import { MOTORS } from '../flight/quad/frame';
import type { Actor } from '../sim/actor';
import type { Level } from './level';

/** No two propellers are alike. These shares set each pair beating, from 2 to 12 times a second at a hover. */
const MISMATCH = [-0.012, -0.003, 0.002, 0.013];
/** In 1/s: nearly as quick as the motors themselves. */
const RESPONSE = 40;
const PAN = 0.55;
/** Loudness is speed to this power. The real one, about 3, would lose the idle and deafen at full throttle. */
const CURVE = 0.9;
/** Of a motor's top speed: what a full deflection adds or takes, and the least that an armed one turns at. */
const DERIVED = { steering: 0.16, idle: 0.07 } as const;

/** A track holds only poses. Thrust goes as the square of the speed, so that follows from the load, and turns part them. */
export function playedBackSpeeds({ senses, figure }: Actor, { hover }: Motors): number[] {
  const { aileron, elevator, rudder } = figure.surfaces;
  const shared = hover * Math.sqrt(Math.max(0, senses.felt.y));
  return MOTORS.map(({ side, end, turn }) =>
    MathUtils.clamp(shared - DERIVED.steering * (side * aileron + end * elevator + turn * rudder), DERIVED.idle, 1),
  );
}

/** `speeds` are shares of the top speed. */
export function motorLevels({ file, hover, volume }: Motors, speeds: readonly number[]): Level[] {
  return speeds.map((speed, i) => ({
    file,
    response: RESPONSE,
    pan: PAN * MOTORS[i].side,
    volume: volume * (speed / hover) ** CURVE,
    rate: (Math.max(speed, DERIVED.idle) / hover) * (1 + MISMATCH[i]),
  }));
}

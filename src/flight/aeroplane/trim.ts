import { MathUtils } from 'three';
import { GRAVITY } from '../../core/constants';
import { SEA_LEVEL_DENSITY } from '../density';
import { Aerodynamics } from './aerodynamics';
import { Airflow } from './airflow';
import type { Airframe } from './airframe';

export interface Trim {
  readonly alpha: number;
  readonly power: number;
  /** In radians: nose up, nose right, and right wing down. */
  readonly elevator: number;
  readonly rudder: number;
  readonly aileron: number;
}

const ROUNDS = 60;

/** The steady straight flight, or the nearest to it that the engine allows, at an indicated speed and a path angle. */
export function trimFor(frame: Airframe, indicated: number, path: number, density: number, flaps: number): Trim {
  const speed = indicated * Math.sqrt(SEA_LEVEL_DENSITY / density);
  const aero = new Aerodynamics(frame);
  const flow = Object.assign(new Airflow(), { density, power: frame.engine ? 0.5 : 0, flaps });
  const weight = frame.mass * GRAVITY;
  const liftPerAlpha = 0.5 * density * speed * speed * frame.area * frame.lift.slope;
  let alpha = 0;
  for (let i = 0; i < ROUNDS; i++) {
    flow.velocity.set(0, -Math.sin(alpha), -Math.cos(alpha)).multiplyScalar(speed);
    aero.update(flow);
    const pitch = path + alpha;
    alpha += (weight * Math.cos(pitch) - aero.force.y) / liftPerAlpha;
    const shortfall = weight * Math.sin(pitch) + aero.force.z;
    if (frame.engine) flow.power = MathUtils.clamp(flow.power + (0.5 * shortfall * speed) / frame.engine.power, 0, 1);
  }
  const [elevator, rudder, aileron] = aero.moment.divide(aero.authority).negate();
  return { alpha, power: flow.power, elevator, rudder, aileron };
}

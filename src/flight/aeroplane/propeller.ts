import { Vector3 } from 'three';
import { SEA_LEVEL_DENSITY } from '../density';
import type { Airflow } from './airflow';
import type { Airframe } from './airframe';

/** The air alone turns a propeller at this share of its most, at the top speed. */
const WINDMILLING = 0.5;
/** The share of the engine's torque that rolls the craft. The wing and tail take the rest back out of the swirl. Estimated. */
const FELT_TORQUE = 0.6;
/** In m/s: about how fast a propeller draws the air in, which straightens a slow flow before it meets the blades. Estimated. */
const INFLOW = 15;
const RPM = Math.PI / 30;

/** The engine and the oncoming air both drive it, and its load grows with the square of its speed. */
export function rpmOf({ engine, speeds }: Airframe, power: number, speed: number): number {
  if (!engine) return 0;
  const { rpm } = engine;
  const driven = rpm.idle ** 2 + Math.cbrt(power * power) * (rpm.standing ** 2 - rpm.idle ** 2);
  const free = Math.sqrt(driven + ((WINDMILLING * rpm.most * speed) / speeds.top) ** 2);
  const isGoverned = rpm.standing === rpm.most;
  return isGoverned ? Math.min(free, rpm.most) : free;
}

/** It turns clockwise as the pilot sees it, so each of its effects is to the left. All are in proportion to its power. */
export class Propeller {
  thrust = 0;
  /** About the craft's (right, up, back). */
  readonly moment = new Vector3();

  constructor(private readonly frame: Airframe) {}

  update({ velocity, density, power }: Airflow, speed: number): void {
    const { engine } = this.frame;
    if (!engine) return;
    const powerLeft = Math.max(0, (density / SEA_LEVEL_DENSITY - engine.starvesAt) / (1 - engine.starvesAt));
    const shaft = power * powerLeft * engine.power;
    if (shaft === 0) {
      this.thrust = 0;
      this.moment.set(0, 0, 0);
      return;
    }
    this.thrust = (engine.efficiency * shaft) / Math.cbrt(Math.max(0, -velocity.z) ** 3 + engine.kneeSpeed ** 3);
    const torque = shaft / (RPM * rpmOf(this.frame, power, speed));
    // P-factor: with the nose above the path, the blade going down on the right bites harder.
    const offset = (engine.pFactor * -velocity.y) / Math.sqrt(speed * speed + INFLOW * INFLOW);
    this.moment.set(0, this.thrust * offset + engine.swirl * torque, FELT_TORQUE * torque);
  }
}

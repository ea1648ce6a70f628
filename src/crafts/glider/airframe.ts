// Each figure is marked: published, estimated (from the type's size and kind), or tuned (until the flight test agreed).
import { MathUtils } from 'three';
import type { Airframe } from '../../flight/aeroplane/airframe';

const { degToRad } = MathUtils;

/** Sized after the Schleicher ASK 21, with one aboard. */
export const AIRFRAME: Airframe = {
  mass: 468, // published, with the polar
  inertia: { roll: 2900, pitch: 900, yaw: 3700 }, // estimated
  area: 17.95, // published
  span: 17, // published
  chord: 1.12, // estimated
  lift: {
    atZero: 0.45, // estimated
    slope: 5.6, // estimated
    most: 1.41, // tuned
    stallAngle: degToRad(13), // estimated
  },
  stall: { lift: 0.8, stability: 1, tipDelay: degToRad(8), spreadsAt: 0.2, dihedral: 0.6 }, // estimated
  drag: {
    parasite: 0.0104, // tuned
    windmilling: 0,
    slip: 0.4, // estimated
    spanEfficiency: 0.883, // tuned
  },
  flaps: { lift: -0.12, drag: 0.11, pitch: 0 }, // tuned: the airbrakes
  pitch: { atZero: 0.05, stability: 1, damping: 20, lagDamping: 5, elevator: 1.1 }, // estimated
  roll: { damping: 0.6, dihedral: 0.09, fromYaw: 0, aileron: 0.25 }, // estimated
  yaw: { stability: 0.06, damping: 0.04, rudder: 0.045, sideForce: 0.3 }, // estimated
  travel: { elevatorUp: degToRad(20), elevatorDown: degToRad(18), aileron: degToRad(20), rudder: degToRad(30) }, // estimated
  // biome-ignore format: a table
  wheels: { nose: [0, -0.95, -1.7], main: [0, -0.95, 0.3], skids: [[8.2, -0.1, 0], [-8.2, -0.1, 0], [0, -0.25, 5]] }, // estimated
  body: { nose: 2.6, tail: 5.6, wingHeight: 0.45 }, // estimated
  speeds: {
    approach: 25, // estimated
    cruise: 28, // estimated
    top: 50, // published: the manoeuvring speed
  },
  loadLimit: 6.5, // published
  assist: { bank: degToRad(45), load: 2, rollRate: degToRad(50) }, // tuned
};

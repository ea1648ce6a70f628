// Each figure is marked: published, estimated (from the type's size and kind), or tuned (until the flight test agreed).
import { MathUtils } from 'three';
import { type Airframe, HORSEPOWER, KNOT } from '../../flight/aeroplane/airframe';

const { degToRad } = MathUtils;

/** Sized after the Extra 300L, on a nose wheel that makes it easier to land. */
export const AIRFRAME: Required<Airframe> = {
  mass: 820, // published: between empty and most
  inertia: { roll: 620, pitch: 1150, yaw: 1650 }, // estimated
  area: 10.4, // published
  span: 7.7, // published
  chord: 1.4, // estimated
  lift: {
    atZero: 0, // estimated: a symmetrical wing
    slope: 4.9, // estimated
    most: 1.5, // tuned
    stallAngle: degToRad(19.5), // estimated
  },
  stall: {
    lift: 0.52, // tuned
    stability: 1.35, // tuned
    tipDelay: degToRad(4.5), // tuned
    spreadsAt: 0.11, // tuned
    dihedral: 0.6, // tuned
  },
  drag: {
    parasite: 0.033, // tuned
    windmilling: 0.035, // estimated
    slip: 0.5, // tuned
    spanEfficiency: 0.8, // estimated
  },
  flaps: { lift: 0, drag: 0, pitch: 0 }, // it has none
  pitch: { atZero: 0, stability: 0.7, damping: 11, lagDamping: 4, elevator: 0.72 }, // estimated
  roll: {
    damping: 0.42, // estimated
    dihedral: 0.02, // estimated
    fromYaw: 0, // estimated
    aileron: 0.235, // tuned
  },
  yaw: {
    stability: 0.11, // tuned
    damping: 0.21, // tuned
    rudder: 0.085, // estimated
    sideForce: 0.85, // tuned
  },
  travel: { elevatorUp: degToRad(25), elevatorDown: degToRad(25), aileron: degToRad(30), rudder: degToRad(30) }, // estimated
  engine: {
    power: 300 * HORSEPOWER, // published
    efficiency: 0.88, // tuned
    kneeSpeed: 40, // tuned
    starvesAt: 0.2, // estimated
    rpm: { idle: 750, standing: 2700, most: 2700 }, // estimated
    wash: { elevator: 1.1, rudder: 2, ailerons: 0.2 }, // estimated
    swirl: 0.4, // estimated
    pFactor: 0.3, // estimated
  },
  wheels: { nose: [0, -1.2, -1.35], main: [1.15, -1.2, 0.25] }, // estimated
  body: { nose: 2.3, tail: 4.3, wingHeight: -0.2 }, // estimated
  speeds: {
    approach: 78 * KNOT, // estimated
    cruise: 140 * KNOT, // estimated
    top: 185 * KNOT, // published
  },
  loadLimit: 10, // published
  assist: { bank: degToRad(76), load: 7, rollRate: degToRad(200) }, // tuned
};

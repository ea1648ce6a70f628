// Each figure is marked: published, estimated (from the type's size and kind), or tuned (until the flight test agreed).
import { MathUtils } from 'three';
import { type Airframe, HORSEPOWER, KNOT } from '../../flight/aeroplane/airframe';

const { degToRad } = MathUtils;

/** Sized after the Cessna 172P. Its published coefficients are those of JSBSim's model. */
export const AIRFRAME: Required<Airframe> = {
  mass: 1089, // published
  inertia: { roll: 2270, pitch: 1970, yaw: 3665 }, // published: with four people and fuel aboard
  area: 16.2, // published
  span: 10.9, // published
  chord: 1.49, // published
  lift: {
    atZero: 0.25, // published
    slope: 5.3, // published
    most: 1.47, // published
    stallAngle: degToRad(16), // published
  },
  stall: {
    lift: 0.74, // tuned
    stability: 0.75, // tuned
    tipDelay: degToRad(8), // tuned
    spreadsAt: 0.09, // tuned
    dihedral: 1.35, // tuned
  },
  drag: {
    parasite: 0.035, // tuned: the published 0.027 leaves out the gear and struts
    windmilling: 0.018, // tuned
    slip: 0.9, // tuned
    spanEfficiency: 0.75, // estimated
  },
  flaps: {
    lift: 0.35, // published
    drag: 0.045, // estimated
    pitch: -0.02, // estimated
  },
  pitch: {
    atZero: 0.1, // estimated
    stability: 1.8, // published
    damping: 12.4, // published
    lagDamping: 7.27, // published
    elevator: 1.122, // published
  },
  roll: {
    damping: 0.484, // published
    dihedral: 0.092, // published
    fromYaw: 0.035, // tuned
    aileron: 0.229, // published
  },
  yaw: {
    stability: 0.059, // published
    damping: 0.094, // published
    rudder: 0.043, // published
    sideForce: 0.35, // estimated
  },
  travel: { elevatorUp: degToRad(28), elevatorDown: degToRad(23), aileron: degToRad(17.5), rudder: degToRad(16) }, // published
  engine: {
    power: 160 * HORSEPOWER, // published
    efficiency: 0.966, // tuned
    kneeSpeed: 53, // tuned
    starvesAt: 0.2, // tuned
    rpm: { idle: 650, standing: 2350, most: 2700 }, // estimated
    wash: { elevator: 1.6, rudder: 3.5, ailerons: 0 }, // tuned
    swirl: 0.4, // tuned
    pFactor: 0.3, // estimated
  },
  wheels: { nose: [0, -1.25, -1.3], main: [1.25, -1.25, 0.3] }, // estimated
  body: { nose: 2.3, tail: 5, wingHeight: 0.85 }, // estimated
  speeds: {
    approach: 65 * KNOT, // estimated
    cruise: 105 * KNOT, // estimated
    top: 123 * KNOT, // published
  },
  loadLimit: 3.8, // estimated
  assist: { bank: degToRad(55), load: 3, rollRate: degToRad(60) }, // tuned
};

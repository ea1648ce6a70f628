// Each figure is marked: published, estimated (from the type's size and kind), or tuned (until the flight test agreed).
import { MathUtils } from 'three';
import type { Airframe } from './airframe';

const { degToRad } = MathUtils;
const KNOT = 1852 / 3600;
const HORSEPOWER = 745.7;

/** Sized after the Cessna 172P. Its published coefficients are those of JSBSim's model. */
export const TRAINER: Airframe = {
  name: 'trainer',
  mass: 1089, // published
  inertia: { roll: 1285, pitch: 1825, yaw: 2667 }, // published
  area: 16.2, // published
  span: 10.9, // published
  chord: 1.49, // published
  lift: {
    atZero: 0.25, // published
    slope: 5.3, // published
    most: 1.47, // published
    stallAngle: degToRad(16), // published
    afterStall: 0.72, // estimated
  },
  drag: {
    parasite: 0.035, // tuned: the published 0.027 leaves out the gear and struts
    windmilling: 0.018, // tuned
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
    elevator: 1.122, // published
  },
  roll: { damping: 0.484, dihedral: 0.092, aileron: 0.229 }, // published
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

/** Sized after the Extra 300L, on a nose wheel that makes it easier to land. */
export const AEROBAT: Airframe = {
  name: 'aerobat',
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
    afterStall: 0.58, // estimated
  },
  drag: {
    parasite: 0.033, // tuned
    windmilling: 0.035, // estimated
    spanEfficiency: 0.8, // estimated
  },
  flaps: { lift: 0, drag: 0, pitch: 0 }, // it has none
  pitch: { atZero: 0, stability: 0.7, damping: 11, elevator: 0.72 }, // estimated
  roll: {
    damping: 0.42, // estimated
    dihedral: 0.02, // estimated
    aileron: 0.235, // tuned
  },
  yaw: { stability: 0.09, damping: 0.16, rudder: 0.085, sideForce: 0.7 }, // estimated
  travel: { elevatorUp: degToRad(25), elevatorDown: degToRad(25), aileron: degToRad(30), rudder: degToRad(30) }, // estimated
  engine: {
    power: 300 * HORSEPOWER, // published
    efficiency: 0.88, // tuned
    kneeSpeed: 40, // tuned
    starvesAt: 0.2, // estimated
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

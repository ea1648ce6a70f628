import type { Handling } from '../../courses/handling';
import type { Craft } from '../craft';
import { NOSE_AIMING, steerAlong } from './autopilot';
import { ENGINE } from './engine';
import { MODEL } from './model';
import { FlyerPhysics } from './physics';
import { HOVERING } from './scheme';

const HANDLING: Handling = {
  spacing: 4,
  margin: 4.75,
  turn: 40,
  pull: 90,
  steepest: 0.75,
  legs: [130, 430],
  runIn: 36,
  startSpeed: 0,
  typicalSpeed: 92,
  gate: { radius: 13, apart: 300, stray: 22 },
  // Turns and braking are well within the flyer's own, to leave a pilot some room.
  pace: {
    kind: 'free',
    top: 110,
    turnRate: 0.95,
    pickUp: 1.2,
    slowingPerMetre: 0.35,
    inSqueeze: 48,
    perMetreOfRoom: 5,
  },
};

export const FLYER: Craft = {
  name: 'flyer',
  label: 'Flyer',
  scheme: HOVERING,
  model: MODEL,
  engine: ENGINE,
  titleView: 'drift',
  landsOn: 'pads',
  handling: HANDLING,
  touring: { handling: { ...HANDLING, turn: 104, pull: 260, steepest: 0.35 }, speed: 42 },
  skimMedals: { gold: 85_000, silver: 50_000, bronze: 20_000 },
  createPhysics: () => new FlyerPhysics(),
  autopilot: steerAlong,
  aiming: NOSE_AIMING,
};

import type { Handling } from '../../courses/handling';
import { Quad } from '../../flight/quad/quad';
import type { Craft } from '../craft';
import { PATH_AIMING, tiltAlong } from './autopilot';
import { ENGINE } from './engine';
import { FRAME } from './frame';
import { MODEL } from './model';
import { TWO_STICKS } from './scheme';
import { throughRates } from './sticks';

/** Its top is just under what angle mode reaches, so that gold needs no acro. */
const HANDLING: Handling = {
  scale: 0.25,
  spacing: 2,
  margin: 1.2,
  turn: 10,
  pull: 45,
  steepest: 0.28,
  legs: [100, 300],
  runIn: 24,
  startSpeed: 0,
  typicalSpeed: 14,
  gate: { radius: 2.8, apart: 45, stray: 3 },
  pace: {
    kind: 'free',
    top: 19,
    turnRate: 1.2,
    grip: 10,
    pickUp: 0.45,
    slowingPerMetre: 0.2,
    inSqueeze: 10,
    perMetreOfRoom: 3,
  },
};

export const QUAD: Craft = {
  name: 'quad',
  label: 'Quad',
  scheme: TWO_STICKS,
  model: MODEL,
  engine: ENGINE,
  titleView: 'showcase',
  landsOn: 'pads',
  hasGoggles: true,
  handling: HANDLING,
  touring: { handling: { ...HANDLING, spacing: 5, turn: 40, pull: 150, margin: 3.5 }, speed: 19 },
  skimMedals: { gold: 55_000, silver: 35_000, bronze: 15_000 },
  createPhysics: (solids) => new Quad(FRAME, solids),
  shapeSticks: throughRates,
  autopilot: tiltAlong,
  aiming: PATH_AIMING,
};

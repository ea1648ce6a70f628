import type { Handling } from '../../courses/handling';
import { Quad } from '../../flight/quad/quad';
import type { Craft } from '../craft';
import { PATH_AIMING, tiltAlong } from './autopilot';
import { ENGINE } from './engine';
import { FRAME } from './frame';
import { MODEL } from './model';
import { TWO_STICKS } from './scheme';
import { throughRates } from './sticks';

const HANDLING: Handling = {
  spacing: 2,
  margin: 1.2,
  turn: 12,
  pull: 35,
  steepest: 0.35,
  legs: [40, 140],
  runIn: 12,
  startSpeed: 0,
  typicalSpeed: 17,
  gate: { radius: 3.5, apart: 70, stray: 6 },
  pace: { kind: 'free', top: 19, turnRate: 0.75, pickUp: 0.5, slowingPerMetre: 0.25, inSqueeze: 12, perMetreOfRoom: 3 },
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
  touring: { handling: { ...HANDLING, turn: 40, pull: 100, margin: 3, legs: [100, 300] }, speed: 17 },
  skimMedals: { gold: 20_000, silver: 12_000, bronze: 5000 },
  createPhysics: (solids) => new Quad(FRAME, solids),
  shapeSticks: throughRates,
  autopilot: tiltAlong,
  aiming: PATH_AIMING,
};

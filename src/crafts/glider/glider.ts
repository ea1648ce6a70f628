import type { Handling } from '../../courses/handling';
import { Glider } from '../../flight/glider/glider';
import { pathAiming } from '../aeroplane/autopilot';
import type { Craft } from '../craft';
import { AIRFRAME } from './airframe';
import { glideAlong } from './autopilot';
import { MODEL } from './model';
import { releaseIn } from './release';
import { GLIDING } from './scheme';

/** In m/s over the ground. Into a gale it still flies at little more than this. */
const TAXIING = 7;

/** The drag is fitted to the published polar, and the rest is tuned. */
const HANDLING: Handling = {
  spacing: 12,
  margin: 45,
  turn: 80,
  pull: 300,
  steepest: 0.2,
  legs: [1200, 2900],
  runIn: 700,
  startSpeed: AIRFRAME.speeds.cruise,
  typicalSpeed: 34,
  gate: { radius: 45, apart: 400, stray: 40 },
  pace: { kind: 'energy', thrust: 0, fade: 0, parasite: 2.44e-4, induced: 91.7, slowest: 24.5, hardestTurn: 0.85 },
};

export const GLIDER: Craft = {
  name: 'glider',
  label: 'Glider',
  scheme: GLIDING,
  model: MODEL,
  engine: {},
  titleView: 'showcase',
  landsOn: 'runway',
  soars: true,
  handling: HANDLING,
  aiming: pathAiming(AIRFRAME, TAXIING),
  startAloft: (city) => releaseIn(city, GLIDER).pose,
  createPhysics: (solids) => new Glider(AIRFRAME, solids),
  autopilot: glideAlong,
};

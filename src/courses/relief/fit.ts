// Gives a leg its height over the land, and says what it would be like to fly. It knows the ground, and no single thing on it.
import { MathUtils, type Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import { ease } from '../../world/random';
import type { Handling } from '../handling';
import { leg, rightOf, riseRange, sag, type Waypoint } from '../legs';
import type { Chart } from './chart';
import { reversals, STEADY } from './rhythm';
import type { Traits } from './traits';

export interface Fitted extends Waypoint {
  readonly traits: Traits;
}

export interface Flight {
  readonly chart: Chart;
  readonly handling: Handling;
  readonly from: Waypoint;
  /** An aeroplane's. */
  readonly speed: number;
  readonly weaves?: boolean;
}

/** Either the room that is wanted over the ground, or heights to end level between. */
export type Aim = number | readonly [low: number, high: number];

/** The ground is sampled at every so many points of the line. */
const COARSE = 5;
/** In metres over the craft's margin: a line is no longer close to the ground. */
const LOW = 40;
/** In margins to each side. */
const WALLS_WITHIN = 8;
/** Of the rise that is possible, since a coarse leg is a little shorter than the true one. */
const SURE = 0.94;

/** A turn or a change of height is felt once it has gone this far, in radians and in metres. */
const REVERSAL = { turn: 0.57, height: 22 } as const;
/** In seconds: a lively line reverses this often, and gains nothing by doing so sooner. */
const BEAT = 6.1;
/** In metres: a leg that begins among trees or houses has this far to rise over them. */
const OVER_COVER = 160;
/** In metres over the ground. */
const CLOSE = 30;

const { clamp } = MathUtils;

/** The slope that the craft can keep up. */
function bestClimb({ pace, steepest }: Handling): number {
  if (pace.kind === 'free') return 0.7 * steepest;
  const squared = pace.slowest * pace.slowest;
  return (0.7 * (pace.thrust - pace.fade * pace.slowest - pace.parasite * squared - pace.induced / squared)) / GRAVITY;
}

function groundNear(chart: Chart, { x, z }: Vector3, way: Vector3, ahead: number, right = 0): number {
  return chart.groundAt(x + way.x * ahead - way.z * right, z + way.z * ahead + way.x * right);
}

/** The slope that clears the ground beyond `to` from a height of `y`, going straight or bending to one side. */
function slopeBeyond({ chart, handling }: Flight, { position, direction }: Waypoint, y: number, side = 0): number {
  let slope = -Infinity;
  for (const share of [0.5, 1, 1.6]) {
    const ahead = share * handling.legs[0];
    slope = Math.max(slope, (groundNear(chart, position, direction, ahead, 0.4 * side * share * ahead) - y) / ahead);
  }
  return slope;
}

/** `to`, at the height nearest to `aim` that the craft can reach without meeting the ground; or nothing. */
export function fitLeg(flight: Flight, to: Waypoint, aim: Aim): Fitted | undefined {
  const { chart, handling, from, speed } = flight;
  const { margin, steepest, pace } = handling;
  const { position: start, direction, slope: leaving = 0 } = from;
  const end = { position: to.position.clone().setY(start.y), direction: to.direction };
  const plan = leg({ position: start, direction }, end, { ...handling, spacing: COARSE * handling.spacing });
  if (!plan) return undefined;

  let [length, turning] = [0, 0];
  let last = direction;
  const samples = plan.map((point, i) => {
    const way = point.clone().sub(plan[i - 1] ?? start);
    length += way.length();
    turning += last.distanceTo(way.normalize());
    const turn = rightOf(last, way);
    last = way;
    const beside = (right: number): number => groundNear(chart, point, way, 0, right);
    const isCovered = flight.weaves && typeof aim === 'number' && beside(0) > 0;
    const cover = isCovered ? chart.coverAt(point.x, point.z) * Math.min(1, length / OVER_COVER) : 0;
    return { along: length, turn, ground: cover + Math.max(beside(0), beside(margin), beside(-margin)), beside };
  });

  const climb = bestClimb(handling);
  const under = samples[samples.length - 1].ground;
  const isFree = typeof aim === 'number';
  const room = isFree ? aim : margin;
  const expected = Math.max(under, start.y - room - 0.6 * steepest * length);
  const swing = (0.5 * length) / handling.pull;
  const onward = clamp(0.7 * slopeBeyond(flight, to, expected), -0.6 * steepest, climb);
  const slope = isFree ? clamp(onward, leaving - swing, leaving + swing) : 0;

  let [least, most] = riseRange(SURE * length, leaving, slope, handling);
  if (pace.kind === 'energy')
    most = Math.min(most, climb * length + (speed * speed - pace.slowest * pace.slowest) / (2 * GRAVITY));
  let wanted = isFree ? -Infinity : (aim[0] + aim[1]) / 2 - start.y;
  for (const { along, ground } of samples) {
    const t = along / length;
    const short = ground + margin - start.y - length * sag(t, leaving, slope);
    least = Math.max(least, (short + 1) / ease(t));
    if (isFree && t > 0.4) wanted = Math.max(wanted, short / ease(t) + room - margin);
  }
  if (!isFree) [least, most] = [Math.max(least, aim[0] - start.y), Math.min(most, aim[1] - start.y)];
  if (least > most) return undefined;
  const rise = clamp(wanted, least, most);
  const y = start.y + rise;

  const heights = samples.map(
    ({ along }) => start.y + rise * ease(along / length) + length * sag(along / length, leaving, slope),
  );
  const { rhythm = STEADY } = from;
  const [turns, heading] = reversals(
    rhythm.heading,
    samples.map(({ turn }) => turn),
    REVERSAL.turn,
  );
  const [swoops, height] = reversals(
    rhythm.height,
    heights.map((each, i) => each - (heights[i - 1] ?? start.y)),
    REVERSAL.height,
  );
  const often = (count: number): number => Math.min(1, (count * BEAT * handling.typicalSpeed) / length);

  const lowness = (height: number): number => clamp(1 - (height - margin) / LOW, 0, 1);
  const traits: Traits = {
    land: 0,
    water: 0,
    walls: 0,
    turning: (2 * turning * Math.max(handling.turn, handling.legs[0])) / length,
    weaving: 0,
    reversing: often(turns),
    swooping: often(swoops),
    close: 0,
    climb: clamp(rise / (climb * length), 0, 1),
    dive: clamp((-2 * rise) / (steepest * length), 0, 1),
    crest: lowness(y - under) * clamp((-2 * slopeBeyond(flight, to, under)) / steepest, 0, 1),
    trapped: Number([0, -1, 1].every((side) => slopeBeyond(flight, to, y - margin, side) > climb)),
  };
  for (const [i, { ground, beside }] of samples.entries()) {
    const height = heights[i];
    if (height - ground < CLOSE) traits.close += 1 / samples.length;
    traits[ground > 0 ? 'land' : 'water'] += lowness(height - ground) / samples.length;
    for (const side of [-1, 1]) if (beside(side * WALLS_WITHIN * margin) > height) traits.walls += 0.7 / samples.length;
  }
  return { position: end.position.setY(y), direction: to.direction, slope, rhythm: { heading, height }, traits };
}

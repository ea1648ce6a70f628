// Finds a line through the city, leg by leg: the most appealing clear leg first, and back out of any dead end.
import { Vector3 } from 'three';
import type { Opening } from '../world/chunk';
import type { City } from '../world/city';
import type { Core } from '../world/geography';
import type { Random } from '../world/random';
import { clearance } from '../world/sweep';
import type { Handling } from './handling';
import { leg, moved, rightOf, straight, type Waypoint } from './legs';
import { flatOut } from './pace';
import { reliefTargets } from './relief/targets';
import { depthAlong, narrownessOf, type Preferences, type Target, targetsFrom } from './targets';

export interface Brief extends Preferences {
  readonly city: City;
  readonly handling: Handling;
  readonly random: Random;
  /** The line is drawn back toward this circle whenever it is outside. */
  readonly area: Core;
}

export interface Leg {
  readonly points: readonly Vector3[];
  readonly end: Waypoint;
  /** An aeroplane's, at the end. */
  readonly speed: number;
  readonly shape?: Shape;
  /** The index of the point at the mouth of the opening that it threads. */
  readonly mouth?: number;
  readonly opening?: Opening;
  readonly length: number;
  readonly appeal: number;
}

type Shape = 'straight' | 'left' | 'right' | 'climb' | 'dive';

const WEIGHTS = { change: 0.7, chance: 1.1, homing: 3, retracing: 6, turningIn: 0.5, height: 3 } as const;
/** A line that weaves gains so much from plain bends that its area and its openings need more weight. */
const WEAVING = { homing: 7, opening: 11 } as const;
/** In run-ins: a line that weaves keeps this much clear ahead of each bend, or it would often stop at a wall. */
const WAY_ON = 1.3;
/** Ways on that are tried from one place before backing out of it. */
const BRANCHES = 3;
/** Of the targets on offer there, so many of the most appealing are looked at. */
const MOST_LOOKS = 70;
/** A search that has tried this many legs gives up. Over relief a dead end is a whole valley, and is best left sooner. */
const PATIENCE = { flat: 2500, relief: 350, weaving: 280 } as const;
/** In metres: the straight beyond an opening, and how far past its banks a line may end that keeps to the river. */
const [RUN_OUT, QUAY] = [12, 50];
/** The sine of the angle from which a leg counts as a turn. */
const LEAST_TURN = 0.45;
/** A place this near an earlier one, in metres, would muddle the two. */
const CROWDING = 110;

function shapeOf(from: Waypoint, to: Waypoint, { steepest }: Handling): Shape {
  const slope = (to.position.y - from.position.y) / to.position.distanceTo(from.position);
  const turn = rightOf(from.direction, to.direction);
  if (Math.abs(turn) > LEAST_TURN) return turn > 0 ? 'right' : 'left';
  if (Math.abs(slope) < steepest / 5) return 'straight';
  return slope > 0 ? 'climb' : 'dive';
}

function appealOf(target: Target, legs: readonly Leg[], brief: Brief): number {
  const { likes, narrowest, ceiling, area, handling, random } = brief;
  const { position, direction, opening, kind, worth = 0 } = target;
  if (opening && narrownessOf(opening) < narrowest) return -Infinity;
  const { north, south } = brief.city.geography.banksAt(position.x, position.z);
  if (brief.keepsToRiver && (position.z < north - QUAY || position.z > south + QUAY)) return -Infinity;
  const shape = shapeOf(legs[legs.length - 1].end, target, handling);
  const home = new Vector3(area.x - position.x, 0, area.z - position.z);
  const outside = Math.min(1, Math.max(0, (2 * home.length()) / area.radius - 1));
  const facing = home.normalize().dot(direction);
  // A cosine hardly changes when heading straight out, and a weave would never turn back. This is nearer to the angle.
  const astray = brief.weaves
    ? WEAVING.homing * (1 - facing / (Math.abs(facing) + Math.abs(rightOf(home, direction)) || 1)) * outside
    : WEIGHTS.homing * outside * (1 - facing);
  const isRetracing = legs
    .slice(0, -1)
    .some(({ points }) => points.some((point, i) => i % 8 === 0 && point.distanceTo(position) < CROWDING));
  return (
    (likes[kind] ?? -Infinity) +
    worth +
    (brief.weaves && opening ? WEAVING.opening : 0) +
    WEIGHTS.change * legs.slice(-2).filter((last) => last.shape !== shape).length +
    WEIGHTS.turningIn * Number(shape === 'left' || shape === 'right') -
    astray -
    WEIGHTS.retracing * Number(isRetracing) -
    (WEIGHTS.height * Math.max(0, position.y - brief.city.groundAt(position.x, position.z) - ceiling)) / ceiling +
    WEIGHTS.chance * random.next()
  );
}

/** Every eighth point first, since most legs that fail do so through a whole building. */
function isClear({ city, handling: { margin } }: Brief, points: readonly Vector3[]): boolean {
  const hasRoom = (point: Vector3): boolean => clearance(city, point, margin) >= margin;
  return points.every((point, i) => i % 8 > 0 || hasRoom(point)) && points.every(hasRoom);
}

function legTo(target: Target, appeal: number, last: Leg, brief: Brief): Leg | undefined {
  const { handling } = brief;
  const { spacing, runIn, pace } = handling;
  const { via = [], opening, rhythm, slope = 0 } = target;
  const bends = [...via, target].map((stop, i) => leg(via[i - 1] ?? last.end, stop, handling));
  if (!bends.every((bend) => bend !== undefined)) return undefined;
  const approach = bends.flat();
  const end = opening ? { ...moved(target, runIn + depthAlong(opening) + RUN_OUT), rhythm } : target;
  if (brief.weaves && !opening) {
    const beyond = moved(end, WAY_ON * runIn);
    beyond.position.y += slope * WAY_ON * runIn;
    if (!isClear(brief, straight(end, beyond, spacing))) return undefined;
  }
  const points = [...approach, ...straight(target, end, spacing)];
  const flown = pace.kind === 'energy' ? flatOut(last.end.position, points, last.speed, pace) : undefined;
  if (flown?.isFlyable === false || !isClear(brief, points)) return undefined;
  return {
    points,
    end,
    speed: flown?.speeds.at(-1) ?? 0,
    shape: shapeOf(last.end, target, handling),
    mouth: opening && approach.length + Math.floor(runIn / spacing),
    opening,
    length: points.reduce((sum, point, i) => sum + point.distanceTo(points[i - 1] ?? last.end.position), 0),
    appeal,
  };
}

/** A leg of no length, to search on from. */
export function standingAt(end: Waypoint, speed: number): Leg {
  return { points: [end.position], end, speed, length: 0, appeal: 0 };
}

/**
 * Legs that follow `flown` for at least `length` metres, or nothing if none were found.
 * It yields after each leg tried, so that a caller can spread the work over many frames.
 */
export function* search(brief: Brief, flown: readonly Leg[], length: number): Generator<void, Leg[] | undefined> {
  const { isFlat } = brief.city.geography;
  let patience: number = brief.weaves ? PATIENCE.weaving : PATIENCE[isFlat ? 'flat' : 'relief'];
  function* onward(legs: Leg[], left: number): Generator<void, Leg[] | undefined> {
    if (left <= 0) return legs.slice(flown.length);
    const last = legs[legs.length - 1];
    const threaded = legs.flatMap(({ opening }) => opening ?? []);
    const lastTurn = rightOf((legs.at(-2) ?? last).end.direction, last.end.direction);
    const outlook = { ...brief, from: last.end, speed: last.speed, threaded, lastTurn };
    const choices = (isFlat ? targetsFrom(outlook) : reliefTargets(outlook))
      .map((target) => ({ target, appeal: appealOf(target, legs, brief) }))
      .filter(({ appeal }) => appeal > -Infinity)
      .sort((a, b) => b.appeal - a.appeal);
    // A place with no way on has been work too.
    if (!isFlat) patience -= BRANCHES;
    let branches = BRANCHES;
    for (const { target, appeal } of choices.slice(0, MOST_LOOKS)) {
      if (branches === 0 || patience-- <= 0) break;
      yield;
      const next = legTo(target, appeal, last, brief);
      // Two bends and a tunnel could take a course far past its length.
      if (!isFlat && next && next.length > left + 2 * brief.handling.legs[0]) continue;
      const found = next && (yield* onward([...legs, next], left - next.length));
      if (found) return found;
      if (next) branches--;
    }
    return undefined;
  }
  return yield* onward([...flown], length);
}

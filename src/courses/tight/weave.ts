// Finds a small craft's line by a beam search over short moves. No list holds the gaps between houses and trees, so
// each point of a move is rated by the solids themselves.
import { MathUtils, type Vector3 } from 'three';
import { around, raised } from '../../world/bounds';
import type { City } from '../../world/city';
import type { Solid } from '../../world/geography';
import type { Random } from '../../world/random';
import type { Handling } from '../handling';
import { moved, turned, type Waypoint } from '../legs';

const { clamp } = MathUtils;

export interface Weaving {
  readonly city: City;
  readonly handling: Handling;
  readonly random: Random;
  /** It is drawn back toward this place. */
  readonly home: Vector3;
  readonly isAloft?: boolean;
}

/** A few points of the line, and how it goes on from the last of them. */
export interface Move extends Waypoint {
  readonly before?: Move;
  readonly points: Vector3[];
  /** Those of its points at which a gap begins. */
  readonly mouths: Vector3[];
  /** −1..1: of the tightest turn. */
  readonly turn: number;
  readonly slope: number;
  /** How many points it has been in a gap for. */
  readonly inside: number;
  /** Of the whole line so far. */
  readonly worth: number;
}

export const POINTS_IN_A_MOVE = 6;
/** The lines that are kept, the moves that are tried from each, and the dead ends after which it gives up. */
const BEAM = { lines: 42, tries: 12, deadEnds: 5 } as const;
/** In metres: the widest gap between two solids, the highest thing that is flown under, and how far down it looks. */
const REACH = { across: 15, over: 30, under: 9 } as const;
/** In metres: the least height, which clears the traffic, and what each unit of a dive's slope adds to it. */
const FLOOR = { least: 2.2, diving: 15 } as const;
/** In metres: it is kept this near to home, and this far from where it has been. */
const RANGE = { home: 240, retracing: 18 } as const;
/** In metres: no two lines that are kept head for places, so far ahead, that are nearer than `apart`. */
const SPREAD = { ahead: 12, apart: 2.7 } as const;
/** The most that the turn changes from one point to the next, so that the craft has time to bank. */
const ROLL_RATE = 0.3;
/** For each point. A gap pays in full for so many points, so that many short ones beat one long alley. */
const WORTH = { gap: 6, fresh: 3, stale: 0.2, wall: 0.15, rounding: 0.5, roof: 1.2, rolling: 0.5, floor: 0.1 } as const;
/** For each move: a metre off its height or out of range, and each earlier move that it comes near. */
const COST = { height: 0.2, astray: 0.08, retracing: 5 } as const;

/** A move gains by the things that stand within `reach` metres of a place that far ahead, which draws it out of the open. */
const OUTLOOK = { reach: 30, things: 24, worth: 1.2 } as const;

/** A gap is rated 0..1, and under this it is too wide to be one. */
const LEAST_GAP = 0.15;

export function* lineage(move?: Move): Generator<Move> {
  for (let each = move; each; each = each.before) yield each;
}

/** Nothing, if it comes too near to a solid. */
function moveOn(before: Move, boxes: readonly Solid[], weaving: Weaving): Move | undefined {
  const { city, handling, random, home, isAloft } = weaving;
  const { spacing, margin, steepest, pull } = handling;
  let { position, direction, turn, slope, inside, worth } = before;
  const [points, mouths]: Vector3[][] = [[], []];
  const [wantedTurn, climb] = [random.between(-1, 1), random.chance(0.75) ? 0 : steepest * random.between(-1, 1)];
  // Most gaps run along the grid, and are too long to find by chance.
  const isAligning = random.chance(0.3);
  for (let i = 0; i < POINTS_IN_A_MOVE; i++) {
    const { x, z } = direction;
    const offGrid = x * x > z * z ? -x * z : x * z;
    const rolling = clamp((isAligning ? clamp(4 * offGrid, -1, 1) : wantedTurn) - turn, -ROLL_RATE, ROLL_RATE);
    turn += rolling;
    slope += clamp(climb - slope, -spacing / pull, spacing / pull);
    direction = turned(direction, (turn * spacing) / handling.turn / 2);
    position = position.clone().addScaledVector(direction, spacing);
    position.y += slope * spacing;
    let [left, right, over, floor]: number[] = [REACH.across, REACH.across, REACH.over, position.y];
    let isOverRoof = false;
    for (const box of boxes) {
      // This runs millions of times for a course, so it makes no calls and no vectors.
      const east = position.x - Math.min(Math.max(position.x, box.minX), box.maxX);
      const up = position.y - Math.min(Math.max(position.y, box.minY), box.maxY);
      const south = position.z - Math.min(Math.max(position.z, box.minZ), box.maxZ);
      const distance = Math.sqrt(east * east + up * up + south * south);
      const aside = direction.x * south - direction.z * east;
      if (distance < margin) return undefined;
      if (up === -distance) over = Math.min(over, distance);
      else if (up === distance && distance < floor) {
        floor = distance;
        isOverRoof = !box.isGround;
      } else if (aside > 0.9 * distance) left = Math.min(left, distance);
      else if (aside < -0.9 * distance) right = Math.min(right, distance);
    }
    if (floor < Math.max(margin, FLOOR.least - FLOOR.diving * slope, FLOOR.least)) return undefined;
    const gap = Math.max(0, 1 - (left + right) / REACH.across, (1 - over / REACH.over) / 2);
    inside = gap > LEAST_GAP ? inside + 1 : 0;
    if (inside === 2) mouths.push(position);
    worth +=
      WORTH.gap * gap * (inside > 0 && inside <= WORTH.fresh ? 1 : WORTH.stale) +
      (WORTH.wall + WORTH.rounding * Math.abs(turn)) * (1 - Math.min(left, right) / REACH.across) +
      WORTH.roof * Number(isAloft === true && isOverRoof && floor < REACH.under) -
      WORTH.rolling * Math.abs(rolling) -
      WORTH.floor * Math.min(floor, REACH.under);
    points.push(position);
  }
  worth -= COST.height * Math.abs(position.y - (isAloft ? home.y : city.groundAt(position.x, position.z)));
  worth -= COST.astray * Math.max(0, position.distanceTo(home) - RANGE.home);
  for (let past = before.before?.before; past; past = past.before)
    if (past.position.distanceTo(position) < RANGE.retracing) worth -= COST.retracing;
  return { before, points, mouths, position, direction, turn, slope, inside, worth };
}

function movesFrom(last: Move, weaving: Weaving): Move[] {
  const { x, y, z } = last.position;
  const { x: east, z: south } = last.direction;
  const half = (POINTS_IN_A_MOVE * weaving.handling.spacing) / 2;
  const square = around(x + half * east, z + half * south, half + REACH.across / 2);
  const boxes = weaving.city.boxesIn(raised(square, y - half - REACH.under, y + REACH.over));
  const ahead = around(x + OUTLOOK.reach * east, z + OUTLOOK.reach * south, OUTLOOK.reach);
  const things = weaving.city.boxesIn(raised(ahead, y - REACH.under, y + REACH.under)).filter((box) => !box.isGround);
  const worth = last.worth + OUTLOOK.worth * Math.sqrt(Math.min(OUTLOOK.things, things.length));
  const from = { ...last, worth };
  return Array.from({ length: BEAM.tries }, () => moveOn(from, boxes, weaving) ?? []).flat();
}

/** The end of the best line of so many moves, or nothing if it found no way on. */
export function weave(first: Move, count: number, weaving: Weaving): Move | undefined {
  const beams = [[first]];
  for (let deadEnds = 0; deadEnds <= BEAM.deadEnds; ) {
    if (beams.length > count) return beams[count][0];
    const kept: Move[] = [];
    const aims: Vector3[] = [];
    const moves = beams[beams.length - 1].flatMap((last) => movesFrom(last, weaving));
    // Lines that are kept apart do not all run into one wall.
    for (const move of moves.sort((a, b) => b.worth - a.worth)) {
      const aim = moved(move, SPREAD.ahead).position;
      if (aims.some((other) => other.distanceTo(aim) < SPREAD.apart)) continue;
      aims.push(aim);
      if (kept.push(move) === BEAM.lines) break;
    }
    if (kept.length > 0) beams.push(kept);
    else beams.length = Math.max(1, beams.length - 3 * ++deadEnds);
  }
  return undefined;
}

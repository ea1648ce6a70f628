// The places that a line could go to next, in a land with relief.
import { Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import { around, middleX, middleZ } from '../../world/bounds';
import type { Opening } from '../../world/chunk';
import type { Random } from '../../world/random';
import type { Handling } from '../handling';
import { mostRise, moved, rightOf, turned, type Waypoint } from '../legs';
import {
  type Coverage,
  depthAlong,
  isAhead,
  narrownessOf,
  type Preferences,
  river,
  roads,
  type Target,
  type TargetKind,
} from '../targets';
import { type Chart, chartOf, isSight } from './chart';
import { type Aim, type Fitted, type Flight, fitLeg } from './fit';
import { worthOf } from './traits';

export interface Outlook extends Coverage, Preferences {
  readonly speed: number;
  /** The openings that have been flown through. */
  readonly threaded: readonly Opening[];
  /** Positive if the last leg turned right. */
  readonly lastTurn: number;
}

/** The way into an opening, and the heights at which it can be flown. */
export interface Entry extends Waypoint {
  readonly heights: readonly [number, number];
}

const TRIES = { sweeps: 36, far: 900, eachFar: 60, sight: 8, road: 0.4 } as const;
const MOST_FAR = 14;
/** In metres over the craft's margin: the least room that is sought, and how much more by a low leg and by a high one. */
const ROOM = { least: 4, low: 14, high: 55, lowShare: 0.6 } as const;
/** In metres. The next arch of a viaduct is no new opening. */
const SAME_OPENING = 130;
/** In metres to the side of a sight. */
const PASSING = [60, 150] as const;
const ACROSS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

export function entryTo(opening: Opening, sign: number, { runIn, gate }: Handling): Entry {
  const direction = opening.axis === 'x' ? new Vector3(sign, 0, 0) : new Vector3(0, 0, sign);
  const inset = Math.min((opening.maxY - opening.minY) / 2 - 0.25, gate.radius);
  const middle = new Vector3(middleX(opening), (opening.minY + opening.maxY) / 2, middleZ(opening));
  return {
    ...moved({ position: middle, direction }, -depthAlong(opening) / 2 - runIn),
    heights: [opening.minY + inset, opening.maxY - inset],
  };
}

/** The end of a bend that the craft can fly, `length` on from `from`; or with a negative one, the start of it. */
export function bendFrom(from: Waypoint, length: number, { turn }: Handling, random: Random): Waypoint {
  // Most are nearly as tight as they may be.
  const share = random.sign() * (1 - random.next() * random.next());
  const direction = turned(from.direction, share * Math.min(1.5, (0.36 * Math.abs(length)) / turn));
  return moved({ position: moved(from, length / 2).position, direction }, length / 2);
}

/** Moved aside to the lowest ground within `reach`, and turned to follow it. */
export function inValley(chart: Chart, { position, direction }: Waypoint, reach: number): Waypoint {
  const lowest = (choices: Waypoint[], distances: number[]): Waypoint => {
    const heights = choices.map((choice) =>
      distances.reduce((sum, distance) => {
        const { x, z } = moved(choice, distance).position;
        return sum + chart.groundAt(x, z);
      }, 0),
    );
    // The middle of a level floor, and not its edge.
    const floor = Math.min(...heights);
    const level = choices.filter((_, i) => heights[i] === floor);
    return level[level.length >> 1];
  };
  const right = turned(direction, 1);
  const across = ACROSS.map((i) => moved({ position, direction: right }, (i * reach) / 4));
  const bottom = lowest(across, [-12, 0, 12]).position;
  const ways = ACROSS.map((i) => ({ position: bottom, direction: turned(direction, 0.1 * i) }));
  return lowest(ways, [-reach, reach, 2 * reach]);
}

/** A fast aeroplane needs a wider turn. */
function atSpeed(handling: Handling, speed: number): Handling {
  const { pace, turn } = handling;
  const needed = pace.kind === 'free' ? 0 : (1.06 * speed * speed) / (pace.hardestTurn * GRAVITY);
  return { ...handling, turn: Math.max(turn, needed) };
}

/** A rough count of the turning, which spares most of the curves that would fail. */
function mightJoin(from: Waypoint, to: Waypoint, handling: Handling): boolean {
  if (!isAhead(from, to, handling)) return false;
  const gap = to.position.clone().sub(from.position).setY(0);
  const distance = gap.length();
  return 1.15 * handling.turn * (gap.normalize().distanceTo(from.direction) + gap.distanceTo(to.direction)) < distance;
}

export function reliefTargets(outlook: Outlook): Target[] {
  const handling = atSpeed(outlook.handling, outlook.speed);
  const { city, from, random, likes, seeks, narrowest, threaded, lastTurn, lift = 0 } = outlook;
  const { legs, margin } = handling;
  const { geography } = city;
  const chart = chartOf(city);
  const flight: Flight = { ...outlook, handling, chart };
  const targets: Target[] = [];

  const legTo = (start: Waypoint, to: Waypoint, aim: Aim): Fitted | undefined =>
    mightJoin(start, to, handling) ? fitLeg({ ...flight, from: start }, to, aim) : undefined;

  const offer = (kind: TargetKind, to: Waypoint, aim?: Aim, opening?: Opening): void => {
    if (likes[kind] === undefined) return;
    const { x, z } = to.position;
    const more = random.chance(ROOM.lowShare) ? ROOM.low : ROOM.high + geography.skylineAt(x, z).height;
    const fitted = legTo(from, to, aim ?? margin + lift + ROOM.least + more * random.next());
    if (!fitted) return;
    const turn = rightOf(from.direction, to.direction);
    const weaving = turn * lastTurn > 0 ? 0 : Math.min(1, 1.5 * Math.abs(turn));
    targets.push({ ...fitted, kind, opening, worth: worthOf({ ...fitted.traits, weaving }, seeks) });
  };

  // An aeroplane seldom happens to be in line with an opening, so it looks two legs ahead for one.
  const reach = legs[1] * (likes.farOpening === undefined ? 0.5 : 0.9);
  const ahead = moved(from, 0.8 * reach).position;
  const entries = chart
    .openingsIn(around(ahead.x, ahead.z, reach))
    .filter(
      (opening) =>
        narrownessOf(opening) >= Math.max(narrowest, 2 * margin) &&
        threaded.every(
          ({ minX, minZ }) => Math.abs(minX - opening.minX) + Math.abs(minZ - opening.minZ) > SAME_OPENING,
        ),
    )
    .flatMap((opening) => [-1, 1].map((sign) => ({ opening, ...entryTo(opening, sign, handling) })));
  for (const entry of entries) offer('opening', entry, entry.heights, entry.opening);
  const tries = likes.farOpening === undefined ? 0 : Math.min(TRIES.far, TRIES.eachFar * entries.length);
  for (let i = 0, found = 0; i < tries && found < MOST_FAR; i++) {
    const [entry, length] = [random.pick(entries), random.between(...legs)];
    const [low, high] = entry.heights;
    const rise = mostRise(0.7 * length, handling);
    // A tunnel's cutting, or a street, can only be joined well before it.
    const before = random.chance(0.25) ? moved(entry, -length) : bendFrom(entry, -length, handling, random);
    const via = legTo(from, before, [low - rise / 2, high + rise]);
    const fitted = via && legTo(via, entry, entry.heights);
    if (!fitted) continue;
    found++;
    const worth = (worthOf(via.traits, seeks) + worthOf(fitted.traits, seeks)) / 2;
    targets.push({ ...fitted, kind: 'farOpening', opening: entry.opening, via, worth });
  }

  for (const { x, z } of geography.placesIn(around(ahead.x, ahead.z, reach)).filter(isSight)) {
    for (let i = 0; i < TRIES.sight; i++) {
      const direction = turned(from.direction, random.between(-0.8, 0.8));
      const abeam = { position: new Vector3(x, 0, z), direction: turned(direction, random.sign()) };
      offer('sight', { position: moved(abeam, random.between(...PASSING)).position, direction });
    }
  }

  const downtown = geography.downtownNear(from.position.x, from.position.z);
  const isDowntown = ({ position }: Waypoint): boolean =>
    position.distanceTo(new Vector3(downtown.x, position.y, downtown.z)) < downtown.radius;
  if (likes.street !== undefined && isDowntown(from)) {
    for (const road of roads(outlook)) {
      if (isDowntown(road) && random.chance(TRIES.road))
        offer(road.kind, road, margin + lift + ROOM.least + ROOM.high * random.next());
    }
  }
  if (likes.river !== undefined) for (const reach of river(outlook)) offer('river', reach);

  // The flyer's tightest turn is for street corners, and in the open would only slow it.
  const sweeping = { ...handling, turn: Math.max(handling.turn, legs[0]) };
  for (let i = 0; i < TRIES.sweeps; i++) {
    const length = 1.25 * legs[0] + (legs[1] - legs[0]) * random.next() * random.next();
    const to = bendFrom(from, length, sweeping, random);
    offer('air', seeks?.walls && i % 2 === 0 ? inValley(chart, to, 0.2 * length) : to);
  }
  offer('air', moved(from, legs[0]));
  return targets;
}

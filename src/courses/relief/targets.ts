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
/** The share of far openings that are met straight. A tunnel's cutting, or a street, can only be joined well before it. */
const STRAIGHT_IN = 0.25;
/** In metres over the craft's margin: the least room that is sought, and how much more by a low leg and by a high one. */
const ROOM = { least: 4, low: 14, high: 55, lowShare: 0.6 } as const;
/** In metres. The next arch of a viaduct is no new opening. */
const SAME_OPENING = 130;
/** In metres to the side of a sight. */
const PASSING = [60, 150] as const;
/** A weave turns by 35° to 75°, given as half-tangents. Each of its two arms is so many of them times the turn's radius. */
const WEAVE = { least: 0.32, more: 0.45, arm: [1.5, 1.8] } as const;
/** For a line that weaves: how many longest legs off an opening is sought, by how many bends, and the worth of nearing one. */
const LURE = { reach: 1.7, bends: 4, tries: 1.3, worth: 3.5 } as const;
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

/** The end of a bend to that `side` which is just long enough to be felt; or if `way` is −1, the start of it. */
function weave(from: Waypoint, side: number, way: number, { turn }: Handling, random: Random): Waypoint {
  const halfTangent = WEAVE.least + WEAVE.more * random.next() * random.next();
  const arm = way * turn * halfTangent * random.between(...WEAVE.arm);
  return moved({ position: moved(from, arm).position, direction: turned(from.direction, side * halfTangent) }, arm);
}

/** Where each bend begins on a weaving way to `entry`, laid backward from it until one leg might join them. */
function weaveTo(entry: Waypoint, from: Waypoint, handling: Handling, random: Random): Waypoint[] {
  const stops: Waypoint[] = [];
  let [stop, side] = [entry, random.sign()];
  do {
    const isStraight = stop === entry && random.chance(STRAIGHT_IN);
    stop = isStraight ? moved(entry, -random.between(...handling.legs)) : weave(stop, side, -1, handling, random);
    stops.unshift(stop);
    side = -side;
  } while (stops.length < LURE.bends && stop.position.distanceTo(from.position) > handling.legs[1]);
  return stops;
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

/** Roughly how far it is to fly, with the turns, to be in line with `to`. */
function wayTo(from: Waypoint, to: Waypoint, { turn }: Handling): number {
  const gap = moved(to, -turn).position.sub(from.position).setY(0);
  return gap.length() + 2 * turn * (gap.normalize().distanceTo(from.direction) + gap.distanceTo(to.direction));
}

export function reliefTargets(outlook: Outlook): Target[] {
  const handling = atSpeed(outlook.handling, outlook.speed);
  const { city, from, random, likes, seeks, narrowest, threaded, lastTurn, lift = 0, weaves } = outlook;
  const { legs, margin } = handling;
  const { geography } = city;
  const chart = chartOf(city);
  // A coarse curve hides the tightest part of a short bend.
  const flight: Flight = {
    ...outlook,
    handling: weaves ? { ...handling, turn: 1.02 * handling.turn } : handling,
    chart,
  };
  const targets: Target[] = [];

  const legTo = (start: Waypoint, to: Waypoint, aim: Aim): Fitted | undefined =>
    mightJoin(start, to, handling) ? fitLeg({ ...flight, from: start }, to, aim) : undefined;

  const aimAt = ({ position: { x, z } }: Waypoint, aim?: Aim): Aim => {
    const more = random.chance(ROOM.lowShare) ? ROOM.low : ROOM.high + geography.skylineAt(x, z).height;
    return aim ?? margin + lift + ROOM.least + more * random.next();
  };

  const offer = (kind: TargetKind, to: Waypoint, aim?: Aim, opening?: Opening): void => {
    if (likes[kind] === undefined) return;
    const fitted = legTo(from, to, aimAt(to, aim));
    if (!fitted) return;
    const turn = rightOf(from.direction, to.direction);
    const weaving = turn * lastTurn > 0 ? 0 : Math.min(1, 1.5 * Math.abs(turn));
    const isLured = weaves && !opening && entries.length > 0;
    const nearer = isLured ? (wayHere - wayToOpening(to)) / to.position.distanceTo(from.position) : 0;
    const worth = worthOf({ ...fitted.traits, weaving }, seeks) + LURE.worth * Math.max(-1, Math.min(1, nearer));
    targets.push({ ...fitted, kind, opening, worth });
  };

  // An aeroplane seldom happens to be in line with an opening, so it looks some legs ahead for one.
  const farReach = weaves ? LURE.reach : 0.9;
  const reach = legs[1] * (likes.farOpening === undefined ? 0.5 : farReach);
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
  const wayToOpening = (start: Waypoint): number => Math.min(...entries.map((entry) => wayTo(start, entry, handling)));
  const wayHere = wayToOpening(from);
  for (const entry of entries) offer('opening', entry, entry.heights, entry.opening);
  const tries = likes.farOpening === undefined ? 0 : Math.min(TRIES.far, TRIES.eachFar * entries.length);
  const bendBefore = (entry: Entry, length: number): Waypoint =>
    random.chance(STRAIGHT_IN) ? moved(entry, -length) : bendFrom(entry, -length, handling, random);
  for (let i = 0, found = 0; i < tries * (weaves ? LURE.tries : 1) && found < MOST_FAR; i++) {
    const [entry, length] = [random.pick(entries), random.between(...legs)];
    const stops = weaves ? weaveTo(entry, from, handling, random) : [bendBefore(entry, length)];
    const last = weaves ? stops[stops.length - 1].position.distanceTo(entry.position) : length;
    const rise = mostRise(0.7 * last, handling);
    const [low, high] = entry.heights;
    const isDiving = weaves && random.chance(0.5);
    const lastAims: Aim[] = [entry.heights, [isDiving ? high + rise / 2 : low - rise / 2, high + rise]];
    const bends: Fitted[] = [];
    for (const stop of [...stops, entry]) {
      const start = bends.at(-1) ?? from;
      const aim = lastAims[stops.length - bends.length];
      const fitted = legTo(start, stop, aim ?? aimAt(stop));
      if (!fitted) break;
      bends.push(fitted);
    }
    if (bends.length <= stops.length) continue;
    found++;
    const worth = bends.reduce((sum, { traits }) => sum + worthOf(traits, seeks), 0) / bends.length;
    targets.push({
      ...bends[stops.length],
      kind: 'farOpening',
      opening: entry.opening,
      via: bends.slice(0, -1),
      worth,
    });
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
    // Of each four, one is a free bend, one weaves to either side, and two reverse the last turn.
    if (weaves && i % 4 > 0) {
      const side = (i % 4 > 1 && from.rhythm?.heading[0]) || random.sign();
      offer('air', weave(from, -side, 1, handling, random));
      continue;
    }
    const to = bendFrom(from, length, sweeping, random);
    offer('air', seeks?.walls && i % 2 === 0 ? inValley(chart, to, 0.2 * length) : to);
  }
  offer('air', moved(from, legs[0]));
  return targets;
}

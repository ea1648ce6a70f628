// Boats go round circuits, which are checked against the land once. No two circuits cross, and on each all keep one speed.
import { around, squareAt } from '../bounds';
import type { City } from '../city';
import type { Geography } from '../geography';
import { hash, Random } from '../random';
import { Circuit, oval, ring, type Spot } from './circuit';
import { Waters } from './waters';

export type BoatKind = 'sail' | 'ferry' | 'ship';

/** In metres. A sail and a ferry pass under the river's bridges, and a ship under the great ones. */
export const HULLS: Readonly<Record<BoatKind, { length: number; beam: number; height: number }>> = {
  sail: { length: 15, beam: 4.5, height: 19 },
  ferry: { length: 38, beam: 10, height: 13 },
  ship: { length: 140, beam: 22, height: 36 },
};

export interface Fleet {
  readonly circuit: Circuit;
  /** Of the water. */
  readonly level: number;
  /** In m/s. */
  readonly speed: number;
  /** `start` is how far round each is when the clock reads 0, and `paint` picks its colours. */
  readonly boats: readonly { readonly kind: BoatKind; readonly start: number; readonly paint: number }[];
}

/** The waterway's lanes are planned in lengths of this, and open water in squares of this. Neither crosses a region's border. */
export const STRETCH = 4096;
export const POND = 384;

interface Lane {
  /** From the waterway's middle to each of its two sides. */
  readonly offset: number;
  /** The open water that it needs around it. */
  readonly room: number;
  readonly speed: number;
  readonly apart: number;
  readonly kinds: readonly BoatKind[];
  /** The waterway is at least this wide. */
  readonly needs: number;
}

const BOATS: Lane = {
  offset: 20,
  room: 13,
  speed: 8,
  apart: 330,
  kinds: ['ferry', 'sail', 'ferry', 'sail', 'sail'],
  needs: 0,
};
const SHIPS: Lane = { offset: 84, room: 30, speed: 7, apart: 1700, kinds: ['ship'], needs: 380 };
/** Sails in open water keep this far from the waterway's middle. */
const LANES_HALF = 135;
const STEP = 16;
/** A lane follows the waterway's middle as averaged over this many steps each way, since banks are stepped. */
const SMOOTHING = 4;
const SAILS = { speed: 4.5, room: 16, odds: 0.6, tries: 3 } as const;
const TURN = ring(6).slice(1, 12);

function fleetOn(corners: Spot[], level: number, lane: Pick<Lane, 'speed' | 'apart' | 'kinds'>, random: Random): Fleet {
  const circuit = new Circuit(corners);
  const count = Math.max(1, Math.round(circuit.length / lane.apart));
  const [first, turn] = [random.next(), random.whole(0, 5)];
  const boats = Array.from({ length: count }, (_, i) => ({
    kind: lane.kinds[(i + turn) % lane.kinds.length],
    start: ((i + first + random.between(0, 0.5)) / count) * circuit.length,
    paint: random.whole(0, 255),
  }));
  return { circuit, level, speed: lane.speed, boats };
}

/** A point on the waterway's middle, with the way that it runs as a unit vector. */
interface Station extends Spot {
  readonly east: number;
  readonly south: number;
  readonly width: number;
}

/** `right` is to a boat that heads east. */
function beside({ x, z, east, south }: Station, right: number, ahead = 0): Spot {
  return { x: x - south * right + east * ahead, z: z + east * right + south * ahead };
}

function stationsOf(geography: Geography, column: number, z: number): Station[] {
  const count = STRETCH / STEP;
  const xOf = (i: number): number => column * STRETCH - STRETCH / 2 + i * STEP;
  const margin = SMOOTHING + 1;
  const banks = Array.from({ length: count + 2 * margin }, (_, i) => geography.banksAt(xOf(i - margin), z));
  const middleAt = (i: number): number =>
    banks.slice(i + 1, i + 2 * margin).reduce((sum, { north, south }) => sum + north + south, 0) / (4 * margin - 2);
  return Array.from({ length: count }, (_, i) => {
    const slope = (middleAt(i + 1) - middleAt(i - 1)) / (2 * STEP);
    const east = 1 / Math.sqrt(1 + slope * slope);
    const { north, south } = banks[i + margin];
    return { x: xOf(i), z: middleAt(i), east, south: slope * east, width: south - north };
  });
}

/** Out along one side of the stations and back along the other, keeping to the right. */
function loopAlong(run: readonly Station[], offset: number): Spot[] {
  const turn = (end: Station, way: number): Spot[] =>
    TURN.map(({ x, z }) => beside(end, way * offset * x, way * offset * z));
  return [
    ...run.map((station) => beside(station, offset)),
    ...turn(run[run.length - 1], 1),
    ...run.map((station) => beside(station, -offset)).reverse(),
    ...turn(run[0], -1),
  ];
}

/**
 * The traffic on one stretch of the waterway nearest to `z`. It turns back short of whatever is in its way.
 * Planning it takes several milliseconds, so it yields as it goes.
 */
export function* laneFleets(
  { geography, land }: Pick<City, 'geography' | 'land'>,
  column: number,
  z: number,
): Generator<void, Fleet[]> {
  const stations = stationsOf(geography, column, z);
  const zs = stations.map((station) => station.z);
  const area = { ...around(column * STRETCH, 0, STRETCH / 2), minZ: Math.min(...zs), maxZ: Math.max(...zs) };
  const waters = new Waters(geography, area);
  const random = new Random(hash(geography.character.seeds.basins + 1, column, Math.round(zs[0])));
  const fleets: Fleet[] = [];
  // The ships' lane comes first, since the other must not cross its turns. A mountain lake has no ships.
  const turns: number[] = [];
  for (const lane of land === 'alps' ? [BOATS] : [SHIPS, BOATS]) {
    const { offset, room, needs } = lane;
    const isOpen = (station: Station): boolean =>
      station.width >= needs &&
      Math.abs(station.x - column * STRETCH) < STRETCH / 2 - offset - room &&
      turns.every((x) => Math.abs(station.x - x) > 70) &&
      [-offset, offset, 0].every((right) => {
        const { x, z } = beside(station, right);
        return waters.isOpen(x, z, room);
      });
    const trim = Math.ceil((offset + room) / STEP);
    const ends: number[] = [];
    let from = 0;
    for (let i = 0; i <= stations.length; i++) {
      yield;
      if (i < stations.length && isOpen(stations[i])) continue;
      const run = stations.slice(from + trim, Math.max(0, i - trim));
      from = i + 1;
      if (run.length * STEP < Math.max(160, 4 * offset)) continue;
      fleets.push(fleetOn(loopAlong(run, offset), 0, lane, random));
      ends.push(beside(run[0], 0, -offset).x, beside(run[run.length - 1], 0, offset).x);
    }
    turns.push(...ends);
  }
  return fleets;
}

/** The sails on one square of open water: a bay, a lake or a reservoir. */
export function pondFleet(geography: Geography, column: number, row: number): Fleet | undefined {
  const random = new Random(hash(geography.character.seeds.basins + 2, column, row));
  if (geography.isFlat || !random.chance(SAILS.odds)) return undefined;
  const square = squareAt(column, row, POND);
  let waters: Waters | undefined;
  for (let i = 0; i < SAILS.tries; i++) {
    const [halfX, halfZ] = [random.between(80, 160) / (1 + i / 2), random.between(60, 120) / (1 + i / 2)];
    const x = random.between(square.minX + halfX + SAILS.room, square.maxX - halfX - SAILS.room);
    const z = random.between(square.minZ + halfZ + SAILS.room, square.maxZ - halfZ - SAILS.room);
    if (!geography.isWater(x, z)) continue;
    waters ??= new Waters(geography, square);
    const level = geography.groundAt(x, z);
    const isClear = (spot: Spot): boolean => {
      const [west, east] = [-STEP, STEP].map((step) => geography.banksAt(spot.x + step, spot.z));
      const slope = (east.north + east.south - west.north - west.south) / (4 * STEP);
      const off = Math.abs(spot.z - (west.north + west.south + east.north + east.south) / 4);
      return off > LANES_HALF * Math.sqrt(1 + slope * slope) && waters?.isOpen(spot.x, spot.z, SAILS.room) === true;
    };
    const corners = oval({ x, z }, halfX, halfZ);
    if (!corners.every(isClear)) continue;
    if (random.chance(0.5)) corners.reverse();
    return fleetOn(corners, level, { speed: SAILS.speed, apart: 380, kinds: ['sail'] }, random);
  }
  return undefined;
}

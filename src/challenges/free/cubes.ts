// Finds the most daring place in a lot that a flyer can reach.
import { Vector3 } from 'three';
import { chunksIn } from '../../courses/chunks-in';
import { narrownessOf } from '../../courses/targets';
import { depthOf, holds, middleX, middleZ, type Rect, widthOf } from '../../world/bounds';
import type { Box, Opening, Parcel } from '../../world/chunk';
import type { City } from '../../world/city';
import { hash } from '../../world/random';
import { clearance, sweep } from '../../world/sweep';
import type { Lot } from './lots';

export interface Cube {
  readonly setting: Opening['kind'] | 'top' | 'street' | 'summit' | 'hollow' | 'water';
  readonly position: Vector3;
  /** It lies under open sky, and the straight way from it to the cube is clear. */
  readonly entry: Vector3;
  /** In metres: how wide the gap is. Infinite in the open. */
  readonly room: number;
}

/** In metres, all along the way in. The flyer's own radius is 2. */
const MARGIN = 3.5;
const NARROWEST = 9;
/** In metres before an opening's mouth, within the run-in that every opening has. */
const ENTRY = 50;
/** In metres over a top, the ground or the water. */
const HOVER = 6.5;
/** In metres over the ground. A lower top is only a house. */
const LEAST_TOP = 24;
/** In metres. Between lower walls, a street is too easy. */
const LEAST_WALLS = 30;
const MOST_TRIED = 6;
/** The ground is judged at so many points each way, against that which lies so many metres around each. */
const SURVEY = { points: 7, aside: 70 } as const;
/** A gully is harder to fly into than a summit of the same size is to fly over. */
const HOLLOW_WORTH = 1.6;

function inOpening(opening: Opening): Cube[] {
  const position = new Vector3(middleX(opening), (opening.minY + opening.maxY) / 2, middleZ(opening));
  const reach = ENTRY + (opening.axis === 'x' ? widthOf(opening) : depthOf(opening)) / 2;
  return [-reach, reach].map((offset) => {
    const entry = position.clone();
    entry[opening.axis] += offset;
    return { setting: opening.kind, position, entry, room: narrownessOf(opening) };
  });
}

function over(setting: Cube['setting'], x: number, y: number, z: number): Cube {
  const position = new Vector3(x, y + HOVER, z);
  return { setting, position, entry: position, room: Infinity };
}

function onTops(city: City, boxes: readonly Box[]): Cube[] {
  return boxes
    .filter(({ skin }) => skin.wall !== 'leaves' && skin.roof !== 'road')
    .map((box) => ({ box, height: box.maxY - (box.level || city.groundAt(middleX(box), middleZ(box))) }))
    .filter(({ height }) => height >= LEAST_TOP)
    .sort((a, b) => b.box.maxY - a.box.maxY)
    .slice(0, MOST_TRIED)
    .map(({ box }) => over('top', middleX(box), box.maxY, middleZ(box)));
}

/** Low down, in the middle of the roads that have the tallest walls. */
function inStreets(parcels: readonly Parcel[]): Cube[] {
  return parcels
    .filter(({ canyon, roads }) => canyon >= LEAST_WALLS && roads.west > 0)
    .sort((a, b) => b.canyon - a.canyon)
    .slice(0, MOST_TRIED)
    .map((parcel) => ({
      ...over('street', parcel.minX, parcel.level + HOVER, middleZ(parcel)),
      room: 2 * parcel.roads.west,
    }));
}

/** The sharpest summits and the deepest hollows come first. */
function onLand(city: City, lot: Lot): Cube[] {
  const { points, aside } = SURVEY;
  return Array.from({ length: points * points }, (_, i) => {
    const x = Math.round(lot.minX + (widthOf(lot) * ((i % points) + 0.5)) / points);
    const z = Math.round(lot.minZ + (depthOf(lot) * (Math.floor(i / points) + 0.5)) / points);
    const y = city.groundAt(x, z);
    const beside = [-aside, aside].reduce((sum, by) => sum + city.groundAt(x + by, z) + city.groundAt(x, z + by), 0);
    const rise = y - beside / 4;
    const setting = rise > 0 ? 'summit' : 'hollow';
    return {
      cube: over(city.isWater(x, z) ? 'water' : setting, x, y, z),
      steepness: Math.max(rise, -HOLLOW_WORTH * rise),
    };
  })
    .sort((a, b) => b.steepness - a.steepness)
    .map(({ cube }) => cube);
}

function isReachable(city: City, { position, entry }: Cube): boolean {
  const toSky = new Vector3(0, city.geography.highest + MARGIN - entry.y, 0);
  return (
    clearance(city, entry, MARGIN) >= MARGIN &&
    !sweep(city, entry, toSky, MARGIN) &&
    !sweep(city, entry, position.clone().sub(entry), MARGIN)
  );
}

export function hideCube(city: City, lot: Lot): Cube {
  const chunks = [...chunksIn(city, lot)];
  const isInLot = (each: Rect): boolean => holds(lot, middleX(each), middleZ(each));
  const openings = chunks
    .flatMap((chunk) => chunk.openings)
    .filter((each) => isInLot(each) && narrownessOf(each) >= NARROWEST);
  const boxes = chunks.flatMap((chunk) => chunk.boxes.filter(isInLot));
  const parcels = chunks.flatMap((chunk) => chunk.parcels.filter(isInLot));
  const rank = ({ kind, minX, minZ }: Opening): number =>
    hash(city.character.seeds.chunks, Math.round(minX), Math.round(minZ)) / (kind === lot.wants ? 1e10 : 1);
  const gaps = openings
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_TRIED)
    .flatMap(inOpening);
  const choices = [() => gaps, () => inStreets(parcels), () => onTops(city, boxes)];
  if (lot.wants === 'top') choices.reverse();
  for (const list of [...choices, () => onLand(city, lot)]) {
    const cube = list().find((each) => isReachable(city, each));
    if (cube) return cube;
  }
  // A lot that is all wood or all houses: just over the highest of them.
  const [x, z] = [middleX(lot), middleZ(lot)];
  return over('top', x, Math.max(0, ...city.boxesNear(x, z, 2 * MARGIN).map(({ maxY }) => maxY)), z);
}

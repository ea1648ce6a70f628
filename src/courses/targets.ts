// The places that a line could go to next.
import { Vector3 } from 'three';
import { type Axis, around, depthOf, middleX, middleZ, raised, widthOf } from '../world/bounds';
import { CHUNK_SIZE, chunkIndex, type Opening, SKYLINE_LIMIT } from '../world/chunk';
import type { City } from '../world/city';
import type { Random } from '../world/random';
import { chunksIn } from './chunks-in';
import type { Handling } from './handling';
import { mostRise, moved, turned, type Waypoint } from './legs';
import type { Traits } from './relief/traits';

/** A `farOpening` takes two bends or more to reach. */
export type TargetKind = 'opening' | 'farOpening' | 'sight' | 'avenue' | 'street' | 'river' | 'roof' | 'air';

export interface Preferences {
  /** A kind that is left out is never flown to. */
  readonly likes: Partial<Record<TargetKind, number>>;
  /** The least breadth or height of an opening, in metres. */
  readonly narrowest: number;
  /** This many metres above the ground, a leg loses its appeal. */
  readonly ceiling: number;
  /** Every leg ends over a river or its quays. */
  readonly keepsToRiver?: boolean;
  /** In a land with relief: what each trait of a leg is worth, and the metres that are added to its height. */
  readonly seeks?: Partial<Traits>;
  readonly lift?: number;
  /** An aeroplane's race over relief. Its turns are so wide that they must be laid out to alternate. */
  readonly weaves?: boolean;
}

export interface Target extends Waypoint {
  readonly kind: TargetKind;
  /** For an opening: what is flown straight through, from the craft's run-in. */
  readonly opening?: Opening;
  /** Where each bend before its last ends. */
  readonly via?: readonly Waypoint[];
  /** What the land under the way there adds to its appeal. */
  readonly worth?: number;
}

/** What each kind of target is found from. */
export interface Coverage {
  readonly city: City;
  readonly from: Waypoint;
  readonly handling: Handling;
  readonly random: Random;
}

const TRIES = { road: 3, river: 16, free: 22 } as const;
const HEIGHTS = { road: [16, 150], river: [10, 70], air: [30, 330] } as const;
const OVER_ROOF = 7;

const along = (axis: Axis, sign: number): Vector3 => (axis === 'x' ? new Vector3(sign, 0, 0) : new Vector3(0, 0, sign));

/** A height in that range, or the nearest that a leg of this length can reach. Most are at the range's low end. */
function heightWithin({ from, handling, random }: Coverage, length: number, [low, high]: readonly number[]): number {
  const reach = 0.97 * mostRise(length, handling);
  const wanted = low + (high - low) * random.next() * random.next();
  return Math.min(from.position.y + reach, Math.max(from.position.y - reach, wanted));
}

export function depthAlong(opening: Opening): number {
  return opening.axis === 'x' ? widthOf(opening) : depthOf(opening);
}

/** The lesser of an opening's breadth and height. */
export function narrownessOf(opening: Opening): number {
  return Math.min(opening.axis === 'x' ? depthOf(opening) : widthOf(opening), opening.maxY - opening.minY);
}

function* openings(coverage: Coverage): Generator<Target> {
  const { city, from, handling } = coverage;
  const ahead = moved(from, handling.legs[1] / 2).position;
  const area = around(ahead.x, ahead.z, handling.legs[1] / 2);
  for (const chunk of chunksIn(city, area)) {
    for (const opening of chunk.openings) {
      const middle = new Vector3(middleX(opening), from.position.y, middleZ(opening));
      const direction = along(opening.axis, middle[opening.axis] < from.position[opening.axis] ? -1 : 1);
      const { position } = moved({ position: middle, direction }, -depthAlong(opening) / 2 - handling.runIn);
      const inset = Math.min((opening.maxY - opening.minY) / 2, handling.gate.radius);
      const [low, high] = [opening.minY + inset, opening.maxY - inset];
      const height = heightWithin(coverage, position.distanceTo(from.position), [low, high]);
      position.y = opening.kind === 'bridge' ? opening.maxY / 2 : Math.min(high, Math.max(low, height));
      yield { kind: 'opening', position, direction, opening };
    }
  }
}

export function* roads(coverage: Coverage): Generator<Target> {
  const { city, from, handling, random } = coverage;
  const [shortest, longest] = handling.legs;
  for (const [axis, across] of [
    ['x', 'z'],
    ['z', 'x'],
  ] as const) {
    const here = from.position[across];
    for (let index = chunkIndex(here - longest); index <= chunkIndex(here + longest); index++) {
      for (const line of city.geography.roadLines(across, index).slice(1)) {
        const aside = Math.abs(line - here);
        for (let i = 0; i < TRIES.road && aside < longest; i++) {
          // Square to a road, the way into it is a corner no wider than the crossing allows.
          const isCorner = Math.abs(from.direction[axis]) < 0.3;
          const direction = along(axis, isCorner ? random.sign() : Math.sign(from.direction[axis]));
          const forward = isCorner ? handling.turn * random.between(1.3, 2.2) : random.between(shortest, longest);
          const { position } = moved({ position: from.position, direction }, forward);
          position[across] = line;
          position.y = heightWithin(coverage, position.distanceTo(from.position), HEIGHTS.road);
          yield { kind: line % CHUNK_SIZE === 0 ? 'avenue' : 'street', position, direction };
        }
      }
    }
  }
}

/** `across` runs from 0 at the north bank to 1 at the south. */
export function onRiver({ geography }: City, x: number, z: number, across: number, sign: number): Waypoint {
  const at = (along: number): Vector3 => {
    const { north, south } = geography.banksAt(along, z);
    return new Vector3(along, 0, north + across * (south - north));
  };
  const direction = at(x + sign * 160).sub(at(x - sign * 160));
  return { position: at(x), direction: direction.normalize() };
}

export function* river(coverage: Coverage): Generator<Target> {
  const { city, from, handling, random } = coverage;
  for (let i = 0; i < TRIES.river; i++) {
    const sign = Math.abs(from.direction.x) < 0.3 ? random.sign() : Math.sign(from.direction.x);
    const x = from.position.x + sign * random.between(...handling.legs);
    const { position, direction } = onRiver(city, x, from.position.z, random.between(0.2, 0.8), sign);
    position.y = heightWithin(coverage, position.setY(from.position.y).distanceTo(from.position), HEIGHTS.river);
    yield { kind: 'river', position, direction: turned(direction, random.between(-0.15, 0.15)) };
  }
}

/** Sweeps of up to a third of a circle, that end just over a roof or in open air. */
function* sweeps(coverage: Coverage): Generator<Target> {
  const { city, from, handling, random } = coverage;
  for (let i = 0; i < TRIES.free; i++) {
    const length = random.between(...handling.legs);
    const direction = turned(from.direction, random.between(-1, 1) * Math.min(1.7, (0.36 * length) / handling.turn));
    const { position } = moved({ position: moved(from, length / 2).position, direction }, length / 2);
    const isRoof = i % 2 === 0;
    const under = isRoof ? city.boxesIn(raised(around(position.x, position.z, 24), 0, SKYLINE_LIMIT)) : [];
    const roof = under.reduce((top, box) => Math.max(top, box.maxY), 0) + handling.margin + OVER_ROOF;
    position.y = heightWithin(coverage, position.distanceTo(from.position), isRoof ? [roof, roof + 20] : HEIGHTS.air);
    yield { kind: isRoof ? 'roof' : 'air', position, direction };
  }
}

/** Whether one leg might join them. */
export function isAhead(from: Waypoint, to: Waypoint, { runIn, legs }: Handling): boolean {
  const gap = to.position.clone().sub(from.position).setY(0);
  const distance = gap.length();
  const isFacing = Math.min(gap.dot(from.direction), gap.dot(to.direction)) > 0.25 * distance;
  return isFacing && distance > runIn && distance < 1.2 * legs[1];
}

/** On flat land. */
export function targetsFrom(coverage: Coverage): Target[] {
  const { from, handling } = coverage;
  const straightOn: Target = { ...moved(from, handling.legs[0]), kind: 'air' };
  return [...openings(coverage), ...roads(coverage), ...river(coverage), ...sweeps(coverage), straightOn].filter(
    (target) => isAhead(from, target, handling),
  );
}

// What the pilot would hear, as plain numbers.
import { MathUtils, Vector3 } from 'three';
import type { Frame } from '../app/frame';
import type { AxisCamera } from '../camera/axis-camera';
import type { Engine } from '../crafts/engine';
import { HORN_FROM } from '../flight/physics';
import { type Feel, feelOf } from '../sim/feel';
import { around, depthOf, type Point, raised, widthOf } from '../world/bounds';
import type { City, Solids } from '../world/city';
import { offsetFrom, solidsAlong } from '../world/sweep';
import { playedBackSpeeds } from './motors';

/** Each level is 0..1. */
export interface Senses extends Feel {
  readonly engine: Engine;
  readonly power: number;
  readonly boost: number;
  /** Each motor's speed, where they are heard apart. */
  readonly motors?: readonly number[];
  readonly wash?: number;
  /** How close the nearest solid is on that side. */
  readonly nearLeft: number;
  readonly nearRight: number;
  /** Only a craft with instruments has a horn, a buffet and tyres. */
  readonly isWinged: boolean;
  readonly isNearStall: boolean;
  /** How fast points are coming, and their multiplier. */
  readonly heat: number;
  readonly multiplier: number;
  /** A replay's speed, and otherwise 1. */
  readonly timeScale: number;
}

/** In metres. */
const EARSHOT = 26;
const LOUDEST_AT = 2;
/** In metres: a roof echoes fully up to the first height above the ear, and not at all from the second. */
const ROOF = { low: 12, high: 75 } as const;
/** In square metres. A lamp's arm or a sign is too small to echo. */
const LEAST_ROOF = 100;
/** Five places so many metres apart are listened to. An old town at four of them is the full hum. */
// biome-ignore format: a table
const TOWN = { around: [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]], apart: 256, full: 2 } as const;
const offset = new Vector3();

function wallsNear(solids: Solids, { position, u }: AxisCamera): Pick<Senses, 'nearLeft' | 'nearRight'> {
  let [nearLeft, nearRight] = [0, 0];
  for (const box of solidsAlong(solids, position, position, EARSHOT)) {
    const distance = offsetFrom(box, position, offset).length();
    const closeness = Math.min(1, (EARSHOT - distance) / (EARSHOT - LOUDEST_AT));
    // A solid above, below or ahead is heard in both ears.
    const toLeft = 0.5 + (0.5 * offset.dot(u)) / Math.max(distance, 1);
    nearLeft = Math.max(nearLeft, closeness * toLeft);
    nearRight = Math.max(nearRight, closeness * (1 - toLeft));
  }
  return { nearLeft, nearRight };
}

/** 0..1: how closely a bridge, an arch or a tunnel's roof covers this point. */
export function coverAt(city: City, { x, y, z }: Point): number {
  let headroom: number = ROOF.high;
  for (const box of city.boxesIn(raised(around(x, z, 1), y, y + ROOF.high))) {
    const isRoof = box.minY > y && box.skin?.wall !== 'leaves' && widthOf(box) * depthOf(box) >= LEAST_ROOF;
    if (isRoof) headroom = Math.min(headroom, box.minY - y);
  }
  return 1 - MathUtils.smoothstep(headroom, ROOF.low, ROOF.high);
}

/** 0..1: how much of a town lies within earshot. */
export function bustleAt({ geography }: City, { x, z }: Point): number {
  if (geography.isFlat) return 1;
  let sum = 0;
  for (const [east, south] of TOWN.around) {
    const [placeX, placeZ] = [x + east * TOWN.apart, z + south * TOWN.apart];
    sum += geography.cellCover(placeX, placeZ, TOWN.apart, geography.groundAt(placeX, placeZ), 0).town;
  }
  return Math.min(1, sum / TOWN.full);
}

/** Nothing while the craft is stopped or wrecked. */
export function sense({ scene, isPlaying, replay }: Pick<Frame, 'scene' | 'isPlaying' | 'replay'>): Senses | undefined {
  const { subject, city } = scene;
  const { instruments, figure, craft, wreck } = subject;
  if (!isPlaying || wreck) return undefined;
  const { heat = 0, multiplier = 1 } = scene.status.score ?? {};
  const voices = craft.engine.motors;
  const motors = voices && replay ? playedBackSpeeds(subject, voices) : figure.surfaces.motors;
  return {
    ...feelOf(subject),
    // Close over the runway the ground is no wall.
    ...(instruments?.isOnGround ? { nearLeft: 0, nearRight: 0 } : wallsNear(city, figure.pose)),
    engine: craft.engine,
    power: motors ? motors.reduce((sum, speed) => sum + speed) / motors.length : figure.surfaces.power,
    motors,
    wash: subject.physics.wash,
    boost: figure.boost,
    isWinged: instruments !== undefined,
    isNearStall: (instruments?.nearnessToStall ?? 0) > HORN_FROM,
    heat,
    multiplier,
    timeScale: replay?.speed ?? 1,
  };
}

// What the pilot would hear, as plain numbers.
import { Vector3 } from 'three';
import type { Frame } from '../app/frame';
import type { AxisCamera } from '../camera/axis-camera';
import type { Engine } from '../crafts/engine';
import { HORN_FROM } from '../flight/physics';
import { type Feel, feelOf } from '../sim/feel';
import type { Solids } from '../world/city';
import { offsetFrom, solidsAlong } from '../world/sweep';

/** Each level is 0..1. */
export interface Senses extends Feel {
  readonly engine: Engine;
  readonly power: number;
  /** How close the nearest solid is on that side. */
  readonly nearLeft: number;
  readonly nearRight: number;
  /** Only a craft with instruments has a horn, a buffet and tyres. */
  readonly isWinged: boolean;
  readonly isNearStall: boolean;
  /** How fast points are coming, and their multiplier. */
  readonly heat: number;
  readonly multiplier: number;
}

/** In metres. */
const EARSHOT = 26;
const LOUDEST_AT = 2;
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

/** Nothing while the craft is stopped or wrecked. */
export function sense({ scene, isPlaying }: Pick<Frame, 'scene' | 'isPlaying'>): Senses | undefined {
  const { subject, city } = scene;
  const { instruments, figure, craft, wreck } = subject;
  if (!isPlaying || wreck) return undefined;
  const { heat = 0, multiplier = 1 } = scene.status.score ?? {};
  return {
    ...feelOf(subject),
    // Close over the runway the ground is no wall.
    ...(instruments?.isOnGround ? { nearLeft: 0, nearRight: 0 } : wallsNear(city, figure.pose)),
    engine: craft.engine,
    power: figure.surfaces.power,
    isWinged: instruments !== undefined,
    isNearStall: (instruments?.nearnessToStall ?? 0) > HORN_FROM,
    heat,
    multiplier,
  };
}

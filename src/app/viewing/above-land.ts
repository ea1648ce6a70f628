// Keeps a free camera out of the land. It may still go through buildings, and along a tunnel.
import type { Vector3 } from 'three';
import { around, raised } from '../../world/bounds';
import type { Solids } from '../../world/city';

/** In metres over the ground. */
export const LOWEST = 0.6;
/** It rides up a step this much higher than its move is long. A greater one is a cliff, and stops it. */
const STEP_UP = 8;
const BESIDE = 0.3;

function isInLand(solids: Solids, { x, y, z }: Vector3): boolean {
  const room = raised(around(x, z, BESIDE), Math.max(0, y - LOWEST + 1e-6), Math.max(y, LOWEST) + BESIDE);
  return solids.boxesIn(room).some((box) => box.isGround);
}

function lowestAt(solids: Solids, { x, z }: Vector3): number {
  const heights = [-BESIDE, BESIDE].flatMap((east) =>
    [-BESIDE, BESIDE].map((south) => solids.groundAt(x + east, z + south)),
  );
  return Math.max(...heights) + LOWEST;
}

/** A place that was typed or linked inside a hill is brought up to its surface. Returns whether it was. */
export function liftOut(solids: Solids, position: Vector3): boolean {
  const isBuried =
    position.y >= 0 && position.y < solids.groundAt(position.x, position.z) && isInLand(solids, position);
  if (isBuried) position.y = lowestAt(solids, position);
  return isBuried;
}

/** Mends `to`, if a move to there ends in the land. Returns whether it had to. */
export function keepOut(solids: Solids, from: Vector3, to: Vector3): boolean {
  if (!isInLand(solids, to)) return false;
  const lowest = lowestAt(solids, to);
  if (lowest - from.y <= STEP_UP + Math.hypot(to.x - from.x, to.z - from.z)) to.y = lowest;
  else if (isInLand(solids, to.set(from.x, to.y, from.z))) to.copy(from);
  return true;
}

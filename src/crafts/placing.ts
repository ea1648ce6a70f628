// Where a model's parts are, as its joints move.
import { Quaternion, Vector3 } from 'three';
import type { Surfaces } from '../flight/surfaces';
import type { Part } from './model';

/** `propeller` is how far that has turned, in radians. */
interface Figure {
  readonly surfaces: Surfaces;
  readonly propeller: number;
}

const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) };

const placing = { position: new Vector3(), orientation: new Quaternion() };
const turn = new Quaternion();
const [pivot, offset] = [new Vector3(), new Vector3()];

/** Along the craft's own axes. The result is valid until the next call. */
export function placingOf({ at, joints = [] }: Part, { surfaces, propeller }: Figure): typeof placing {
  const { position, orientation } = placing;
  position.fromArray(at);
  orientation.identity();
  for (const { axis, from, angle = 0, travel = 0, by } of joints) {
    const amount = by && by !== 'propeller' ? surfaces[by] : 1;
    turn.setFromAxisAngle(AXES[axis], by === 'propeller' ? angle - propeller : angle * amount);
    pivot.fromArray(at);
    if (from) pivot.add(offset.fromArray(from));
    position
      .sub(pivot)
      .applyQuaternion(turn)
      .add(pivot)
      .addScaledVector(AXES[axis], travel * amount);
    orientation.premultiply(turn);
  }
  return placing;
}

export function isSeenFrom(side: Part['only'], { only = side }: Part): boolean {
  return only === side;
}

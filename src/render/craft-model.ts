import { Quaternion, Vector3 } from 'three';
import type { Ghost } from '../challenges/scene';
import type { Livery } from '../crafts/livery';
import type { Part } from '../crafts/model';
import type { Figure } from '../sim/figure';
import type { LooseBoxes, Placing } from './loose-boxes';
import type { DrawnActor } from './picture';

export const GHOST_COLOURS: Record<Ghost['label'], number> = {
  rival: 0x50f090,
  best: 0xb070ff,
  gold: 0xffd030,
  silver: 0xdde8f8,
  bronze: 0xff8a40,
};

const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) };

const placing = { position: new Vector3(), orientation: new Quaternion() };
const turn = new Quaternion();
const [pivot, size] = [new Vector3(), new Vector3()];

/** Along the craft's own axes. The result is valid until the next call. */
export function placingOf({ at, joints = [] }: Part, { surfaces, propeller }: Figure): Placing {
  const { position, orientation } = placing;
  position.fromArray(at);
  orientation.identity();
  for (const { axis, from, angle = 0, travel = 0, by } of joints) {
    const amount = by && by !== 'propeller' ? surfaces[by] : 1;
    turn.setFromAxisAngle(AXES[axis], by === 'propeller' ? angle - propeller : angle * amount);
    pivot.fromArray(at);
    if (from) pivot.add(size.fromArray(from));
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

/** The parts that are seen from that side, in their own colours or a livery's. */
export function addModel(boxes: LooseBoxes, { craft, figure }: DrawnActor, side: Part['only'], livery?: Livery): void {
  const { pose } = figure;
  for (const part of craft.model.parts) {
    if (!isSeenFrom(side, part)) continue;
    const { position, orientation } = placingOf(part, figure);
    pose.toWorld(position).add(pose.position);
    orientation.premultiply(pose.orientation);
    boxes.add(placing, size.fromArray(part.size), livery?.(part.colour) ?? part.colour, part.glows ? 1 : 0);
  }
}

import { Quaternion, Vector3 } from 'three';
import type { Part } from '../crafts/model';
import type { Figure } from '../sim/figure';
import type { LooseBoxes, Placing } from './loose-boxes';
import type { DrawnActor } from './picture';

const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) };

const placing = { position: new Vector3(), orientation: new Quaternion() };
const [pivot, size] = [new Vector3(), new Vector3()];

function placingOf({ at, hinge }: Part, { pose, surfaces, propeller }: Figure): Placing {
  const { position, orientation } = placing;
  position.fromArray(at);
  orientation.identity();
  if (hinge) {
    const { axis, from = [0, 0, 0], angle, by } = hinge;
    orientation.setFromAxisAngle(
      AXES[axis],
      by === 'propeller' ? angle + propeller : by ? angle * surfaces[by] : angle,
    );
    position.add(pivot.fromArray(from)).sub(pivot.applyQuaternion(orientation));
  }
  pose.toWorld(position).add(pose.position);
  orientation.premultiply(pose.orientation);
  return placing;
}

/** The parts that are seen from that side, in their own colours or all in one. */
export function addModel(boxes: LooseBoxes, { craft, figure }: DrawnActor, side: Part['only'], colour?: number): void {
  for (const part of craft.model.parts)
    if ((part.only ?? side) === side)
      boxes.add(placingOf(part, figure), size.fromArray(part.size), colour ?? part.colour, part.glows ? 1 : 0);
}

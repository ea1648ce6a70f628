import { Matrix4, Vector3, type Vector3Tuple } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Figure } from '../../sim/figure';
import type { LooseBoxes } from './loose-boxes';

/** In metres. */
const WIDTH = { most: 0.075, least: 0.004 } as const;

const segment = new AxisCamera();
const matrix = new Matrix4();
const [tip, next, size] = [new Vector3(), new Vector3(), new Vector3()];

/** A thread of vapour from each wing tip, as a chain of thin boxes that wither with age. */
export function addTrails(boxes: LooseBoxes, figure: Figure, [x, y, z]: Readonly<Vector3Tuple>, origin: Vector3): void {
  const { marks } = figure;
  for (let i = 1; i < marks.length; i++) {
    const width = WIDTH.most * figure.vapourAt(marks[i]);
    const [older, newer] = [marks[i].pose, marks[i - 1].pose];
    for (const side of width < WIDTH.least ? [] : [x, -x]) {
      older.toWorld(tip.set(side, y, z)).add(older.position);
      newer.toWorld(next.set(side, y, z)).add(newer.position);
      segment.lookAt(tip, next).position.lerp(next, 0.5).sub(origin);
      matrix.compose(segment.position, segment.orientation, size.set(width, width, tip.distanceTo(next)));
      boxes.add(matrix, 0xffffff);
    }
  }
}

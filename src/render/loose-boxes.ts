import { BoxGeometry, type Quaternion, type Vector3 } from 'three';
import { Instances } from './instances';

export interface Placing {
  readonly position: Vector3;
  readonly orientation: Quaternion;
}

/** Boxes that move. */
export class LooseBoxes extends Instances {
  /** Places are given in the world, and kept as measured from `origin`. */
  constructor(
    private readonly origin: Vector3,
    most: number,
  ) {
    super(new BoxGeometry(), { instanceMatrix: 16, colour: 4 }, most);
  }

  /** `glow` is 0..1: how much light it gives off. */
  add({ position, orientation }: Placing, size: Vector3, colour: number, glow = 0): void {
    if (this.count === this.most) return;
    const { numbers, origin } = this;
    const { x, y, z, w } = orientation;
    const at = this.append();
    // This is `Matrix4.compose`, written straight into the buffer: going through a matrix takes several times as long.
    numbers[at] = size.x * (1 - 2 * (y * y + z * z));
    numbers[at + 1] = size.x * 2 * (x * y + w * z);
    numbers[at + 2] = size.x * 2 * (x * z - w * y);
    numbers[at + 4] = size.y * 2 * (x * y - w * z);
    numbers[at + 5] = size.y * (1 - 2 * (x * x + z * z));
    numbers[at + 6] = size.y * 2 * (y * z + w * x);
    numbers[at + 8] = size.z * 2 * (x * z + w * y);
    numbers[at + 9] = size.z * 2 * (y * z - w * x);
    numbers[at + 10] = size.z * (1 - 2 * (x * x + y * y));
    numbers[at + 12] = position.x - origin.x;
    numbers[at + 13] = position.y - origin.y;
    numbers[at + 14] = position.z - origin.z;
    numbers[at + 15] = 1;
    numbers[at + 16] = colour >> 16;
    numbers[at + 17] = (colour >> 8) & 255;
    numbers[at + 18] = colour & 255;
    numbers[at + 19] = 255 * glow;
  }
}

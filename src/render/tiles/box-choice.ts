// What one eye needs of each box: which of its faces can be made out, and how much of their detail.
import type { Vector3 } from 'three';
import { BOX_RECORD, GLOWS, HAS_WINDOWS, LEAST_RANGE } from './tile-data';

export const DETAILS = ['close', 'distant', 'far'] as const;
const [CLOSE, DISTANT, FAR] = DETAILS.keys();

export interface Ranges {
  /** A box is drawn out to its size times this. */
  readonly box: number;
  /** In metres: to where a box is close, and from where it is far. */
  readonly close: number;
  readonly far: number;
  /** Pixels to a radian. With `Infinity`, no face is too small. */
  readonly sharpness: number;
}

/** How far the eye may move before a choice runs out, in metres: a floor, plus a share of the tile's distance. */
const SLACK = { metres: 30, across: 0.06, up: 0.015 } as const;
/** In metres. A tower that is taller than this is not far until it looks as small, since its floors differ. */
const TALL = 40;
/** In square pixels. A smaller face would only twinkle, and costs as much to set up as a large one. */
const SMALLEST_FACE = 1;

const { minX, minY, minZ, maxX, maxY, maxZ, size, faces } = BOX_RECORD;

export class BoxChoice {
  readonly slack: number;
  private readonly slackUp: number;

  /** `eye` is from the middle of a tile that is `distance` off. Past `reach`, along the ground, boxes have sunk away. */
  constructor(
    private readonly boxes: Float32Array,
    private readonly eye: Vector3,
    distance: number,
    private readonly reach: number,
    private readonly ranges: Ranges,
  ) {
    this.slack = SLACK.metres + SLACK.across * distance;
    this.slackUp = SLACK.metres + SLACK.up * distance;
  }

  /** It is still good for every eye within `leeway` of this one. */
  holdsFor(eye: Vector3, leeway: number, reach: number, ranges: Ranges): boolean {
    const used = this.eye.distanceTo(eye) + (reach > this.reach ? reach - this.reach : 0);
    return ranges === this.ranges && used + leeway < this.slack && Math.abs(eye.y - this.eye.y) + leeway < this.slackUp;
  }

  /** Of the box whose record begins `at`. */
  rangeOf(at: number): number {
    return LEAST_RANGE + this.boxes[at + size] * this.ranges.box;
  }

  /** A bit for each face that is worth drawing. `dx` and `dz` lead from the eye to the box's middle. */
  facesOf(at: number, dx: number, dz: number): number {
    const { boxes, slack, slackUp } = this;
    const { x, y, z } = this.eye;
    const level = dx * dx + dz * dz;
    const away = Math.sqrt(level + (boxes[at + minY] - y) ** 2) - slack;
    // As box-corner.glsl shrinks it.
    const scale = Math.min(1, 5 - (5 * away) / this.rangeOf(at));
    if (scale <= 0 || level > (this.reach + slack) ** 2) return 0;

    const width = boxes[at + maxX] - boxes[at + minX];
    const height = boxes[at + maxY] - boxes[at + minY];
    const depth = boxes[at + maxZ] - boxes[at + minZ];
    // A face is seen as large as its area, times the eye's distance from its plane, over the cube of its distance.
    const nearest = Math.max(0, away - Math.max(width, height, depth));
    const least = boxes[at + faces] & GLOWS ? 0 : (SMALLEST_FACE * nearest ** 3) / (scale * this.ranges.sharpness) ** 2;
    const offX = least / (height * depth) - slack;
    const offZ = least / (height * width) - slack;
    const offY = least / (width * depth) - slackUp;
    return (
      (x - boxes[at + maxX] > offX ? 1 : 0) |
      (boxes[at + minX] - x > offX ? 2 : 0) |
      (z - boxes[at + maxZ] > offZ ? 4 : 0) |
      (boxes[at + minZ] - z > offZ ? 8 : 0) |
      (y - boxes[at + maxY] > offY ? 16 : 0) |
      (boxes[at + minY] - y > offY ? 32 : 0)
    );
  }

  /** Its place in `DETAILS`. */
  detailOf(at: number): number {
    const { boxes } = this;
    const { x, y, z } = this.eye;
    const dx = Math.max(0, boxes[at + minX] - x, x - boxes[at + maxX]);
    const dy = Math.max(0, boxes[at + minY] - y, y - boxes[at + maxY]);
    const dz = Math.max(0, boxes[at + minZ] - z, z - boxes[at + maxZ]);
    const away = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (away - this.slack < this.ranges.close) return CLOSE;
    const height = boxes[at + faces] & HAS_WINDOWS ? boxes[at + maxY] - boxes[at + minY] : 0;
    return away > this.ranges.far * Math.max(1, height / TALL) ? FAR : DISTANT;
  }
}

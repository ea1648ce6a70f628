// A tile's boxes, sorted into wedges by their bearing from one eye. A pass leaves out those at either end that it cannot see.
import type { Point } from '../../world/bounds';
import type { Prism } from '../sight';

export const WEDGES = 36;

/** In the frame that looks from the eye at the tile's middle. `left` and `right` are metres aside for each metre ahead. */
interface Span {
  left: number;
  right: number;
  near: number;
  far: number;
  top: number;
}

export class Wedges {
  /** How far ahead the tile begins. Only a tile that lies wholly ahead can be sorted. */
  readonly nearest: number;
  private readonly aheadX: number;
  private readonly aheadZ: number;
  private readonly spans: (Span | undefined)[] = [];

  /** `eye` is from the middle of a tile of this half width. */
  constructor(eye: Point, half: number) {
    const away = Math.hypot(eye.x, eye.z) || 1;
    this.aheadX = -eye.x / away;
    this.aheadZ = -eye.z / away;
    this.nearest = away - half * (Math.abs(this.aheadX) + Math.abs(this.aheadZ));
  }

  /** Takes a box whose middle is at `x` and `z` from the eye, and gives the number of its wedge. */
  add(x: number, z: number, halfX: number, halfZ: number, top: number): number {
    const { aheadX, aheadZ } = this;
    const ahead = x * aheadX + z * aheadZ;
    const aside = z * aheadX - x * aheadZ;
    const halfAhead = halfX * Math.abs(aheadX) + halfZ * Math.abs(aheadZ);
    const halfAside = halfZ * Math.abs(aheadX) + halfX * Math.abs(aheadZ);
    const near = Math.max(this.nearest, ahead - halfAhead);
    const far = ahead + halfAhead;
    const wedge = Math.floor(WEDGES * (0.5 + (0.5 * aside) / (ahead + Math.abs(aside))));
    this.spans[wedge] ??= { left: Infinity, right: -Infinity, near, far, top };
    const span = this.spans[wedge];
    span.left = Math.min(span.left, (aside - halfAside) / (aside < halfAside ? near : far));
    span.right = Math.max(span.right, (aside + halfAside) / (aside > -halfAside ? near : far));
    span.near = Math.min(span.near, near);
    span.far = Math.max(span.far, far);
    span.top = Math.max(span.top, top);
    return wedge;
  }

  /** What holds one wedge's boxes, if it has any. `eye` is in the world. */
  prismOf(wedge: number, eye: Point): Prism | undefined {
    const span = this.spans[wedge];
    if (!span) return undefined;
    const { aheadX, aheadZ } = this;
    const corner = (ahead: number, slant: number): Point => ({
      x: eye.x + ahead * (aheadX - slant * aheadZ),
      y: 0,
      z: eye.z + ahead * (aheadZ + slant * aheadX),
    });
    const { left, right, near, far, top } = span;
    return { corners: [corner(near, left), corner(far, left), corner(far, right), corner(near, right)], top };
  }
}

import { PlaneGeometry, type Vector3 } from 'three';
import { Instances } from './instances';

const MOST = 3072;
/** A sprite of less opacity is left out. */
export const FAINTEST = 0.01;

/**
 * `matter` is lit by the sky, like smoke, and what is `pale` still shows by night. `light` shines by itself. A `drop` of
 * water has a dark rim and a bright foot.
 */
export const BRUSHES = ['matter', 'pale', 'light', 'drop'] as const;

/** A soft line or spot that faces the eye. */
export interface Brush {
  readonly kind: (typeof BRUSHES)[number];
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
}

/** Everything soft. */
export class Sprites extends Instances {
  /** Places are given in the world, and kept as measured from `origin`. */
  constructor(private readonly origin: Vector3) {
    super(new PlaneGeometry(2, 2), { from: 4, to: 4, colour: 4 }, MOST);
  }

  /** `radius` is in metres, and `opacity` 0..1. */
  line(from: Vector3, to: Vector3, radius: number, { kind, colour }: Brush, opacity: number): void {
    if (opacity < FAINTEST || this.count === this.most) return;
    const { x, y, z } = this.origin;
    const { numbers } = this;
    let at = this.append();
    // One by one, since an array for each of hundreds of lines in every frame would keep the collector busy.
    numbers[at++] = from.x - x;
    numbers[at++] = from.y - y;
    numbers[at++] = from.z - z;
    numbers[at++] = radius;
    numbers[at++] = to.x - x;
    numbers[at++] = to.y - y;
    numbers[at++] = to.z - z;
    numbers[at++] = BRUSHES.indexOf(kind);
    numbers[at++] = colour >> 16;
    numbers[at++] = (colour >> 8) & 255;
    numbers[at++] = colour & 255;
    numbers[at] = opacity;
  }

  spot(at: Vector3, radius: number, brush: Brush, opacity: number): void {
    this.line(at, at, radius, brush, opacity);
  }
}

import { Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { LooseBoxes } from '../loose-boxes';

/** Boxes set evenly about an axis, clear inside to `radius`. In metres. */
export interface Ring {
  readonly sides: number;
  readonly radius: number;
  /** Outward, and along the axis. */
  readonly width: number;
  readonly depth: number;
  /** Without it, each reaches to the next. */
  readonly length?: number;
  /** Of the angle between two: how far round the first one is from the top. */
  readonly phase?: number;
  /** Taken in turn. */
  readonly colours: readonly number[];
  readonly glow?: number;
}

/** Where two bars overlap, their faces must not lie in one plane. */
const STAGGER = 1.06;

const piece = new AxisCamera();
const size = new Vector3();

/** About the frame's look axis. */
export function addRing(boxes: LooseBoxes, frame: AxisCamera, ring: Ring): void {
  const { sides, radius, width, depth, phase = 0, colours, glow } = ring;
  const { length = 2 * (radius + width) * Math.tan(Math.PI / sides) } = ring;
  for (let i = 0; i < sides; i++) {
    piece
      .copy(frame)
      .cant((2 * Math.PI * (i + phase)) / sides)
      .pedestal(radius + width / 2);
    boxes.add(piece, size.set(length, width, i % 2 ? depth : STAGGER * depth), colours[i % colours.length], glow);
  }
}

/** Two bars that meet at the frame's place, and point along its `v`. */
export function addChevron(
  boxes: LooseBoxes,
  frame: AxisCamera,
  arm: number,
  bar: number,
  colour: number,
  glow: number,
): void {
  for (const side of [-1, 1]) {
    piece
      .copy(frame)
      .cant((side * Math.PI) / 4)
      .pedestal((bar - arm) / 2);
    boxes.add(piece, size.set(bar, arm, side < 0 ? bar : STAGGER * bar), colour, glow);
  }
}

import { Quaternion, Vector3 } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import type { LooseBoxes, Placing } from '../loose-boxes';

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

const piece = { position: new Vector3(), orientation: new Quaternion() };
const size = new Vector3();

/** The frame, canted by `angle` and then raised along its own `v`. The result is valid until the next call. */
function swung({ position, orientation, u, v }: AxisCamera, angle: number, distance: number): Placing {
  const sin = Math.sin(angle / 2);
  const cos = Math.cos(angle / 2);
  piece.orientation.set(0, 0, -sin, cos).premultiply(orientation);
  piece.position
    .copy(position)
    .addScaledVector(u, distance * 2 * sin * cos)
    .addScaledVector(v, distance * (1 - 2 * sin * sin));
  return piece;
}

/** About the frame's look axis. */
export function addRing(boxes: LooseBoxes, frame: AxisCamera, ring: Ring): void {
  const { sides, radius, width, depth, phase = 0, colours, glow } = ring;
  const { length = 2 * (radius + width) * Math.tan(Math.PI / sides) } = ring;
  for (let i = 0; i < sides; i++) {
    const placing = swung(frame, (2 * Math.PI * (i + phase)) / sides, radius + width / 2);
    boxes.add(placing, size.set(length, width, i % 2 ? depth : STAGGER * depth), colours[i % colours.length], glow);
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
    const placing = swung(frame, (side * Math.PI) / 4, (bar - arm) / 2);
    boxes.add(placing, size.set(bar, arm, side < 0 ? bar : STAGGER * bar), colour, glow);
  }
}

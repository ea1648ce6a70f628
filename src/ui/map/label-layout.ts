// Finds room for names on a map. The more important are placed first, and one that fits nowhere is left out.
import { around, type Rect, rectContains, rectsOverlap } from '../../world/bounds';

/** In pixels, with `z` down the picture. `gap` is the radius of its symbol; with none, it lies over its place. */
export interface Label {
  readonly x: number;
  readonly z: number;
  readonly width: number;
  readonly height: number;
  readonly gap: number;
}

/** Below, above, to the right and to the left. */
// biome-ignore format: a table
const SIDES = [[0, 1], [0, -1], [1, 0], [-1, 0]] as const;

/** `labels` come in order of importance. None is put over `taken`, or over the edge of `page`. */
export function layOut<T extends Label>(labels: readonly T[], page: Rect, taken: readonly Rect[]): Map<T, Rect> {
  const placed = new Map<T, Rect>();
  const filled = [...taken];
  for (const label of labels) {
    const { x, z, width, height, gap } = label;
    const boxAt = ([right, down]: readonly number[], out: number): Rect =>
      around(x + right * (out + width / 2), z + down * (out + height / 2), width / 2, height / 2);
    const choices = [
      ...(gap === 0 ? [boxAt([0, 0], 0)] : []),
      ...[gap, gap + height].flatMap((out) => SIDES.map((side) => boxAt(side, out + 1))),
    ];
    const box = choices.find((each) => rectContains(page, each) && !filled.some((other) => rectsOverlap(other, each)));
    if (!box) continue;
    placed.set(label, box);
    filled.push(box);
  }
  return placed;
}

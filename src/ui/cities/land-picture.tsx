// Each land in silhouette, 60 wide and 24 high, as layers of boxes from the back to the front.
import type { JSX } from 'preact';
import type { Land } from '../../world/lands';

type Layer = readonly [colour: string, path: string];

/** Columns of one width, side by side from `left`, each standing on the bottom edge. */
function steps(left: number, width: number, heights: readonly number[]): string {
  return `M${left} 24${heights.map((height) => `V${24 - height}h${width}`).join('')}V24z`;
}

/** Each is its left, its height above the bottom edge, its width and its own height. */
function boxes(...all: (readonly [number, number, number, number])[]): string {
  return all.map(([left, base, width, height]) => `M${left} ${24 - base}h${width}v${-height}h${-width}z`).join('');
}

const SKY = boxes([0, 0, 60, 24]);

// biome-ignore format: a layer to a line
const LAYERS: Record<Land, readonly Layer[]> = {
  river: [
    ['#f0c08c', SKY],
    ['#c99a8c', steps(0, 3, [9, 12, 10, 14, 11, 16, 12, 10, 13, 9, 11, 8, 12, 15, 11, 13, 10, 12, 9, 11])],
    ['#3f7fa6', boxes([0, 0, 60, 4])],
    ['#434a6b', steps(0, 3, [7, 11, 8, 18, 6, 21, 13, 8]) + steps(39, 3, [7, 12, 17, 9, 14, 7, 10])],
    ['#434a6b', boxes([24, 5, 15, 1], [27, 2, 1, 8], [35, 2, 1, 8])],
    ['#ffe2a0', boxes([10, 14, 1, 1], [10, 9, 1, 1], [16, 17, 1, 1], [16, 12, 1, 1], [19, 7, 1, 1], [46, 12, 1, 1], [52, 9, 1, 1])],
  ],
  coast: [
    ['#a9d6ee', SKY],
    ['#7fa9ae', steps(0, 4, [16, 17, 15, 13, 11, 9])],
    ['#1f6fae', boxes([0, 0, 60, 7])],
    ['#f4f1e8', boxes([2, 4, 3, 9], [6, 4, 4, 16], [11, 4, 3, 11], [15, 4, 3, 14], [54, 11, 2, 7], [33, 2, 4, 1])],
    ['#ecd29a', steps(0, 6, [5, 5, 4, 2, 1])],
    ['#d9482f', boxes([19, 9, 31, 1], [26, 5, 1, 11], [41, 5, 1, 11], [24, 12, 5, 1], [39, 12, 5, 1], [54, 14, 2, 1], [53.5, 18, 3, 2])],
    ['#6b6a66', steps(45, 3, [3, 8, 11, 11, 10])],
  ],
  hills: [
    ['#f5e2b4', SKY],
    ['#aebf8c', steps(24, 4, [10, 11, 13, 14, 15, 14, 13, 15, 16])],
    ['#5f8f47', steps(0, 4, [9, 12, 15, 15, 12, 9, 6, 3, 2, 2, 3, 6, 9, 11, 12])],
    ['#fbf3e2', boxes([9, 15, 6, 3], [10, 18, 2, 3], [4, 8, 3, 2], [10, 9, 3, 2], [15, 6, 3, 2], [8, 3, 3, 2], [19, 2, 3, 2], [53, 5, 3, 2])],
    ['#c5562f', boxes([10, 21, 2, 1], [4, 10, 3, 1], [10, 11, 3, 1], [15, 8, 3, 1], [8, 5, 3, 1], [19, 4, 3, 1], [53, 7, 3, 1])],
    ['#8a6a4c', boxes([24, 8, 24, 1], [29, 3, 1, 5], [33, 2, 1, 6], [38, 2, 1, 6], [42, 3, 1, 5])],
  ],
  islands: [
    ['#5cb8e6', SKY],
    ['#0b7f9e', boxes([0, 0, 60, 8])],
    ['#52dcc8', boxes([0, 1, 27, 4], [33, 2, 27, 3])],
    ['#54504c', boxes([3, 3, 20, 4], [6, 7, 13, 4], [36, 3, 9, 5], [49, 3, 2, 11], [51, 11, 3, 4], [54, 3, 2, 10], [58, 4, 1, 5])],
    ['#4f9a52', boxes([6, 11, 13, 1], [36, 8, 9, 1], [51, 15, 3, 1])],
    ['#ffffff', boxes([7, 12, 3, 2], [11, 12, 3, 5], [15, 12, 3, 3], [20, 7, 2, 2], [38, 9, 3, 3], [23, 5, 13, 1], [27, 3, 1, 2], [31, 3, 1, 2])],
    ['#2a62c4', boxes([11.5, 17, 2, 1], [38, 12, 3, 1])],
  ],
  canyon: [
    ['#fbd9a0', SKY],
    ['#e6a074', steps(18, 2, [7, 7, 9, 15, 15, 15, 9, 7, 12, 7, 7, 6])],
    ['#b8452a', steps(0, 3, [16, 16, 16, 16, 16, 11, 6, 3, 1, 1, 1, 3, 6, 14, 14, 5, 4, 14, 14, 13]) + boxes([42, 12, 12, 4])],
    ['#dd7a45', boxes([0, 12, 15, 1], [0, 7, 18, 2], [39, 8, 6, 1], [51, 8, 9, 1])],
    ['#84301f', boxes([0, 0, 21, 3], [36, 0, 24, 3])],
    ['#fdf0d8', boxes([2, 16, 2, 3], [5, 16, 3, 5], [10, 16, 3, 2], [15, 11, 2, 2])],
    ['#2f9c9a', boxes([24, 0, 9, 2])],
  ],
  alps: [
    ['#6fa5dc', SKY],
    ['#ffffff', steps(0, 3, [13, 16, 19, 22, 20, 17, 14, 12, 10, 9, 11, 14, 17, 20, 18, 21, 23, 19, 16, 14])],
    ['#69748f', steps(0, 3, [12, 13, 15, 16, 14, 15, 12, 11, 10, 9, 10, 12, 14, 13, 15, 14, 17, 15, 13, 12])],
    ['#2c5c45', steps(0, 4, [10, 9, 8, 6, 5, 4, 4, 4, 4, 4, 5, 6, 8, 9, 11])],
    ['#3aa3c4', boxes([14, 0, 32, 3])],
    ['#f3e6cf', boxes([23, 3, 3, 2], [27, 3, 2, 5], [30, 3, 3, 3], [34, 3, 3, 2])],
  ],
};

export function LandPicture({ land }: { land: Land }): JSX.Element {
  return (
    <svg viewBox="0 0 60 24" preserveAspectRatio="xMidYMid slice" shape-rendering="crispEdges" aria-hidden="true">
      {LAYERS[land].map(([colour, path]) => (
        <path key={path} fill={colour} d={path} />
      ))}
    </svg>
  );
}

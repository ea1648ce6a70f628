// What marks each mode, over a picture of the land.
import { boxes, type Layer, WHOLE } from './layers';

const DIM: Layer = ['#0c122055', WHOLE];

/** An upright square gate about that middle. */
function gate(x: number, y: number, side: number): string {
  const [left, base, bar] = [x - side / 2, y - side / 2, side / 9];
  const far = side - bar;
  return boxes(
    [left, base, side, bar],
    [left, base + far, side, bar],
    [left, base, bar, side],
    [left + far, base, bar, side],
  );
}

/** Dots from left to right at these heights, and the craft at their end. */
function trail(left: number, step: number, heights: readonly number[]): Layer[] {
  const dots = heights.map((height, i): [number, number, number, number] => [left + i * step, height, 1.2, 1.2]);
  const [x, y] = dots[dots.length - 1];
  return [
    ['#ffffff', boxes(...dots)],
    ['#ffb53d', boxes([x - 1, y - 1.4, 4, 4])],
  ];
}

// biome-ignore format: a mode to a line
export const MODE_MARKS: Record<string, readonly Layer[] | undefined> = {
  free: trail(5, 4, [15, 17, 20, 23, 25, 26, 25.5, 24.5, 24, 24.5, 26, 28]),
  race: [DIM, ['#5fe8f0', gate(19, 15, 20)], ['#5fe8f0c0', gate(38, 20, 11)], ['#5fe8f090', gate(50, 23, 6)], ...trail(3, 3.5, [9, 10.5, 12, 13.5, 14.5])],
  skim: [DIM, ['#1c2440', boxes([0, 0, 12, 36], [23, 0, 12, 16], [46, 0, 14, 31])], ['#ffb53d', boxes([12, 8, 0.8, 16], [23, 16, 12, 0.8], [45.2, 16, 0.8, 13])], ...trail(14, 3.3, [9, 14, 17.5, 19, 19, 19, 20, 22, 26])],
  landing: [DIM, ['#1c2440', boxes([30, 0, 24, 9])], ['#5fe8f0', boxes([32, 9, 20, 1.4])], ...trail(6, 4.3, [29, 27, 25, 23, 21, 19, 17, 15, 13])],
  tour: [['#0c1220', boxes([0, 0, 60, 3], [0, 33, 60, 3])], ['#ffffffe0', boxes([26, 12, 2.5, 14], [28.5, 14, 2.5, 10], [31, 16, 2.5, 6], [33.5, 18, 2.5, 2])]],
};

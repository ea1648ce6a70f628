// A small picture is 60 wide, and is layers of boxes from the back to the front. Heights are above its bottom edge.
export type Layer = readonly [colour: string, path: string];

export const PICTURE = { width: 60, height: 36 } as const;

/** Columns of one width, side by side from `left`, each standing on the bottom edge. */
export function steps(left: number, width: number, heights: readonly number[]): string {
  return `M${left} 0${heights.map((height) => `V${-height}h${width}`).join('')}V0z`;
}

type Box = readonly [left: number, base: number, width: number, height: number];

export function boxes(...all: Box[]): string {
  return all.map(([left, base, width, height]) => `M${left} ${-base}h${width}v${-height}h${-width}z`).join('');
}

/** So many boxes of one size, strewn evenly above `base`. */
export function strewn(count: number, base: number, width: number, height: number): string {
  const place = (i: number): Box => [
    ((i * 0.7549) % 1) * PICTURE.width,
    base + ((i * 0.5698) % 1) * (PICTURE.height - base),
    width,
    height,
  ];
  return boxes(...Array.from({ length: count }, (_, i) => place(i + 1)));
}

export const WHOLE = boxes([0, 0, PICTURE.width, PICTURE.height]);

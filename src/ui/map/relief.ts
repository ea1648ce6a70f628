// The colours of the land on a map: its own, dimmed so that symbols stand out, and shaded from the north-west.
import { MathUtils } from 'three';
import type { Geography } from '../../world/geography';
import type { Cover } from '../../world/scenery';

/** Cells along a plate's side. Its image has one more all round, so that plates blend at their seams. */
export const PLATE = 32;
export const IMAGE = PLATE + 2;
const HEIGHTS = IMAGE + 2;

const TINTS = { deeps: 0x123c66, shallows: 0x2a8496, pool: 0x17517c, dusk: 0x141b2b, snow: 0xc4cedc } as const;
const TOWN = { old: 0x4c4a5a, towers: 0x7c869e } as const;
/** In metres. */
const DEEPEST = 30;
/** The share of dusk in the land's colours at sea level, and on the highest ground. */
const DIMMED = { low: 0.52, high: 0.26 } as const;

const { clamp, smoothstep } = MathUtils;

function blend(from: number, to: number, amount: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount) << shift;
  return channel(16) | channel(8) | channel(0);
}

function landColour({ look, highest, isFlat }: Geography, cover: Cover, height: number): number {
  const farmed = blend(cover.colour, look.crops[0], 0.7 * smoothstep(cover.fields, 0.4, 0.6));
  const wooded = blend(farmed, blend(look.forest, 0x0c3020, 0.3), smoothstep(cover.forest, 0.4, 0.6));
  const dimmed = blend(wooded, TINTS.dusk, MathUtils.lerp(DIMMED.low, DIMMED.high, height / highest));
  const snowy = blend(dimmed, TINTS.snow, smoothstep(height, look.snowLine - 80, look.snowLine + 160));
  const town = blend(TOWN.old, TOWN.towers, smoothstep(cover.town, isFlat ? 0.7 : 0.55, 1));
  const built = blend(snowy, isFlat ? blend(town, TINTS.dusk, 0.35) : town, smoothstep(cover.town, 0.08, 0.35));
  return blend(built, TINTS.pool, smoothstep(cover.pool, 0.3, 0.6));
}

/** In metres of height between contours, for cells of this size. Any closer and a mountain would be all lines. */
function contourStep({ highest }: Geography, size: number): number {
  return (highest > 2000 ? 2 : 1) * (size <= 32 ? 50 : 100);
}

/** Fills `pixels`, which is RGBA and `IMAGE` square, and yields after each row's work so that it can be put down. */
export function* paintRelief(
  geography: Geography,
  column: number,
  row: number,
  size: number,
  pixels: Uint8ClampedArray,
): Generator<void> {
  const middleOf = (plate: number, cell: number): number => (plate * PLATE + cell + 0.5) * size;
  const heights = new Float32Array(HEIGHTS * HEIGHTS);
  for (let z = 0; z < HEIGHTS; z++) {
    for (let x = 0; x < HEIGHTS; x++)
      heights[z * HEIGHTS + x] = geography.cellHeight(middleOf(column, x - 2), middleOf(row, z - 2), size);
    yield;
  }
  const step = contourStep(geography, size);
  const dry = (index: number): number => Math.max(0, heights[index]);
  for (let z = 0; z < IMAGE; z++) {
    for (let x = 0; x < IMAGE; x++) {
      const at = (z + 1) * HEIGHTS + x + 1;
      const height = heights[at];
      let colour = blend(TINTS.shallows, TINTS.deeps, Math.sqrt(clamp(-height / DEEPEST, 0, 1)));
      let light = 1;
      if (height >= 0) {
        const east = (dry(at + 1) - dry(at - 1)) / (2 * size);
        const south = (dry(at + HEIGHTS) - dry(at - HEIGHTS)) / (2 * size);
        const slope = Math.hypot(east, south);
        const cover = geography.cellCover(middleOf(column, x - 1), middleOf(row, z - 1), size, height, slope);
        colour = landColour(geography, cover, height);
        const isContour =
          Math.floor(height / step) >
          Math.floor(Math.min(dry(at - 1), dry(at - HEIGHTS), dry(at + 1), dry(at + HEIGHTS)) / step);
        light = (1 + (0.6 * (east + south)) / (0.55 + slope) / Math.SQRT2) * (isContour ? 0.88 : 1);
      }
      const index = 4 * (z * IMAGE + x);
      pixels[index] = light * (colour >> 16);
      pixels[index + 1] = light * ((colour >> 8) & 255);
      pixels[index + 2] = light * (colour & 255);
      pixels[index + 3] = 255;
    }
    yield;
  }
}

// Paints every sheet of a cockpit, once, into one texture.
import { CanvasTexture, LinearFilter, type Texture } from 'three';
import type { Mark, Place } from './art';
import type { Sheet } from './panel';

const WIDTH = 2048;
/**
 * In texels for each metre, and for the largest sheet. At 1280×720 a metre of panel is 800 pixels. Where shading is lean
 * there are few enough to need no mipmaps, which halves the cost.
 */
const DENSITY = { perMetre: 2200, lean: 1150, most: 280 } as const;
/** Keeps a sheet's neighbours out of its smaller mipmaps. */
const GAP = 8;
/** In pixels. Words are scaled from this size, at which a numeral's middle lies `NUMERAL_MIDDLE` above its baseline. */
const FONT_SIZE = 20;
const NUMERAL_MIDDLE = 7;
export const FONT = `600 ${FONT_SIZE}px "Outfit Variable"`;

/** In texels: where a sheet's middle lies, and how many there are to each of its units. */
interface Cell {
  readonly middle: Place;
  readonly scale: number;
}

/** In rows, the tallest first. */
function pack(sheets: readonly Sheet[], perMetre: number): { cells: Map<Sheet, Cell>; height: number } {
  const scaleOf = ({ size }: Sheet): number => Math.min(DENSITY.most, perMetre * size) / 200;
  const extentOf = (sheet: Sheet): number[] => sheet.reach.map((half) => Math.ceil(2 * half * scaleOf(sheet)) + GAP);
  const cells = new Map<Sheet, Cell>();
  let [left, top, height] = [0, 0, 0];
  for (const sheet of sheets.toSorted((a, b) => extentOf(b)[1] - extentOf(a)[1])) {
    const [across, down] = extentOf(sheet);
    if (left + across > WIDTH) [left, top] = [0, height];
    cells.set(sheet, { middle: [left + across / 2, top + down / 2], scale: scaleOf(sheet) });
    left += across;
    height = Math.max(height, top + down);
  }
  return { cells, height };
}

function paint(brush: CanvasRenderingContext2D, mark: Mark, halfHeight: number): void {
  const { ink } = mark;
  const shading = brush.createLinearGradient(0, -halfHeight, 0, halfHeight);
  if (typeof ink !== 'string') for (const [i, colour] of ink.entries()) shading.addColorStop(i, colour);
  brush.fillStyle = brush.strokeStyle = typeof ink === 'string' ? ink : shading;
  if ('text' in mark) {
    brush.save();
    brush.translate(...mark.at);
    brush.rotate(((mark.turn ?? 0) * Math.PI) / 180);
    brush.scale(mark.size / FONT_SIZE, mark.size / FONT_SIZE);
    brush.fillText(mark.text, 0, NUMERAL_MIDDLE);
    brush.restore();
  } else if (mark.width) {
    brush.lineWidth = mark.width;
    brush.stroke(new Path2D(mark.path));
  } else {
    brush.fill(new Path2D(mark.path), 'evenodd');
  }
}

export class Atlas {
  readonly texture: Texture;
  private readonly cells: Map<Sheet, Cell>;
  private readonly height: number;

  constructor(sheets: readonly Sheet[], isLean: boolean) {
    ({ cells: this.cells, height: this.height } = pack(sheets, isLean ? DENSITY.lean : DENSITY.perMetre));
    const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: this.height });
    // It is read once, and a canvas that the graphics card holds is slow to give up its pixels.
    const brush = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    Object.assign(brush, { font: FONT, textAlign: 'center', lineJoin: 'round' });
    for (const [{ marks, reach }, { middle, scale }] of this.cells) {
      brush.setTransform(scale, 0, 0, scale, ...middle);
      for (const mark of marks) paint(brush, mark, reach[1]);
    }
    this.texture = Object.assign(new CanvasTexture(canvas), { flipY: false, premultiplyAlpha: true });
    if (isLean) Object.assign(this.texture, { generateMipmaps: false, minFilter: LinearFilter });
  }

  /** Where a point of a sheet's art lies in the texture, 0..1. */
  placeOf(sheet: Sheet, [x, y]: Place): Place {
    const { middle, scale } = this.cells.get(sheet) as Cell;
    return [(middle[0] + x * scale) / WIDTH, (middle[1] + y * scale) / this.height];
  }
}

// The city's plan, painted a chunk at a time from the same data that is drawn and flown into.
import { depthOf, type Rect, widthOf } from '../../world/bounds';
import { CHUNK_SIZE, type Chunk, chunkRect, type Surface } from '../../world/chunk';
import type { City } from '../../world/city';
import { groundsOf } from '../../world/streets';
import { penFor } from './canvas';

export interface Sheet extends Pick<Chunk, 'pads' | 'runways' | 'landmarks'> {
  readonly image: HTMLCanvasElement;
}

export const INK = { blank: '#141b2b', road: '#2c3650', water: '#17517c', trees: '#2c5a45' } as const;
const GROUND: Record<Surface, string> = {
  paving: '#1b2336',
  cobbles: '#272536',
  grass: '#1f4034',
  yard: '#252b38',
  field: '#223a30',
  taxiway: '#454d60',
  runway: '#cdd3e0',
};
/** In pixels to a chunk. */
export const SHEET_SIZES = { coarse: 128, fine: 384 } as const;
/** Of all sheets together: about 40 MB. */
const MOST_PIXELS = 10e6;
/** In metres: a roof this high is the palest. */
const PALEST = 380;

function paint(chunk: Chunk, area: Rect, size: number): HTMLCanvasElement {
  const image = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = penFor(image);
  const fill = (rect: Rect, colour: string): void => {
    pen.fillStyle = colour;
    pen.fillRect(rect.minX - area.minX, rect.minZ - area.minZ, widthOf(rect), depthOf(rect));
  };
  pen.scale(size / CHUNK_SIZE, size / CHUNK_SIZE);
  fill(area, INK.road);
  for (const parcel of chunk.parcels) fill(groundsOf(parcel), GROUND[parcel.surface]);
  for (const water of chunk.water) fill(water, INK.water);
  const seen = chunk.boxes.filter((box) => widthOf(box) * depthOf(box) * size > 10_000);
  // Taller is paler, and lies on top.
  for (const box of seen.sort((a, b) => a.maxY - b.maxY)) {
    const lightness = 27 + 55 * Math.min(1, box.maxY / PALEST) ** 0.7;
    fill(box, box.skin.wall === 'leaves' ? INK.trees : `hsl(222 17% ${Math.round(lightness)}%)`);
  }
  return image;
}

export class Sheets {
  private readonly kept = new Map<string, Sheet>();
  private pixels = 0;

  constructor(readonly city: City) {}

  find(column: number, row: number, size: number): Sheet | undefined {
    return this.kept.get(`${size}/${column}/${row}`);
  }

  /** Takes a few milliseconds. The oldest sheets make room. */
  make(column: number, row: number, size: number): void {
    const chunk = this.city.chunk(column, row);
    const { pads, runways, landmarks } = chunk;
    this.kept.set(`${size}/${column}/${row}`, {
      image: paint(chunk, chunkRect(column, row), size),
      pads,
      runways,
      landmarks,
    });
    this.pixels += size * size;
    for (const [key, { image }] of this.kept) {
      if (this.pixels <= MOST_PIXELS) break;
      this.pixels -= image.width * image.height;
      this.kept.delete(key);
    }
  }
}

// The city's plan, painted a chunk at a time from the same data that is drawn and flown into.
import { MathUtils } from 'three';
import { depthOf, middleX, middleZ, type Rect, widthOf } from '../../world/bounds';
import { CHUNK_SIZE, type Chunk, chunkRect, type Surface } from '../../world/chunk';
import type { Geography } from '../../world/geography';
import { groundsOf } from '../../world/streets';
import { penFor } from './canvas';

export interface Sheet extends Pick<Chunk, 'pads' | 'landmarks'> {
  readonly size: number;
  /** Open country has none. Where the land has relief, it is clear between the things that are built. */
  readonly image?: HTMLCanvasElement;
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
/** A sheet with no image counts as this many pixels, so that those make room in their turn. */
const BLANK_PIXELS = 1000;

function paint(geography: Geography, chunk: Chunk, area: Rect, size: number): HTMLCanvasElement | undefined {
  const { isFlat } = geography;
  // The relief shows the woods and the fields.
  const seen = chunk.boxes.filter(
    (box) => widthOf(box) * depthOf(box) * size > 10_000 && (isFlat || box.skin.wall !== 'leaves'),
  );
  const parcels = chunk.parcels.filter(({ surface }) => isFlat || surface !== 'field');
  if (!isFlat && seen.length + parcels.length === 0) return undefined;
  const image = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = penFor(image, !isFlat);
  const fill = (rect: Rect, colour: string): void => {
    pen.fillStyle = colour;
    pen.fillRect(rect.minX - area.minX, rect.minZ - area.minZ, widthOf(rect), depthOf(rect));
  };
  pen.scale(size / CHUNK_SIZE, size / CHUNK_SIZE);
  for (const paved of isFlat ? [area] : parcels) fill(paved, INK.road);
  for (const parcel of parcels) fill(groundsOf(parcel), GROUND[parcel.surface]);
  for (const water of chunk.water) fill(water, INK.water);
  // Taller is paler, and lies on top.
  for (const box of seen.sort((a, b) => a.maxY - b.maxY)) {
    const height = box.maxY - (box.level || geography.groundAt(middleX(box), middleZ(box)));
    const lightness = (isFlat ? 27 : 38) + 55 * MathUtils.clamp(height / PALEST, 0, 1) ** 0.7;
    fill(box, box.skin.wall === 'leaves' ? INK.trees : `hsl(222 17% ${Math.round(lightness)}%)`);
  }
  return image;
}

const pixelsOf = ({ image, size }: Sheet): number => (image ? size * size : BLANK_PIXELS);

export class Sheets {
  private readonly kept = new Map<string, Sheet>();
  private pixels = 0;

  constructor(private readonly geography: Geography) {}

  find(column: number, row: number, size: number): Sheet | undefined {
    return this.kept.get(`${size}/${column}/${row}`);
  }

  /** Takes a few milliseconds. The oldest sheets make room. */
  make(column: number, row: number, size: number): void {
    const { geography } = this;
    // Asking the city would push the chunks that collisions need out of its cache.
    const chunk = geography.chunk(column, row, true);
    const { pads, landmarks } = chunk;
    const sheet = { size, image: paint(geography, chunk, chunkRect(column, row), size), pads, landmarks };
    this.kept.set(`${size}/${column}/${row}`, sheet);
    this.pixels += pixelsOf(sheet);
    for (const [key, oldest] of this.kept) {
      if (this.pixels <= MOST_PIXELS) break;
      this.pixels -= pixelsOf(oldest);
      this.kept.delete(key);
    }
  }
}

import { type Bounds, boundsOverlap, type Rect, rectContains, rectsOverlap } from './bounds';
import type { Character } from './character';
import { type Box, type Chunk, chunkRect, flightLine, GRAIN, type Skin } from './chunk';
import { hash, Random } from './random';

/** Adding 0 turns −0 into 0. */
const snap = (value: number): number => Math.round(value / GRAIN) * GRAIN + 0;

export function snapped(bounds: Bounds): Bounds {
  return {
    minX: snap(bounds.minX),
    minY: snap(bounds.minY),
    minZ: snap(bounds.minZ),
    maxX: snap(bounds.maxX),
    maxY: snap(bounds.maxY),
    maxZ: snap(bounds.maxZ),
  };
}

/** One chunk under construction. */
export class Site {
  readonly chunk: Chunk = {
    boxes: [],
    parcels: [],
    water: [],
    openings: [],
    corridors: [],
    pads: [],
    runways: [],
    landmarks: [],
    routes: [],
    lamps: [],
  };
  readonly area: Rect;
  readonly random: Random;
  /** The main bodies of towers, which skybridges may join. */
  readonly shafts: Box[] = [];

  constructor(
    readonly city: Character,
    readonly column: number,
    readonly row: number,
    /** How high the airspace lets an area be built. */
    private readonly airspaceOver: (area: Rect) => number,
  ) {
    this.area = chunkRect(column, row);
    this.random = new Random(hash(city.seeds.chunks, column, row));
  }

  /** Returns nothing for a box with no volume. */
  add(skin: Skin, bounds: Bounds, level = 0): Box | undefined {
    // Named one by one, not spread, since every box of the city comes through here.
    const { minX, minY, minZ, maxX, maxY, maxZ } = snapped(bounds);
    const box = { minX, minY, minZ, maxX, maxY, maxZ, skin, level };
    if (box.maxX <= box.minX || box.maxY <= box.minY || box.maxZ <= box.minZ) return undefined;
    this.chunk.boxes.push(box);
    return box;
  }

  isClear(bounds: Bounds): boolean {
    for (const box of this.chunk.boxes) if (boundsOverlap(box, bounds)) return false;
    return true;
  }

  /** Drops the openings that later building has blocked, or whose run-in this chunk cannot vouch for. */
  keepClearOpenings(): void {
    const { area, chunk } = this;
    const kept = chunk.openings.filter((opening) => {
      const line = flightLine(opening);
      const isOverBorder = !rectContains(area, opening);
      return (isOverBorder || rectContains(area, line)) && this.isClear(line);
    });
    chunk.openings.splice(0, Infinity, ...kept);
  }

  /** How high `area` may be built: under a runway's approach, and under the way into any opening so far. */
  ceilingOver(area: Rect): number {
    let ceiling = this.airspaceOver(area);
    for (const opening of this.chunk.openings) {
      if (rectsOverlap(flightLine(opening), area)) ceiling = Math.min(ceiling, opening.minY);
    }
    return ceiling;
  }
}

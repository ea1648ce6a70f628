import { type Bounds, depthOf, middleX, middleZ, type Point, type Rect, widthOf } from './bounds';
import type { Box, Lamp, Opening, Skin } from './chunk';
import type { Palette } from './palettes';
import type { Random } from './random';
import { type Site, snapped } from './site';

/** Width, height and depth; or x, y and z. */
export type Triple = readonly [number, number, number];

const ORIGIN: Triple = [0, 0, 0];

/**
 * A piece of land with its own axes, so that a building is described once and stands either way round.
 * Positions are from the plot's middle, and name the middle of a box's underside.
 */
export class Plot {
  readonly width: number;
  readonly depth: number;
  readonly ceiling: number;
  readonly random: Random;
  readonly palette: Palette;

  /** A `turned` plot has its x along the world's z. */
  constructor(
    readonly site: Site,
    readonly area: Rect,
    readonly turned = false,
    /** The height of its ground, from which all its other heights are measured. */
    readonly level = 0,
    highest = Infinity,
  ) {
    this.width = turned ? depthOf(area) : widthOf(area);
    this.depth = turned ? widthOf(area) : depthOf(area);
    this.ceiling = Math.min(highest, site.ceilingOver(area) - level);
    this.random = site.random;
    this.palette = site.city.palette;
  }

  /** Leaves out a box that would break the plot's ceiling. */
  add(skin: Skin, size: Triple, at = ORIGIN): Box | undefined {
    return at[1] + size[1] <= this.ceiling ? this.site.add(skin, this.bounds(size, at), this.level) : undefined;
  }

  /** Adds a box and its mirror image across the plot's middle, left and right. */
  addPair(skin: Skin, size: Triple, at: Triple): void {
    this.add(skin, size, [-at[0], at[1], at[2]]);
    this.add(skin, size, at);
  }

  /** Adds a box and its mirror images in all four quarters. */
  addFour(skin: Skin, size: Triple, [x, y, z]: Triple): void {
    this.addPair(skin, size, [x, y, -z]);
    this.addPair(skin, size, [x, y, z]);
  }

  /** Lists a gap that is flown along the plot's depth. */
  open(kind: Opening['kind'], size: Triple, at: Triple): void {
    this.site.chunk.openings.push({ ...snapped(this.bounds(size, at)), kind, axis: this.turned ? 'x' : 'z' });
  }

  light(kind: Lamp['kind'], at: Triple): void {
    const { x, y, z } = this.point(at);
    if (at[1] <= this.ceiling) this.site.chunk.lamps.push({ x, y, z, kind });
  }

  part(width: number, depth: number, x = 0, z = 0): Plot {
    // A part that rose higher than its whole could lose what it stands on. The river keeps its older rule, since its solids are pinned.
    const highest = this.level > 0 ? this.ceiling : Infinity;
    return new Plot(this.site, this.bounds([width, 0, depth], [x, 0, z]), this.turned, this.level, highest);
  }

  /** The same plot, on top of something this high. */
  raisedBy(height: number): Plot {
    return new Plot(this.site, this.area, this.turned, this.level + height);
  }

  /** Cuts the plot into uneven lots with `gap` between them. */
  lots(columns: number, rows: number, gap: number): Plot[] {
    return this.cut(this.width, columns, gap).flatMap(([x, width]) =>
      this.cut(this.depth, rows, gap).map(([z, depth]) => this.part(width, depth, x, z)),
    );
  }

  /** The middle and length of each of `count` uneven pieces of a centred span. */
  cut(span: number, count: number, gap: number): [number, number][] {
    const pitch = (span + gap) / count;
    const pieces: [number, number][] = [];
    let start = 0;
    for (let i = 1; i <= count; i++) {
      const end = i === count ? span + gap : Math.round(pitch * (i + this.random.between(-0.18, 0.18)));
      pieces.push([(start + end - gap - span) / 2, end - start - gap]);
      start = end;
    }
    return pieces;
  }

  point(at: Triple): Point {
    return { x: this.worldX(at), y: this.level + at[1], z: this.worldZ(at) };
  }

  /** This runs for every box, and indexing a triple is several times quicker than destructuring it. */
  bounds(size: Triple, at: Triple): Bounds {
    const x = this.worldX(at);
    const y = this.level + at[1];
    const z = this.worldZ(at);
    const halfX = size[this.turned ? 2 : 0] / 2;
    const halfZ = size[this.turned ? 0 : 2] / 2;
    return { minX: x - halfX, minY: y, minZ: z - halfZ, maxX: x + halfX, maxY: y + size[1], maxZ: z + halfZ };
  }

  private worldX(at: Triple): number {
    return middleX(this.area) + at[this.turned ? 2 : 0];
  }

  private worldZ(at: Triple): number {
    return middleZ(this.area) + at[this.turned ? 0 : 2];
  }
}

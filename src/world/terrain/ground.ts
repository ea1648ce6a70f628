// The finished ground: one column to a cell, with terraces, streets and cuttings made in it.
import { type Rect, rectsOverlap } from '../bounds';
import { middleOf, type Solid } from '../geography';
import { gridMemo } from '../memo';
import { BORE, CELL, deckAt, type Way } from '../scenery';
import { Sights } from '../sights/sights';
import { BLOCK, Blocks, type Climb, climbAt, LOT, LOTS } from './blocks';
import { type Survey, stepped } from './survey';
import { SEGMENT } from './ways';

/** A tunnel has at least this much rock over it. Under less, the way runs in an open cutting. */
const LEAST_ROOF = 4;
/** Up to this far under a deck, an embankment is raised in place of piers. */
const EMBANKED = 6;

/** Cells along the side of the square whose heights are remembered: two chunks. */
const CELLS_KEPT = 64;
/** In metres: how deep a waterway is drawn in cells that are wider than it. */
const FAR_WATERWAY_BED = -8;

/** Rounds down to the even heights that the beds of streets and ways have. */
const bedUnder = (height: number): number => 2 * Math.floor(height / 2);

/** Of the cell whose middle is this far along a street. It lies just under the lower of the street's steps there. */
function streetBed(climb: Climb, along: number): number {
  return bedUnder(Math.min(climbAt(climb, along - CELL / 2), climbAt(climb, along + CELL / 2)) - 0.5);
}

export class Ground {
  readonly sights: Sights;
  readonly blocks: Blocks;
  private readonly heights = gridMemo(CELLS_KEPT, CELLS_KEPT, (column, row) =>
    this.cellHeight((column + 0.5) * CELL, (row + 0.5) * CELL),
  );

  constructor(readonly survey: Survey) {
    this.sights = new Sights(survey);
    this.blocks = new Blocks(survey, (area) => this.isTaken(area));
  }

  /** Whether an airfield or a sight has some of it. */
  isTaken(area: Rect): boolean {
    const { minX: x, minZ: z } = area;
    const overlaps = ({ grounds }: { grounds: Rect }): boolean => rectsOverlap(grounds, area);
    return this.survey.airfieldsAt(x, z).some(overlaps) || this.sights.near(x, z).some(overlaps);
  }

  /** Of the cell `size` across whose middle is here. Negative under the sea. */
  cellHeight(x: number, z: number, size = CELL): number {
    let height =
      this.pavedHeight(x, z, size) ?? stepped(this.survey.heightAt(x, z, (size > BLOCK / 2 ? 3 : 2) * size), size);
    if (size > SEGMENT)
      return size > BLOCK && this.holdsWaterway(x, z, size) ? Math.min(height, FAR_WATERWAY_BED) : height;
    for (const way of this.survey.waysAt(x, z)) {
      if (!this.isOn(way, x, z)) continue;
      const along = way.axis === 'x' ? x : z;
      const bed = bedUnder(deckAt(way, along) - BORE.deck);
      if (this.isBored(way, along)) height = Math.max(height, bed + BORE.height + LEAST_ROOF);
      else if (height > bed - EMBANKED && height > 0) height = bed;
    }
    return height;
  }

  heightAt(x: number, z: number): number {
    return this.heights(Math.floor(x / CELL), Math.floor(z / CELL));
  }

  /** Of a terrace, a lot or the bed of a street, where the cell is small enough to be one. */
  pavedHeight(x: number, z: number, size = CELL): number | undefined {
    if (size > BLOCK) return undefined;
    const column = Math.floor(x / BLOCK);
    const row = Math.floor(z / BLOCK);
    const block = this.blocks.block(column, row);
    if (!block || block.level !== undefined || size > LOT) return block?.level;
    const { lots, west, north } = this.blocks.hillside(column, row);
    const east = x - column * BLOCK;
    const south = z - row * BLOCK;
    if (west && east < CELL) return streetBed(west, south);
    if (north && south < CELL) return streetBed(north, east);
    return lots[LOTS * Math.floor(south / LOT) + Math.floor(east / LOT)] || undefined;
  }

  /** Whether the way is in a tunnel this far along it. */
  isBored(way: Way, along: number): boolean {
    const middle = (Math.floor(along / SEGMENT) + 0.5) * SEGMENT;
    const x = way.axis === 'x' ? middle : way.line;
    const z = way.axis === 'x' ? way.line : middle;
    return (
      deckAt(way, middle) === way.level &&
      middle > way.from &&
      middle < way.to &&
      this.survey.heightAt(x, z) > way.level + BORE.height + LEAST_ROOF
    );
  }

  /** Whether a cell with its middle here is under or over the way. */
  isOn({ axis, line, from, to }: Way, x: number, z: number): boolean {
    return axis === 'x'
      ? Math.abs(z - line) <= BORE.halfWidth
      : Math.abs(x - line) <= BORE.halfWidth && z > from && z < to;
  }

  /** Every cell that reaches into `area`. Level neighbours in a row are one box. */
  solidsIn(area: Rect): Solid[] {
    const solids: (Solid & { maxX: number })[] = [];
    for (let row = Math.floor(area.minZ / CELL); row * CELL < area.maxZ; row++) {
      for (let column = Math.floor(area.minX / CELL); column * CELL < area.maxX; column++) {
        const minX = column * CELL;
        const minZ = row * CELL;
        for (const { minY, maxY } of this.rockIn(minX + CELL / 2, minZ + CELL / 2)) {
          const last = solids.at(-1);
          const isRun = last?.maxX === minX && last.minZ === minZ && last.minY === minY && last.maxY === maxY;
          if (isRun) last.maxX += CELL;
          else solids.push({ minX, minY, minZ, maxX: minX + CELL, maxY, maxZ: minZ + CELL, isGround: true });
        }
      }
    }
    return solids;
  }

  /** From afar, a river narrower than a cell would break up. */
  private holdsWaterway(x: number, z: number, size: number): boolean {
    return Math.abs(z - middleOf(this.survey.country.relief.banksAt(x))) < size / 2;
  }

  /** The lengths of a cell's column that tunnels leave. */
  private rockIn(x: number, z: number): Pick<Solid, 'minY' | 'maxY'>[] {
    let lengths = [{ minY: 0, maxY: this.heightAt(x, z) }];
    for (const way of this.survey.waysAt(x, z)) {
      if (!this.isOn(way, x, z) || !this.isBored(way, way.axis === 'x' ? x : z)) continue;
      const bed = way.level - BORE.deck;
      lengths = lengths.flatMap(({ minY, maxY }) => [
        { minY, maxY: Math.min(maxY, bed) },
        { minY: Math.max(minY, bed + BORE.height), maxY },
      ]);
    }
    return lengths.filter(({ minY, maxY }) => maxY > minY);
  }
}

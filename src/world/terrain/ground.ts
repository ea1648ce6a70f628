// The finished ground: one column to a cell, with terraces, streets and cuttings made in it.
import { type Rect, raised, rectsOverlap, squareAt } from '../bounds';
import { middleOf, type Solid } from '../geography';
import { BORE, CELL, deckAt, type Way } from '../scenery';
import { Sights } from '../sights/sights';
import { BLOCK, Blocks, climbAt, LOT, LOTS } from './blocks';
import { type Survey, stepped } from './survey';
import { SEGMENT } from './ways';

/** A tunnel has at least this much rock over it. Under less, the way runs in an open cutting. */
const LEAST_ROOF = 4;
/** Up to this far under a deck, an embankment is raised in place of piers. */
const EMBANKED = 6;

export class Ground {
  readonly sights: Sights;
  readonly blocks: Blocks;

  constructor(readonly survey: Survey) {
    this.sights = new Sights(survey);
    this.blocks = new Blocks(survey, (area) => this.isTaken(area));
  }

  /** An airfield or a sight has some of it. */
  isTaken(area: Rect): boolean {
    const { minX: x, minZ: z } = area;
    const overlaps = ({ grounds }: { grounds: Rect }): boolean => rectsOverlap(grounds, area);
    return this.survey.airfieldsAt(x, z).some(overlaps) || this.sights.near(x, z).some(overlaps);
  }

  /** Of the cell `size` across whose middle is here. Negative under the sea. */
  cellHeight(x: number, z: number, size = CELL): number {
    let height =
      this.pavedHeight(x, z, size) ?? stepped(this.survey.heightAt(x, z, (size > BLOCK / 2 ? 3 : 2) * size), size);
    if (size > SEGMENT) return size > BLOCK && this.holdsWaterway(x, z, size) ? Math.min(height, -8) : height;
    for (const way of this.survey.waysAt(x, z)) {
      if (!this.isOn(way, x, z)) continue;
      const along = way.axis === 'x' ? x : z;
      const bed = 2 * Math.floor((deckAt(way, along) - BORE.deck) / 2);
      if (this.isBored(way, along)) height = Math.max(height, bed + BORE.height + LEAST_ROOF);
      else if (height > bed - EMBANKED && height > 0) height = bed;
    }
    return height;
  }

  heightAt(x: number, z: number): number {
    return this.cellHeight((Math.floor(x / CELL) + 0.5) * CELL, (Math.floor(z / CELL) + 0.5) * CELL);
  }

  /** Of a terrace, a lot or the bed of a street, where the cell is small enough to be one. */
  pavedHeight(x: number, z: number, size = CELL): number | undefined {
    if (size > BLOCK) return undefined;
    const [column, row] = [Math.floor(x / BLOCK), Math.floor(z / BLOCK)];
    if (!this.survey.townAt((column + 0.5) * BLOCK, (row + 0.5) * BLOCK)) return undefined;
    const level = this.blocks.block(column, row)?.level;
    if (level !== undefined || size > LOT) return level;
    const { lots, west, north } = this.blocks.hillside(column, row);
    const [east, south] = [x - column * BLOCK, z - row * BLOCK];
    const [climb, along] = west && east < CELL ? [west, south] : [south < CELL ? north : undefined, east];
    if (climb)
      return 2 * Math.floor((Math.min(climbAt(climb, along - CELL / 2), climbAt(climb, along + CELL / 2)) - 0.5) / 2);
    return lots[LOTS * Math.floor(south / LOT) + Math.floor(east / LOT)] || undefined;
  }

  /** Whether the way is in a tunnel this far along it. */
  isBored(way: Way, along: number): boolean {
    const middle = (Math.floor(along / SEGMENT) + 0.5) * SEGMENT;
    const [x, z] = way.axis === 'x' ? [middle, way.line] : [way.line, middle];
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
    const solids: Solid[] = [];
    for (let row = Math.floor(area.minZ / CELL); row * CELL < area.maxZ; row++) {
      for (let column = Math.floor(area.minX / CELL); column * CELL < area.maxX; column++) {
        const cell = squareAt(column, row, CELL);
        for (const [minY, maxY] of this.rockIn(cell.minX + CELL / 2, cell.minZ + CELL / 2)) {
          const last = solids.at(-1);
          const isRun = last?.maxX === cell.minX && last.minZ === cell.minZ && last.minY === minY && last.maxY === maxY;
          if (isRun) solids[solids.length - 1] = { ...last, maxX: cell.maxX };
          else solids.push({ ...raised(cell, minY, maxY), isGround: true });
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
  private rockIn(x: number, z: number): [number, number][] {
    let lengths: [number, number][] = [[0, this.cellHeight(x, z)]];
    for (const way of this.survey.waysAt(x, z)) {
      if (!this.isOn(way, x, z) || !this.isBored(way, way.axis === 'x' ? x : z)) continue;
      const bed = way.level - BORE.deck;
      lengths = lengths.flatMap(([from, to]): [number, number][] => [
        [from, Math.min(to, bed)],
        [Math.max(from, bed + BORE.height), to],
      ]);
    }
    return lengths.filter(([from, to]) => to > from);
  }
}

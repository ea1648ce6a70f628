// Keeps the clipmap filled around the eye, the coarsest pages first.
import { Vector3 } from 'three';
import { distanceToRect, squareAt } from '../../world/bounds';
import type { Clipmap } from './clipmap';
import { cellSize, LEVELS, PAGE, type PageAddress, type PageData } from './page';

/** How the land is drawn from one place. */
export interface Detail {
  /** A level is used out to this many of its own cells from the eye. */
  readonly cells: number;
  /** In metres, along the ground: the land is drawn between these. */
  readonly from: number;
  readonly to: number;
}

/** Pages are ordered this many metres before they are needed: two seconds at full boost. */
const LEAD = 220;
/** In cells: what a filter, a patch's border and a cell's own width read beyond a level's reach. */
const MARGIN = 4;
const REVIEW_AFTER = 16;
/** A page takes a few milliseconds, so that many must wait if the worker is not to idle between two frames. */
const MOST_ORDERED = 12;

export function levelAt(distance: number, cells: number): number {
  return Math.min(LEVELS - 1, Math.max(0, Math.ceil(Math.log2(distance / (cells * cellSize(0))))));
}

export class Pager {
  /** The finest level that can be drawn: it and all above it are whole. With none, it is `LEVELS`. */
  finest = LEVELS;
  /** Pages that are in range, and not there. */
  missing = 1;
  private needs: PageAddress[] = [];
  private readonly ordered = new Set<string>();
  private readonly eye = new Vector3(Infinity, 0, 0);
  private detail?: Detail;
  private hasNews = false;
  private isFreed = false;

  constructor(
    private readonly clipmap: Clipmap,
    private readonly build: (address: PageAddress) => Promise<PageData>,
  ) {
    clipmap.clear();
  }

  update(eye: Vector3, detail: Detail): void {
    const isSame =
      detail.cells === this.detail?.cells &&
      Math.abs(detail.from - this.detail.from) + Math.abs(detail.to - this.detail.to) < REVIEW_AFTER;
    if (isSame && !this.hasNews && this.eye.distanceTo(eye) < REVIEW_AFTER) return;
    this.hasNews = false;
    this.detail = detail;
    this.eye.copy(eye);
    this.review(detail);
    this.orderMore();
  }

  free(): void {
    this.isFreed = true;
  }

  private review({ cells, from, to }: Detail): void {
    const { x, z } = this.eye;
    this.needs = [];
    this.missing = 0;
    this.finest = LEVELS;
    // The coarsest is blended into the one above it.
    for (let level = Math.min(LEVELS - 1, levelAt(to, cells) + 1); level >= levelAt(from, cells); level--) {
      const width = PAGE * cellSize(level);
      const needed = Math.min(to, cells * cellSize(level)) + MARGIN * cellSize(level);
      const reach = needed + LEAD;
      for (let row = Math.floor((z - reach) / width); row * width < z + reach; row++) {
        for (let column = Math.floor((x - reach) / width); column * width < x + reach; column++) {
          const distance = distanceToRect(squareAt(column, row, width), x, z);
          if (distance > reach || this.clipmap.page(level, column, row)) continue;
          if (distance <= needed) this.missing++;
          this.needs.push({ level, column, row });
        }
      }
      if (this.missing === 0) this.finest = level;
    }
  }

  private orderMore(): void {
    while (this.ordered.size < MOST_ORDERED) {
      const need = this.needs.shift();
      if (!need) return;
      void this.fetch(need);
    }
  }

  private async fetch(address: PageAddress): Promise<void> {
    const key = `${address.level}/${address.column}/${address.row}`;
    if (this.ordered.has(key) || this.clipmap.page(address.level, address.column, address.row)) return;
    this.ordered.add(key);
    const page = await this.build(address);
    if (this.isFreed) return;
    this.ordered.delete(key);
    this.clipmap.add(address, page);
    this.hasNews = true;
    this.orderMore();
  }
}

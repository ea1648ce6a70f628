// Keeps the clipmap filled around the eye, the coarsest pages first.
import { Vector3 } from 'three';
import { distanceToRect, squareAt } from '../../world/bounds';
import { OrderQueue } from '../order-queue';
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
/** The horizon draws back much faster than a craft can climb, so it is ordered this much further. */
const HORIZON_LEAD = 1.2;
/** In cells: what a filter, a patch's border and a cell's own width read beyond a level's reach. */
const MARGIN = 4;
const REVIEW_AFTER = 16;
/** A page takes a few milliseconds, so that many must wait if the worker is not to idle between two frames. */
const MOST_ORDERED = 24;

interface Need {
  readonly key: string;
  readonly address: PageAddress;
}

const keyOf = ({ level, column, row }: PageAddress): string => `${level}/${column}/${row}`;

export function levelAt(distance: number, cells: number): number {
  return Math.min(LEVELS - 1, Math.max(0, Math.ceil(Math.log2(distance / (cells * cellSize(0))))));
}

export class Pager {
  /** The finest level that can be drawn: it and all above it are whole. With none, it is `LEVELS`. */
  finest = LEVELS;
  /** Pages that are in range, and not there. */
  missing = 1;
  private readonly queue: OrderQueue<Need, PageData>;
  private readonly eye = new Vector3(Infinity, 0, 0);
  private detail?: Detail;
  /** The pages round the place that a restart returns to, which the clipmap loses as the craft flies on. */
  private readonly atHome = new Map<string, PageData>();
  private home?: Vector3;
  private hasNews = false;

  constructor(
    private readonly clipmap: Clipmap,
    build: (address: PageAddress) => Promise<PageData>,
  ) {
    clipmap.clear();
    this.queue = new OrderQueue<Need, PageData>(
      MOST_ORDERED,
      ({ address }) => build(address),
      (need, page) => this.take(need, page),
    );
  }

  update(eye: Vector3, detail: Detail, home?: Vector3): void {
    if (!home || !this.home?.equals(home)) this.atHome.clear();
    this.home = home?.clone();
    const isSame =
      detail.cells === this.detail?.cells &&
      Math.abs(detail.from - this.detail.from) + Math.abs(detail.to - this.detail.to) < REVIEW_AFTER;
    if (isSame && !this.hasNews && this.eye.distanceTo(eye) < REVIEW_AFTER) return;
    this.hasNews = false;
    this.detail = detail;
    this.eye.copy(eye);
    this.review(detail);
    this.queue.orderMore();
  }

  free(): void {
    this.queue.close();
  }

  private review({ cells, from, to }: Detail): void {
    const { x, z } = this.eye;
    this.queue.needs = [];
    this.missing = 0;
    this.finest = LEVELS;
    for (let level = LEVELS - 1; level >= levelAt(from, cells); level--) {
      const width = PAGE * cellSize(level);
      const needed = Math.min(to, cells * cellSize(level)) + MARGIN * cellSize(level);
      const reach = Math.min(HORIZON_LEAD * to, cells * cellSize(level)) + MARGIN * cellSize(level) + LEAD;
      for (let row = Math.floor((z - reach) / width); row * width < z + reach; row++) {
        for (let column = Math.floor((x - reach) / width); column * width < x + reach; column++) {
          const distance = distanceToRect(squareAt(column, row, width), x, z);
          if (distance > reach || this.clipmap.page(level, column, row)) continue;
          const address = { level, column, row };
          const key = keyOf(address);
          const kept = this.atHome.get(key);
          if (kept) this.clipmap.add(address, kept);
          else if (!this.queue.ordered.has(key)) this.queue.needs.push({ key, address });
          if (!kept && distance <= needed) this.missing++;
        }
      }
      if (this.missing === 0) this.finest = level;
    }
  }

  private isRoundHome({ level, column, row }: PageAddress): boolean {
    const { home, detail } = this;
    if (!home || !detail) return false;
    return (
      distanceToRect(squareAt(column, row, PAGE * cellSize(level)), home.x, home.z) <=
      (detail.cells + MARGIN) * cellSize(level)
    );
  }

  private take(need: Need, page: PageData): void {
    this.clipmap.add(need.address, page);
    if (this.isRoundHome(need.address)) this.atHome.set(need.key, page);
    this.hasNews = true;
  }
}

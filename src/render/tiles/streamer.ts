// Keeps a quadtree of tiles around the eye: fine near it, coarse far off, and nothing behind the horizon.
import { Vector3 } from 'three';
import { distanceToRect } from '../../world/bounds';
import { OVERHANG, SKYLINE_LIMIT } from '../../world/chunk';
import { type Tier, viewDistanceAt } from '../quality';
import { Tile } from './tile';
import { LEAST_RANGE, type TileAddress, type TileData, type TileOrder, tileWidth } from './tile-data';

type TileBuilder = (order: TileOrder) => Promise<TileData>;

const COARSEST = 3;
/** Tiles are ordered this many metres before they are needed: two seconds at full boost. */
const LEAD = 220;
const REVIEW_AFTER = 16;
const AT_HOME = 60;
/** One is being built and one waits, so the worker never idles and the order of the rest can still change. */
const MOST_ORDERED = 2;

interface Need {
  readonly key: string;
  readonly order: TileOrder;
  readonly urgency: number;
}

const keyOf = ({ level, column, row }: TileAddress): string => `${level}/${column}/${row}`;

function quartersOf({ level, column, row }: TileAddress): TileAddress[] {
  return [0, 1, 2, 3].map((i) => ({ level: level - 1, column: 2 * column + (i & 1), row: 2 * row + (i >> 1) }));
}

export class Streamer {
  /** The tiles to draw, nearest first. They never overlap. */
  shown: Tile[] = [];
  /** Chunks in view range that no built tile covers. */
  pendingChunks = 1;
  private readonly tiles = new Map<string, Tile>();
  private readonly ordered = new Set<string>();
  private needs: Need[] = [];
  private readonly kept = new Set<string>();
  private readonly eye = new Vector3(Infinity, 0, 0);
  private readonly look = new Vector3();
  /** The tiles last wanted at home, which are not freed. */
  private held = new Set<string>();
  private isAtHome = false;
  private isFreed = false;
  private range = 0;
  private hasNews = false;

  constructor(
    private tier: Tier,
    private readonly build: TileBuilder,
  ) {}

  update(eye: Vector3, look: Vector3, tier: Tier, home?: Vector3): void {
    this.isAtHome = home !== undefined && home.distanceTo(eye) < AT_HOME;
    if (!home) this.held.clear();
    if (!this.hasNews && tier === this.tier && this.eye.distanceTo(eye) < REVIEW_AFTER) return;
    this.hasNews = false;
    this.tier = tier;
    this.eye.copy(eye);
    this.look.copy(look);
    this.range = viewDistanceAt(tier, eye.y);
    this.review();
    this.orderMore();
  }

  get built(): number {
    return this.tiles.size / (this.tiles.size + this.needs.length + MOST_ORDERED);
  }

  /** Every tile is the one wanted, and not a coarser stand-in. */
  get isSettled(): boolean {
    return this.needs.length === 0 && this.ordered.size === 0 && !this.hasNews && this.pendingChunks === 0;
  }

  free(): void {
    this.isFreed = true;
    for (const tile of this.tiles.values()) tile.free();
  }

  private review(): void {
    this.needs = [];
    this.kept.clear();
    const shown: Tile[] = [];
    const width = tileWidth(COARSEST);
    const [first, last] = [-1, 1].map((side) =>
      this.eye
        .clone()
        .addScalar(side * (this.range + LEAD))
        .divideScalar(width)
        .floor(),
    );
    this.pendingChunks = 0;
    for (let row = first.z; row <= last.z; row++) {
      for (let column = first.x; column <= last.x; column++) {
        const root = { level: COARSEST, column, row };
        this.plan(root);
        this.pendingChunks += this.cover(root, shown);
      }
    }
    for (const tile of shown) this.kept.add(keyOf(tile.order));
    if (this.isAtHome) this.held = new Set(this.kept);
    for (const [key, tile] of this.tiles) {
      if (this.kept.has(key) || this.held.has(key)) continue;
      tile.free();
      this.tiles.delete(key);
    }
    this.shown = shown.sort((a, b) => this.groundDistance(a.order) - this.groundDistance(b.order));
    this.needs.sort((a, b) => a.urgency - b.urgency);
  }

  /** Lists the tiles wanted under `address` that are missing, or were built for another tier. */
  private plan(address: TileAddress): void {
    const distance = this.groundDistance(address);
    if (distance > this.range + LEAD) return;
    if (this.wantsQuarters(address)) {
      for (const quarter of quartersOf(address)) this.plan(quarter);
      return;
    }
    const key = keyOf(address);
    const nearest = address.level === 0 ? 0 : this.splitDistance(address.level) - LEAD - LEAST_RANGE;
    const order = { ...address, smallest: Math.max(0, nearest) / this.tier.boxRange };
    this.kept.add(key);
    if (this.ordered.has(key) || this.tiles.get(key)?.order.smallest === order.smallest) return;
    const width = tileWidth(address.level);
    const toTile = new Vector3((address.column + 0.5) * width, this.eye.y, (address.row + 0.5) * width).sub(this.eye);
    this.needs.push({ key, order, urgency: distance * (2 - toTile.normalize().dot(this.look)) });
  }

  /** Adds the best tiles there are for `address` to `shown`, and returns the number of chunks left bare. */
  private cover(address: TileAddress, shown: Tile[]): number {
    if (this.groundDistance(address) > this.range) return 0;
    const own = this.tiles.get(keyOf(address));
    const start = shown.length;
    let bare = 1;
    if (address.level > 0 && (!own || this.wantsQuarters(address))) {
      bare = quartersOf(address).reduce((sum, quarter) => sum + this.cover(quarter, shown), 0);
    }
    if (bare === 0 || !own) return bare;
    shown.splice(start, Infinity, own);
    return 0;
  }

  private splitDistance(level: number): number {
    return tileWidth(level) * this.tier.splitRatio;
  }

  private wantsQuarters(address: TileAddress): boolean {
    const above = Math.max(0, this.eye.y - SKYLINE_LIMIT / 2);
    return address.level > 0 && Math.hypot(this.groundDistance(address), above) < this.splitDistance(address.level);
  }

  private groundDistance({ level, column, row }: TileAddress): number {
    const width = tileWidth(level);
    const square = { minX: column * width, minZ: row * width, maxX: (column + 1) * width, maxZ: (row + 1) * width };
    return Math.max(0, distanceToRect(square, this.eye.x, this.eye.z) - OVERHANG);
  }

  private orderMore(): void {
    while (this.ordered.size < MOST_ORDERED) {
      const need = this.needs.shift();
      if (!need) return;
      void this.fetch(need);
    }
  }

  private async fetch({ key, order }: Need): Promise<void> {
    this.ordered.add(key);
    const tile = new Tile(order, await this.build(order));
    if (this.isFreed) return;
    this.ordered.delete(key);
    this.tiles.get(key)?.free();
    this.tiles.set(key, tile);
    this.hasNews = true;
    this.orderMore();
  }
}

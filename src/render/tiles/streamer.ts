// Keeps a quadtree of tiles around the eye: fine near it, coarse far off, and nothing behind the horizon.
import { Vector3 } from 'three';
import { distanceToRect } from '../../world/bounds';
import { OVERHANG, SKYLINE_LIMIT } from '../../world/chunk';
import { OrderQueue } from '../order-queue';
import { type Tier, viewDistanceAt } from '../quality';
import { Tile } from './tile';
import { LEAST_RANGE, type TileAddress, type TileData, type TileOrder, tileWidth } from './tile-data';

type TileBuilder = (order: TileOrder) => Promise<TileData>;

const COARSEST = 3;
/** Tiles are ordered this many metres before they are needed: two seconds at full boost. */
const LEAD = 220;
const REVIEW_AFTER = 16;
const AT_HOME = 60;
/** What counts as ahead: all within so many metres, which may cast a shadow there, and all within this angle of the look. */
const AHEAD = { metres: 500, radians: 1.1 } as const;
/** Looking more steeply than this, as a sine, one sees all round. */
const STEEP = 0.4;
/** One is being built, and one waits. While the picture has a hole the page is busy too, and answers less often. */
const MOST_ORDERED = { usually: 2, inHaste: 5 } as const;

interface Need {
  readonly key: string;
  readonly order: TileOrder;
  /** The least is the most urgent. */
  readonly urgency: number;
  readonly isAhead: boolean;
}

const keyOf = ({ level, column, row }: TileAddress): string => `${level}/${column}/${row}`;

function quartersOf({ level, column, row }: TileAddress): TileAddress[] {
  return [0, 1, 2, 3].map((i) => ({ level: level - 1, column: 2 * column + (i & 1), row: 2 * row + (i >> 1) }));
}

export class Streamer {
  /** The tiles to draw. They never overlap, and the list is the same object for as long as it holds the same tiles. */
  shown: Tile[] = [];
  /** Chunks in view range that no built tile covers. */
  pendingChunks = 1;
  /** Those of them that the eye may see without turning. */
  pendingAhead = 1;
  private readonly tiles = new Map<string, Tile>();
  private readonly arrivals: Tile[] = [];
  private readonly queue: OrderQueue<Need, TileData>;
  private readonly kept = new Set<string>();
  private readonly eye = new Vector3(Infinity, 0, 0);
  private readonly look = new Vector3();
  /** The tiles last wanted at home, which are not freed. */
  private held = new Set<string>();
  private isAtHome = false;
  private range = 0;
  private hasNews = false;

  constructor(
    private tier: Tier,
    build: TileBuilder,
  ) {
    this.queue = new OrderQueue<Need, TileData>(
      MOST_ORDERED.usually,
      ({ order }) => build(order),
      (need, data) => this.take(need, data),
    );
  }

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
    this.queue.most = this.pendingAhead > 0 ? MOST_ORDERED.inHaste : MOST_ORDERED.usually;
    this.queue.orderMore();
  }

  get built(): number {
    return this.tiles.size / (this.tiles.size + this.queue.needs.length + MOST_ORDERED.usually);
  }

  /** Every tile is the one wanted, and not a coarser stand-in. */
  get isSettled(): boolean {
    return this.queue.needs.length === 0 && this.queue.ordered.size === 0 && !this.hasNews && this.pendingChunks === 0;
  }

  /** The tiles that have been built since this was last asked. */
  takeArrivals(): Tile[] {
    return this.arrivals.splice(0).filter((tile) => !tile.isFreed);
  }

  free(): void {
    this.queue.close();
    for (const tile of this.tiles.values()) tile.free();
  }

  private review(): void {
    this.queue.needs = [];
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
    this.pendingChunks = this.pendingAhead = 0;
    for (let row = first.z; row <= last.z; row++) {
      for (let column = first.x; column <= last.x; column++) {
        const root = { level: COARSEST, column, row };
        this.plan(root);
        const bare = this.cover(root, shown);
        this.pendingChunks += bare.length;
        this.pendingAhead += bare.filter((chunk) => this.isAhead(chunk)).length;
      }
    }
    for (const tile of shown) this.kept.add(keyOf(tile.order));
    if (this.isAtHome) this.held = new Set(this.kept);
    for (const [key, tile] of this.tiles) {
      if (this.kept.has(key) || this.held.has(key)) continue;
      tile.free();
      this.tiles.delete(key);
    }
    if (shown.length !== this.shown.length || shown.some((tile, i) => tile !== this.shown[i])) this.shown = shown;
    // While there is a hole in the picture, all that is behind can wait.
    const rank = ({ isAhead }: Need): number => Number(this.pendingAhead > 0 && !isAhead);
    this.queue.needs.sort((a, b) => rank(a) - rank(b) || a.urgency - b.urgency);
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
    if (this.queue.ordered.has(key) || this.tiles.get(key)?.order.smallest === order.smallest) return;
    const urgency = distance * (2 - this.wayTo(address).normalize().dot(this.look));
    this.queue.needs.push({ key, order, urgency, isAhead: this.isAhead(address) });
  }

  /** Adds the best tiles there are for `address` to `shown`, and returns the chunks that are left bare. */
  private cover(address: TileAddress, shown: Tile[]): TileAddress[] {
    if (this.groundDistance(address) > this.range) return [];
    const own = this.tiles.get(keyOf(address));
    const start = shown.length;
    let bare = [address];
    if (address.level > 0 && (!own || this.wantsQuarters(address))) {
      bare = quartersOf(address).flatMap((quarter) => this.cover(quarter, shown));
    }
    if (bare.length === 0 || !own) return bare;
    shown.splice(start, Infinity, own);
    return [];
  }

  /** Level, to the tile's middle. */
  private wayTo({ level, column, row }: TileAddress): Vector3 {
    const width = tileWidth(level);
    return new Vector3((column + 0.5) * width, this.eye.y, (row + 0.5) * width).sub(this.eye);
  }

  private isAhead(address: TileAddress): boolean {
    if (Math.abs(this.look.y) > STEEP || this.groundDistance(address) < AHEAD.metres) return true;
    const way = this.wayTo(address);
    const spread = Math.asin(Math.min(1, (Math.SQRT1_2 * tileWidth(address.level)) / way.length()));
    return way.angleTo(this.look) - spread < AHEAD.radians;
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

  private take({ key, order }: Need, data: TileData): void {
    const tile = new Tile(order, data);
    this.tiles.get(key)?.free();
    this.tiles.set(key, tile);
    this.arrivals.push(tile);
    this.hasNews = true;
  }
}

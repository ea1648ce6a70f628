// Where the clouds are. Each kind has a field of cells with at most one cloud in each, which the wind carries along.
import type { Point } from '../bounds';
import type { Geography } from '../geography';
import { bilinear } from '../lattice';
import { gridMemo, keptBy, memo } from '../memo';
import { ease, hash, Random } from '../random';
import { LIGHT } from '../scenery';
import { length } from '../terrain/noise';
import { type Recipe, type Shape, shapeOf } from './cloud-shapes';
import { deckOver } from './layer';
import { DOWNWIND } from './weathers';

/** Named as in a `Climate`, which says how far each has grown. */
export const CLOUD_KINDS = ['cumulus', 'deck', 'storm'] as const;
export type CloudKind = (typeof CLOUD_KINDS)[number];

interface Kind extends Recipe {
  readonly cell: number;
  readonly odds: number;
  /** In metres from its boxes, over which the air thickens. */
  readonly fringe: number;
  /** The least, as a share of the recipe. */
  readonly smallest: number;
}

// biome-ignore format: a table
export const KINDS: Readonly<Record<CloudKind, Kind>> = {
  cumulus: { cell: 2048, fringe: 45, odds: 0.72, smallest: 0.3, reach: 900, height: 620, rising: 0.3, squat: 0.55, generations: [[250, 3], [160, 6], [105, 12], [62, 26], [36, 46]] },
  deck: { cell: 1024, fringe: 45, odds: 1, smallest: 0.75, reach: 460, height: 190, rising: 0.25, squat: 0.55, generations: [[140, 3], [95, 5], [58, 10], [32, 18]] },
  storm: { cell: 8192, fringe: 170, hanging: 500, odds: 1, smallest: 0.75, reach: 3900, height: 2600, rising: 0.22, squat: 0.4, anvil: 4200, generations: [[1300, 3], [800, 12], [480, 40], [270, 70], [140, 70]] },
};

/** A field repeats after so many cells. */
export const FIELD_CELLS = 16;
const SHAPES = 20;
/** In metres under the deck's top: where its billows stand. */
const BILLOWS_SUNK = 90;
/** In metres over the base of the cumulus, which keeps what hangs from a storm off the hills. */
const STORM_RAISED = 260;
/** A cloud's shadow falls as if the sun were no lower than this, as a sine, which keeps the two in sight of each other. */
export const LOWEST_SUN = 0.4;

/** A cloud in its cell. */
interface Cloud {
  readonly shape: Shape;
  readonly scale: number;
  /** From the cell's corner. */
  readonly x: number;
  readonly z: number;
}

function patternOf(kind: Kind): (column: number, row: number) => Cloud | undefined {
  const shapes = memo(SHAPES, (index) => shapeOf(kind, hash(kind.cell, index)));
  const clouds = gridMemo(FIELD_CELLS, FIELD_CELLS, (column, row): Cloud | undefined => {
    const random = new Random(hash(kind.cell, column, row));
    if (!random.chance(kind.odds)) return undefined;
    const shape = shapes(random.whole(0, SHAPES - 1), 0);
    const scale = random.between(kind.smallest, 1);
    const margin = scale * shape.radius + kind.fringe;
    return {
      shape,
      scale,
      x: random.between(margin, kind.cell - margin),
      z: random.between(margin, kind.cell - margin),
    };
  });
  return (column, row) => clouds(column & (FIELD_CELLS - 1), row & (FIELD_CELLS - 1));
}

/** The same in every city, which shifts it. */
export const PATTERNS = {
  cumulus: patternOf(KINDS.cumulus),
  deck: patternOf(KINDS.deck),
  storm: patternOf(KINDS.storm),
};

/** A cloud as it is now: the middle of its base, and the scale that it has room for. */
export interface Placed extends Point {
  readonly shape: Shape;
  readonly scale: number;
}

/** Towers and their masts vary about the skyline's height by up to this factor. */
const TALLEST = 1.5;
/** In metres: how far and how finely the ground under a cloud is searched, and the room that is left over it. */
const SEARCH = { reach: 512, step: 256, room: 40 } as const;

/** How many places a field is tried in, to find one that leaves the start in sunlight. */
const SHIFT_TRIES = 40;

/** One kind of cloud, over one city. `blown` is always how many metres the wind has carried it. */
export class CloudField {
  readonly base: number;
  readonly cell: number;
  private shift = { x: 0, z: 0 };
  /** 1 where a cloud has room and 0 elsewhere, at the corners of a lattice that is twice as fine as the cells. */
  private readonly openness = gridMemo(128, 128, (column, row) =>
    Number(this.isOpenAbout((column * this.cell) / 2, (row * this.cell) / 2)),
  );

  constructor(
    readonly kind: CloudKind,
    private readonly geography: Geography,
  ) {
    this.cell = KINDS[kind].cell;
    this.base =
      kind === 'deck'
        ? deckOver(geography).top - BILLOWS_SUNK
        : geography.cloudBase + (kind === 'storm' ? STORM_RAISED : 0);
    const random = new Random(hash(geography.character.seeds.parks, this.cell));
    const span = FIELD_CELLS * this.cell;
    for (let tries = 0; tries < SHIFT_TRIES; tries++) {
      this.shift = { x: random.between(0, span), z: random.between(0, span) };
      if (kind !== 'cumulus' || !this.shadesStart()) break;
    }
  }

  /** Where the corner of cell (0, 0) is. */
  corner(blown: number): { x: number; z: number } {
    return { x: this.shift.x + DOWNWIND.x * blown, z: this.shift.z + DOWNWIND.z * blown };
  }

  cloudIn(column: number, row: number, blown: number): Placed | undefined {
    const cloud = PATTERNS[this.kind](column, row);
    if (!cloud) return undefined;
    const corner = this.corner(blown);
    const x = corner.x + column * this.cell + cloud.x;
    const z = corner.z + row * this.cell + cloud.z;
    return { x, y: this.base, z, shape: cloud.shape, scale: cloud.scale };
  }

  /** The cloud in the cell over a place. No other reaches there. */
  cloudOver(x: number, z: number, blown: number): Placed | undefined {
    const corner = this.corner(blown);
    return this.cloudIn(Math.floor((x - corner.x) / this.cell), Math.floor((z - corner.z) / this.cell), blown);
  }

  /** 0..1. A cloud melts away as it nears a tower or a peak, which its faces would cut with a hard line. */
  roomAt(x: number, z: number): number {
    if (this.kind === 'storm') return 1;
    return ease(1.6 * bilinear(x, z, this.cell / 2, this.openness) - 0.6);
  }

  /** 0..1, with the clouds at `growth` of their size. */
  densityAt({ x, y, z }: Point, blown: number, growth: number): number {
    const cloud = growth > 0 ? this.cloudOver(x, z, blown) : undefined;
    const scale = cloud ? cloud.scale * growth * this.roomAt(cloud.x, cloud.z) : 0;
    if (!cloud || scale === 0) return 0;
    const east = (x - cloud.x) / scale;
    const up = (y - cloud.y) / scale;
    const south = (z - cloud.z) / scale;
    let nearest = Infinity;
    for (const puff of cloud.shape.puffs) {
      const level = length(
        Math.max(0, Math.abs(east - puff.x) - puff.halfX),
        Math.max(0, Math.abs(south - puff.z) - puff.halfZ),
      );
      nearest = Math.min(nearest, length(level, Math.max(0, Math.abs(up - puff.y) - puff.halfY)));
    }
    return ease(1 - (nearest * scale) / KINDS[this.kind].fringe) * ease(4 * growth);
  }

  private isOpenAbout(x: number, z: number): boolean {
    const { geography, base } = this;
    // The deck hides a billow's foot, and only billows are low enough to meet a tower.
    const isLow = this.kind === 'deck';
    const ceiling = isLow ? base + BILLOWS_SUNK / 2 : base - SEARCH.room;
    if (!isLow && ceiling >= geography.highest) return true;
    for (let south = z - SEARCH.reach; south <= z + SEARCH.reach; south += SEARCH.step) {
      for (let east = x - SEARCH.reach; east <= x + SEARCH.reach; east += SEARCH.step) {
        const built =
          isLow && length(east - x, south - z) < SEARCH.reach ? TALLEST * geography.skylineAt(east, south).height : 0;
        if (geography.cellHeight(east, south, SEARCH.step) + built > ceiling) return false;
      }
    }
    return true;
  }

  /** A city opens in sunlight: at the default hour, no shadow lies on its start or its heart. */
  private shadesStart(): boolean {
    const { position } = this.geography.start;
    const heart = this.geography.downtownNear(position.x, position.z);
    const aside = this.base / LOWEST_SUN;
    return [0, 0.35, 0.7, 1].some((share) => {
      const x = position.x + share * (heart.x - position.x) - LIGHT.x * aside;
      const z = position.z + share * (heart.z - position.z) - LIGHT.z * aside;
      const cloud = this.cloudOver(x, z, 0);
      return cloud !== undefined && length(cloud.x - x, cloud.z - z) < cloud.scale * cloud.shape.radius + 500;
    });
  }
}

const fields = keptBy<Geography, CloudField>();

export function fieldOf(geography: Geography, kind: CloudKind): CloudField {
  return fields(geography, kind, () => new CloudField(kind, geography));
}

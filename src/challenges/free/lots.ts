// Where a city's cubes are hidden, roughly: one to a lot. Laying the lots out builds no chunk.
// A found cube is stored by its number, so this and `cubes.ts` keep to + − × ÷ and roots, and a fixture pins them.
import { around, middleX, middleZ, type Point, type Rect, rectsOverlap } from '../../world/bounds';
import type { Opening } from '../../world/chunk';
import { type Geography, middleOf } from '../../world/geography';
import { deckAt } from '../../world/scenery';
import { REGION } from '../../world/terrain/land-plan';
import { length } from '../../world/terrain/noise';

export const CUBE_COUNT = 36;
/** In metres from the home downtown. No lot's middle is further. */
const FURTHEST_LOT = 4200;

export interface Lot extends Rect {
  /** Its first choice, if it has one of those. */
  readonly wants: Opening['kind'] | 'top';
}

type Spot = Pick<Point, 'x' | 'z'>;

/** Half a lot's side, in metres. */
const HALF = { spire: 110, sight: 200, downtown: 160, way: 250, town: 220, country: 350 } as const;
const MOST = { sights: 13, onRiver: 6, onWater: 2, onWays: 8, towns: 4 } as const;
/** In metres: between the points of a way that are judged, how coarsely, and how far from the ground it must lie. */
const WORKS = { apart: 128, cell: 64, depth: 26 } as const;
/** Neighbouring lots take these in turn, so that one kind never has a whole quarter. */
const OPENING_KINDS = ['slot', 'hole', 'tunnel', 'skybridge', 'arch', 'hole'] as const;
const SETTLEMENTS: readonly string[] = ['city', 'town', 'village'];

/** The squares of a grid but its middle one, nearest first, as (column, row). */
function outward(rings: number): [number, number][] {
  const side = 2 * rings + 1;
  return Array.from({ length: side * side }, (_, i): [number, number] => [
    (i % side) - rings,
    Math.floor(i / side) - rings,
  ])
    .sort((a, b) => length(...a) - length(...b))
    .slice(1);
}

/** Where the railway and the highway cross a valley, or go under a spur. */
function viaductsAndTunnels(geography: Geography, home: Spot): Spot[] {
  const count = Math.floor(FURTHEST_LOT / WORKS.apart);
  return geography.fixturesNear(home.x, home.z).ways.flatMap((way) => {
    const spotAt = (along: number): Spot => (way.axis === 'x' ? { x: along, z: way.line } : { x: way.line, z: along });
    const cover = (along: number): number => {
      const { x, z } = spotAt(along);
      return Math.max(0, geography.cellHeight(x, z, WORKS.cell)) - deckAt(way, along);
    };
    const isTunnel = (along: number): boolean =>
      cover(along) > WORKS.depth && Math.max(cover(along - HALF.way), cover(along + HALF.way)) < 0;
    const all = Array.from({ length: 2 * count }, (_, i) => home[way.axis] + (i - count) * WORKS.apart);
    return all
      .filter((along) => along > way.from && along < way.to && (cover(along) < -WORKS.depth || isTunnel(along)))
      .map(spotAt);
  });
}

/** In metres: how far the ground rises across a lot. Open sea and plains have nowhere to hide anything. */
function ruggedness(geography: Geography, { x, z }: Spot): number {
  const by = HALF.country / 2;
  const heights = [-by, by].flatMap((east) =>
    [-by, by].map((south) => Math.max(0, geography.cellHeight(x + east, z + south, WORKS.cell))),
  );
  return Math.max(...heights) - Math.min(...heights);
}

/** No two overlap, so no two cubes share a place. */
export function lotsOf(geography: Geography): Lot[] {
  const { isFlat } = geography;
  const home = geography.downtownNear(0, 0);
  const lots: Lot[] = [];
  const fromHome = ({ x, z }: Spot): number => length(x - home.x, z - home.z);
  const nearestFirst = <T extends Spot>(spots: T[]): T[] => spots.sort((a, b) => fromHome(a) - fromHome(b));
  const claim = (area: Rect, wants: Lot['wants'] = OPENING_KINDS[lots.length % OPENING_KINDS.length]): void => {
    const isNear = fromHome({ x: middleX(area), z: middleZ(area) }) <= FURTHEST_LOT;
    if (isNear && !lots.some((lot) => rectsOverlap(lot, area))) lots.push({ ...area, wants });
  };
  const add = (spots: Spot[], half: number, most: number, wants?: Lot['wants']): void => {
    const full = Math.min(CUBE_COUNT, lots.length + most);
    for (const { x, z } of spots) if (lots.length < full) claim(around(x, z, half), wants);
  };
  const grid = (rings: number, apart: number): Spot[] =>
    outward(rings).map(([column, row]) => ({ x: home.x + column * apart, z: home.z + row * apart }));
  const places = nearestFirst(geography.placesIn(around(0, 0, REGION / 2 - 1)));
  const [sights, towns] = [false, true].map((is) => places.filter(({ kind }) => SETTLEMENTS.includes(kind) === is));
  const waterway = [0, 1, -1, 2, -2, 3, -3]
    .map((i) => home.x + 3 * HALF.way * i)
    .map((x) => ({ x, z: middleOf(geography.banksAt(x, 0)) }));

  add([home], HALF.spire, 1, 'top');
  add(sights, HALF.sight, MOST.sights, 'arch');
  add(waterway, HALF.way, isFlat ? MOST.onRiver : MOST.onWater, 'bridge');
  // Only the river's downtown is wide enough for a second ring of towers.
  add(grid(isFlat ? 2 : 1, 2.2 * HALF.downtown), HALF.downtown, CUBE_COUNT);
  claim(geography.airfield(0).grounds, 'tunnel');
  add(nearestFirst(viaductsAndTunnels(geography, home)), HALF.way, MOST.onWays, 'tunnel');
  add(towns, HALF.town, MOST.towns);
  const country = grid(5, 2.1 * HALF.country).map((spot) => ({
    ...spot,
    appeal: ruggedness(geography, spot) / fromHome(spot),
  }));
  add(
    country.sort((a, b) => b.appeal - a.appeal),
    HALF.country,
    CUBE_COUNT,
  );
  return lots;
}

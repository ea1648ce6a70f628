// What lives around a place. It remembers its plans only to save time: each follows from the city alone.
import { around, mapSquares, type Rect } from '../bounds';
import type { City } from '../city';
import { memo } from '../memo';
import { BAND, bandAt } from '../river/banks';
import type { Fixtures } from '../scenery';
import { REGION, regionIndex } from '../terrain/land-plan';
import { type Fleet, laneFleets, POND, pondFleet, STRETCH } from './boats';
import { type Flock, flockIn, ROOST } from './flocks';

export interface Neighbourhood extends Fixtures {
  readonly fleets: readonly Fleet[];
  readonly flocks: readonly Flock[];
}

/** In metres over the ground: how far off each kind is wanted. */
export interface Reaches {
  readonly lanes: number;
  readonly ponds: number;
  readonly flocks: number;
  readonly fixtures: number;
}

/** A circuit may stray this far from the square that it belongs to. */
const STRAY = 150;

function indexIn(side: number): (coordinate: number) => number {
  return (coordinate) => Math.floor(coordinate / side);
}

/** Stretches are centred on the origin. */
const stretchIndex = (x: number): number => Math.floor(x / STRETCH + 0.5);

interface Lanes {
  readonly steps: Generator<void, Fleet[]>;
  fleets?: Fleet[];
}

/** Takes one more step of the planning. Returns the fleets once it is done. */
function advance(lanes: Lanes): Fleet[] | undefined {
  lanes.fleets ??= lanes.steps.next().value || undefined;
  return lanes.fleets;
}

function finish(lanes: Lanes): Fleet[] {
  for (;;) {
    const fleets = advance(lanes);
    if (fleets) return fleets;
  }
}

/** Yields after each square. */
function* planEach(area: Rect, side: number, plan: (column: number, row: number) => unknown): Generator<void> {
  for (const { column, row } of mapSquares(area, indexIn(side), (column, row) => ({ column, row }))) {
    plan(column, row);
    yield;
  }
}

export class Habitat {
  /** Each is planned as far as it has been asked to be. */
  private readonly lanes = memo(64, (column, band): Lanes => ({ steps: laneFleets(this.city, column, band * BAND) }));
  private readonly ponds = memo(2048, (column, row) => pondFleet(this.city.geography, column, row));
  private readonly roosts = memo(512, (column, row) => flockIn(this.city.geography, column, row));

  constructor(readonly city: City) {}

  /** Plans, in small steps, what `around` would otherwise have to plan at once. */
  *prepare(x: number, z: number, reaches: Omit<Reaches, 'fixtures'>): Generator<void> {
    for (const lanes of this.lanesIn(around(x, z, reaches.lanes + STRAY))) while (!advance(lanes)) yield;
    yield* planEach(around(x, z, reaches.ponds), POND, this.ponds);
    yield* planEach(around(x, z, reaches.flocks + STRAY), ROOST, this.roosts);
  }

  around(x: number, z: number, reaches: Reaches): Neighbourhood {
    const { geography } = this.city;
    const fixtures = mapSquares(around(x, z, reaches.fixtures), regionIndex, (column, row) =>
      geography.fixturesNear(column * REGION, row * REGION),
    );
    const ponds = mapSquares(around(x, z, reaches.ponds), indexIn(POND), this.ponds);
    const flocks = mapSquares(around(x, z, reaches.flocks + STRAY), indexIn(ROOST), this.roosts);
    return {
      ways: [...new Set(fixtures.flatMap(({ ways }) => ways))],
      hubs: fixtures.flatMap(({ hubs }) => hubs),
      ropes: fixtures.flatMap(({ ropes }) => ropes),
      fleets: [
        ...this.lanesIn(around(x, z, reaches.lanes + STRAY)).flatMap(finish),
        ...ponds.filter((fleet) => fleet !== undefined),
      ],
      flocks: flocks.filter((flock) => flock !== undefined),
    };
  }

  /** A land with relief has one waterway, which keeps well within the middle row of regions. */
  private lanesIn(area: Rect): Lanes[] {
    const { isFlat } = this.city.geography;
    if (!isFlat && (area.minZ > REGION / 4 || area.maxZ < -REGION / 4)) return [];
    const [first, last] = isFlat ? [bandAt(area.minZ), bandAt(area.maxZ)] : [0, 0];
    const all: Lanes[] = [];
    for (let band = first; band <= last; band++)
      all.push(...mapSquares({ ...area, minZ: 0, maxZ: 0 }, stretchIndex, (column) => this.lanes(column, band)));
    return all;
  }
}

// Small moving things that give the land its scale. All follow from the city, the place and the clock.
import type { City } from '../../world/city';
import type { Flock } from '../../world/life/flocks';
import { Habitat, type Neighbourhood, type Reaches } from '../../world/life/habitat';
import { aircraftNear, trainsNear } from '../../world/life/timetables';
import type { Coverage } from '../coverage';
import { SUNK_FROM } from '../quality';
import { AIRCRAFT_RANGE, addAircraft } from './aircraft';
import { addFlock, isFlockNear } from './birds';
import { addBoat, BOAT_RANGES, type Boat, boatsNear } from './boats';
import { addCableCar, addRotor } from './machines';
import { Shortlist } from './shortlist';
import { addTrain, TRAIN_LENGTH } from './trains';
import { Viewer } from './viewer';

/** In metres, on the highest tier. */
const RANGES = { birds: 1000, trains: 3200, machines: 3600 } as const;
/** The low tier's share of each range. */
const LEAN = 0.62;
/** What is near is listed again each time that the eye enters another square this wide. */
const SQUARE = 128;
/** In metres: plans are made this far beyond what is shown, and sights stand at least this far inside their regions. */
const AHEAD = 500;
/** In ms of each frame: planning before a city's life is first shown, and from then on. */
const PLANNING_TIME = { first: 2, later: 0.1 } as const;
const GROWING_SECONDS = 0.8;

/** Where the eye is, and how far it sees: by a share of each range, or in a parallel view to one `reach`. */
interface Square {
  readonly x: number;
  readonly z: number;
  readonly share: number;
  readonly reach?: number;
}

function squareOf({ centre, tier, reach, parallel }: Coverage): Square {
  return {
    x: SQUARE * Math.round(centre.x / SQUARE),
    z: SQUARE * Math.round(centre.z / SQUARE),
    share: tier.isLean ? LEAN : 1,
    reach: parallel ? reach : undefined,
  };
}

const isSame = (a: Square, b?: Square): boolean =>
  a.x === b?.x && a.z === b.z && a.share === b.share && a.reach === b.reach;

function reachesFrom({ share, reach }: Square, beyond: number): Reaches {
  const wanted = (range: number): number => beyond + SQUARE + (reach ?? share * range);
  return {
    lanes: wanted(BOAT_RANGES.ship),
    ponds: wanted(BOAT_RANGES.sail),
    flocks: wanted(RANGES.birds),
    fixtures: wanted(RANGES.machines) - AHEAD,
  };
}

export class Life {
  private habitat?: Habitat;
  private readonly boats = new Shortlist<Boat>();
  private readonly flocks = new Shortlist<Flock>();
  private listed?: { readonly square: Square; readonly near: Neighbourhood };
  private planning?: Generator<void>;
  /** The square that the last planning looked ahead from. */
  private plannedFor?: Square;
  /** 0..1: a city's life grows in once, when its first plans are made. */
  private arrival = 0;

  /** `elapsed` is the real time since the last frame. A picture in which none passes has all its life at once. */
  add({ batch, frustum, coverage }: Viewer, city: City, elapsed: number): void {
    const { centre, reach, parallel } = coverage;
    const { geography } = city;
    const square = squareOf(coverage);
    const near = this.near(city, square, elapsed > 0);
    if (!near) return;
    this.arrival = elapsed > 0 ? Math.min(1, this.arrival + elapsed / GROWING_SECONDS) : 1;
    const viewer = new Viewer(batch, frustum, coverage, this.arrival);
    const { share } = square;
    // What runs on a viaduct or a mast must be gone before that is.
    const built = (range: number): number => (parallel ? reach : Math.min(range, SUNK_FROM * reach));

    if (!parallel)
      for (const aircraft of aircraftNear(geography, centre, AIRCRAFT_RANGE, batch.time)) addAircraft(viewer, aircraft);
    const boats = this.boats.near(viewer, near, () => near.fleets.flatMap((fleet) => boatsNear(viewer, fleet, share)));
    for (const boat of boats) addBoat(viewer, boat, share);
    for (const way of near.ways) {
      if (way.kind !== 'railway') continue;
      const range = built(RANGES.trains);
      for (const train of trainsNear(geography, way, centre.x, range + TRAIN_LENGTH, batch.time))
        addTrain(viewer, train, range);
    }
    for (const hub of near.hubs) addRotor(viewer, hub, built(RANGES.machines));
    for (const rope of near.ropes) addCableCar(viewer, rope, built(RANGES.machines));
    const birdRange = share * RANGES.birds;
    const flocks = this.flocks.near(viewer, near, () =>
      near.flocks.filter((each) => isFlockNear(viewer, each, birdRange)),
    );
    for (const flock of flocks) addFlock(viewer, flock, birdRange);
  }

  /** Nothing, while a new city's first plans are being made and there is time to wait for them. */
  private near(city: City, square: Square, canWait: boolean): Neighbourhood | undefined {
    if (this.habitat?.city !== city) {
      this.habitat = new Habitat(city);
      this.listed = this.planning = this.plannedFor = undefined;
      this.arrival = 0;
    }
    const { x, z } = square;
    if (canWait && !this.planning && !isSame(square, this.plannedFor)) {
      this.planning = this.habitat.prepare(x, z, reachesFrom(square, AHEAD));
      this.plannedFor = square;
    }
    if (this.planning) this.plan(PLANNING_TIME[this.listed ? 'later' : 'first']);
    if (canWait && this.planning && !this.listed) return undefined;
    if (!this.listed || !isSame(square, this.listed.square))
      this.listed = { square, near: this.habitat.around(x, z, reachesFrom(square, 0)) };
    return this.listed.near;
  }

  private plan(milliseconds: number): void {
    const until = performance.now() + milliseconds;
    while (this.planning && performance.now() < until) if (this.planning.next().done) this.planning = undefined;
  }
}

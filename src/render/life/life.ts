// Small moving things that give the land its scale. All follow from the city, the place and the clock.
import type { View } from '../../camera/view';
import type { City } from '../../world/city';
import { Habitat, type Neighbourhood, type Reaches } from '../../world/life/habitat';
import { aircraftNear, trainsNear } from '../../world/life/timetables';
import type { Batch } from '../batch';
import type { Coverage } from '../coverage';
import { SUNK_FROM } from '../quality';
import { AIRCRAFT_RANGE, addAircraft } from './aircraft';
import { addFlock } from './birds';
import { addFleet, BOAT_RANGES } from './boats';
import { Easel } from './easel';
import { addCableCar, addRotor } from './machines';
import { addTrain, TRAIN_LENGTH } from './trains';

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

export class Life {
  private habitat?: Habitat;
  private listed?: { readonly key: string; readonly near: Neighbourhood };
  private planning?: Generator<void>;
  /** The listing that the last planning looked ahead from. */
  private plannedFor?: string;
  /** 0..1: a city's life grows in once, when its first plans are made. */
  private arrival = 0;

  /** `elapsed` is the real time since the last frame. A picture in which none passes has all its life at once. */
  add(batch: Batch, city: City, view: View, coverage: Coverage, elapsed = 0): void {
    const { centre, tier, reach, parallel } = coverage;
    const { geography } = city;
    const share = tier.isLean ? LEAN : 1;
    // What runs on a viaduct or a mast must be gone before that is.
    const built = (range: number): number => (parallel ? reach : Math.min(range, SUNK_FROM * reach));
    const near = this.near(city, coverage, share, elapsed > 0);
    if (!near) return;
    const { fleets, flocks, ways, hubs, ropes } = near;
    this.arrival = elapsed > 0 ? Math.min(1, this.arrival + elapsed / GROWING_SECONDS) : 1;
    const easel = new Easel(batch, view, coverage, this.arrival);

    if (!parallel)
      for (const aircraft of aircraftNear(geography, centre, AIRCRAFT_RANGE, batch.time)) addAircraft(easel, aircraft);
    for (const fleet of fleets) addFleet(easel, fleet, share);
    for (const way of ways) {
      if (way.kind !== 'railway') continue;
      const range = built(RANGES.trains);
      for (const train of trainsNear(geography, way, centre.x, range + TRAIN_LENGTH, batch.time))
        addTrain(easel, train, range);
    }
    for (const hub of hubs) addRotor(easel, hub, built(RANGES.machines));
    for (const rope of ropes) addCableCar(easel, rope, built(RANGES.machines));
    for (const flock of flocks) addFlock(easel, flock, share * RANGES.birds);
  }

  /** Nothing, while a new city's first plans are being made and there is time to wait for them. */
  private near(
    city: City,
    { centre, reach, parallel }: Coverage,
    share: number,
    canWait: boolean,
  ): Neighbourhood | undefined {
    if (this.habitat?.city !== city) {
      this.habitat = new Habitat(city);
      this.listed = this.planning = this.plannedFor = undefined;
      this.arrival = 0;
    }
    const [x, z] = [centre.x, centre.z].map((coordinate) => SQUARE * Math.round(coordinate / SQUARE));
    const key = `${x} ${z} ${share} ${parallel && reach}`;
    const reaches = (beyond: number): Reaches => {
      const wanted = (range: number): number => beyond + SQUARE + (parallel ? reach : range);
      return {
        lanes: wanted(share * BOAT_RANGES.ship),
        ponds: wanted(share * BOAT_RANGES.sail),
        flocks: wanted(share * RANGES.birds),
        fixtures: wanted(share * RANGES.machines) - AHEAD,
      };
    };
    if (canWait && !this.planning && this.plannedFor !== key) {
      this.planning = this.habitat.prepare(x, z, reaches(AHEAD));
      this.plannedFor = key;
    }
    const until = performance.now() + PLANNING_TIME[this.listed ? 'later' : 'first'];
    while (this.planning && performance.now() < until) if (this.planning.next().done) this.planning = undefined;
    if (canWait && this.planning && !this.listed) return undefined;
    if (this.listed?.key !== key) this.listed = { key, near: this.habitat.around(x, z, reaches(0)) };
    return this.listed.near;
  }
}

// Small moving things that give the land its scale. All follow from the city, the place and the clock.
import type { View } from '../../camera/view';
import type { City } from '../../world/city';
import { Habitat, type Neighbourhood } from '../../world/life/habitat';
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
const RANGES = { birds: 1000, trains: 3200, machines: 4400 } as const;
/** The low tier's share of each range. */
const LEAN = 0.62;
/** What is near is listed again each time that the eye enters another square this wide. */
const SQUARE = 128;

export class Life {
  private habitat?: Habitat;
  private listed?: { readonly key: string; readonly near: Neighbourhood };

  /** `arrival` is 0..1, and scales everything. */
  add(batch: Batch, city: City, view: View, coverage: Coverage, arrival = 1): void {
    const { centre, tier, reach, parallel } = coverage;
    const { geography } = city;
    const easel = new Easel(batch, view, coverage, arrival);
    const share = tier.isLean ? LEAN : 1;
    // What runs on a viaduct or a mast must be gone before that is.
    const built = (range: number): number => (parallel ? reach : Math.min(range, SUNK_FROM * reach));
    const { fleets, flocks, ways, hubs, ropes } = this.near(city, coverage, share);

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

  private near(city: City, { centre, reach, parallel }: Coverage, share: number): Neighbourhood {
    if (this.habitat?.city !== city) {
      this.habitat = new Habitat(city);
      this.listed = undefined;
    }
    const [x, z] = [centre.x, centre.z].map((coordinate) => SQUARE * Math.round(coordinate / SQUARE));
    const key = `${x} ${z} ${share} ${parallel && reach}`;
    if (this.listed?.key === key) return this.listed.near;
    const wanted = (range: number): number => SQUARE + (parallel ? reach : range);
    const near = this.habitat.around(x, z, {
      lanes: wanted(share * BOAT_RANGES.ship),
      ponds: wanted(share * BOAT_RANGES.sail),
      flocks: wanted(share * RANGES.birds),
      fixtures: wanted(share * RANGES.machines),
    });
    this.listed = { key, near };
    return near;
  }
}

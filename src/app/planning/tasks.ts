// The work that takes too long for the page's own thread. Each task is given a city and plain data, and gives a plan.
import type { Vector3 } from 'three';
import { kindOf } from '../../challenges/catalogue';
import { placeItems } from '../../challenges/free/items';
import type { Medals } from '../../courses/medals';
import { takePlans } from '../../courses/plans';
import { craftNamed } from '../../crafts/catalogue';
import { thinned } from '../../sim/recorder';
import type { RunSummary } from '../../storage/run-format';
import type { City } from '../../world/city';
import type { Destination } from '../../world/lands';
import type { FlightOrder } from '../choice';
import { medalsOn } from './medals-on';

interface PlannedFlight {
  readonly plans: [string, unknown][];
  /** Where it starts, and the way that it faces there. */
  readonly position: Vector3;
  readonly way: Vector3;
}

export const TASKS = {
  /** Its answer shows that the worker's script has come. */
  greeting: (_: City, __: undefined) => true,
  flight(city: City, { entry, start, place }: FlightOrder): PlannedFlight {
    const setup = { city, craft: craftNamed(entry.craft), course: entry.course, start, place };
    const { position, n } = kindOf(entry).plan(setup).start.pose;
    return { plans: takePlans(city), position, way: n.clone().negate() };
  },
  items: (city: City, _: undefined) => placeItems(city),
  thinning: (_: City, [track, precision]: Parameters<typeof thinned>) => thinned(track, precision),
  medals(city: City, run: RunSummary): { medals?: Medals } {
    const medals = medalsOn(run, city);
    // The next flight would otherwise bring the page the course of every record that was judged in this city.
    takePlans(city);
    return { medals };
  },
};

export type TaskName = keyof typeof TASKS;
export type Result<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Order<Name extends TaskName = TaskName> {
  readonly task: Name;
  readonly destination: Destination;
  readonly input: Parameters<(typeof TASKS)[Name]>[1];
}

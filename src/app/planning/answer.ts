import { type Packed, packed } from '../../courses/plans';
import { City } from '../../world/city';
import { isSameDestination } from '../../world/lands';
import { destinationOf } from '../choice';
import { type Order, TASKS } from './tasks';

/** The last one asked about, whose chunks will serve the next order too. */
let city: City | undefined;

/** The worker's side. An order that fails is answered with nothing, so that the page tries it and reports the fault. */
export function answer({ task, destination, input }: Order): Packed {
  try {
    if (!city || !isSameDestination(destinationOf(city), destination))
      city = new City(destination.city, destination.land);
    return packed((TASKS[task] as (city: City, input: unknown) => unknown)(city, input));
  } catch {
    return packed(undefined);
  }
}

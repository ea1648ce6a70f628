// Where the tour is heading.
import type { Vector3 } from 'three';
import { around } from '../../world/bounds';
import type { Core, Geography, Place } from '../../world/geography';

/** In metres flown: it stays by one downtown, within so many of its radii, and then heads for the next to the east. */
const VISIT = { stay: 6500, every: 11_000, radii: 1.6 } as const;
/** In metres: how far off a place is sought, and how near it must be passed. */
export const PLACES_SOUGHT = 6000;
const SEEN_WITHIN = 330;
/** A place is given up after so many times the straight way to it, and so many metres more. */
const PATIENCE = { detour: 1.6, metres: 2500 } as const;
/** In metres: how much nearer a sight or a city seems than a town, and a town than a village. */
const PREFERRED = 1500;
const REMEMBERED = 60;

export class Itinerary {
  private goal?: { readonly place: Place; readonly until: number };
  private seen: Place[] = [];

  constructor(private readonly geography: Geography) {}

  /** The circle to make for, from `position`, with so many metres `flown`. */
  areaFrom(position: Vector3, flown: number): Core {
    const { geography } = this;
    const { x, z } = position;
    if (geography.isFlat) {
      const isLeaving = flown % VISIT.every > VISIT.stay;
      const downtown = geography.downtownNear(x + (isLeaving ? geography.downtownSpacing : 0), z);
      return { ...downtown, radius: VISIT.radii * downtown.radius };
    }
    const distanceTo = (place: Pick<Place, 'x' | 'z'>): number => Math.hypot(place.x - x, place.z - z);
    if (!this.goal || flown > this.goal.until || distanceTo(this.goal.place) < SEEN_WITHIN) {
      const cost = (place: Place): number =>
        distanceTo(place) + PREFERRED * (Number(place.kind === 'town') + 2 * Number(place.kind === 'village'));
      // Where there is nothing new, as on the open sea, it makes for the next city.
      const [place = { ...geography.downtownNear(x + PLACES_SOUGHT, z), y: 0, kind: 'city' } as const] = geography
        .placesIn(around(x, z, PLACES_SOUGHT))
        .filter((each) => !this.seen.some((other) => other.x === each.x && other.z === each.z))
        .sort((a, b) => cost(a) - cost(b));
      this.seen = [...this.seen.slice(-REMEMBERED), place];
      this.goal = { place, until: flown + PATIENCE.detour * distanceTo(place) + PATIENCE.metres };
    }
    return { ...this.goal.place, radius: SEEN_WITHIN };
  }
}

// Which named places a flight has come to.
import type { Vector3 } from 'three';
import { grown, squareAt } from '../../world/bounds';
import { chunkIndex } from '../../world/chunk';
import type { City } from '../../world/city';
import { districtsIn } from '../../world/districts/named';
import { memo } from '../../world/memo';
import { airfieldOf, isDistrict, type Nameable } from '../../world/place-names';

/** In metres on the plan: how near counts as having come to each. A landmark has the last. */
const REACH = { city: 1300, airfield: 900, town: 650, village: 350, district: 450, landmark: 380 } as const;
/** In metres, more than its reach. From higher up, a place is only flown over. */
const OVERHEAD = 350;
/** In metres. What lies around is listed once for each square of this side. */
const SQUARE = 1024;

export interface Spot extends Nameable {
  /** Of a landmark's top. */
  readonly y?: number;
}

function reachOf({ kind }: Nameable): number {
  if (isDistrict(kind)) return REACH.district;
  return kind in REACH ? REACH[kind as keyof typeof REACH] : REACH.landmark;
}

export class Sightings {
  private readonly listed = memo(4, (column, row): Spot[] => {
    const { geography } = this.city;
    const area = grown(squareAt(column, row, SQUARE), REACH.city);
    return [...geography.placesIn(area), ...districtsIn(geography, area)];
  });

  constructor(private readonly city: City) {}

  /** Those within a kilometre or two. */
  around({ x, y, z }: Vector3): Spot[] {
    const { city } = this;
    const listed = this.listed(Math.floor(x / SQUARE), Math.floor(z / SQUARE));
    // A town's own landmarks stand in the middle of their chunks, and no list has them.
    const inTown = y < city.geography.highest ? city.chunk(chunkIndex(x), chunkIndex(z)).landmarks : [];
    const unlisted = inTown.filter((landmark) => !listed.some(({ x, z }) => x === landmark.x && z === landmark.z));
    return [...listed, ...unlisted, airfieldOf(city.geography.airfieldNear(x, z).runway)];
  }

  /** Those that the craft has come to. The smallest is first, since it will be the first to be left behind. */
  reached({ x, y, z }: Vector3, nearby: readonly Spot[]): Spot[] {
    const ground = this.city.groundAt(x, z);
    return nearby
      .filter((spot) => Math.hypot(spot.x - x, spot.z - z) < reachOf(spot))
      .filter((spot) => y - Math.max(ground, spot.y ?? 0) < reachOf(spot) + OVERHEAD)
      .sort((a, b) => reachOf(a) - reachOf(b));
  }
}

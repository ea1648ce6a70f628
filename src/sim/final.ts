// Where a craft is against the runway that it is nearest to.
import { MathUtils, Vector3 } from 'three';
import { GLIDE } from '../world/airfields';
import { distanceToRect, middleZ, type Point } from '../world/bounds';
import type { Geography } from '../world/geography';

/** An approach is being flown within this of the aiming point, in metres, and this share of that aside or above. */
const FUNNEL = { length: 3500, mouth: 40, splay: 0.2 } as const;
/** In metres from the aiming point. Nearer, the lights are abeam. */
const LIGHTS_UNTIL = 60;

export const GLIDE_SLOPE = Math.tan(MathUtils.degToRad(GLIDE.degrees));

/** In metres, as the pilot of a craft heading east or west would measure them. */
export interface Placing {
  readonly isOver: boolean;
  /** Right of the centreline, past the aiming point, and above the runway. */
  readonly offCentre: number;
  readonly long: number;
  readonly height: number;
  /** To the runway's far end. */
  readonly left: number;
  readonly aim: Vector3;
}

export function alongRunway(land: Geography, { x, y, z }: Point, velocity: Point): Placing {
  const { runway } = land.airfieldNear(x, z);
  const way = velocity.x >= 0 ? 1 : -1;
  const [near, far] = way > 0 ? [runway.minX, runway.maxX] : [runway.maxX, runway.minX];
  const aim = new Vector3(near + way * GLIDE.aimingPoint, runway.level, middleZ(runway));
  return {
    isOver: distanceToRect(runway, x, z) === 0,
    offCentre: (z - aim.z) * way,
    long: (x - aim.x) * way,
    height: y - aim.y,
    left: (far - x) * way,
    aim,
  };
}

/** Only for a craft that is headed down the runway, from its approach to its far end. */
export function finalOf(land: Geography, position: Point, velocity: Point): Placing | undefined {
  const placing = alongRunway(land, position, velocity);
  const { offCentre, long, height, left } = placing;
  const room = FUNNEL.mouth + FUNNEL.splay * Math.max(0, -long);
  const isInFunnel = -long < FUNNEL.length && left > 0 && Math.max(Math.abs(offCentre), height) < room;
  return isInFunnel && Math.abs(velocity.x) > Math.abs(velocity.z) ? placing : undefined;
}

/** How many of the four glide lights show white. */
export function whiteLights({ long, height }: Placing): number | undefined {
  const angle = MathUtils.radToDeg(Math.atan2(height, -long));
  return -long > LIGHTS_UNTIL ? GLIDE.lights.filter((threshold) => angle > threshold).length : undefined;
}

import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../../src/camera/axis-camera';
import { boundsOverlap } from '../../src/city/bounds';
import { NEUTRAL } from '../../src/flight/controls';
import { CRAFTS } from '../../src/flight/crafts';
import { Flight, STEP } from '../../src/game/flight';

export const { degToRad, radToDeg } = MathUtils;

export function box(minX, minY, minZ, maxX, maxY, maxZ) {
  return { minX, minY, minZ, maxX, maxY, maxZ };
}

/** A world of just these boxes, over the ground. */
export function worldOf(...boxes) {
  return { boxesIn: (bounds) => boxes.filter((each) => boundsOverlap(each, bounds)), isWater: () => false };
}

export function flightFrom({
  at = [0, 2000, 0],
  heading = 0,
  pitch = 0,
  world = worldOf(),
  craft = 'flyer',
  wind = 0,
  isLanding = false,
} = {}) {
  const start = new AxisCamera().face(degToRad(heading), degToRad(pitch));
  start.position.fromArray(at);
  return new Flight(world, CRAFTS[craft](world, typeof wind === 'function' ? wind : () => wind), {
    pose: start,
    isLanding,
  });
}

/** Holds `controls`, or asks a function for them, and calls `watch` after every step. */
export function fly(flight, seconds, controls = {}, assist = 'auto', watch = () => {}) {
  for (let step = 0; step < Math.round(seconds / STEP); step++) {
    flight.step({ ...NEUTRAL, ...(typeof controls === 'function' ? controls(step * STEP) : controls) }, assist);
    watch(flight.motion);
  }
  return flight.motion;
}

/** Worked out here, apart from the game's own sweep. */
export function distanceToBox(point, { minX, minY, minZ, maxX, maxY, maxZ }) {
  return point
    .clone()
    .clamp(new Vector3(minX, minY, minZ), new Vector3(maxX, maxY, maxZ))
    .distanceTo(point);
}

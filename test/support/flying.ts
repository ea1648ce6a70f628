import './kinds';
import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../../src/camera/axis-camera';
import { STEP } from '../../src/core/constants';
import { craftNamed } from '../../src/crafts/catalogue';
import { NEUTRAL } from '../../src/flight/controls';
import { Player } from '../../src/sim/pilots/player';
import { Simulation } from '../../src/sim/simulation';
import { boundsOverlap } from '../../src/world/bounds';

export const { degToRad, radToDeg } = MathUtils;

export function box(minX, minY, minZ, maxX, maxY, maxZ) {
  return { minX, minY, minZ, maxX, maxY, maxZ };
}

/** A world of just these boxes, over the ground. */
export function worldOf(...boxes) {
  return {
    boxesIn: (bounds) => boxes.filter((each) => boundsOverlap(each, bounds)),
    groundAt: () => 0,
    isWater: () => false,
  };
}

/** An actor, alone in a simulation that it keeps as `simulation`. */
export function flightFrom({
  at = [0, 2000, 0],
  heading = 0,
  pitch = 0,
  world = worldOf(),
  craft = 'flyer',
  wind = 0,
  air = {},
  isLanding = false,
} = {}) {
  const start = new AxisCamera().face(degToRad(heading), degToRad(pitch));
  start.position.fromArray(at);
  const simulation = new Simulation(world);
  Object.assign(simulation.air, { wind }, air);
  const actor = simulation.add(craftNamed(craft), { pose: start, isLanding }, new Player());
  actor.place(start, { isLanding });
  return Object.assign(actor, { simulation });
}

/** The same for an attempt's player, who is then flown without its referee. */
export const flightOf = ({ player, simulation }) => Object.assign(player, { simulation });

/** Holds `controls`, or asks a function for them, and calls `watch` after every step. */
export function fly(flight, seconds, controls = {}, assist = 'auto', watch = () => {}) {
  flight.pilot.chosenAssist = assist;
  for (let step = 0; step < Math.round(seconds / STEP); step++) {
    flight.pilot.controls = { ...NEUTRAL, ...(typeof controls === 'function' ? controls(step * STEP) : controls) };
    flight.simulation.step();
    watch(flight.motion);
  }
  return flight.motion;
}

/** The controls that send a craft forward with this share of its power. */
export const ahead = ({ scheme }, share) => (scheme.rotors ? { pitch: -share } : { thrust: share });

/** Worked out here, apart from the game's own sweep. */
export function distanceToBox(point, { minX, minY, minZ, maxX, maxY, maxZ }) {
  return point
    .clone()
    .clamp(new Vector3(minX, minY, minZ), new Vector3(maxX, maxY, maxZ))
    .distanceTo(point);
}

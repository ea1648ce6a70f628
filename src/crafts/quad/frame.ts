// Each figure is marked: published (for the University of Zurich's Flightmare), estimated, or tuned.
import type { QuadFrame } from '../../flight/quad/frame';

/** A five-inch racer that carries a camera. */
export const FRAME: QuadFrame = {
  mass: 0.752, // published
  inertia: { roll: 0.0025, pitch: 0.0021, yaw: 0.0043 }, // published
  arms: { across: 0.1, along: 0.075 }, // published
  motor: { thrust: 1.5625e-6, idle: 150, most: 2333, lag: 0.033, torque: 0.022 }, // published
  propeller: {
    radius: 0.0635, // published
    advance: 0.0195, // estimated: a pitch of 4.3 inches, and a tenth more for the blade's camber
  },
  drag: {
    sideways: 0.28, // published
    forward: 0.26, // published
    edge: 0.007, // estimated
    plan: 0.014, // estimated
  },
};

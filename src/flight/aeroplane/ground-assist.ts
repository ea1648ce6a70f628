// The assist on wheels: sideways asks for a curve that the tyres can hold, and a centred stick for a straight line.
import { MathUtils, Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import type { Controls } from '../controls';
import type { Motion } from '../integrator';
import type { Aerodynamics } from './aerodynamics';
import type { Airframe } from './airframe';
import type { Gear } from './gear';

const { clamp, degToRad } = MathUtils;

/** The nose is raised no higher than this, which keeps the tail clear. Tuned. */
const ROTATION = degToRad(8);
/** The hardest turn, in g of the weight that the wings have left on the wheels. Tuned: half of what the tyres hold. */
const CORNERING = 0.35;
/** In 1/s: how fast an error in the rate of turn is taken out. Tuned. */
const TURN_GAIN = 8;
/** Of full travel, for each radian too high or off the level, and for each rad/s. Tuned. */
const NOSE = { gain: 9, damping: 1.5 } as const;
const WINGS = { gain: 5, damping: 0.5 } as const;

export class GroundAssist {
  private readonly deflection = new Vector3();

  constructor(
    private readonly frame: Airframe,
    private readonly aero: Aerodynamics,
    private readonly gear: Gear,
  ) {}

  /** In radians: elevator (x), rudder (y) and aileron (z). */
  surfacesFor(motion: Motion, { pitch, roll, yaw }: Controls): Vector3 {
    const { travel } = this.frame;
    const { pose, spin } = motion;
    const pull = pitch - NOSE.gain * Math.max(0, pose.pitch - ROTATION) - NOSE.damping * spin.x;
    return this.deflection.set(
      pull * travel.elevatorUp,
      this.rudderFor(motion, clamp(yaw + roll, -1, 1)) * travel.rudder,
      (WINGS.damping * spin.z - WINGS.gain * pose.bank) * travel.aileron,
    );
  }

  /** The pedals turn the nose wheel and the rudder together, and between them those must outweigh the engine and the wind. */
  private rudderFor({ pose, velocity, spin }: Motion, steering: number): number {
    const { frame, aero, gear } = this;
    const speed = -velocity.dot(pose.n);
    const onWheels = clamp(GRAVITY - aero.force.y / frame.mass, 0, GRAVITY);
    const curve = steering * Math.min(gear.lock / gear.wheelbase, (CORNERING * onWheels) / Math.max(speed * speed, 1));
    // Every moment here turns the nose to the right.
    const needed =
      gear.steeringStiffness * gear.wheelbase * curve +
      frame.inertia.yaw * TURN_GAIN * (curve * speed + spin.y) +
      aero.moment.y;
    const full = gear.steeringStiffness * gear.lock - aero.authority.y * frame.travel.rudder;
    return needed / Math.max(full, 1);
  }
}

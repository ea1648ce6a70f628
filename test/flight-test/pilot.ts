// A test pilot, who flies with `assist=off` and touches nothing but `Controls`.
import { MathUtils } from 'three';
import { STEP } from '../../src/core/constants';
import { flightFrom, fly } from '../support/flying';

const { clamp } = MathUtils;
export const KNOT = 1852 / 3600;
export const FOOT = 0.3048;

export class Pilot {
  /** The controls that `levelAt` found to keep it level. */
  held;
  private pull = 0;

  constructor(craft, start = {}) {
    this.flight = flightFrom({ craft, at: [0, 150, 0], ...start });
    this.physics = this.flight.physics;
    this.motion = this.flight.motion;
  }

  get path() {
    return Math.asin(this.motion.velocity.y / (this.motion.velocity.length() || 1));
  }

  /** Elevator for a pitch rate, with aileron for a bank and rudder against slip. */
  stick(pitchRate, bank = 0) {
    const { pose, spin } = this.motion;
    const feel = (40 / Math.max(this.physics.indicatedSpeed, 20)) ** 2;
    const error = (clamp(pitchRate, -0.6, 0.6) - spin.x) * feel;
    this.pull = clamp(this.pull + 6 * error * STEP, -1, 1);
    return {
      pitch: this.pull + 1.5 * error,
      roll: 2 * (bank - pose.bank) + 0.25 * spin.z,
      yaw: 8 * this.physics.aero.slip,
    };
  }

  /** Flies a path angle, in a turn if banked. */
  along(path, bank = 0) {
    const { pose, velocity } = this.motion;
    const speed = velocity.length();
    const bending = (9.81 * (this.physics.load * pose.v.y - 1)) / speed;
    const turning = (9.81 / speed) * Math.tan(pose.bank) * Math.sin(pose.bank);
    return this.stick(turning + 1.6 * (path - this.path) - 0.6 * bending, bank);
  }

  /** Holds an indicated speed by pitch. */
  atSpeed(speed, bank = 0) {
    const { force } = this.physics.aero;
    const alongPath = this.motion.pose.toWorld(force.clone()).dot(this.motion.velocity.clone().normalize());
    const steady = Math.asin(clamp(alongPath / (this.physics.frame.mass * 9.81), -1, 1));
    return this.along(steady + clamp(0.02 * (this.physics.indicatedSpeed - speed), -0.2, 0.2), bank);
  }

  /** The held controls, with these changes, and with aileron and rudder still flown. */
  wingsLevel(changes = {}) {
    const { roll, yaw } = this.stick(0);
    return { ...this.held, roll, yaw, ...changes };
  }

  fly(seconds, controls, watch?) {
    return fly(this.flight, seconds, controls, 'off', watch);
  }

  until(isDone, controls) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 3000 / STEP || this.flight.crashes > 0) throw new Error('The manoeuvre did not finish.');
      this.fly(STEP, controls);
    }
  }

  /** `[seconds, ...measure()]`, at every `interval`. */
  record(seconds, interval, controls, measure) {
    return Array.from({ length: Math.round(seconds / interval) }, (_, i) => {
      const sample = [i * interval, ...measure()];
      this.fly(interval, controls);
      return sample;
    });
  }

  /** The mean of `measure` over `seconds`. */
  mean(seconds, controls, measure) {
    let sum = 0;
    this.fly(seconds, controls, () => {
      sum += (measure() * STEP) / seconds;
    });
    return sum;
  }
}

/** Settled in level flight at an indicated speed. */
export function levelAt(craft, knots, height) {
  const pilot = new Pilot(craft, { at: [0, height, 0] });
  let throttle = pilot.flight.levers.throttle;
  pilot.fly(70, () => {
    const lack = knots * KNOT - pilot.physics.indicatedSpeed;
    throttle = clamp(throttle + 0.08 * clamp(lack, -1, 1) * STEP, 0, 1);
    return { ...pilot.along(0), thrust: throttle + 0.3 * lack };
  });
  pilot.held = pilot.flight.pilot.controls;
  return pilot;
}

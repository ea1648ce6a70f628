// Flies a line through `Controls`, as a player with `assist=auto` would.
import { MathUtils, Vector3 } from 'three';
import { WORLD_UP } from '../camera/axis-camera';
import { Aeroplane } from '../flight/aeroplane/aeroplane';
import { GRAVITY } from '../flight/aeroplane/air';
import { type Controls, NEUTRAL } from '../flight/controls';
import { FLYER } from '../flight/flyer';
import type { Motion } from '../flight/integrator';
import type { Line } from './courses/line';
import type { Flight } from './flight';

/** Gains in 1/s; the leads, in seconds, make up for the craft's lags. */
const HOVERING = { nose: 5, place: 3, speed: 3, lead: 1 / FLYER.sideDamping, turnLead: 1 / FLYER.turnDamping };
const WINGED = {
  across: { lead: 0.38, place: 1.1, drift: 1.7 },
  upward: { lead: 0.26, place: 2.4, drift: 2.6 },
  bank: 0.8,
  throttle: 0.5,
} as const;

export class Autopilot {
  /** How far along the line the craft is. */
  distance = 0;

  constructor(private readonly line: Line) {}

  /** An aeroplane that cannot reach `speed` flies at full throttle. */
  controls({ craft, motion }: Flight, speed: number): Controls {
    this.distance = this.line.locate(motion.pose.position, this.distance);
    const error = this.line.pointAt(this.distance).sub(motion.pose.position);
    return craft instanceof Aeroplane
      ? this.bankAlong(craft, motion, error, speed)
      : this.steerAlong(motion, error, speed);
  }

  /** The nose follows the line, and sliding and rising take out what error is left. */
  private steerAlong({ pose, velocity }: Motion, error: Vector3, wantedSpeed: number): Controls {
    const { line, distance } = this;
    const speed = velocity.length();
    const nose = pose.n.clone().negate();
    const aim = line.directionAt(distance + speed * HOVERING.lead);
    const bend = line.bendAt(distance + speed * (HOVERING.lead + HOVERING.turnLead));
    const swing = bend.multiplyScalar(speed).addScaledVector(aim.sub(nose), HOVERING.nose);
    // A pull swings the nose along v, and a turn swings it about world up.
    const turning = nose.clone().cross(WORLD_UP);
    const yaw = swing.dot(pose.u) / turning.dot(pose.u);
    const pitch = swing.dot(pose.v) - yaw * turning.dot(pose.v);
    const right = turning.normalize();
    const push = wantedSpeed + HOVERING.speed * (wantedSpeed - speed);
    return {
      ...NEUTRAL,
      pitch: pitch / FLYER.turnRate,
      yaw: yaw / FLYER.turnRate,
      slide: (HOVERING.place * error.dot(right)) / FLYER.sideways,
      lift: (HOVERING.place * error.dot(right.cross(nose))) / FLYER.sideways,
      thrust: push / (push < 0 ? FLYER.reverse : FLYER.forward),
      boost: speed < wantedSpeed && wantedSpeed > 0.9 * FLYER.forward,
    };
  }

  /** Banks until the wing's lift points where the line bends, and pulls for the rest. */
  private bankAlong({ frame }: Aeroplane, { pose, velocity }: Motion, error: Vector3, wantedSpeed: number): Controls {
    const { line, distance } = this;
    const speed = velocity.length();
    const drift = line.directionAt(distance, 8).multiplyScalar(speed).sub(velocity);
    const wanted = (axis: Vector3, gains: Record<keyof typeof WINGED.across, number>): number =>
      speed * speed * line.bendAt(distance + speed * gains.lead, 32).dot(axis) +
      gains.place * error.dot(axis) +
      gains.drift * drift.dot(axis);
    const right = new Vector3().crossVectors(velocity, WORLD_UP).normalize();
    const upward = Math.max(-0.85 * GRAVITY, wanted(right.clone().cross(velocity).normalize(), WINGED.upward));
    const bank = Math.atan2(wanted(right, WINGED.across), Math.max(0.5 * GRAVITY, GRAVITY + upward));
    const pull = upward / (GRAVITY * Math.max(0.25, Math.cos(pose.bank)));
    return {
      ...NEUTRAL,
      roll: (bank + WINGED.bank * (bank - pose.bank)) / frame.assist.bank,
      pitch: pull / (frame.assist.load - 1),
      thrust: MathUtils.clamp(0.6 + WINGED.throttle * (wantedSpeed - speed), 0, 1),
    };
  }
}

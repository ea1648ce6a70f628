import type { Vector3 } from 'three';
import { STEP } from '../core/constants';
import type { Motion } from '../flight/integrator';
import type { Instruments } from '../flight/physics';

/** In m/s. Rolling no faster than this, the landing is over. */
const STOPPED = 8;
/** In seconds off the wheels: under the first is a skip, and over the last a new circuit. A hop from rest is no flight. */
const ALOFT = { bounce: 0.2, hop: 3, circuit: 10 } as const;

/** One landing, from the first touch of a wheel until the craft has slowed or flown away. */
export interface Arrival {
  /** At the first touch. */
  readonly began: number;
  readonly position: Vector3;
  readonly velocity: Vector3;
  /** As a share of the craft's approach speed. */
  readonly pace: number;
  /** Of the engine, 0..1. */
  readonly power: number;
  /** Of the latest touch. */
  time: number;
  bounces: number;
  /** The most at any touch, in m/s: downward, and across the wheels. */
  sinkRate: number;
  drift: number;
  /** All of the ground that the wheels have covered. */
  readonly reach: { minX: number; maxX: number; minZ: number; maxZ: number };
  isOver: boolean;
}

/** Follows an aeroplane's wheels, and keeps its latest landing. */
export class ArrivalWatch {
  arrival?: Arrival;
  private secondsAloft = 0;

  /** Returns whether the wheels touched down in this step, or came down from a bounce. */
  step(instruments: Instruments, motion: Motion, time: number): boolean {
    const { secondsAloft } = this;
    const { isOnGround } = instruments;
    this.secondsAloft = isOnGround ? 0 : secondsAloft + STEP;
    if (!isOnGround) return false;
    const isLanding = this.arrival?.isOver === false;
    if (secondsAloft > (isLanding ? ALOFT.circuit : ALOFT.hop)) this.begin(instruments, motion, time);
    else if (this.arrival && isLanding && secondsAloft > ALOFT.bounce) this.arrival.bounces++;

    const { arrival } = this;
    if (!arrival || arrival.isOver) return false;
    const { pose, velocity } = motion;
    if (secondsAloft > 0) {
      arrival.time = secondsAloft > ALOFT.bounce ? time : arrival.time;
      arrival.sinkRate = Math.max(arrival.sinkRate, -velocity.y);
      arrival.drift = Math.max(arrival.drift, Math.abs(velocity.dot(pose.u)));
    }
    const { reach } = arrival;
    const { x, z } = pose.position;
    [reach.minX, reach.maxX] = [Math.min(reach.minX, x), Math.max(reach.maxX, x)];
    [reach.minZ, reach.maxZ] = [Math.min(reach.minZ, z), Math.max(reach.maxZ, z)];
    arrival.isOver = velocity.length() <= STOPPED;
    return secondsAloft > ALOFT.bounce;
  }

  private begin({ pace, power }: Instruments, { pose: { position }, velocity }: Motion, time: number): void {
    this.arrival = {
      began: time,
      position: position.clone(),
      velocity: velocity.clone(),
      pace,
      power,
      time,
      bounces: 0,
      sinkRate: 0,
      drift: 0,
      reach: { minX: position.x, maxX: position.x, minZ: position.z, maxZ: position.z },
      isOver: false,
    };
  }
}

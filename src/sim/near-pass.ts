import { Vector3 } from 'three';
import type { Motion } from '../flight/integrator';
import type { Solids } from '../world/city';
import { offsetFrom, solidsAlong } from '../world/sweep';
import { standsOut } from './cliff';

/** The craft has just gone close by something. */
export interface NearPass {
  /** From the craft toward it, along the craft's (u, v, n), of unit length. */
  readonly side: Vector3;
  /** 0..1: more for closer and for faster. */
  readonly strength: number;
  /** By the actor's clock. */
  readonly time: number;
}

/** In metres from the hull: a pass begins within the first, and the air must have been clear to the second. */
const REACH = { near: 5, clear: 7 } as const;
/** In m/s. */
const SPEED = { least: 30, full: 90 } as const;
/** In seconds. A row of lamp posts is not one pass for each. */
const LEAST_APART = 0.6;
/** The cosine of the angle from the path within which a solid is still ahead. */
const AHEAD = 0.3;

const offset = new Vector3();

/** Notices the moment at which a close solid comes abeam. */
export class NearPassWatch {
  latest?: NearPass;
  private isArmed = false;

  constructor(
    private readonly solids: Solids,
    private readonly radius: number,
  ) {}

  /** Returns whether there is a new pass. */
  look({ pose, velocity }: Motion, time: number): boolean {
    const speed = velocity.length();
    if (speed < SPEED.least) return false;
    const toward = this.nearest(pose.position);
    const gap = toward.length() - this.radius;
    this.isArmed ||= gap > REACH.clear;
    const isAhead = toward.normalize().dot(velocity) > AHEAD * speed;
    if (!this.isArmed || gap > REACH.near || isAhead) return false;
    this.isArmed = false;
    if (this.latest && time - this.latest.time < LEAST_APART) return false;
    const closeness = 1 - (0.6 * Math.max(0, gap)) / REACH.near;
    const strength = closeness * Math.min(1, speed / SPEED.full);
    this.latest = { side: pose.toLocal(toward), strength, time };
    return true;
  }

  /** Level ground, which has no edge to pass, is left out. */
  private nearest(position: Vector3): Vector3 {
    const reach = this.radius + 2 * REACH.clear;
    const toward = new Vector3(0, reach, 0);
    for (const box of solidsAlong(this.solids, position, position, this.radius + REACH.clear))
      if (offsetFrom(box, position, offset).length() < toward.length() && standsOut(this.solids, box, position))
        toward.copy(offset).negate();
    return toward;
  }
}

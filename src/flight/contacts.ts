// cannon-es has no continuous collision, so a sweep finds each hit and cannon-es only answers it.
import { Body, Sphere, Vec3 } from 'cannon-es';
import { Quaternion, Vector3 } from 'three';
import type { Bounds } from '../city/bounds';
import type { Solids } from '../city/city';
import { offsetFrom, solidsAlong, sweepBoxes } from '../city/sweep';
import type { Craft } from './craft';
import { advance, type Motion } from './integrator';
import { SolidWorld, toCannon } from './solid-world';

export interface Touch {
  /** Points out of the solid. */
  readonly normal: Vector3;
  /** Speed along the surface, in m/s. */
  readonly sliding: number;
  readonly isCrash: boolean;
}

/** The body is this much larger than the swept sphere, so that cannon-es sees the touch that the sweep stopped at. */
const SKIN = 0.001;
/** How far cannon-es may press the craft into a second solid before the sweep stops it. */
const SLACK = 0.05;
const BOUNCE = 0.12;
/** cannon-es applies its friction limit as an impulse: this is the speed lost, in m/s, in each step of contact. */
const SCRAPE_LOSS = 0.1;

const move = new Vector3();
const scratch = new Vector3();
const orientation = new Quaternion();

export class Contacts {
  private readonly world = new SolidWorld({ frictionGravity: new Vec3(0, 1, 0) });
  private readonly body: Body;

  constructor(
    private readonly solids: Solids,
    private readonly craft: Craft,
  ) {
    // Infinite inertia: a scrape slows the craft, but never snatches the pilot's aim.
    const shape = new Sphere(craft.radius + SKIN);
    this.body = new Body({ mass: 1, shape, linearDamping: 0, angularDamping: 0, fixedRotation: true });
    this.world.addBody(this.body);
    this.world.defaultContactMaterial.restitution = BOUNCE;
    this.world.defaultContactMaterial.friction = SCRAPE_LOSS;
  }

  /** Moves the craft through one step: by the integrator in free air, by cannon-es against a solid. */
  move(motion: Motion, dt: number): Touch | undefined {
    const { pose, velocity } = motion;
    const { radius, crashSpeed } = this.craft;
    move.copy(velocity).multiplyScalar(dt);
    const nearby = solidsAlong(this.solids, pose.position, pose.position, radius + 2 * move.length() + SLACK);
    const hit = sweepBoxes(nearby, pose.position, move, radius);
    if (!hit) {
      advance(motion, dt);
      return undefined;
    }
    const closing = -velocity.dot(hit.normal);
    const sliding = Math.sqrt(Math.max(0, velocity.lengthSq() - closing * closing));
    const isCrash = closing > crashSpeed;
    pose.position.addScaledVector(move, hit.share);
    if (!isCrash) this.respond(motion, nearby, dt);
    return { normal: hit.normal, sliding, isCrash };
  }

  private respond({ pose, velocity, spin }: Motion, nearby: readonly Bounds[], dt: number): void {
    const { body, world } = this;
    const { radius } = this.craft;
    world.surround(nearby.filter((box) => offsetFrom(box, pose.position, scratch).length() < radius + SKIN));
    toCannon(body.position, pose.position);
    toCannon(body.velocity, velocity);
    toCannon(body.angularVelocity, pose.toWorld(scratch.copy(spin)));
    const { x, y, z, w } = pose.orientation;
    body.quaternion.set(x, y, z, w);
    body.aabbNeedsUpdate = true;
    world.step(dt);

    move.copy(body.position).sub(pose.position);
    const free = sweepBoxes(nearby, pose.position, move, radius - SLACK)?.share ?? 1;
    pose.position.addScaledVector(move, free);
    pose.orient(orientation.copy(body.quaternion));
    velocity.copy(body.velocity);
  }
}

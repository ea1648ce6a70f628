// cannon-es has no continuous collision, so a sweep finds each hit and cannon-es only answers it.
import { Body, Sphere, Vec3 } from 'cannon-es';
import { Quaternion, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { Bounds } from '../world/bounds';
import type { Solids } from '../world/city';
import { type Hit, offsetFrom, solidsAlong, sweepBoxes } from '../world/sweep';
import { advance, type Motion } from './integrator';
import type { HullSphere, Physics } from './physics';
import { SolidWorld, toCannon } from './solid-world';
import { isOnWater } from './water';

export interface Contact {
  /** Points out of the solid. */
  readonly normal: Vector3;
  /** Speed along the surface, in m/s. */
  readonly sliding: number;
  readonly isCrash: boolean;
}

/** The body is this much larger than the swept hull, so that cannon-es sees the touch that the sweep stopped at. */
const SKIN = 0.001;
/** How far cannon-es may press the craft into a second solid before the sweep stops it. */
const SLACK = 0.05;
const BOUNCE = 0.12;
/** cannon-es applies its friction limit as an impulse: this is the speed lost, in m/s, in each step of contact. */
const SCRAPE_LOSS = 0.1;

const [start, move, scratch] = [new Vector3(), new Vector3(), new Vector3()];
const orientation = new Quaternion();

function centreOf({ place }: HullSphere, pose: AxisCamera, out: Vector3): Vector3 {
  return pose.toWorld(out.copy(place)).add(pose.position);
}

export class Contacts {
  private readonly world = new SolidWorld({ frictionGravity: new Vec3(0, 1, 0) });
  private readonly body = new Body({ mass: 1, linearDamping: 0, angularDamping: 0 });
  private readonly before = new AxisCamera();

  constructor(
    private readonly solids: Solids,
    private readonly physics: Physics,
  ) {
    const { body, world } = this;
    for (const { place, radius } of physics.hull)
      body.addShape(new Sphere(radius + SKIN), new Vec3(place.x, place.y, place.z));
    // cannon-es would take the inertia from the bounding box.
    toCannon(
      body.invInertia,
      physics.inertiaPerMass ? scratch.setScalar(1).divide(physics.inertiaPerMass) : scratch.setScalar(0),
    );
    world.addBody(body);
    world.defaultContactMaterial.restitution = physics.bounce ?? BOUNCE;
    world.defaultContactMaterial.friction = SCRAPE_LOSS;
  }

  /** Moves the craft through one step: by the integrator in free air, by cannon-es against a solid. */
  move(motion: Motion, dt: number): Contact | undefined {
    const { pose, velocity } = motion;
    const { physics, before } = this;
    const nearby = solidsAlong(
      this.solids,
      pose.position,
      pose.position,
      physics.radius + 2 * dt * velocity.length() + SLACK,
    );
    before.copy(pose);
    advance(motion, dt);
    const hit = nearby.length > 0 ? this.stopAtFirstHit(pose, nearby, 0) : undefined;
    if (!hit) return undefined;

    const closing = -hit.move.dot(hit.normal) / dt;
    const sliding = Math.sqrt(Math.max(0, hit.move.lengthSq() / dt ** 2 - closing * closing));
    const isDitched = physics.ditches && isOnWater(this.solids, hit.at, 1);
    const isCrash = closing > physics.crashSpeed || isDitched;
    if (!isCrash) this.respond(motion, nearby, dt * Math.max(0.01, 1 - hit.share));
    return { normal: hit.normal, sliding, isCrash };
  }

  /** Sweeps the hull from `before` to `pose`, and takes `pose` back to the first touch. */
  private stopAtFirstHit(
    pose: AxisCamera,
    nearby: readonly Bounds[],
    slack: number,
  ): (Hit & { at: Vector3; move: Vector3 }) | undefined {
    let first: (Hit & { at: Vector3; move: Vector3 }) | undefined;
    for (const sphere of this.physics.hull) {
      centreOf(sphere, pose, move).sub(centreOf(sphere, this.before, start));
      const hit = sweepBoxes(nearby, start, move, sphere.radius - slack);
      if (hit && !(first && first.share <= hit.share)) first = { ...hit, at: start.clone(), move: move.clone() };
    }
    if (first) pose.between(this.before, pose.clone(), first.share);
    return first;
  }

  /** The pose is at the touch. cannon-es takes it through the rest of the step in the integrator's place. */
  private respond({ pose, velocity, spin }: Motion, nearby: readonly Bounds[], dt: number): void {
    const { body, world, before, physics } = this;
    const touches = (box: Bounds): boolean =>
      physics.hull.some(
        (sphere) => offsetFrom(box, centreOf(sphere, pose, start), scratch).length() < sphere.radius + SKIN,
      );
    world.surround(nearby.filter(touches));
    toCannon(body.position, pose.position);
    toCannon(body.velocity, velocity);
    toCannon(body.angularVelocity, pose.toWorld(scratch.copy(spin)));
    const { x, y, z, w } = pose.orientation;
    body.quaternion.set(x, y, z, w);
    body.aabbNeedsUpdate = true;
    body.updateInertiaWorld(true);
    world.step(dt);

    before.copy(pose);
    pose.orient(orientation.copy(body.quaternion)).position.copy(body.position);
    this.stopAtFirstHit(pose, nearby, SLACK);
    velocity.copy(body.velocity);
    pose.toLocal(spin.copy(body.angularVelocity));
  }
}

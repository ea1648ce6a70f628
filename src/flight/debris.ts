import { Body, Sphere, Vec3 } from 'cannon-es';
import { Vector3 } from 'three';
import { GRAVITY } from '../core/constants';
import type { Point } from '../world/bounds';
import type { Solids } from '../world/city';
import { Random } from '../world/random';
import { offsetFrom, solidsAlong } from '../world/sweep';
import { SolidWorld, toCannon } from './solid-world';

export interface Cube {
  readonly position: Point;
  readonly quaternion: Point & { readonly w: number };
  readonly size: number;
}

const COUNT = 40;
const SCATTER = { slowest: 4, fastest: 15, offWall: 7, spin: 12, keptShare: 0.2 } as const;
/** Seen from so far back, a true fall looks weightless. */
const WEIGHT = 2.5;
const REACH = 30;
const MOST_SOLIDS = 10;
/** Cubes pass through each other, and hit only the city. */
const CUBES = 2;

/** The burst of cubes that a crashed craft becomes. */
export class Debris {
  readonly cubes: Cube[] = [];
  private readonly world = new SolidWorld({ gravity: new Vec3(0, -WEIGHT * GRAVITY, 0) });

  constructor(solids: Solids, at: Vector3, velocity: Vector3, normal: Vector3, seed: number) {
    const random = new Random(seed);
    const anyWay = (): Vector3 => new Vector3(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1));
    const distance = new Vector3();
    const nearest = solidsAlong(solids, at, at, REACH)
      .map((box) => ({ box, gap: offsetFrom(box, at, distance).length() }))
      .sort((a, b) => a.gap - b.gap);
    // Without all of the ground, cubes would fall into a hill.
    this.world.surround(nearest.map(({ box }) => box).filter((box, i) => i < MOST_SOLIDS || box.isGround));
    this.world.defaultContactMaterial.restitution = 0.35;

    const glance = velocity.clone().projectOnPlane(normal).multiplyScalar(SCATTER.keptShare);
    for (let i = 0; i < COUNT; i++) {
      const size = random.between(0.35, 1.15);
      // Spheres tumble much as cubes do, at a fraction of the cost.
      const body = new Body({
        mass: 1,
        shape: new Sphere(0.6 * size),
        collisionFilterGroup: CUBES,
        collisionFilterMask: 1,
      });
      const outward = anyWay().setLength(random.between(SCATTER.slowest, SCATTER.fastest));
      toCannon(body.position, anyWay().multiplyScalar(0.7).add(at));
      toCannon(body.velocity, outward.addScaledVector(normal, SCATTER.offWall).add(glance));
      toCannon(body.angularVelocity, anyWay().multiplyScalar(SCATTER.spin));
      this.world.addBody(body);
      this.cubes.push({ position: body.position, quaternion: body.quaternion, size });
    }
  }

  step(dt: number): void {
    this.world.step(dt);
  }
}

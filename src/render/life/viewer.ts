// Decides what of the scenery one view shows. A model shrinks away with distance, as the city's boxes do, so that none pops.
import { type Frustum, MathUtils, Quaternion, Sphere, Vector3 } from 'three';
import { WORLD_UP } from '../../camera/axis-camera';
import type { Point } from '../../world/bounds';
import type { Batch } from '../batch';
import type { Coverage } from '../coverage';

/** A box of a model whose nose is along +x. */
export interface Part {
  readonly size: Vector3;
  readonly middle: Vector3;
  /** A number under 4 picks one of the model's own paints. */
  readonly colour: number;
  /** The share of the model's range to which it is drawn. */
  readonly detail: number;
  /** How much it glows at night, 0..1. */
  readonly glow: number;
}

type Triple = readonly [number, number, number];

/** `foot` is the middle of its underside. */
export function part(size: Triple, foot: Triple, colour: number, detail = 1, glow = 0): Part {
  const middle = new Vector3(foot[0], foot[1] + size[1] / 2, foot[2]);
  return { size: new Vector3(...size), middle, colour, detail, glow };
}

export const NOSE = new Vector3(1, 0, 0);
const OWN_PAINTS = 4;
/** Things shrink from this share of their range. */
const WHOLE_TO = 0.75;
const LIT_WINDOW = 0xffc878;
/** How far into the night windows light up. */
const LIT_FROM = 0.25;

const sphere = new Sphere();
const size = new Vector3();
const placing = { position: new Vector3(), orientation: new Quaternion() };

/** The turn that brings a model's nose round to this way. */
export function heading(east: number, south: number, out: Quaternion): Quaternion {
  return out.setFromAxisAngle(WORLD_UP, Math.atan2(-south, east));
}

export class Viewer {
  /** `arrival` is 0..1: it scales everything. */
  constructor(
    readonly batch: Batch,
    readonly frustum: Frustum,
    readonly coverage: Coverage,
    private readonly arrival = 1,
  ) {}

  /** How far off a place is, as a share of `range`. A parallel view has no distance, and shows all that it covers. */
  awayOf({ x, y, z }: Point, range: number): number {
    const { centre, parallel, reach } = this.coverage;
    const overGround = (x - centre.x) ** 2 + (z - centre.z) ** 2;
    if (parallel) return Math.max(0, Math.sqrt(overGround) / reach - WHOLE_TO) / (1 - WHOLE_TO);
    return Math.sqrt(overGround + (y - centre.y) ** 2) / range;
  }

  /** 1 near by, and 0 from an `away` of 1. */
  presence(away: number): number {
    return this.arrival * (1 - MathUtils.smoothstep(away, WHOLE_TO, 1));
  }

  isInView({ x, y, z }: Point, radius: number): boolean {
    sphere.center.set(x, y, z);
    sphere.radius = radius;
    return this.frustum.intersectsSphere(sphere);
  }

  addModel(parts: readonly Part[], at: Vector3, turn: Quaternion, away: number, paints: readonly number[]): void {
    const { boxes, night } = this.batch;
    const whole = this.presence(away);
    placing.orientation.copy(turn);
    for (const { size: full, middle, colour, detail, glow } of parts) {
      const scale = detail === 1 ? whole : this.presence(away / detail);
      if (scale === 0) continue;
      placing.position.copy(middle).multiplyScalar(whole).applyQuaternion(turn).add(at);
      const paint = colour < OWN_PAINTS ? paints[colour] : colour;
      const isLit = glow > 0 && night > LIT_FROM;
      boxes.add(placing, size.copy(full).multiplyScalar(scale), isLit ? LIT_WINDOW : paint, isLit ? glow * night : 0);
    }
  }
}

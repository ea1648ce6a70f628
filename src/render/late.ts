// What is drawn only once the game can be played.
import type { Vector3 } from 'three';
import { LateMovers } from './late-movers';
import type { Stage } from './stage';
import type { Uniforms } from './uniforms';

export type { Cabin } from './cockpit/cabin';
export { Cabins } from './cockpit/cabins';

export function load(stage: Stage, uniforms: Uniforms, origin: Vector3): LateMovers {
  return new LateMovers(stage, uniforms, origin);
}

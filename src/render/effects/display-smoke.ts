import { MathUtils, Vector3 } from 'three';
import { type Puff, SMOKE } from '../../sim/smoke';
import type { Batch } from '../batch';
import type { DrawnActor } from '../picture';
import type { Brush } from '../sprites';
import { scatter } from './scatter';

/** In metres: its radius at first, and how that and its wandering grow with the root of its age. */
const PLUME = { radius: 0.45, growth: 1.15, wander: 0.45, opacity: 0.8 } as const;
/** In its own radii from the eye. Nearer, it would fill the picture, and cost as much as all the rest. */
const CLEAR = { within: 2.5, beyond: 7 } as const;
const BRUSH: Brush = { kind: 'pale', colour: 0xffffff };

const [older, newer] = [new Vector3(), new Vector3()];

function placeOf(puff: Puff, now: number, out: Vector3): Vector3 {
  const age = now - puff.time;
  const wandering = scatter(Math.round(puff.time / SMOKE.interval));
  return out
    .copy(puff.position)
    .addScaledVector(puff.wind, age)
    .addScaledVector(wandering, PLUME.wander * Math.sqrt(age));
}

export function addDisplaySmoke({ sprites, eye }: Batch, { smoke, time, craft, figure: { pose } }: DrawnActor): void {
  const { puffs } = smoke;
  for (const [i, puff] of puffs.entries()) {
    const next = puffs[i + 1];
    if (next ? next.isFirst : !smoke.isOn) continue;
    placeOf(puff, time, older);
    if (next) placeOf(next, time, newer);
    else pose.toWorld(newer.fromArray(craft.model.smoke ?? [0, 0, 0])).add(pose.position);
    const age = time - puff.time;
    const radius = PLUME.radius + PLUME.growth * Math.sqrt(age);
    const presence = MathUtils.smoothstep(older.distanceTo(eye) / radius, CLEAR.within, CLEAR.beyond);
    sprites.line(newer, older, radius, BRUSH, PLUME.opacity * presence * (1 - age / SMOKE.life));
  }
}

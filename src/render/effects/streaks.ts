// What shows the air going by.
import { MathUtils, Vector3 } from 'three';
import type { Batch } from '../batch';
import type { DrawnActor, Rush } from '../picture';
import type { Brush } from '../sprites';
import { scatter } from './scatter';

const { smoothstep, euclideanModulo } = MathUtils;

/** They hang in a cube of this side, in metres, that repeats through all the air. */
const MOTES = { count: 240, side: 56, radius: 0.022, opacity: 0.4 } as const;
/** In m/s: they begin to show, and are at their plainest. */
const SPEED = { from: 8, full: 100 } as const;
/** In seconds of travel: a streak's length, and what boost adds. */
const EXPOSURE = { plain: 0.035, boost: 0.035 } as const;
/** In metres from the line of flight. The middle of the picture is left clear. */
const CLEARING = { from: 2, to: 6 } as const;
const FLICK = { seconds: 0.3, streaks: 9, aside: 3.2, spread: 2.2, ahead: 16, length: 7, radius: 0.09 } as const;

const MOTE: Brush = { kind: 'light', colour: 0xfff6e8 };
const FLICK_LIGHT: Brush = { kind: 'light', colour: 0xffe2b0 };

const [head, tail, way] = [new Vector3(), new Vector3(), new Vector3()];

export function addMotes(
  { sprites, eye, density, speedEffects, night }: Batch,
  { velocity }: Rush,
  boost: number,
): void {
  const { side } = MOTES;
  const strength = speedEffects * Math.sqrt(smoothstep(velocity.length(), SPEED.from, SPEED.full)) * (1 - 0.4 * night);
  if (strength === 0) return;
  way.copy(velocity).normalize();
  // The cube lies ahead of the eye, since that is where it looks.
  const corner = eye
    .clone()
    .addScaledVector(way, side / 3)
    .subScalar(side / 2);
  const wrapped = (share: number, from: number): number => from + euclideanModulo((share * side) / 2 - from, side);
  for (let i = 0; i < MOTES.count * density; i++) {
    const { x, y, z } = scatter(i);
    head.set(wrapped(x, corner.x), wrapped(y, corner.y), wrapped(z, corner.z));
    const fromMiddle =
      tail
        .subVectors(head, corner)
        .subScalar(side / 2)
        .length() /
      (side / 2);
    const aside = tail.subVectors(head, eye).cross(way).length();
    const presence = (1 - smoothstep(fromMiddle, 0.75, 1)) * smoothstep(aside, CLEARING.from, CLEARING.to);
    tail.copy(head).addScaledVector(velocity, EXPOSURE.plain + EXPOSURE.boost * boost);
    sprites.line(head, tail, MOTES.radius, MOTE, MOTES.opacity * (1 + boost) * strength * presence);
  }
}

/** Light flicks by on the side that was close. */
export function addNearPass({ sprites, speedEffects }: Batch, { nearPass, time, figure: { pose } }: DrawnActor): void {
  const share = nearPass ? (time - nearPass.time) / FLICK.seconds : 1;
  if (!nearPass || share >= 1) return;
  for (let i = 0; i < FLICK.streaks; i++) {
    const { x, y, z } = scatter(i + Math.round(100 * nearPass.time));
    head
      .set(x, y, 0)
      .multiplyScalar(FLICK.spread)
      .projectOnPlane(nearPass.side)
      .addScaledVector(nearPass.side, FLICK.aside);
    head.z = -FLICK.ahead * (1 - share) * (0.6 + 0.4 * z);
    pose.toWorld(head).add(pose.position);
    tail.copy(head).addScaledVector(pose.n, FLICK.length);
    sprites.line(head, tail, FLICK.radius, FLICK_LIGHT, speedEffects * nearPass.strength * (1 - share * share));
  }
}

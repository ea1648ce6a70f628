import type { AxisCamera } from '../camera/axis-camera';
import type { Picture } from './picture';

/** A rig eases toward rest for ever, and by this much it no longer moves a pixel. */
const UNSEEN = 1e-5;

const numbersOf = (pose: AxisCamera): number[] => [...pose.position, ...pose.orientation];

function partsOf(picture: Picture): unknown[] {
  const { time, view, inset, subject, ghosts, side, wreck, markers, speedEffects, sky, isGentle } = picture;
  const views = inset ? [view, inset.view] : [view];
  const { left, top, width, height } = inset?.box ?? {};
  return [
    ...[time, subject.craft, picture.livery, picture.finds !== undefined, side, wreck, speedEffects],
    ...[markers?.gates[0], left, top, width, height],
    ...[sky.hour, sky.blown, sky.onCourse, isGentle, ...Object.values(sky.climate)],
    ...views.flatMap(({ camera, projection }) => [...numbersOf(camera), ...projection.elements]),
    ...[subject, ...ghosts.map(({ actor }) => actor)].flatMap(({ figure }) => numbersOf(figure.pose)),
  ];
}

const isSame = (a: unknown, b: unknown): boolean =>
  typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) < UNSEEN : a === b;

/** Knows when a frame would be the last one again, as while paused, so that it need not be drawn. */
export class Stillness {
  private drawn: readonly unknown[] = [];

  /** `means` are whatever else decides the pixels. When this is false, the frame must be drawn. */
  holds(picture: Picture, means: readonly unknown[]): boolean {
    const parts = picture.isStill ? [...means, ...partsOf(picture)] : [];
    const holds =
      parts.length > 0 && parts.length === this.drawn.length && parts.every((part, i) => isSame(part, this.drawn[i]));
    if (!holds) this.drawn = parts;
    return holds;
  }
}

// The HUD's marks are drawn in units of its own, from the middle of the picture, with y down.
import type { ComponentChildren, JSX } from 'preact';
import { MathUtils, Vector2, Vector3 } from 'three';
import type { View } from '../../camera/view';

/** From the middle to the nearest edge of the picture. */
export const HALF_SPAN = 500;
/** What lies within this of the middle is on screen, whatever the window's shape. */
const IN_VIEW = 470;

const local = new Vector3();

export function Drawing({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg viewBox={`${-HALF_SPAN} ${-HALF_SPAN} ${2 * HALF_SPAN} ${2 * HALF_SPAN}`} aria-hidden="true">
      {children}
    </svg>
  );
}

/** The distance to the picture's plane, in HUD units. */
export function focalLengthOf({ projection: { elements } }: View): number {
  return HALF_SPAN * Math.max(elements[0], elements[5]);
}

/** A place along the eye's own axes. The result is valid until the next call. */
export function seenFrom({ camera }: View, place: Vector3): Vector3 {
  return camera.toLocal(local.subVectors(place, camera.position));
}

/** Where a place lies in the picture. Nothing, if it may be out of sight. */
export function onScreen(place: Vector3, view: View): Vector2 | undefined {
  const { x, y, z } = seenFrom(view, place);
  const focalLength = focalLengthOf(view);
  const isInView = Math.hypot(x, y) * focalLength < -z * IN_VIEW;
  return isInView ? new Vector2(x, -y).multiplyScalar(focalLength / -z) : undefined;
}

export const translation = (x: number, y: number): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export const rotation = (radians: number): string => `rotate(${MathUtils.radToDeg(radians).toFixed(2)})`;

/** The transform that puts a mark on a place, if that is ahead of the eye. */
export function translationTo(place: Vector3 | undefined, view: View): string | undefined {
  if (!place) return undefined;
  const { x, y, z } = seenFrom(view, place);
  const scale = focalLengthOf(view) / -z;
  return z < 0 ? translation(scale * x, -scale * y) : undefined;
}

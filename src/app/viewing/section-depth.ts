// Where a parallel picture begins. It shows what lies behind its camera too, which may be a whole range of mountains.
import type { Vector3 } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import { raySlant } from '../../camera/view';
import { CHUNK_SIZE } from '../../world/chunk';
import type { Solids } from '../../world/city';

/** A sight that falls less steeply than this would run under the land before it reached the picture's edge. */
const LEVEL_SIGHT = 0.12;
/** In metres behind the camera: land is sought in steps, as far as `furthest`, and is in the way from `foreground`. */
const BEHIND = { step: 300, foreground: 2100, furthest: 8400 } as const;
/** No land is higher. */
const PEAKS = 3500;

/** How far before the camera the picture is cut, if it is. `width` and `height` are the picture's, in metres. */
export function sectionDepth(
  solids: Solids,
  camera: AxisCamera,
  depthScale: number,
  width: number,
  height: number,
): number | undefined {
  const { u, v, n, position } = camera;
  const axis = (['x', 'z'] as const).find((name) => Math.abs(n[name]) > 1 - 1e-9);
  // An endless city has no outside, so an elevation begins at the nearest avenue, where it cuts no building.
  if (axis && depthScale === 0)
    return (position[axis] - CHUNK_SIZE * Math.round(position[axis] / CHUNK_SIZE)) * n[axis];

  const ray = camera.toWorld(raySlant(depthScale));
  const steps = Array.from({ length: BEHIND.furthest / BEHIND.step + 1 }, (_, i) => i * BEHIND.step);
  const lowerEdge = (behind: number): Vector3[] =>
    [-0.5, -0.25, 0, 0.25, 0.5].map((across) =>
      position
        .clone()
        .addScaledVector(ray, -behind)
        .addScaledVector(u, across * width)
        .addScaledVector(v, -height / 2),
    );
  const foreground = steps.filter((behind) => behind <= BEHIND.foreground);
  if (-ray.y < LEVEL_SIGHT)
    return foreground.flatMap(lowerEdge).some(({ x, z }) => solids.groundAt(x, z) > 0) ? 0 : undefined;

  /** How far the land rises into the picture. The sea never does. */
  const riseAt = (behind: number): number =>
    Math.max(
      ...lowerEdge(behind).map(({ x, y, z }) => (y > PEAKS ? -Infinity : (solids.groundAt(x, z) || -Infinity) - y)),
    );
  if (!steps.some((behind) => behind > BEHIND.foreground && riseAt(behind) > 0)) return undefined;
  // Far mountains would hide the subject, so it begins in the valley before them.
  const clearances = foreground.map((behind) =>
    Math.min(...lowerEdge(behind).map(({ x, y, z }) => y - solids.groundAt(x, z))),
  );
  return -foreground[clearances.indexOf(Math.max(...clearances))];
}

import { MathUtils } from 'three';
import type { Route } from '../courses/course';
import type { GuideMark } from './status';

/** In metres. */
const SPACING = 14;
const COUNT = 26;

/** The marks that show a route's line, from `distance` along it. Each keeps its place as the craft goes by. */
export function guideAlong({ line, distances, easing }: Route, distance: number, scale = 1): GuideMark[] {
  const spacing = SPACING * scale;
  const first = Math.ceil(distance / spacing);
  const count = MathUtils.clamp(Math.ceil(distances[distances.length - 1] / spacing) - first, 0, COUNT);
  return Array.from({ length: count }, (_, i) => {
    const along = (first + i) * spacing;
    return { position: line.pointAt(along), ease: easing?.[line.indexAt(along)] ?? 0 };
  });
}

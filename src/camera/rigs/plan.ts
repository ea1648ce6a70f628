import { SKYLINE_LIMIT } from '../../world/chunk';
import { View } from '../view';

/** Straight down on (x, z), with `heading` at the top, and `span` metres from top to bottom. */
export function planView(x: number, z: number, heading: number, span: number, aspect: number): View {
  const view = new View();
  view.camera.face(heading, -Math.PI / 2).position.set(x, SKYLINE_LIMIT, z);
  view.parallel(span, aspect);
  return view;
}

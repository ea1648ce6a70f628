import { View } from '../../src/camera/view';

/** A sight with nothing outside it, and nothing behind its horizon. */
export const everywhereFrom = (eye) => ({ eye, sees: () => true, seesPrism: () => true });

/** A wide lens at `eye` that looks along `way`. */
export function viewFrom(eye, way) {
  const view = new View();
  view.camera.lookAt(eye, eye.clone().add(way));
  view.perspective(1.3, 16 / 9);
  return view;
}

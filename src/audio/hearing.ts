import { MathUtils } from 'three';
import type { Frame } from '../app/frame';

/** How the craft sounds from where the eye is. */
export interface Hearing {
  /** −1 is left. */
  readonly pan: number;
  readonly gain: number;
  /** The factor on every pitch. */
  readonly doppler: number;
}

/** In m/s. */
export const SPEED_OF_SOUND = 343;
/** In metres. Nearer than this it gets no louder, and further it falls as one over the distance. */
const FULL_WITHIN = 30;
const LOUDEST = 2.3;
const WIDEST_PAN = 0.9;
/** In m/s. A craft that is slower stays nearer the middle. */
const SLOWEST_PASS = 10;

/** Only the fly-by stands apart from the craft. Every other view travels with it. */
export function hearingOf({ scene, camera: { view, chosen } }: Pick<Frame, 'scene' | 'camera'>): Hearing | undefined {
  if (chosen !== 'flyby') return undefined;
  const { pose, velocity } = scene.subject.figure;
  const toCraft = pose.position.clone().sub(view.camera.position);
  const distance = toCraft.length();
  // The eye tracks the craft, so the ears are those of someone who faces its path, and it crosses from one to the other.
  const crossing = velocity.dot(view.camera.u);
  const receding = velocity.dot(toCraft.normalize());
  return {
    pan: MathUtils.clamp(
      (Math.sign(crossing) * receding) / Math.max(velocity.length(), SLOWEST_PASS),
      -WIDEST_PAN,
      WIDEST_PAN,
    ),
    gain: LOUDEST * Math.min(1, FULL_WITHIN / distance),
    doppler: SPEED_OF_SOUND / (SPEED_OF_SOUND + receding),
  };
}

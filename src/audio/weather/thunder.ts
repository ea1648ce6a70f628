// Each strike's sound spreads from its channel, and is heard when it reaches the eye.
import { MathUtils, Vector3 } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import { Random } from '../../world/random';
import { type Strike, strikeIn, turnAt } from '../../world/weather/lightning';
import { SPEED_OF_SOUND } from '../hearing';
import type { Shot } from '../shots';
import type { Moment } from './outdoors';

export const THUNDER_FILES = ['thunder-crack', 'thunder-roll'] as const;
/** A storm that has grown less than this has no thunder. */
const LEAST_STORM = 0.5;
/** In seconds. When the eye jumps to where a sound has passed by longer ago than this, it has missed it. */
const MISSED_AFTER = 0.3;
/** In metres: it is whole up to `near`, and the air has taken all of it by `far`. */
const CRACK = { loudest: 0.42, near: 800, far: 3000 } as const;
/** In metres: it is halved at `halvedAt`, and at its lowest from `far`. */
const ROLL = { loudest: 0.42, halvedAt: 3500, far: 6000, rate: [1, 0.62] } as const;
/** A roll is played twice, this far to each side and at rates that differ by up to this share, so no two are alike. */
const SPREAD = { pan: 0.4, rate: 0.22 } as const;
const WIDEST_PAN = 0.55;

const toward = new Vector3();

/** From the eye to the nearest point of the channel, which runs from the cloud down to the ground. */
function wayTo({ x, y, z }: Strike, eye: Vector3): Vector3 {
  return toward.set(x, Math.min(y, eye.y), z).sub(eye);
}

function thunderOf(strike: Strike, { position, u }: AxisCamera, storm: number): Shot[] {
  const [crackFile, rollFile] = THUNDER_FILES;
  const random = new Random(strike.seed);
  const way = wayTo(strike, position);
  const distance = way.length();
  const pan = WIDEST_PAN * way.normalize().dot(u);
  const rate = MathUtils.lerp(...ROLL.rate, Math.min(1, distance / ROLL.far));
  const rolls = [-1, 1].map((side) => ({
    file: rollFile,
    volume: (storm * ROLL.loudest) / (1 + distance / ROLL.halvedAt),
    rate: rate * (1 + side * SPREAD.rate * random.between(0.2, 1)),
    pan: pan + side * SPREAD.pan,
  }));
  const volume = storm * CRACK.loudest * (1 - MathUtils.smoothstep(distance, CRACK.near, CRACK.far));
  return volume > 0 ? [{ file: crackFile, volume, rate: rate * random.between(0.9, 1.15), pan }, ...rolls] : rolls;
}

export class Thunder {
  /** The strikes that have been seen, and are not yet heard. */
  private coming: Strike[] = [];

  forget(): void {
    this.coming = [];
  }

  /** What arrives between `from` and this moment, which is less than a turn later. */
  hear({ scene, sky, camera: { view }, cityTime }: Moment, from: number): Shot[] {
    const { storm } = sky.climate;
    if (storm < LEAST_STORM) {
      this.forget();
      return [];
    }
    const eye = view.camera.position;
    // A turn ends with a lull, so none of the last one's is passed over.
    const latest = strikeIn(scene.city.geography, sky, turnAt(cityTime), eye);
    if (latest.time > from && latest.time <= cityTime) this.coming.push(latest);
    // A photo's camera can fly toward a strike while the clock stands.
    if (cityTime === from) return [];
    const arrival = (strike: Strike): number => strike.time + wayTo(strike, eye).length() / SPEED_OF_SOUND;
    const arrived = this.coming.filter((strike) => arrival(strike) <= cityTime);
    this.coming = this.coming.filter((strike) => !arrived.includes(strike));
    return arrived
      .filter((strike) => arrival(strike) > from - MISSED_AFTER)
      .flatMap((strike) => thunderOf(strike, view.camera, storm));
  }
}

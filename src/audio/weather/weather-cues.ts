// The weather's sounds that are played once.
import type { City } from '../../world/city';
import type { Shot } from '../shots';
import { callFiles, callsBetween } from './calls';
import type { Moment, Outdoors } from './outdoors';
import { THUNDER_FILES, Thunder } from './thunder';

/** In seconds of the city's clock. A slow frame of a fast replay is shorter, so a longer step is a jump. */
const LONGEST_STEP = 1.5;

/** The files to have ready. */
export function weatherFiles({ sky }: Moment, outdoors: Outdoors): string[] {
  return [...callFiles(outdoors), ...(sky.climate.storm > 0 ? THUNDER_FILES : [])];
}

export class WeatherCues {
  private readonly thunder = new Thunder();
  private time = 0;
  private city?: City;

  /** What has sounded since the last call. Nothing is made up for after a jump. */
  hear(moment: Moment, outdoors: Outdoors): Shot[] {
    const { cityTime, scene } = moment;
    const from = this.time;
    const isJump = scene.city !== this.city || cityTime < from || cityTime > from + LONGEST_STEP;
    [this.time, this.city] = [cityTime, scene.city];
    if (isJump) {
      this.thunder.forget();
      return [];
    }
    return [...this.thunder.hear(moment, from), ...callsBetween(outdoors, from, cityTime)];
  }
}

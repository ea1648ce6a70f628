import type { Vector3 } from 'three';

export interface Puff {
  /** Where it was left. The wind has carried it since. */
  readonly position: Vector3;
  readonly wind: Vector3;
  readonly time: number;
  /** The smoke was off before it. */
  readonly isFirst: boolean;
}

/** In seconds. It lasts long enough to be flown through at the bottom of a loop. */
export const SMOKE = { life: 24, interval: 0.1 } as const;

/** The trail that a display aeroplane draws. */
export class Smoke {
  isOn = false;
  /** The oldest first. */
  readonly puffs: Puff[] = [];
  private isBroken = true;

  /** The next puff does not join the last. */
  cut(): void {
    this.isBroken = true;
  }

  /** `leave` says where a puff would now be left, and in what wind. */
  step(time: number, leave: () => Pick<Puff, 'position' | 'wind'>): void {
    const { puffs } = this;
    if (puffs.length > 0 && time - puffs[0].time > SMOKE.life) puffs.shift();
    if (!this.isOn) this.cut();
    else if (this.isBroken || time - puffs[puffs.length - 1].time >= SMOKE.interval) {
      puffs.push({ ...leave(), time, isFirst: this.isBroken });
      this.isBroken = false;
    }
  }
}

import type { Vector3 } from 'three';
import type { Instruments } from '../flight/physics';
import type { Actor } from './actor';
import type { Arrival } from './arrival';

/** In seconds: between two moments, and how far back they are kept. */
const KEPT = { every: 0.2, seconds: 90 } as const;
/** In seconds after the last touch. Still in the air then, the craft has gone round. */
const GONE_ROUND = 10;

export interface Moment extends Instruments {
  readonly time: number;
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly bank: number;
  /** Of the wheels, in metres. */
  readonly height: number;
}

/** An approach as it was flown, up to its touchdown and through the roll, or up to a crash. */
export interface Flown {
  readonly moments: Moment[];
  readonly arrival?: Arrival;
  readonly isCrash?: boolean;
  /** It was a crash that came of no approach. */
  readonly isStray?: boolean;
}

/** Keeps the last of a flight, so that a landing can be drawn and explained. */
export class ApproachLog {
  /** The latest that ended on the ground. */
  landed?: Flown;
  private recent: Moment[] = [];
  private last?: Moment;

  /** That one, unless the craft has flown on since: then the flight up to now. */
  get flown(): Flown {
    const { landed, recent } = this;
    const isLatest = landed && (recent.at(-1)?.time ?? 0) - (landed.moments.at(-1)?.time ?? 0) < GONE_ROUND;
    return isLatest ? landed : { moments: recent };
  }

  /** The craft has been put somewhere else. */
  cut(): void {
    this.recent = [];
  }

  note({ time, motion: { pose, velocity }, arrival }: Actor, instruments: Instruments, height: number): void {
    const { recent } = this;
    const moment = {
      time,
      position: pose.position.clone(),
      velocity: velocity.clone(),
      bank: pose.bank,
      height,
      ...instruments,
    };
    this.last = moment;
    if (arrival && arrival !== this.landed?.arrival) this.landed = { moments: [...recent, moment], arrival };
    if (time - (recent.at(-1)?.time ?? -Infinity) < KEPT.every) return;
    if (recent.push(moment) > KEPT.seconds / KEPT.every) recent.shift();
    this.rolling?.moments.push(moment);
  }

  /** `wasLanding` tells an approach that went wrong from any other crash. */
  crash(wasLanding: boolean): void {
    const { moments, arrival } = this.rolling ?? { moments: this.recent };
    this.landed = {
      moments: moments.concat(this.last ?? []),
      arrival,
      isCrash: true,
      isStray: !arrival && !wasLanding,
    };
  }

  private get rolling(): Flown | undefined {
    const { landed, last } = this;
    if (!landed?.arrival || landed.arrival.isOver || landed.isCrash || !last) return undefined;
    const touched = landed.moments.findLast(({ isOnGround }) => isOnGround)?.time ?? landed.arrival.time;
    return last.time - touched < GONE_ROUND && landed.moments.length < (2 * KEPT.seconds) / KEPT.every
      ? landed
      : undefined;
  }
}

import { Vector3 } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import type { City } from '../city/city';
import { type Assist, type Controls, NEUTRAL } from '../flight/controls';
import { Flyer } from '../flight/flyer';
import { Flight, STEP } from './flight';
import { findStart, type Start, type StartWish } from './start';

export type Phase = 'loading' | 'title' | 'flying' | 'paused' | 'crashed';

/** A longer frame drops its backlog, so that a stall never becomes a leap. */
const LONGEST_FRAME = 0.25;
/** Keeps rounding from putting off a step that is due exactly now. */
const ROUNDING = 1e-7;

/** The seconds of a frame that count. */
export function frameTime(elapsed: number): number {
  return elapsed > 0 ? Math.min(elapsed, LONGEST_FRAME) : 0;
}

/** The phases, and the fixed-step clock that runs a flight. It needs no browser. */
export class Game {
  readonly start: Start;
  flight: Flight;
  /** The craft as this frame shows it, between two steps. */
  readonly pose: AxisCamera;
  readonly velocity = new Vector3();
  controls = NEUTRAL;
  /** Seconds that the city has been in motion, the title's included. */
  sceneTime = 0;
  private stage: Exclude<Phase, 'crashed'> = 'loading';
  private wantsToFly = false;
  private backlog = 0;

  constructor(
    readonly city: City,
    wish: StartWish,
    public assist: Assist,
  ) {
    const craft = new Flyer();
    this.start = findStart(city, wish, craft.radius);
    this.flight = new Flight(city, craft, this.start.pose);
    this.pose = this.start.pose.clone();
  }

  get phase(): Phase {
    return this.stage === 'flying' && this.flight.wreck ? 'crashed' : this.stage;
  }

  /** Flying or crashed: time runs and no menu is open. */
  get isUnderWay(): boolean {
    return this.stage === 'flying';
  }

  finishLoading(): void {
    if (this.stage === 'loading') this.stage = this.wantsToFly ? 'flying' : 'title';
  }

  /** Starts or resumes. Asked while loading, it takes effect as soon as the city is there. */
  fly(): void {
    if (this.stage === 'loading') this.wantsToFly = true;
    else this.stage = 'flying';
  }

  pause(): void {
    this.wantsToFly = false;
    if (this.stage === 'flying') this.stage = 'paused';
  }

  restart(): void {
    this.flight = new Flight(this.city, new Flyer(), this.start.pose);
    this.backlog = 0;
    this.fly();
  }

  advance(elapsed: number, controls: Controls): void {
    const seconds = frameTime(elapsed);
    const { flight } = this;
    this.controls = this.isUnderWay ? controls : NEUTRAL;
    if (this.stage !== 'paused') this.sceneTime += seconds;
    if (this.isUnderWay) {
      for (this.backlog += seconds; this.backlog > STEP - ROUNDING; this.backlog -= STEP) {
        flight.step(controls, this.assist);
      }
    }
    this.pose.between(flight.previous, flight.motion.pose, Math.max(0, this.backlog / STEP));
    this.velocity.copy(flight.motion.velocity);
  }
}

import { Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { City } from '../city/city';
import { type Assist, type Controls, NEUTRAL } from '../flight/controls';
import type { CraftName } from '../flight/craft';
import { CRAFTS } from '../flight/crafts';
import { Flight, STEP } from './flight';
import { findStart, type Start, type StartKind, type StartWish } from './start';
import { gradeTouchdown, type Touchdown } from './touchdown';

export type Phase = 'loading' | 'title' | 'flying' | 'paused' | 'crashed';

export interface Rules {
  readonly craft: CraftName;
  readonly start: StartKind;
  readonly assist: Assist;
  /** The mean wind aloft, in m/s. */
  readonly wind: number;
}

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
  start!: Start;
  flight!: Flight;
  /** The craft as this frame shows it, between two steps. */
  readonly pose = new AxisCamera();
  readonly velocity = new Vector3();
  controls = NEUTRAL;
  /** Seconds that the city has been in motion, the title's included. */
  sceneTime = 0;
  private stage: Exclude<Phase, 'crashed'> = 'loading';
  private wantsToFly = false;
  private backlog = 0;

  constructor(
    readonly city: City,
    private readonly wish: StartWish,
    private rules: Rules,
  ) {
    this.reset();
  }

  get assist(): Assist {
    return this.rules.assist;
  }

  /** The last landing of this flight, graded. */
  get touchdown(): Touchdown | undefined {
    const { arrival } = this.flight;
    return arrival && gradeTouchdown(this.city.character, arrival.position, arrival.velocity);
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
    this.reset();
    this.fly();
  }

  /** Another craft or start begins a new flight. The rest applies to this one. */
  follow(rules: Rules): void {
    const isNewFlight = rules.craft !== this.rules.craft || rules.start !== this.rules.start;
    this.rules = rules;
    if (isNewFlight) this.reset();
  }

  advance(elapsed: number, controls: Controls): void {
    const seconds = frameTime(elapsed);
    const { flight } = this;
    this.controls = controls;
    if (this.stage !== 'paused') this.sceneTime += seconds;
    if (this.isUnderWay) {
      for (this.backlog += seconds; this.backlog > STEP - ROUNDING; this.backlog -= STEP) {
        flight.step(controls, this.assist);
      }
    }
    this.pose.between(flight.previous, flight.motion.pose, Math.max(0, this.backlog / STEP));
    this.velocity.copy(flight.motion.velocity);
  }

  private reset(): void {
    const craft = CRAFTS[this.rules.craft](this.city, () => this.rules.wind);
    this.start = findStart(this.city, craft, this.rules.start, this.wish);
    this.flight = new Flight(this.city, craft, this.start);
    this.backlog = 0;
    this.pose.copy(this.flight.motion.pose);
    this.velocity.copy(this.flight.motion.velocity);
  }
}

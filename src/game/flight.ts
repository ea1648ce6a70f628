import type { Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../camera/axis-camera';
import type { Solids } from '../city/city';
import { Aeroplane } from '../flight/aeroplane/aeroplane';
import { Contacts } from '../flight/contacts';
import { type Assist, type Controls, limited, NEUTRAL } from '../flight/controls';
import type { Craft, Levers } from '../flight/craft';
import { accelerate, type Drive, Motion } from '../flight/integrator';
import { type Arrival, ArrivalWatch } from './arrival';
import { raised, type Start } from './start';
import { Trail } from './trail';
import { Wreck } from './wreck';

export const STEP = 1 / 120;
/** From a crash until flight resumes, in seconds. */
export const CRASH_TIME = 1.5;
/** Sliding this fast, in m/s, is the loudest scrape. */
const FULL_SCRAPE = 50;
/** Bridges the little bounces of a scrape, in 1/s. */
const SCRAPE_FADE = 9;
export const SCRAPING = 0.05;

export const WAKE = { spacing: 25, most: 800 } as const;
/** The seconds that a craft must last with hands off: from a start or a gate, and after a crash in the open. */
export const SAFE_SECONDS = { start: 3.5, resume: 7 } as const;

/** One craft in one city, from a start until a restart. */
export class Flight {
  readonly motion = new Motion();
  /** The pose one step ago, for frames to interpolate from. */
  readonly previous = new AxisCamera();
  crashes = 0;
  /** Of a solid, crashes included. A scrape with its little bounces is one. */
  touches = 0;
  isTouching = false;
  /** Puts the craft back after a crash. */
  resume = (assist: Assist): void => this.resumeOnTrail(assist);
  wreck?: Wreck;
  /** What the craft supplied in the last step. */
  drive?: Drive;
  /** Where it has been, for the map. */
  readonly wake: Vector3[] = [];
  /** 0..1. */
  scrape = 0;
  /** A new object each time that the craft is placed. */
  levers!: Levers;
  private wheels = new ArrivalWatch();
  private steps = 0;
  private readonly contacts: Contacts;
  private readonly trail: Trail;

  constructor(
    private readonly solids: Solids,
    readonly craft: Craft,
    private readonly start: Start,
  ) {
    this.place(start.pose, start.isLanding);
    this.contacts = new Contacts(solids, craft);
    this.trail = new Trail(start.pose, craft);
  }

  get time(): number {
    return this.steps * STEP;
  }

  get arrival(): Arrival | undefined {
    return this.wheels.arrival;
  }

  place(pose: AxisCamera, isLanding = false): void {
    const levers = this.craft.place(this.motion, pose, isLanding);
    this.scrape = 0;
    this.levers = this.start.isFlatOut ? { ...levers, throttle: 1 } : levers;
    this.previous.copy(this.motion.pose);
  }

  /** Places the craft at the first of `poses` from which it lasts, and returns that pose. */
  placeSafely(
    poses: Iterable<AxisCamera>,
    assist: Assist,
    isLanding = false,
    seconds: number = SAFE_SECONDS.start,
  ): AxisCamera {
    for (const pose of poses) {
      if (!this.lasts(pose, assist, isLanding, seconds)) continue;
      this.place(pose, isLanding);
      return pose;
    }
    throw new Error('There is nowhere to put the craft.');
  }

  step(controls: Controls, assist: Assist): void {
    this.steps++;
    this.previous.copy(this.motion.pose);
    this.scrape *= Math.exp(-SCRAPE_FADE * STEP);
    if (this.wreck) this.tumble(this.wreck, assist);
    else this.fly(limited(controls), assist);
  }

  private fly(controls: Controls, assist: Assist): void {
    const { motion, craft } = this;
    this.drive = craft.drive(motion, controls, assist, STEP);
    if (craft.isBroken) {
      this.crash(WORLD_UP);
      return;
    }
    if (craft instanceof Aeroplane) this.wheels.step(craft, motion, this.time, STEP);
    accelerate(motion, this.drive, STEP);
    const touch = this.contacts.move(motion, STEP);
    if (touch && !this.isTouching && this.scrape < SCRAPING) this.touches++;
    this.isTouching = touch !== undefined;
    if (touch?.isCrash) {
      this.crash(touch.normal);
      return;
    }
    if (touch) this.scrape = Math.max(this.scrape, Math.min(1, touch.sliding / FULL_SCRAPE));
    this.trail.record(motion.pose);
    if ((this.wake.at(-1)?.distanceTo(motion.pose.position) ?? Infinity) < WAKE.spacing) return;
    if (this.wake.push(motion.pose.position.clone()) > WAKE.most) this.wake.shift();
  }

  /** Only flying it can tell: a wing, a gust or a wheel over a roof's edge may decide. */
  private lasts(pose: AxisCamera, assist: Assist, isLanding: boolean, seconds: number): boolean {
    const trial = new Flight(this.solids, this.craft.twin(), { ...this.start, pose, isLanding });
    const { throttle, flaps } = trial.levers;
    const handsOff = this.craft.hovers ? NEUTRAL : { ...NEUTRAL, thrust: throttle, flaps };
    while (trial.time < seconds && trial.touches + trial.crashes === 0) trial.step(handsOff, assist);
    return trial.touches + trial.crashes === 0;
  }

  private crash(normal: Vector3): void {
    const { pose, velocity } = this.motion;
    this.wreck = new Wreck(this.solids, {
      position: pose.position.clone(),
      travelling: velocity.clone(),
      normal,
      seed: this.steps,
    });
    this.crashes++;
    this.wheels = new ArrivalWatch();
    this.motion.restAt(pose);
  }

  private tumble(wreck: Wreck, assist: Assist): void {
    wreck.step(STEP);
    if (wreck.age < CRASH_TIME) return;
    this.wreck = undefined;
    this.resume(assist);
  }

  private resumeOnTrail(assist: Assist): void {
    // Whoever was landing gets to try that again.
    const isLanding = this.craft instanceof Aeroplane && this.craft.isSlow && !this.start.isFlatOut;
    this.placeSafely(
      raised(this.trail.rewind(this.solids), this.solids, this.craft),
      assist,
      isLanding,
      SAFE_SECONDS.resume,
    );
  }
}

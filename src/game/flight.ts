import type { Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../camera/axis-camera';
import type { Solids } from '../city/city';
import { Aeroplane } from '../flight/aeroplane/aeroplane';
import { Contacts } from '../flight/contacts';
import { type Assist, type Controls, limited } from '../flight/controls';
import type { Craft, Levers } from '../flight/craft';
import { Debris } from '../flight/debris';
import { accelerate, type Drive, Motion } from '../flight/integrator';
import type { Start } from './start';
import { Trail } from './trail';

export const STEP = 1 / 120;
/** From a crash until flight resumes, in seconds. */
const CRASH_TIME = 1.5;
/** Sliding this fast, in m/s, is the loudest scrape. */
const FULL_SCRAPE = 50;
/** Bridges the little bounces of a scrape, in 1/s. */
const SCRAPE_FADE = 9;
export const SCRAPING = 0.05;

export const WAKE = { spacing: 25, most: 800 } as const;
/** Less time in the air than this, in seconds, is a bounce. */
const SHORTEST_FLIGHT = 3;

export interface Wreck {
  readonly debris: Debris;
  /** The craft's velocity as it hit. */
  readonly travelling: Vector3;
  age: number;
}

export interface Arrival {
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly time: number;
}

/** One craft in one city, from a start until a restart. */
export class Flight {
  readonly motion = new Motion();
  /** The pose one step ago, for frames to interpolate from. */
  readonly previous = new AxisCamera();
  crashes = 0;
  /** Of a solid, crashes included. A scrape with its little bounces is one. */
  touches = 0;
  isTouching = false;
  /** Where flight resumes after a crash. */
  resumeAt = (): AxisCamera => this.trail.rewind(this.solids);
  wreck?: Wreck;
  /** What the craft supplied in the last step. */
  drive?: Drive;
  /** Where it has been, for the map. */
  readonly wake: Vector3[] = [];
  /** 0..1. */
  scrape = 0;
  /** A new object each time that the craft is placed. */
  levers!: Levers;
  /** The last time that wheels met the ground after a real flight. */
  arrival?: Arrival;
  private airborneSteps = 0;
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

  place(pose: AxisCamera, isLanding = false): void {
    const levers = this.craft.place(this.motion, pose, isLanding);
    this.scrape = 0;
    this.levers = this.start.isFlatOut ? { ...levers, throttle: 1 } : levers;
    this.previous.copy(this.motion.pose);
  }

  step(controls: Controls, assist: Assist): void {
    this.steps++;
    this.previous.copy(this.motion.pose);
    this.scrape *= Math.exp(-SCRAPE_FADE * STEP);
    if (this.wreck) this.tumble(this.wreck);
    else this.fly(limited(controls), assist);
  }

  private fly(controls: Controls, assist: Assist): void {
    const { motion, craft } = this;
    this.drive = craft.drive(motion, controls, assist, STEP);
    if (craft.isBroken) {
      this.crash(WORLD_UP);
      return;
    }
    if (craft instanceof Aeroplane) this.watchWheels(craft.gear.isDown);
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

  private watchWheels(areDown: boolean): void {
    const { pose, velocity } = this.motion;
    if (areDown && this.airborneSteps * STEP > SHORTEST_FLIGHT) {
      this.arrival = { position: pose.position.clone(), velocity: velocity.clone(), time: this.time };
    }
    this.airborneSteps = areDown ? 0 : this.airborneSteps + 1;
  }

  private crash(normal: Vector3): void {
    const { pose, velocity } = this.motion;
    const debris = new Debris(this.solids, pose.position, velocity, normal, this.steps);
    this.wreck = { debris, travelling: velocity.clone(), age: 0 };
    this.crashes++;
    this.arrival = undefined;
    this.airborneSteps = 0;
    this.motion.restAt(pose);
  }

  private tumble(wreck: Wreck): void {
    wreck.age += STEP;
    wreck.debris.step(STEP);
    if (wreck.age < CRASH_TIME) return;
    this.wreck = undefined;
    // Whoever was landing gets to try that again.
    const wasLanding = this.craft instanceof Aeroplane && this.craft.isSlow;
    this.place(this.resumeAt(), wasLanding && !this.start.isFlatOut);
  }
}

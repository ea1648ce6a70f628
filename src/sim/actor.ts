import { MathUtils, Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../camera/axis-camera';
import { STEP } from '../core/constants';
import type { Craft } from '../crafts/craft';
import { Contacts } from '../flight/contacts';
import { type Assist, type Controls, limited, NEUTRAL } from '../flight/controls';
import { accelerate, type Drive, Motion } from '../flight/integrator';
import type { Instruments, Launch, Levers, Physics } from '../flight/physics';
import { type Air, windAt } from '../world/air/air';
import type { Solids } from '../world/city';
import { type Arrival, ArrivalWatch } from './arrival';
import { Figure } from './figure';
import { FlownPath } from './flown-path';
import { type NearPass, NearPassWatch } from './near-pass';
import { ResumePoints } from './resume-points';
import { Senses } from './senses';
import { type Puff, Smoke } from './smoke';
import { raised, type Start } from './start';
import { Variometer } from './variometer';
import { CRASH_TIME, type Impact, Wreck } from './wreck';

/** Whatever steers an actor: the player, an autopilot or a recorded track. */
export interface Pilot {
  readonly assist: Assist;
  /** Called in each step. It calls the actor's `steer` or `moveTo`. */
  fly(actor: Actor): void;
}

export interface ActorEvent {
  /** `placed` is any jump to a new pose. A scrape with its little bounces is one `touch`, and so is a crash into a solid. */
  readonly type: 'placed' | 'touch' | 'crash' | 'touchdown' | 'nearPass';
  readonly actor: Actor;
}

export interface Surroundings {
  readonly solids: Solids;
  readonly air: Air;
  report(event: ActorEvent): void;
}

/** Sliding this fast, in m/s, is the loudest scrape. */
const FULL_SCRAPE = 50;
/** Bridges the little bounces of a scrape, in 1/s. */
const SCRAPE_FADE = 9;
export const SCRAPING = 0.05;
const STEPS_BETWEEN_LOOKS = 3;
/** The seconds that a craft must last with hands off: from a start or a gate, and after a crash in the open. */
const SAFE_SECONDS = { start: 3.5, resume: 7 } as const;
/** It forms between these speeds, in m/s, and is thickest at this spin, in rad/s, or this many g from level flight. */
const VAPOUR = { from: 20, to: 50, level: 0.35, fullSpin: 2, fullLoad: 3 } as const;

/** A craft, its motion and a pilot. It is nowhere until it is placed. */
export class Actor {
  readonly physics: Physics;
  readonly motion = new Motion();
  /** The pose one step ago. */
  readonly previous = new AxisCamera();
  readonly figure = new Figure();
  readonly flownPath = new FlownPath();
  readonly senses = new Senses();
  readonly smoke = new Smoke();
  /** Only a craft that soars has one. */
  readonly variometer?: Variometer;
  /** As the craft was last placed. */
  levers: Levers = { throttle: 0, flaps: 0 };
  /** What the physics supplied in the last step. */
  drive?: Drive;
  wreck?: Wreck;
  crashes = 0;
  touches = 0;
  isTouching = false;
  /** Nobody sits in it, so its senses and its variometer are left idle. */
  isGhost = false;
  /** 0..1. */
  scrape = 0;
  /** How long a wreck lies, and what then puts the craft back. */
  recovery = { seconds: CRASH_TIME.inTheOpen as number, isAtSpeed: false, resume: (): void => this.resumeOnPath() };
  /** Made when it is first flown, which one that is played back never is. */
  private contacts?: Contacts;
  private lastInstruments?: Instruments;
  private readonly resumePoints: ResumePoints;
  private readonly walls: NearPassWatch;
  private wheels = new ArrivalWatch();
  private steps = 0;
  private secondsHeld = 0;
  private isPlayedBack = false;

  constructor(
    private readonly surroundings: Surroundings,
    readonly craft: Craft,
    private readonly start: Start,
    public pilot: Pilot,
  ) {
    this.physics = craft.createPhysics(surroundings.solids);
    if (craft.soars) this.variometer = new Variometer();
    this.resumePoints = new ResumePoints(start.pose, this.physics);
    this.walls = new NearPassWatch(surroundings.solids, this.physics.radius);
  }

  /** The seconds that it has flown, without those that it was held for. */
  get time(): number {
    return this.steps * STEP;
  }

  get arrival(): Arrival | undefined {
    return this.wheels.arrival;
  }

  get nearPass(): NearPass | undefined {
    return this.walls.latest;
  }

  /** As of the last step. A track holds only poses, so it has none. */
  get instruments(): Instruments | undefined {
    return this.isPlayedBack ? undefined : this.lastInstruments;
  }

  place(pose: AxisCamera, launch: Launch = {}): void {
    const levers = this.physics.place(this.motion, pose, this.surroundings.air, launch);
    this.lastInstruments = this.physics.instruments;
    this.levers = this.start.isFlatOut && this.craft.scheme.hasLevers ? { ...levers, throttle: 1 } : levers;
    this.cut();
  }

  /** Places the craft at the first of `poses` from which it lasts, and returns that pose. */
  placeSafely(poses: Iterable<AxisCamera>, launch: Launch = {}, seconds: number = SAFE_SECONDS.start): AxisCamera {
    for (const pose of poses) {
      if (!this.lasts(pose, launch, seconds)) continue;
      this.place(pose, launch);
      return pose;
    }
    throw new Error('There is nowhere to put the craft.');
  }

  /** It stands still for so many seconds. */
  hold(seconds: number): void {
    this.secondsHeld = seconds;
  }

  step(): void {
    this.secondsHeld -= STEP;
    if (this.secondsHeld > 0) return;
    this.steps++;
    this.previous.copy(this.motion.pose);
    this.scrape *= Math.exp(-SCRAPE_FADE * STEP);
    this.wreck?.step();
    this.pilot.fly(this);
    if (this.isGhost) return;
    this.senses.step(this.motion);
    if (this.wreck) return;
    this.variometer?.step(this.motion, this.surroundings, this.isPlayedBack);
    this.smoke.step(this.time, this.leavePuff);
  }

  /** One step of the pipeline: controls, accelerations, velocities, pose. */
  steer(controls: Controls): void {
    if (!this.wreck) this.fly(limited(controls));
    else if (this.wreck.age >= this.recovery.seconds) this.recovery.resume();
  }

  /** Goes to a recorded pose, without physics. The velocities are those of the move, or none at a cut. */
  moveTo(pose: AxisCamera, isCut: boolean): void {
    this.isPlayedBack = true;
    if (!isCut) {
      this.motion.moveTo(pose, STEP);
      return;
    }
    this.motion.restAt(pose);
    this.cut();
  }

  crash(impact: Pick<Impact, 'normal' | 'travelling'>): void {
    const { pose } = this.motion;
    this.wreck = new Wreck(this.surroundings.solids, { ...impact, position: pose.position.clone(), seed: this.steps });
    this.crashes++;
    this.wheels = new ArrivalWatch();
    this.motion.restAt(pose);
    this.report('crash');
  }

  /** Brings the figure to `share` of the way through the last step. `dt` is the time since it was last shown. */
  show(share: number, dt: number): void {
    const { figure, motion } = this;
    figure.pose.between(this.previous, motion.pose, share);
    figure.velocity.copy(motion.velocity);
    figure.animate(this.physics.surfaces, this.vapour, dt);
    figure.easeBoost('boost' in this.craft.scheme.actions && figure.surfaces.power === 1 && !this.wreck, dt);
  }

  /** From the wing tips, 0..1. */
  private get vapour(): number {
    const { instruments, motion } = this;
    if (instruments?.isOnGround) return 0;
    const speed = instruments?.airspeed ?? motion.velocity.length();
    const pulling = instruments
      ? Math.abs(instruments.load - 1) / VAPOUR.fullLoad
      : motion.spin.length() / VAPOUR.fullSpin;
    return MathUtils.smoothstep(speed, VAPOUR.from, VAPOUR.to) * Math.min(1, VAPOUR.level + pulling);
  }

  private fly(controls: Controls): void {
    const { motion, physics } = this;
    this.drive = physics.drive(motion, controls, this.pilot.assist, this.surroundings.air, STEP);
    const { instruments } = physics;
    this.lastInstruments = instruments;
    if (physics.isBroken) {
      this.crash({ normal: WORLD_UP, travelling: motion.velocity.clone() });
      return;
    }
    // A launch is no lift.
    if (instruments?.cable) this.variometer?.reset();
    if (instruments && this.wheels.step(instruments, motion, this.time)) this.report('touchdown');
    accelerate(motion, this.drive, STEP);
    this.contacts ??= new Contacts(this.surroundings.solids, physics);
    const contact = this.contacts.move(motion, STEP);
    if (contact && !this.isTouching && this.scrape < SCRAPING) {
      this.touches++;
      this.report('touch');
    }
    this.isTouching = contact !== undefined;
    if (contact?.isCrash) {
      this.crash({ normal: contact.normal, travelling: motion.velocity.clone() });
      return;
    }
    if (contact) this.scrape = Math.max(this.scrape, Math.min(1, contact.sliding / FULL_SCRAPE));
    if (this.steps % STEPS_BETWEEN_LOOKS === 0 && this.walls.look(motion, this.time)) this.report('nearPass');
    this.resumePoints.record(motion.pose);
    this.flownPath.record(motion.pose.position);
  }

  private readonly leavePuff = (): Pick<Puff, 'position' | 'wind'> => {
    const { pose } = this.motion;
    const { solids, air } = this.surroundings;
    const position = pose.toWorld(new Vector3(...(this.craft.model.smoke ?? []))).add(pose.position);
    return { position, wind: windAt(new Vector3(), solids, air, position) };
  };

  private cut(): void {
    this.wreck = undefined;
    this.secondsHeld = 0;
    this.scrape = 0;
    this.previous.copy(this.motion.pose);
    this.figure.cutTo(this.motion);
    this.senses.reset(this.motion);
    this.variometer?.reset();
    this.smoke.cut();
    this.report('placed');
  }

  private report(type: ActorEvent['type']): void {
    this.surroundings.report({ type, actor: this });
  }

  /** Only flying it can tell: a wing, a gust or a wheel over a roof's edge may decide. */
  private lasts(pose: AxisCamera, launch: Launch, seconds: number): boolean {
    const { solids, air: now } = this.surroundings;
    const air = { ...now };
    const handsOff: Pilot = {
      assist: this.pilot.assist,
      fly: (actor) => actor.steer(controls),
    };
    const trial = new Actor({ solids, air, report: () => {} }, this.craft, this.start, handsOff);
    trial.isGhost = true;
    trial.place(pose, launch);
    // A craft with rotors hovers, since its throttle is never left shut.
    const controls = { ...NEUTRAL, thrust: trial.levers.throttle, flaps: trial.levers.flaps, waits: true };
    while (trial.time < seconds && trial.touches + trial.crashes === 0) {
      air.time += STEP;
      trial.step();
    }
    return trial.touches + trial.crashes === 0;
  }

  private resumeOnPath(): void {
    const { solids } = this.surroundings;
    // Whoever was landing gets to try that again.
    const isLanding = this.instruments?.isSlow === true && !this.start.isFlatOut;
    this.placeSafely(
      raised(this.resumePoints.rewind(solids), solids, this.physics),
      { isLanding },
      SAFE_SECONDS.resume,
    );
  }
}

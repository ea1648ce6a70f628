import { MathUtils } from 'three';
import { STEP } from '../core/constants';
import { craftNamed } from '../crafts/catalogue';
import type { Actor } from '../sim/actor';
import { VAPOUR } from '../sim/figure';
import { addPlayback } from '../sim/pilots/playback';
import { Simulation } from '../sim/simulation';
import { durationOf, type Track } from '../sim/track';
import { CRASH_TIME } from '../sim/wreck';
import { type Air, airIn, STILL_AIR } from '../world/air/air';
import type { City } from '../world/city';
import type { Stage } from './career/stage';
import { contestOf, kindOf } from './catalogue';
import type { Props } from './props';
import { type Entry, passingTimes, type Run } from './run';
import type { Scene, SceneEvent, Waypoint } from './scene';
import { markersFrom, type Status } from './status';

export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4] as const;
/** A seek flies this many seconds again, which brings back the trails and any wreck. */
const RUN_UP = Math.max(CRASH_TIME.inTheOpen, VAPOUR.life) + 2 * STEP;

/** A run that is being watched, in a simulation of its own. */
export class Replay implements Scene {
  readonly ghosts = [];
  readonly hasOwnAir = true;
  readonly duration: number;
  subject!: Actor;
  leader?: Actor;
  time = 0;
  speed = 1;
  isPlaying = true;
  waypoint?: Waypoint;
  private readonly passingTimes: readonly number[];
  private readonly lead?: Track;
  private simulation!: Simulation;
  private events: SceneEvent[] = [];

  constructor(
    readonly run: Run,
    readonly city: City,
  ) {
    this.duration = durationOf(run.track);
    this.passingTimes = passingTimes(run);
    this.lead = contestOf(run).leaderIn?.(city, craftNamed(run.craft));
    this.seek(0);
  }

  get props(): Props | undefined {
    return contestOf(this.run).props;
  }

  get entry(): Entry {
    return this.run;
  }

  get stage(): Stage | undefined {
    return kindOf(this.run).stage;
  }

  get air(): Air {
    const { run, time } = this;
    const { windOn, weatherOn } = contestOf(run);
    const own = airIn(
      this.city.geography,
      weatherOn?.(run.course, run.land) ?? 'clear',
      windOn?.(run.course, run.land) ?? 0,
    );
    return { ...STILL_AIR, ...own, time, isWide: craftNamed(run.craft).soars };
  }

  get course(): Scene['course'] {
    return { gates: this.run.gates, passed: this.passingTimes.filter((time) => time <= this.time).length };
  }

  get status(): Status {
    const { gates, passed } = this.course;
    const shape = contestOf(this.run).gates?.shape;
    const pass = { age: this.time - this.passingTimes[passed - 1], isWide: Boolean(this.run.penalties?.[passed - 1]) };
    return {
      markers: shape && markersFrom(shape, gates, passed, passed > 0 && passed < gates.length ? pass : undefined),
      isWatched: true,
    };
  }

  /** At the end, playing starts again. */
  toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.time === this.duration) this.seek(0);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  seek(time: number): void {
    this.time = MathUtils.clamp(time, 0, this.duration);
    this.simulation = new Simulation(this.city, Math.max(0, Math.floor((this.time - RUN_UP) / STEP)));
    Object.assign(this.simulation.air, this.air);
    this.subject = addPlayback(this.simulation, craftNamed(this.run.craft), this.run.track);
    this.leader = this.lead && addPlayback(this.simulation, this.subject.craft, this.lead);
    while (this.simulation.time < this.time - STEP) {
      this.simulation.step();
      this.simulation.show(1, STEP);
    }
    this.catchUp(0);
    this.events = [];
  }

  /** Returns the seconds of the run that passed. */
  advance(seconds: number): number {
    if (!this.isPlaying) return 0;
    const passed = Math.min(seconds * this.speed, this.duration - this.time);
    this.time = Math.min(this.duration, this.time + seconds * this.speed);
    this.isPlaying = this.time < this.duration;
    this.catchUp(passed);
    return passed;
  }

  takeEvents(): SceneEvent[] {
    return this.events.splice(0);
  }

  private catchUp(dt: number): void {
    const { simulation } = this;
    while (simulation.time < this.time)
      this.events.push(...simulation.step().flatMap(({ type, actor }) => (actor === this.subject ? type : [])));
    simulation.show(1 - (simulation.time - this.time) / STEP, dt);
  }
}

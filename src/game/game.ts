import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { City } from '../city/city';
import { type Assist, type Controls, NEUTRAL } from '../flight/controls';
import type { CraftName } from '../flight/craft';
import { CRAFTS } from '../flight/crafts';
import { Appearance } from './appearance';
import { type Flight, STEP } from './flight';
import { Contest } from './modes/contest';
import type { Mode, ModeName } from './modes/mode';
import { MODES } from './modes/modes';
import { Photo, type Shot } from './photo';
import { Replay } from './replay';
import type { Run } from './run';
import type { StartKind, StartWish } from './start';
import { gradeArrival, type Touchdown } from './touchdown';
import { poseAt, velocityAt } from './track';
import type { Wreck } from './wreck';

export type Phase = 'loading' | 'title' | 'flying' | 'paused' | 'crashed' | 'finished' | 'replay' | 'photo';

/** What is being played. Unlike the rules, it is not saved: a link names it. */
export interface Outing {
  readonly city: City;
  readonly mode: ModeName;
  readonly course: number;
  readonly wish: StartWish;
  readonly challenge?: Run;
}

export interface RecordBook {
  bestOn(courseKey: string): Promise<Run | undefined>;
  /** Returns the record that the run met, which another tab may just have set. */
  add(run: Run): Promise<Run | undefined>;
}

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
/** In metres, on the plan. */
export const ARRIVED = 50;

/** The seconds of a frame that count. */
export function frameTime(elapsed: number): number {
  return elapsed > 0 ? Math.min(elapsed, LONGEST_FRAME) : 0;
}

/** The phases, and the fixed-step clock that runs a flight. It needs no browser. */
export class Game {
  mode!: Mode;
  /** While there is one, it is shown in place of the flight. */
  replay?: Replay;
  /** While there is one, time stands still. */
  photo?: Photo;
  /** A place on the map for the HUD to point to, until it is reached. */
  waypoint?: { readonly x: number; readonly z: number };
  /** The craft as this frame shows it, between two steps. */
  readonly pose = new AxisCamera();
  readonly velocity = new Vector3();
  readonly appearance = new Appearance();
  ghost?: AxisCamera;
  controls = NEUTRAL;
  /** Seconds that the city has been in motion, the title's included. */
  sceneTime = 0;
  private stage: Exclude<Phase, 'crashed' | 'replay' | 'photo'> = 'loading';
  private wantsToFly = false;
  private backlog = 0;

  constructor(
    public outing: Outing,
    private rules: Rules,
    private readonly records?: RecordBook,
  ) {
    this.reset();
  }

  get city(): City {
    return this.outing.city;
  }

  get flight(): Flight {
    return this.mode.flight;
  }

  get contest(): Contest | undefined {
    return this.mode instanceof Contest ? this.mode : undefined;
  }

  get wreck(): Wreck | undefined {
    return this.replay ? undefined : (this.photo?.wreck ?? this.flight.wreck);
  }

  get assist(): Assist {
    return this.rules.assist;
  }

  /** The last landing of this flight, graded. */
  get touchdown(): Touchdown | undefined {
    const { arrival } = this.flight;
    return arrival && gradeArrival(this.city.character, arrival);
  }

  get phase(): Phase {
    if (this.photo && this.stage !== 'loading') return 'photo';
    if (this.replay) return 'replay';
    return this.stage === 'flying' && this.wreck ? 'crashed' : this.stage;
  }

  /** Flying or crashed: time runs and no menu is open. */
  get isUnderWay(): boolean {
    return this.stage === 'flying';
  }

  /** The city's clock has stopped. */
  get isFrozen(): boolean {
    return this.photo !== undefined || (this.replay ? !this.replay.isPlaying : this.stage === 'paused');
  }

  finishLoading(): void {
    if (this.stage === 'loading') this.stage = this.wantsToFly && !this.photo ? 'flying' : 'title';
  }

  /** Starts, resumes, or goes again. Asked while loading, it takes effect as soon as the city is there. */
  fly(): void {
    this.replay = undefined;
    if (this.mode.isOver) this.reset();
    else if (this.mode.time === 0) this.recallRecord();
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

  /** Goes to the title, with this much of the outing changed. Any challenge that is not named again is dropped. */
  choose(changes: Partial<Outing>, rules = this.rules): void {
    const { city, mode, course } = this.outing;
    const outing = { ...this.outing, challenge: undefined, ...changes };
    if (outing.city !== city || outing.mode !== mode || outing.course !== course) this.waypoint = undefined;
    this.outing = outing;
    this.rules = rules;
    if (this.stage !== 'loading') this.stage = 'title';
    this.reset();
  }

  /** The run must be of this outing's city and craft. */
  watch(run: Run): void {
    this.pause();
    this.replay = new Replay(run);
  }

  takePhoto(shot: Shot): Photo {
    this.pause();
    this.photo = new Photo(this.city, shot);
    return this.photo;
  }

  /** Another craft or start begins a new flight. The rest applies to this one. */
  follow(rules: Rules): void {
    const { craft, start, assist, wind } = this.rules;
    this.rules = rules;
    if (rules.craft !== craft) this.outing = { ...this.outing, challenge: undefined };
    if (rules.craft !== craft || rules.start !== start) this.reset();
    else if (this.mode.time === 0 && (rules.assist !== assist || rules.wind !== wind)) this.mode.toStart(rules.assist);
  }

  /** Asks storage for the record on this course, which may have changed. */
  recallRecord(): void {
    const { contest } = this;
    if (!contest) return;
    void this.records?.bestOn(contest.key).then((best) => {
      if (!contest.isOver) contest.best = best;
    });
  }

  advance(elapsed: number, controls: Controls): void {
    const seconds = frameTime(elapsed);
    this.controls = controls;
    if (this.photo) this.photo.fly(controls, seconds);
    else if (this.replay) this.showReplay(this.replay, seconds);
    else this.showFlight(seconds);
  }

  /** `vapour` is 0..1. A photo keeps the craft as it was. */
  updateAppearance(vapour: number): void {
    if (!this.photo) this.appearance.follow(this.pose, this.flight.craft.surfaces, vapour, this.sceneTime);
  }

  private showReplay(replay: Replay, seconds: number): void {
    this.sceneTime += replay.advance(seconds);
    this.ghost = undefined;
    poseAt(replay.run.track, replay.time, this.pose);
    velocityAt(replay.run.track, replay.time, this.velocity);
  }

  private showFlight(seconds: number): void {
    const { flight, contest } = this;
    if (this.stage !== 'paused') this.sceneTime += seconds;
    if (this.isUnderWay) this.simulate(seconds);
    const share = MathUtils.clamp(this.backlog / STEP, 0, 1);
    this.pose.between(flight.previous, flight.motion.pose, share);
    this.velocity.copy(flight.motion.velocity);
    this.ghost = contest?.ghostAt(contest.elapsed - (1 - share) * STEP);
  }

  private simulate(seconds: number): void {
    const { mode, contest, waypoint } = this;
    for (this.backlog += seconds; this.backlog > STEP - ROUNDING && !mode.isOver; this.backlog -= STEP) {
      mode.advance(this.controls, this.assist);
    }
    const { x, z } = mode.flight.motion.pose.position;
    if (waypoint && Math.hypot(waypoint.x - x, waypoint.z - z) < ARRIVED) {
      this.waypoint = undefined;
      mode.signal('bonus', 'Waypoint reached');
    }
    if (mode.isOver) this.stage = 'finished';
    if (contest?.run?.result && contest.medals) void this.keep(contest, contest.run);
  }

  private async keep(contest: Contest, run: Run): Promise<void> {
    contest.best = (await this.records?.add(run)) ?? contest.best;
  }

  private reset(): void {
    const { outing, rules, contest: before } = this;
    const craft = CRAFTS[rules.craft](outing.city, () => this.mode?.wind ?? this.rules.wind);
    this.mode = MODES[outing.mode]({ ...outing, craft, start: rules.start });
    // The craft was placed before the mode could say what its wind is.
    this.mode.toStart(rules.assist);
    // The ghost must not blink while storage is asked again.
    if (this.contest && this.contest.key === before?.key) this.contest.best = before.best;
    this.recallRecord();
    this.replay = this.photo = undefined;
    this.backlog = 0;
    if (this.stage === 'finished') this.stage = 'title';
    this.pose.copy(this.flight.motion.pose);
    this.velocity.copy(this.flight.motion.velocity);
  }
}

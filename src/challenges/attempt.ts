import { Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import { STEP } from '../core/constants';
import type { Gate } from '../courses/gates';
import type { Bearing } from '../flight/aim';
import type { Assist, Controls } from '../flight/controls';
import type { Rates } from '../flight/quad/rates';
import type { Actor, ActorEvent, Pilot } from '../sim/actor';
import { FixedClock } from '../sim/clock';
import { LandingAids } from '../sim/landing-aids';
import { addPlayback } from '../sim/pilots/playback';
import { Player } from '../sim/pilots/player';
import { asFlownBy, Recorder } from '../sim/recorder';
import { Simulation } from '../sim/simulation';
import { raised } from '../sim/start';
import { gradeArrival, type Touchdown } from '../sim/touchdown';
import { type Air, airIn, windAt } from '../world/air/air';
import type { City } from '../world/city';
import { GENERATORS } from '../world/lands';
import { type Weather, type WindChoice, windIn } from '../world/weather/weathers';
import type { Stage } from './career/stage';
import {
  type Arena,
  type CallKind,
  type Challenge,
  type ChallengeKind,
  entryFor,
  NO_REFEREE,
  type Referee,
  type Setup,
} from './challenge';
import { deservesHelp } from './course-assist';
import type { Props } from './props';
import { Rivals } from './rivals';
import { courseKey, type Entry, passingTimes, type Run } from './run';
import type { Ghost, Scene, SceneEvent, Waypoint } from './scene';
import type { Phrase, Status } from './status';

/** The settings that a flight follows. */
export interface Conditions {
  readonly assist: Assist;
  readonly weather: Weather;
  readonly wind: WindChoice;
  readonly rates?: Rates;
}

export interface Call {
  readonly kind: CallKind;
  readonly phrase: Phrase;
  /** By the attempt's clock. */
  readonly time: number;
}

const COUNT = { from: 3, steps: 96 } as const;
/** In steps. */
const PRACTICE_WAIT = 60;
/** A contest ends then, so it is the longest that a saved run may be. */
export const MOST_MINUTES = 30;
/** In metres, on the plan. */
export const WAYPOINT_REACH = 50;

const NO_EVENTS: readonly never[] = [];
const UNPLANNED: Challenge = { start: { pose: new AxisCamera() }, referee: () => NO_REFEREE };

/** One flight at one challenge, from its start to its result. A restart makes a new one. */
export class Attempt implements Arena, Scene {
  readonly city: City;
  readonly entry: Entry;
  readonly challenge: Challenge;
  readonly simulation: Simulation;
  readonly player: Actor;
  readonly referee: Referee;
  readonly rivals: Rivals;
  readonly leader?: Actor;
  readonly aids: LandingAids;
  /** Of its course, for a contest's records. */
  readonly key: string;
  readonly splits: number[] = [];
  /** The seconds added at each gate. */
  readonly penalties: number[] = [];
  /** The index of the gate that was being flown to, at each crash or wide miss. */
  readonly faults: number[] = [];
  /** Seconds since it began, any countdown included. */
  time = 0;
  /** It has been flown, if only for a frame of no length. */
  hasBegun = false;
  isOver = false;
  /** It has gone back to a gate, and will leave no run. */
  isPractice = false;
  /** Once a contest is over, there is one of these two, unless it was practice. */
  run?: Run;
  failure?: string;
  /** The latest that had words. */
  lastCall?: Call;
  /** The place that was asked for left no room to fly, and the start is well above it. */
  wasLifted = false;
  waypoint?: Waypoint;
  /** Like a referee, it is told after each step what happened to the player. It has no say in the result. */
  onlooker?: Pick<Referee, 'judge'>;
  private readonly pilot: Player;
  private readonly clock = new FixedClock();
  private readonly recorder: Recorder;
  private readonly events: SceneEvent[] = [];
  private countdown: number;
  private result?: number;
  private lastStatus?: Status;
  private felt: readonly [Weather, wind: number];

  /** One that is not ready only names what is being planned. It has no course and no place, and is never flown or drawn. */
  constructor(
    readonly kind: ChallengeKind,
    setup: Setup,
    conditions: Conditions,
    readonly isReady = true,
  ) {
    const { city, craft, rival } = setup;
    this.city = city;
    this.entry = entryFor(kind, setup);
    this.challenge = isReady ? kind.plan({ ...setup, course: this.entry.course }) : UNPLANNED;
    this.key = courseKey(this.runHeader);
    this.countdown = kind.contest ? COUNT.from * COUNT.steps : 0;
    this.recorder = new Recorder(asFlownBy(craft));
    this.pilot = new Player(conditions.assist);
    this.pilot.rates = conditions.rates ?? this.pilot.rates;
    this.simulation = new Simulation(city);
    this.felt = this.feltIn(conditions);
    Object.assign(this.simulation.air, airIn(city.geography, ...this.felt), { crosswind: this.challenge.crosswind });
    this.simulation.air.isWide = craft.soars;
    this.player = this.simulation.add(craft, this.challenge.start, this.pilot);
    this.aids = new LandingAids(city.geography, this.player, this.props?.strip);
    const lead = isReady ? kind.contest?.leaderIn?.(city, craft) : undefined;
    this.leader = lead && addPlayback(this.simulation, craft, lead);
    this.rivals = new Rivals(this.simulation, craft, this.challenge, rival);
    this.referee = this.challenge.referee(this);
    this.toStart();
  }

  get subject(): Actor {
    return this.player;
  }

  get air(): Air {
    return this.simulation.air;
  }

  get stage(): Stage | undefined {
    return this.kind.stage;
  }

  get props(): Props | undefined {
    return this.kind.contest?.props;
  }

  get hasOwnAir(): boolean {
    return this.challenge.wind !== undefined;
  }

  get ghosts(): readonly Ghost[] {
    return this.rivals.flying;
  }

  /** A frame asks for it many times, so it is kept until something has moved. */
  get status(): Status {
    this.lastStatus ??= this.referee.status;
    return this.lastStatus;
  }

  get controls(): Controls {
    return this.pilot.controlsFor(this.player);
  }

  get aim(): Bearing | undefined {
    return this.pilot.aim;
  }

  /** The course assist is at work. */
  get isHelped(): boolean {
    return this.pilot.chosenAssist !== 'off' && this.referee.help !== undefined && deservesHelp(this);
  }

  get gates(): readonly Gate[] {
    return this.challenge.gates ?? [];
  }

  get course(): Scene['course'] {
    const gates = this.challenge.gates ?? this.status.markers?.gates ?? [];
    return { gates, passed: this.splits.length, line: this.challenge.line };
  }

  get home(): Vector3 | undefined {
    return this.kind.contest && this.challenge.start.pose.position;
  }

  get elapsed(): number {
    return this.splits.length > 0 && this.result !== undefined ? this.result : this.simulation.time + this.penalty;
  }

  /** The seconds added so far. */
  get penalty(): number {
    let sum = 0;
    for (const seconds of this.penalties) sum += seconds;
    return Math.round(10 * sum) / 10;
  }

  get canPractise(): boolean {
    return this.referee.backTo !== undefined && (this.splits.length > 0 || this.isPractice) && !this.isOver;
  }

  /** The number that the countdown shows, or 0 after it. */
  get count(): number {
    return Math.ceil(this.countdown / COUNT.steps);
  }

  /** Ending it now would throw away a result that is on its way, or lessons that were passed. */
  get isAtStake(): boolean {
    const hasResult = this.kind.contest !== undefined && !this.isPractice;
    return this.time > 0 && !this.isOver && (hasResult || this.status.lesson !== undefined);
  }

  /** The given rival flew this very course, under the same rules. */
  get isComparable(): boolean {
    const { given } = this.rivals;
    return !given || (this.challenge.medals !== undefined && courseKey(given) === this.key);
  }

  /** The last landing of this flight, graded. */
  get touchdown(): Touchdown | undefined {
    const { arrival } = this.player;
    return arrival && gradeArrival(this.city.geography, arrival);
  }

  setConditions(conditions: Conditions): void {
    const felt = this.feltIn(conditions);
    this.pilot.rates = conditions.rates ?? this.pilot.rates;
    const isSameAir = felt[0] === this.felt[0] && felt[1] === this.felt[1];
    if (isSameAir && conditions.assist === this.pilot.chosenAssist) return;
    this.pilot.chosenAssist = conditions.assist;
    this.felt = felt;
    this.changeAir();
    if (this.time === 0) this.toStart();
  }

  /** With no move, the aim is let go. */
  moveAim(move?: Bearing): void {
    this.pilot.moveAim(move, this.player);
  }

  /** Runs the steps that are due. */
  advance(seconds: number, controls: Controls): void {
    this.hasBegun = true;
    this.pilot.controls = controls;
    this.clock.run(seconds, () => this.step());
    this.show(seconds);
  }

  /** While it waits, its propeller still turns. Once it is over, the finish gate still has to fade. */
  show(dt: number): void {
    if (this.isOver) this.time += dt;
    this.simulation.show(this.clock.share, dt);
    this.lastStatus = undefined;
  }

  takeEvents(): SceneEvent[] {
    this.note(this.simulation.takeEvents());
    return this.events.splice(0);
  }

  /** Puts the craft at the start, or as little above it as leaves it room to fly. */
  toStart(): void {
    if (!this.isReady) return;
    const { player, city } = this;
    const { pose, isLanding, speed, askedHeight = pose.position.y } = this.challenge.start;
    const { position } = player.placeSafely(raised(pose, city, player.physics), { isLanding, speed });
    this.wasLifted = position.y - askedHeight > player.physics.radius / 2;
    this.lastStatus = undefined;
  }

  /** Takes the craft, the clock and the ghosts back to the last gate that was flown through. */
  practise(): void {
    const passed = this.penalties.lastIndexOf(0) + 1;
    this.isPractice = true;
    this.splits.length = this.penalties.length = passed;
    this.simulation.steps = Math.ceil((passingTimes(this).at(-1) ?? 0) / STEP);
    this.countdown = PRACTICE_WAIT;
    this.rivals.lineUp(this.penalty);
    this.referee.backTo?.(passed);
    this.lastStatus = undefined;
    this.call('count', 'Practice: not ranked');
  }

  skipLesson(): void {
    this.referee.skip?.();
    this.lastStatus = undefined;
  }

  repeatLesson(): void {
    this.referee.repeat?.();
    this.lastStatus = undefined;
  }

  handTo(pilot: Pilot = this.pilot): void {
    this.player.pilot = pilot;
  }

  call(kind: CallKind, words?: string | Phrase): void {
    this.events.push(kind);
    if (words) this.lastCall = { kind, phrase: [words].flat(), time: this.time };
  }

  split(share: number, words?: string | Phrase, penalty = 0): void {
    this.penalties.push(penalty);
    const time = Math.round(1000 * (this.simulation.steps - 1 + share) * STEP + 1000 * this.penalty) / 1000;
    if (this.splits.push(time) === this.gates.length) this.finish(time);
    else this.call(penalty > 0 ? 'wide' : 'gate', words);
  }

  miss(): void {
    this.faults.push(this.splits.length);
    this.call('fault', 'Missed the gate');
  }

  finish(result?: number): void {
    this.result = result;
    this.isOver = true;
    this.call('finish');
  }

  fail(reason: string): void {
    this.failure = reason;
    this.isOver = true;
  }

  private get runHeader(): Omit<Run, 'splits' | 'result' | 'track'> {
    return {
      ...this.entry,
      generator: GENERATORS[this.city.land],
      rules: this.kind.contest?.rules ?? 1,
      gates: this.gates,
    };
  }

  private get awaitsThrust(): boolean {
    const { thrust, boost } = this.pilot.controls;
    return this.challenge.waitsForThrust === true && this.simulation.steps === 0 && thrust === 0 && !boost;
  }

  /** A challenge that has its own wind has its own weather's air too. */
  private feltIn({ weather, wind }: Conditions): Attempt['felt'] {
    return this.challenge.wind === undefined
      ? [weather, windIn(weather, wind)]
      : [this.challenge.weather ?? 'clear', this.challenge.wind];
  }

  /** The clouds stay where they are, and an aeroplane keeps its airspeed. */
  private changeAir(): void {
    const { city, player, simulation } = this;
    const { pose, velocity } = player.motion;
    const before = { ...simulation.air };
    Object.assign(simulation.air, airIn(city.geography, ...this.felt));
    simulation.air.headStart += (before.wind - this.air.wind) * before.time;
    if (player.wreck || player.instruments?.isOnGround !== false) return;
    const [from, to] = [before, this.air].map((air) => windAt(new Vector3(), city, air, pose.position));
    velocity.add(to).sub(from);
  }

  private step(): boolean {
    if (this.isOver) return false;
    this.time += STEP;
    if (this.countdown > 0) {
      if (this.countdown-- % COUNT.steps === 0) this.call('count');
    } else if (this.kind.contest) {
      if (!this.awaitsThrust) this.compete();
    } else {
      this.fly();
    }
    return true;
  }

  private fly(): void {
    this.rivals.advance(this.penalty);
    this.pilot.help = this.isHelped ? this.referee.help : undefined;
    this.pilot.limit = this.referee.limit;
    this.pilot.imposedAssist = this.referee.assist;
    const events = this.note(this.simulation.step());
    if (events.includes('crash')) this.faults.push(this.splits.length);
    // A race may dive at a runway, and never means to land.
    if (this.gates.length === 0) for (const call of this.aids.step(events)) this.call(call);
    this.referee.judge(events);
    this.onlooker?.judge(events);
    const { waypoint } = this;
    const { x, z } = this.player.motion.pose.position;
    if (!waypoint || Math.hypot(waypoint.x - x, waypoint.z - z) >= WAYPOINT_REACH) return;
    this.waypoint = undefined;
    this.call('bonus', 'Waypoint reached');
  }

  private compete(): void {
    const { recorder, splits } = this;
    const { pose } = this.player.motion;
    if (this.simulation.steps === 0) {
      this.call('go');
      recorder.add(pose);
    }
    this.fly();
    if (!this.isPractice) recorder.add(pose);
    if (!this.isOver && this.elapsed >= 60 * MOST_MINUTES) this.fail('Out of time');
    if (this.result === undefined || this.isPractice) return;
    const added = this.penalty > 0 && { penalties: this.penalties };
    this.run = { ...this.runHeader, splits, ...added, result: this.result, track: recorder.track() };
  }

  /** Keeps the player's events for the frame, and returns them. */
  private note(events: readonly ActorEvent[]): readonly ActorEvent['type'][] {
    if (events.length === 0) return NO_EVENTS;
    const own = events.filter(({ actor }) => actor === this.player).map(({ type }) => type);
    this.events.push(...own);
    if (own.includes('placed')) {
      this.moveAim();
      this.aids.cut();
    }
    return own;
  }
}

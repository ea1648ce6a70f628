import type { Vector3 } from 'three';
import type { Assist, Controls } from '../../flight/controls';
import { courseOf, type Route } from '../courses/course';
import { type Flight, STEP } from '../flight';
import { findStart } from '../start';
import { GateRun, startOf } from './gate-run';
import { type Markers, Mode, type Setup } from './mode';

export type LessonName = 'pitch' | 'invert' | 'turn' | 'thrust' | 'boost' | 'rise' | 'stop' | 'throttle' | 'gates';

type Deed = (controls: Controls, flight: Flight) => boolean;

const turning =
  (way: number): Deed =>
  ({ yaw, roll }, { craft }) =>
    way * (craft.hovers ? yaw : roll) > 0.2;

/** Each is passed by doing every one of its deeds for so many seconds. The question and the gates end in their own ways. */
const LESSONS: Partial<Record<LessonName, { seconds: number; deeds: readonly Deed[] }>> = {
  // Either way counts, since a player who expects it inverted will lower the nose.
  pitch: { seconds: 0.6, deeds: [({ pitch }) => Math.abs(pitch) > 0.15] },
  turn: { seconds: 1.2, deeds: [turning(-1), turning(1)] },
  thrust: { seconds: 3.5, deeds: [({ thrust }) => thrust > 0.5] },
  boost: { seconds: 2.5, deeds: [({ boost }) => boost] },
  rise: { seconds: 2, deeds: [({ lift, slide }) => Math.hypot(lift, slide) > 0.5] },
  stop: { seconds: 0.5, deeds: [(_, { motion }) => motion.velocity.length() < 6] },
  throttle: { seconds: 2, deeds: [({ thrust }) => thrust > 0.97] },
};
const SYLLABUS: Record<'flyer' | 'aeroplane', readonly LessonName[]> = {
  flyer: ['pitch', 'invert', 'turn', 'thrust', 'boost', 'stop', 'rise', 'gates'],
  aeroplane: ['pitch', 'invert', 'turn', 'throttle', 'gates'],
};
/** The river run, which is the gentlest. */
export const SCHOOL_COURSE = 2;
const GATES = 8;
/** Above the course's start, in metres, which leaves room to make mistakes. */
const PRACTICE_HEIGHT = 230;

export class School extends Mode {
  readonly name = 'school';
  override readonly wind = 0;
  readonly syllabus: readonly LessonName[];
  /** The number of lessons passed, and how far the present one has got, 0..1. */
  passed = 0;
  progress = 0;
  private readonly route: Route;
  private gateRun?: GateRun;
  private assist: Assist = 'auto';
  /** 0..1, for each deed of the present lesson. */
  private done: number[] = [];

  constructor(setup: Setup) {
    const { city, craft } = setup;
    const { line, gates, distances } = courseOf(city, craft.name, SCHOOL_COURSE);
    const route = { line, gates: gates.slice(0, GATES), distances: distances.slice(0, GATES) };
    const { position, heading } = startOf(route);
    super(setup, findStart(city, craft, 'air', { at: position.setY(position.y + PRACTICE_HEIGHT), heading }));
    this.route = route;
    this.syllabus = SYLLABUS[craft.hovers ? 'flyer' : 'aeroplane'];
  }

  get lesson(): LessonName {
    return this.syllabus[Math.min(this.passed, this.syllabus.length - 1)];
  }

  override get target(): Vector3 | undefined {
    return this.gateRun?.target;
  }

  override get markers(): Markers | undefined {
    return this.gateRun?.markers;
  }

  /** Goes on to the next lesson, whether this one was done, answered or skipped. */
  pass(): void {
    // Trying the steering may have left the nose anywhere.
    if (this.lesson === 'invert' || this.lesson === 'turn') this.toStart(this.assist);
    this.progress = 0;
    this.done = [];
    this.isOver = ++this.passed >= this.syllabus.length;
    this.signal(this.isOver ? 'finish' : 'gate');
    if (this.lesson !== 'gates' || this.isOver) return;
    this.signal('gate', 'Down to the river');
    this.flight.place(startOf(this.route));
    this.gateRun = new GateRun(this.route, this.flight, this.city);
  }

  protected override step(controls: Controls, assist: Assist): void {
    const { gateRun, flight } = this;
    this.assist = assist;
    const lesson = LESSONS[this.lesson];
    if (gateRun) {
      const outcome = gateRun.step(controls, assist);
      if (outcome !== undefined)
        this.signal(outcome === 'missed' ? 'fault' : 'gate', outcome === 'missed' ? 'Missed the gate' : undefined);
      this.progress = gateRun.next / this.route.gates.length;
    } else if (lesson) {
      flight.step(controls, assist);
      const gain = flight.wreck ? 0 : STEP / lesson.seconds;
      this.done = lesson.deeds.map((deed, i) => Math.min(1, (this.done[i] ?? 0) + (deed(controls, flight) ? gain : 0)));
      this.progress = this.done.reduce((sum, share) => sum + share) / this.done.length;
    }
    if (this.progress >= 1) this.pass();
  }
}

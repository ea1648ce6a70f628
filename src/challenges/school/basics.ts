// The first lesson, for every craft but one with rotors: each control in turn, and then some gates.
import { STEP } from '../../core/constants';
import { courseOf, type Route } from '../../courses/course';
import { planned } from '../../courses/plans';
import { chartOf } from '../../courses/relief/chart';
import { findStart } from '../../sim/start';
import type { Solids } from '../../world/city';
import type { Arena, Challenge, Referee, Setup } from '../challenge';
import { FREE_FLIGHT } from '../free/free';
import { GateRun, startOf } from '../gate-run';
import { RACE } from '../race/race';
import type { Status } from '../status';
import { type LessonPlan, questionIn, syllabusFor } from './basic-steps';
import type { LessonCourse } from './lesson';

/** The run along the water, which is the gentlest. */
const COURSE = 2;
const GATES = 8;
/** In metres, to leave room for mistakes: above the course's start, and above all the ground within `reach` of it. */
const OPEN_AIR = { height: 230, reach: 1500, steps: 15 } as const;

class Instructor implements Referee {
  private readonly syllabus: readonly LessonPlan[];
  private passed = 0;
  /** 0..1: how far the present lesson has got, and each of its checks. */
  private progress = 0;
  private done: number[] = [];
  private gateRun?: GateRun;

  constructor(
    private readonly route: Route,
    private readonly arena: Arena,
    private readonly solids: Solids,
  ) {
    this.syllabus = syllabusFor(arena.player.craft.scheme);
  }

  get lesson(): LessonPlan {
    return this.syllabus[this.passed];
  }

  get help(): Referee['help'] {
    return this.gateRun?.help;
  }

  get status(): Status {
    const { passed, progress, syllabus } = this;
    const { task: words, aimingTask: aiming = words, controls } = this.lesson;
    // Not everyone is asked, so a question is no step of its own.
    const steps = (lessons: readonly LessonPlan[]): number => lessons.filter((each) => !questionIn(each)).length;
    const [number, count] = [steps(syllabus.slice(0, passed + 1)), steps(syllabus)];
    return {
      ...this.gateRun?.status,
      lesson: { number, count, task: [{ words, aiming }], controls, progress, question: questionIn(this.lesson) },
    };
  }

  judge(): void {
    const { gateRun, arena } = this;
    const { goal } = this.lesson;
    if (gateRun) {
      gateRun.judge();
      this.progress = gateRun.next / this.route.gates.length;
    } else if (typeof goal === 'object' && 'checks' in goal && !arena.player.wreck) {
      this.done = goal.checks.map((holds, i) => {
        const gain = holds(arena.controls, arena.player) ? STEP / goal.seconds : 0;
        return Math.min(1, (this.done[i] ?? 0) + gain);
      });
      this.progress = this.done.reduce((sum, share) => sum + share) / this.done.length;
    }
    if (this.progress >= 1) this.skip();
  }

  repeat(): void {
    this.passed--;
  }

  /** Goes on, whether this lesson was done, answered or skipped. */
  skip(): void {
    const { arena, route } = this;
    if (this.passed === this.syllabus.length - 1) {
      arena.finish();
      return;
    }
    if (this.lesson.endsAtStart) arena.toStart();
    this.passed++;
    this.progress = 0;
    this.done = [];
    if (this.lesson.goal !== 'gates') {
      arena.call('gate');
      return;
    }
    arena.call('gate', 'Down to the water');
    arena.player.place(startOf(route));
    this.gateRun = new GateRun(route, arena, this.solids, (_, miss) =>
      miss ? arena.call('wide', ['Wide by ', { metres: Math.ceil(miss.metres) }]) : arena.call('gate'),
    );
  }
}

function plan({ city, craft }: Setup): Challenge {
  const { line, gates, distances, easing } = courseOf(city, craft, COURSE);
  const route = { line, easing, gates: gates.slice(0, GATES), distances: distances.slice(0, GATES) };
  const { position, heading } = startOf(route);
  const ground = planned(city, `basics/${craft.name}`, () =>
    chartOf(city).highestNear(position.x, position.z, OPEN_AIR.reach, OPEN_AIR.steps),
  );
  const at = position.setY(Math.max(position.y, ground) + OPEN_AIR.height);
  return {
    start: findStart(city, craft, 'air', { at, heading }),
    wind: 0,
    referee: (arena) => new Instructor(route, arena, city),
  };
}

export const BASICS: LessonCourse = {
  name: 'The controls',
  blurb: 'two minutes, learning by doing',
  praise: { heading: 'You can fly', text: 'The land is endless, and it is all yours.' },
  offers: [
    // The first race goes on where the lesson left off.
    { label: 'Race', mode: RACE.mode, course: COURSE },
    { label: 'Fly freely', mode: FREE_FLIGHT.mode },
  ],
  plan,
};

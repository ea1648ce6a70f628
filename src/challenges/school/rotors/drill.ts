// A lesson for a craft with rotors is a list of drills. Each sets its own assist, and begins again if it goes wrong.
import { Vector3 } from 'three';
import { AxisCamera } from '../../../camera/axis-camera';
import { STEP } from '../../../core/constants';
import type { Route } from '../../../courses/course';
import type { Gate } from '../../../courses/gates';
import type { Assist } from '../../../flight/controls';
import { CRASH_TIME } from '../../../sim/wreck';
import type { Solids } from '../../../world/city';
import type { Arena, Referee } from '../../challenge';
import { GateRun } from '../../gate-run';
import { PadReferee } from '../../pads/referee';
import type { Phrase, Status } from '../../status';

/** The flight at this moment. */
export interface Hover {
  readonly pose: AxisCamera;
  /** In metres above the field, and m/s upward. */
  readonly height: number;
  readonly climb: number;
  /** In radians, since the drill began: how far it has rolled or pitched one way. */
  readonly turned: number;
}

export type Check = (hover: Hover) => boolean;

/** It is met once `until` has held for `seconds`, or at once; or else on the pad, or through the last ring. */
export interface Goal {
  readonly task: Phrase;
  readonly until: Check | 'pad' | 'rings';
  readonly seconds?: number;
  /** The first that applies is shown under the task. */
  readonly tips?: readonly (readonly [Check, Phrase])[];
}

export interface Drill {
  readonly assist: Assist;
  /** In metres: it begins this high over the field's mark. */
  readonly height: number;
  readonly goals: readonly Goal[];
}

/** Where the drills are flown. They face east from `mark`, which is on the ground. */
export interface Field {
  readonly mark: Vector3;
  readonly pad: Gate;
  readonly route: Route;
}

/** In seconds: the craft waits at a drill's start, so that the board can be read and the last drill's keys let go. */
const READING = 2;
/** In metres from where a drill began. Further off, it begins again. */
const ASTRAY = 350;

export function poseOver(mark: Vector3, height: number): AxisCamera {
  const pose = new AxisCamera().face(Math.PI / 2, 0);
  pose.position.copy(mark).y += height;
  return pose;
}

export class DrillReferee implements Referee {
  private done = 0;
  private met = 0;
  private secondsHeld = 0;
  private readonly turned = new Vector3();
  /** Of the pad or the rings. */
  private helper?: Referee;

  constructor(
    private readonly drills: readonly Drill[],
    private readonly field: Field,
    private readonly arena: Arena,
    private readonly solids: Solids,
  ) {
    this.recoverByRestart();
  }

  get assist(): Assist {
    return this.drill.assist;
  }

  get status(): Status {
    const { hover, goal, done, drills } = this;
    const { advice, ...marks } = this.helper?.status ?? {};
    const tip = goal.tips?.find(([applies]) => applies(hover))?.[1] ?? advice?.phrase;
    return { ...marks, lesson: { number: done + 1, count: drills.length, task: goal.task, tip } };
  }

  judge(events: Parameters<Referee['judge']>[0]): void {
    const { arena, helper, goal, drill } = this;
    const { wreck, motion } = arena.player;
    if (wreck) return;
    const isAstray = motion.pose.position.distanceTo(poseOver(this.field.mark, drill.height).position) > ASTRAY;
    if (isAstray || (events.includes('touch') && drill.assist === 'off')) {
      arena.call('fault', 'Try again');
      this.begin();
      return;
    }
    this.turned.addScaledVector(motion.spin, STEP);
    this.secondsHeld = typeof goal.until === 'function' && goal.until(this.hover) ? this.secondsHeld + STEP : 0;
    if (this.secondsHeld > (goal.seconds ?? 0)) this.meet();
    else helper?.judge(events);
  }

  /** Goes on, whether this drill was done or skipped. */
  skip(): void {
    if (this.done === this.drills.length - 1) {
      this.arena.finish();
      return;
    }
    this.done++;
    this.begin();
  }

  private get drill(): Drill {
    return this.drills[this.done];
  }

  private get goal(): Goal {
    return this.drill.goals[this.met];
  }

  private get hover(): Hover {
    const { pose, velocity } = this.arena.player.motion;
    const turned = Math.hypot(this.turned.x, this.turned.z);
    return { pose, height: pose.position.y - this.field.mark.y, climb: velocity.y, turned };
  }

  private meet(): void {
    this.arena.call('gate');
    if (this.met === this.drill.goals.length - 1) this.skip();
    else this.setGoal(this.met + 1);
  }

  private begin(): void {
    const { player } = this.arena;
    player.place(poseOver(this.field.mark, this.drill.height));
    player.hold(READING);
    this.turned.setScalar(0);
    this.setGoal(0);
  }

  private setGoal(index: number): void {
    const { arena, field } = this;
    this.met = index;
    this.secondsHeld = 0;
    this.helper = undefined;
    this.recoverByRestart();
    if (this.goal.until === 'pad') this.helper = new PadReferee([field.pad], arena, () => this.meet());
    if (this.goal.until !== 'rings') return;
    const run = new GateRun(field.route, arena, this.solids, (_, miss) => {
      if (run.next === field.route.gates.length) this.meet();
      else arena.call(miss ? 'wide' : 'gate');
    });
    this.helper = run;
  }

  private recoverByRestart(): void {
    this.arena.player.recovery = { seconds: CRASH_TIME.onCourse, isAtSpeed: false, resume: () => this.begin() };
  }
}

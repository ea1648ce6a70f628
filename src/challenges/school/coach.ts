import { STEP } from '../../core/constants';
import type { Route } from '../../courses/course';
import type { Instruments } from '../../flight/physics';
import type { Pilot } from '../../sim/actor';
import type { Arrival } from '../../sim/arrival';
import { alongRunway } from '../../sim/final';
import { gradeArrival } from '../../sim/touchdown';
import type { City } from '../../world/city';
import { WRECK_SHOWN } from '../approach/referee';
import type { Arena, Challenge, Referee, Setup } from '../challenge';
import { GateRun } from '../gate-run';
import type { Phrase, Status } from '../status';
import type { Exercise, Flight, Words } from './lesson';
import { unassisted } from './unassisted';

/** In seconds. A tip stays long enough to be read, unless its step ends. */
const TIP_STAYS = 1;
/** Every lesson takes off and lands eastward, into the wind. */
const EAST = { x: 1, y: 0, z: 0 } as const;

/** Takes the player through an exercise's steps, and says what to put right on the way. */
class Coach implements Referee {
  private done = 0;
  private secondsHeld = 0;
  private tip?: { readonly words?: Words; readonly time: number };
  private markedHeight?: number;
  private lost = 0;
  /** A touch before the last ring is not the lesson's landing. */
  private earlier?: Arrival;
  private gateRun?: GateRun;
  private passed = 0;
  private readonly unassisted: Pilot;

  constructor(
    private readonly exercise: Exercise,
    private readonly arena: Arena,
    private readonly city: City,
    private readonly route?: Route,
  ) {
    this.gateRun = route && new GateRun(route, arena, city, () => arena.call('gate'), true);
    this.unassisted = unassisted(arena);
    arena.player.recovery.seconds = Infinity;
  }

  get status(): Status {
    const { flight, done, exercise } = this;
    const { steps } = exercise;
    const { task, isApproach } = steps[Math.min(done, steps.length - 1)];
    const say = (words: Words): Phrase => (typeof words === 'function' ? words(flight) : words);
    const { touchdown, runway } = flight;
    const tip = this.tip?.words && say(this.tip.words);
    const count = steps.length;
    return {
      target: isApproach && !touchdown ? runway.aim : undefined,
      ...this.gateRun?.status,
      ...{ touchdown, isApproach },
      lesson: { number: Math.min(done + 1, count), count, task: say(task), tip },
      summary: done === count ? exercise.summary?.(flight) : undefined,
    };
  }

  judge(): void {
    const { arena } = this;
    const { wreck, motion } = arena.player;
    if (wreck) {
      if (wreck.age > WRECK_SHOWN) arena.fail('Crashed');
      return;
    }
    this.followRoute();
    this.lost = Math.max(this.lost, (this.markedHeight ?? -Infinity) - motion.pose.position.y);
    const { flight } = this;
    const { tips, failures, until, seconds = 0 } = this.exercise.steps[this.done];
    const failure = failures?.find(([applies]) => applies(flight));
    const words = tips?.find(([applies]) => applies(flight))?.[1];
    if (words !== this.tip?.words && (!this.tip?.words || arena.time - this.tip.time > TIP_STAYS))
      this.tip = { words, time: arena.time };
    this.secondsHeld = until(flight) ? this.secondsHeld + STEP : 0;
    if (failure) arena.fail(failure[1]);
    else if (this.secondsHeld > seconds) this.goOn();
  }

  private get flight(): Flight {
    const { arena, lost, passed } = this;
    const { player, controls } = arena;
    const { geography } = this.city;
    const { pose, velocity } = player.motion;
    const arrival = player.arrival === this.earlier ? undefined : player.arrival;
    return {
      arena,
      controls,
      lost,
      passed,
      runway: alongRunway(geography, pose.position, EAST),
      climb: velocity.y,
      touchdown: arrival && gradeArrival(geography, arrival),
      isStopped: arrival?.isOver === true,
      // An exercise is only offered to crafts that have them.
      ...(player.instruments as Instruments),
    };
  }

  private followRoute(): void {
    const { gateRun } = this;
    if (!gateRun) return;
    gateRun.judge();
    this.passed = gateRun.next;
    this.earlier = this.arena.player.arrival;
    if (this.passed === this.route?.gates.length) this.gateRun = undefined;
  }

  private goOn(): void {
    const { arena } = this;
    const next = this.exercise.steps[++this.done];
    this.secondsHeld = 0;
    this.tip = undefined;
    if (!next) {
      arena.finish();
      return;
    }
    // The rings and the height calls have tones of their own.
    if (!this.route && !next.isApproach) arena.call('gate');
    if (next.marksHeight) this.markedHeight = arena.player.motion.pose.position.y;
    arena.handTo(next.isUnassisted ? this.unassisted : undefined);
  }
}

export function coached(exercise: Exercise): (setup: Setup) => Challenge {
  return (setup) => {
    const { start, route } = exercise.setOut(setup);
    const referee = (arena: Arena): Referee => new Coach(exercise, arena, setup.city, route);
    return { start, wind: exercise.wind ?? 0, crosswind: exercise.crosswind, line: route?.line, referee };
  };
}

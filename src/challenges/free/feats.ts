// Notices what is worth a word in a free flight. Lengths and speeds shrink by the craft's scale.
import { MathUtils, type Vector3 } from 'three';
import { STEP } from '../../core/constants';
import { scaleOf } from '../../courses/handling';
import type { Actor, ActorEvent } from '../../sim/actor';
import { type FigureName, FigureWatch } from '../../sim/aerobatics';
import { energyHeight } from '../../sim/speeds';
import { gradeArrival } from '../../sim/touchdown';
import { around, raised } from '../../world/bounds';
import type { Opening } from '../../world/chunk';
import type { City } from '../../world/city';
import { Openings, THREADING } from '../skim/openings';
import { Walls } from '../skim/walls';
import type { Feat } from './chain';
import { Habits } from './habits';

const OPENING_WORDS: Record<Opening['kind'], string> = {
  hole: 'Through the hole',
  arch: 'Through the arch',
  slot: 'Through the slot',
  tunnel: 'Through the tunnel',
  skybridge: 'Under the skybridge',
  bridge: 'Under the bridge',
};
const FIGURES: Record<FigureName, readonly [words: string, points: number]> = {
  roll: ['Roll', 150],
  loop: ['Loop', 300],
  'inverted pass': ['Inverted pass', 200],
  Immelmann: ['Immelmann', 300],
  'split-S': ['Split-S', 300],
  'half Cuban': ['Half Cuban', 400],
  hammerhead: ['Hammerhead', 500],
};
const POINTS = { leastOpening: 120, pass: 120, wallRun: 200, low: 120, dive: 250, climb: 250, landing: 400 } as const;
/** From this grade, a figure or a landing is called clean. */
const CLEAN = 85;
/** In m/s. Slower than this, nothing is risked by being close. */
const DARING = 20;
/** A pass begins and ends at these closenesses, about 7 m and 11 m, and is called closest from 2 m. The rest are in metres. */
const PASS = { from: 0.57, until: 0.33, closest: 0.9, wallRun: 120, apart: 70 } as const;
/** In metres: the height under which a craft is low, and how far it must stay so. */
const LOW = { height: 7, length: 180 } as const;
/** The sine of the path's angle, then in metres: the least drop, and the most height left at its end. */
const DIVE = { steep: 0.7, level: 0.2, drop: 120, left: 60 } as const;
/** In metres, for a craft with no engine. */
const CLIMB = 60;
/** In m/s, seconds and metres. */
const PERCH = { speed: 1.5, seconds: 0.5, gap: 0.5, height: 6, flown: 40, apart: 60 } as const;
/** The height of the craft's upward axis, and of its wing's, from which an opening pays more. */
const ATTITUDE = { inverted: -0.5, onEdge: 0.9 } as const;
const STEPS_BETWEEN_LOOKS = 3;

/** What is under way, which a crash or any other jump breaks off. */
class Stretch {
  flown = 0;
  lastLook?: Vector3;
  pass?: { readonly from: Vector3; closest: number; isSpoilt: boolean };
  lowFrom?: Vector3;
  diveFrom?: number;
  lowest = Infinity;
  secondsPerched = 0;

  constructor(readonly figures: FigureWatch) {}
}

export class FeatWatch {
  private readonly habits = new Habits();
  private readonly openings: Openings;
  private readonly walls: Walls;
  private readonly scale: number;
  private readonly found: Feat[] = [];
  private stretch: Stretch;
  private judged?: Actor['arrival'];
  private steps = 0;

  constructor(
    private readonly city: City,
    private readonly actor: Actor,
  ) {
    this.scale = scaleOf(actor.craft);
    this.stretch = new Stretch(new FigureWatch(this.scale));
    this.openings = new Openings(city);
    this.walls = new Walls(city, actor.physics.radius, this.scale);
  }

  /** It may be in the middle of a figure, which can outlast a chain's quiet spell. */
  get isBusy(): boolean {
    const { pose, velocity } = this.actor.motion;
    return pose.v.y < Math.SQRT1_2 && Math.abs(pose.u.y) < 0.5 && velocity.length() > (DARING * this.scale) / 2;
  }

  /** Call after each step. */
  step(events: readonly ActorEvent['type'][]): Feat[] {
    const { wreck, isTouching, motion } = this.actor;
    if (wreck || events.includes('placed')) {
      this.stretch = new Stretch(new FigureWatch(this.scale));
      return [];
    }
    const { stretch } = this;
    stretch.flown += (motion.velocity.length() * STEP) / this.scale;
    if (isTouching && stretch.pass) stretch.pass.isSpoilt = true;
    if (isTouching) stretch.lowFrom = undefined;
    this.watchFigures();
    if (this.steps++ % STEPS_BETWEEN_LOOKS === 0) this.look();
    return this.found.splice(0);
  }

  private look(): void {
    const { motion, physics, instruments, craft } = this.actor;
    const { x, y, z } = motion.pose.position;
    const height = (y - physics.standingHeight - this.city.groundAt(x, z)) / this.scale;
    const isDaring = motion.velocity.length() > DARING * this.scale && !instruments?.isOnGround;
    if (y < this.city.geography.highest) this.watchOpenings();
    this.stretch.lastLook = motion.pose.position.clone();
    this.watchWalls(isDaring);
    this.watchLow(isDaring && height >= 0 && height < LOW.height);
    this.watchDive(height);
    if (craft.soars) this.watchClimb();
    if (craft.landsOn === 'runway') this.watchWheels();
    else this.watchPerch();
  }

  private award(kind: string, words: string, points: number): void {
    if (points > 0) this.found.push({ kind, words, points: 10 * Math.ceil(points / 10) });
  }

  private awardTrick(kind: string, words: string, points: number): void {
    this.award(kind, words, points * this.habits.shareFor(kind, this.actor.time));
  }

  private isNewSpot(kind: string, apart: number): boolean {
    return this.habits.isNewSpot(kind, this.actor.motion.pose.position, apart * this.scale, this.actor.time);
  }

  private watchFigures(): void {
    const figure = this.stretch.figures.step(this.actor.motion);
    // A quad that tumbles along a roof has flown no roll.
    if (!figure || this.actor.isTouching || this.actor.instruments?.isOnGround) return;
    const [words, points] = FIGURES[figure.name];
    this.awardTrick(
      figure.name,
      figure.grade >= CLEAN ? `${words}, clean` : words,
      points * (0.5 + figure.grade / 200),
    );
  }

  private watchOpenings(): void {
    const { previous, motion, time, craft } = this.actor;
    const { pose, velocity } = motion;
    for (const { key, kind, narrowness } of this.openings.thread(
      this.stretch.lastLook ?? previous.position,
      pose.position,
    )) {
      if (!this.habits.isNew(key, time)) continue;
      const pace = MathUtils.clamp(velocity.length() / craft.handling.typicalSpeed, 0, 1);
      const points = Math.max(POINTS.leastOpening, THREADING.points / narrowness) * (0.4 + 0.8 * pace);
      if (pose.v.y < ATTITUDE.inverted) this.award(kind, `${OPENING_WORDS[kind]}, inverted`, 2 * points);
      else if (Math.abs(pose.u.y) > ATTITUDE.onEdge) this.award(kind, `${OPENING_WORDS[kind]}, on edge`, 1.5 * points);
      else this.award(kind, OPENING_WORDS[kind], points);
    }
  }

  /** A pass pays once the craft is clear again, or has kept to the wall for long enough. */
  private watchWalls(isDaring: boolean): void {
    const { stretch, walls } = this;
    const { position } = this.actor.motion.pose;
    if (!isDaring) {
      stretch.pass = undefined;
      return;
    }
    walls.pass(position, 0);
    if (walls.closeness >= PASS.from)
      stretch.pass ??= { from: position.clone(), closest: 0, isSpoilt: this.actor.isTouching };
    const { pass } = stretch;
    if (!pass) return;
    pass.closest = Math.max(pass.closest, walls.closeness);
    const isRun = position.distanceTo(pass.from) > PASS.wallRun * this.scale;
    if (!isRun && walls.closeness > PASS.until) return;
    stretch.pass = undefined;
    if (!this.isNewSpot('pass', PASS.apart) || pass.isSpoilt) return;
    if (isRun) this.awardTrick('wall run', 'Wall run', POINTS.wallRun * pass.closest);
    else
      this.award(
        'pass',
        pass.closest > PASS.closest ? 'Hair’s breadth' : 'Close pass',
        POINTS.pass * pass.closest ** 2,
      );
  }

  private watchLow(isLow: boolean): void {
    const { stretch } = this;
    const { position } = this.actor.motion.pose;
    // A landing is low too, and is judged by itself.
    stretch.lowFrom = isLow && !this.actor.instruments?.flaps ? (stretch.lowFrom ?? position.clone()) : undefined;
    if (!stretch.lowFrom || position.distanceTo(stretch.lowFrom) < LOW.length * this.scale) return;
    stretch.lowFrom = undefined;
    if (!this.isNewSpot('low', LOW.length / 2)) return;
    if (this.city.isWater(position.x, position.z)) this.awardTrick('water', 'Skimming the water', POINTS.low);
    else this.awardTrick('low', 'Low flying', POINTS.low);
  }

  private watchDive(height: number): void {
    const { stretch } = this;
    const { pose, velocity } = this.actor.motion;
    const speed = velocity.length();
    const isFast = speed > 1.5 * DARING * this.scale;
    if (isFast && -velocity.y > DIVE.steep * speed) stretch.diveFrom ??= pose.position.y;
    if (stretch.diveFrom === undefined || (isFast && -velocity.y > DIVE.level * speed)) return;
    const drop = (stretch.diveFrom - pose.position.y) / this.scale;
    stretch.diveFrom = undefined;
    if (isFast && drop > DIVE.drop && height < DIVE.left) this.awardTrick('dive', 'Late pull-out', POINTS.dive);
  }

  private watchClimb(): void {
    const { stretch } = this;
    const { motion, instruments } = this.actor;
    // Speed that is traded for height is no climb, and nor is a launch.
    const energy = motion.pose.position.y + energyHeight(instruments?.airspeed ?? 0);
    stretch.lowest = instruments?.cable || instruments?.isOnGround ? Infinity : Math.min(stretch.lowest, energy);
    if (energy - stretch.lowest < CLIMB) return;
    stretch.lowest = energy;
    this.awardTrick('climb', 'Riding the lift', POINTS.climb);
  }

  private watchWheels(): void {
    const { arrival } = this.actor;
    if (!arrival?.isOver || arrival === this.judged) return;
    this.judged = arrival;
    const { score } = gradeArrival(this.city.geography, arrival);
    if (this.isOnRoof) this.awardTrick('roof', 'Rooftop landing', 3 * POINTS.landing);
    else
      this.awardTrick('landing', score >= CLEAN ? 'Landing, clean' : 'Landing', POINTS.landing * (0.25 + score / 100));
  }

  private watchPerch(): void {
    const { stretch } = this;
    const isSlow = this.actor.motion.velocity.length() < PERCH.speed;
    const isPerched = isSlow && stretch.flown > PERCH.flown && this.isOnRoof;
    stretch.secondsPerched = isPerched ? stretch.secondsPerched + STEPS_BETWEEN_LOOKS * STEP : 0;
    if (stretch.secondsPerched < PERCH.seconds) return;
    stretch.flown = 0;
    if (this.isNewSpot('roof', PERCH.apart)) this.award('roof', 'Rooftop landing', POINTS.landing);
  }

  private get isOnRoof(): boolean {
    const { motion, physics } = this.actor;
    const { x, y, z } = motion.pose.position;
    const ground = this.city.groundAt(x, z);
    return this.city
      .boxesIn(raised(around(x, z, physics.radius / 2), y - physics.standingHeight - PERCH.gap * this.scale, y))
      .some(
        ({ skin, maxY }) =>
          skin && skin.wall !== 'leaves' && skin.roof !== 'road' && maxY < y && maxY - ground > PERCH.height,
      );
  }
}

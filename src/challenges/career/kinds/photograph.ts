// Framing a list of subjects, one picture of each. The camera looks along the craft's nose, and boost is its shutter.
import { MathUtils } from 'three';
import type { AxisCamera } from '../../../camera/axis-camera';
import { bearingOf, headingChange } from '../../../flight/aim';
import type { Controls } from '../../../flight/controls';
import type { City } from '../../../world/city';
import { sweep } from '../../../world/sweep';
import type { Arena, Challenge, Referee } from '../../challenge';
import type { Phrase, Status } from '../../status';
import type { Objective } from '../stage';
import { FULL_MARKS, merit, moodOf, poseOf, type StageRules, vectorOf } from './rules';

type Subject = Objective<'photograph'>['subjects'][number];

/** The tangent of the angle from the frame's middle to its edge. */
export const FRAME = 0.27;
const STANDARDS = {
  /** In frames' radii. */
  offCentre: { good: 0.06, bad: 1.3 },
  /** The larger of the subject and the frame, over the smaller. */
  misfit: { good: 1.06, bad: 2.4 },
  /** In degrees. A picture from the wrong side still has the share `least`. */
  bank: { good: 3, bad: 40 },
  side: { good: 8, bad: 90, least: 0.45 },
} as const;
/** A worse picture is not taken. */
const WORTH_TAKING = 0.2;
/** Of the full marks, for the time that is left. */
const FOR_SPEED = 0.1;
const TO_RETRY: Phrase = ['Stop where the subject fills the frame, and take it ', { control: 'boost' }];
const SHOOT: Phrase = ['Take it ', { control: 'boost' }];

/** How good a picture would be, 0..1, and what would most improve it. */
function framing(
  pose: AxisCamera,
  { name, at, radius, heading }: Subject,
  city: City,
): { quality: number; tip: Phrase } {
  const way = vectorOf(at).sub(pose.position);
  const distance = way.length();
  const { x, y, z } = pose.toLocal(way.clone());
  const fill = radius / distance / FRAME;
  const round = heading === undefined ? 0 : headingChange(bearingOf(way).heading, MathUtils.degToRad(heading));
  const { side } = STANDARDS;
  const merits: [number, string][] = [
    [z < 0 ? merit(Math.hypot(x, y) / -z / FRAME, STANDARDS.offCentre) : 0, `Point the frame at ${name}`],
    [
      merit(Math.max(fill, 1 / fill), STANDARDS.misfit),
      fill < 1 ? `Closer, until ${name} fills the frame` : 'Too close: back away',
    ],
    [merit(Math.abs(MathUtils.radToDeg(pose.bank)), STANDARDS.bank), 'Level the wings'],
    [
      MathUtils.lerp(side.least, 1, merit(Math.abs(MathUtils.radToDeg(round)), side)),
      `The best side is round to the ${round > 0 ? 'left' : 'right'}`,
    ],
  ];
  const quality = merits.reduce((product, [share]) => product * share, 1);
  if (quality > 0 && sweep(city, pose.position, way.multiplyScalar(1 - radius / distance), 1))
    return { quality: 0, tip: ['Something is in the way'] };
  const [[, worst]] = merits.sort(([a], [b]) => a - b);
  return { quality, tip: moodOf(quality) === 'good' ? SHOOT : [worst] };
}

class PhotographReferee implements Referee {
  /** Each 0..1. */
  private readonly taken: number[] = [];
  private takenAt = -Infinity;
  private wasPressed = true;
  private framed: ReturnType<typeof framing> = { quality: 0, tip: [] };

  constructor(
    private readonly objective: Objective<'photograph'>,
    private readonly arena: Arena,
    private readonly city: City,
  ) {}

  readonly limit = (controls: Controls): Controls => ({ ...controls, boost: false });

  get status(): Status {
    const {
      objective: { subjects },
      arena,
      taken,
      framed: { quality },
    } = this;
    const marks = taken
      .map((share, i) => `${subjects[i].name} ${Math.round(100 * share)}%`)
      .join(' · ')
      .replace(/^t/, 'T');
    const summary = marks || TO_RETRY;
    const subject = subjects[taken.length];
    const shutterAge = arena.time - this.takenAt;
    if (!subject) return { summary, score: { points: this.points, secondsLeft: this.secondsLeft } };
    const at = vectorOf(subject.at);
    const frameRadius = FRAME * at.distanceTo(arena.player.figure.pose.position);
    return {
      summary,
      target: at,
      viewfinder: { subject: at, radius: subject.radius, frameRadius, shutterAge },
      score: {
        points: this.points,
        secondsLeft: this.secondsLeft,
        note: `Picture ${taken.length + 1} of ${subjects.length}: ${subject.name}`,
      },
      gauge: { label: [`${Math.round(100 * quality)}%`], share: quality, mood: moodOf(quality) },
      advice: this.advice,
    };
  }

  judge(): void {
    const {
      arena,
      taken,
      objective: { subjects },
    } = this;
    const { motion, wreck } = arena.player;
    const isPressed = arena.controls.boost;
    this.framed = framing(motion.pose, subjects[taken.length], this.city);
    if (isPressed && !this.wasPressed && !wreck) this.shoot(this.framed.quality);
    this.wasPressed = isPressed;
    if (taken.length === subjects.length || (this.secondsLeft <= 0 && taken.length > 0))
      arena.finish(Math.floor(this.points));
    else if (this.secondsLeft <= 0) arena.fail('No picture taken');
  }

  private get advice(): Status['advice'] {
    const { quality, tip } = this.framed;
    if (tip.length === 0) return undefined;
    const isGoodEnough = quality >= WORTH_TAKING && tip !== SHOOT;
    return { phrase: isGoodEnough ? [...tip, ', or take it ', { control: 'boost' }] : tip };
  }

  private get secondsLeft(): number {
    return this.objective.seconds - this.arena.elapsed;
  }

  private get points(): number {
    const { subjects, seconds } = this.objective;
    const sum = this.taken.reduce((all, share) => all + share, 0);
    const spared = this.taken.length === subjects.length ? this.secondsLeft / seconds : 0;
    return ((1 - FOR_SPEED + FOR_SPEED * spared) * FULL_MARKS * sum) / subjects.length;
  }

  private shoot(quality: number): void {
    if (quality < WORTH_TAKING) {
      this.arena.call('fault', 'Not in the frame yet');
      return;
    }
    this.taken.push(quality);
    this.takenAt = this.arena.time;
    this.arena.call('bonus', `Picture ${Math.round(100 * quality)}%`);
  }
}

export function photograph(objective: Objective<'photograph'>): StageRules {
  return {
    label: 'Photographs',
    measure: 'points',
    plan: ({ city }): Challenge => ({
      start: { pose: poseOf(objective.from) },
      referee: (arena) => new PhotographReferee(objective, arena, city),
    }),
  };
}

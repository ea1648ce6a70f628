// Recognises and grades aerobatic figures. A figure is whatever is flown between two moments of level, upright flight.
import { MathUtils, Vector3 } from 'three';
import { STEP } from '../core/constants';
import type { Motion } from '../flight/integrator';
import { graded } from './grading';

const { degToRad, radToDeg } = MathUtils;

export type FigureName = 'loop' | 'roll' | 'Immelmann' | 'split-S' | 'half Cuban' | 'hammerhead' | 'inverted pass';
export type FigureFlaw = keyof typeof STANDARDS;

export interface FlownFigure {
  readonly name: FigureName;
  /** Where it was begun. */
  readonly from: Vector3;
  /** 0..100. */
  readonly grade: number;
  /** What cost the most, where it is worth a word. */
  readonly flaw?: FigureFlaw;
}

/** The most pitch and bank that count as level. */
const LEVEL = { pitch: degToRad(15), bank: degToRad(20) } as const;
/** The sine of the pitch from which the nose counts as straight up or down. */
const VERTICAL = Math.sin(degToRad(62));
/** In seconds. */
const INVERTED_PASS = 3;
/** In metres, by the craft's scale. A tumble on the spot is no figure. */
const SHORTEST = 8;

const STANDARDS = {
  /** In degrees off the heading that it should end on. */
  heading: { good: 4, bad: 50, cost: 0.6 },
  /** Height gained or lost, as a share of the length flown. */
  high: { good: 0.03, bad: 0.2, cost: 0.5 },
  low: { good: 0.03, bad: 0.2, cost: 0.5 },
  /** The furthest to one side, likewise. */
  crooked: { good: 0.03, bad: 0.2, cost: 0.4 },
  /** In degrees of roll more or less than the figure has. */
  wings: { good: 25, bad: 120, cost: 0.4 },
} as const;

/** What each should come to: degrees of heading and of roll between the level marks, and whether it keeps its height. */
const SHAPES: Record<FigureName, { readonly turn: number; readonly roll?: number; readonly isLevel: boolean }> = {
  loop: { turn: 0, roll: 0, isLevel: true },
  roll: { turn: 0, roll: 320, isLevel: true },
  'inverted pass': { turn: 0, isLevel: true },
  Immelmann: { turn: 180, roll: 160, isLevel: false },
  'split-S': { turn: 180, roll: 160, isLevel: false },
  'half Cuban': { turn: 180, roll: 180, isLevel: true },
  hammerhead: { turn: 180, roll: 0, isLevel: true },
};

/** What has been flown since the craft was last level. Rotations are in degrees, about its own axes. */
class Manoeuvre {
  private readonly from: Vector3;
  private readonly right: Vector3;
  private readonly heading: number;
  private readonly turned = new Vector3();
  private length = 0;
  private aside = 0;
  private secondsInverted = 0;
  private wasUp = false;
  private wasDown = false;

  constructor({ pose }: Motion) {
    this.from = pose.position.clone();
    this.heading = pose.heading;
    this.right = new Vector3(Math.cos(pose.heading), 0, Math.sin(pose.heading));
  }

  follow({ pose, spin, velocity }: Motion): void {
    this.turned.addScaledVector(spin, radToDeg(STEP));
    this.length += velocity.length() * STEP;
    this.aside = Math.max(this.aside, Math.abs(pose.position.dot(this.right) - this.from.dot(this.right)));
    this.wasUp ||= pose.n.y < -VERTICAL;
    this.wasDown ||= pose.n.y > VERTICAL;
    if (pose.v.y < -VERTICAL) this.secondsInverted += STEP;
  }

  judge({ pose }: Motion, scale: number): FlownFigure | undefined {
    const turn = radToDeg(Math.acos(Math.cos(pose.heading - this.heading)));
    const name = this.length < SHORTEST * scale ? undefined : this.nameWith(turn > 90);
    if (!name) return undefined;
    const shape = SHAPES[name];
    const rise = shape.isLevel ? (pose.position.y - this.from.y) / this.length : 0;
    const measures: Record<FigureFlaw, number> = {
      heading: Math.abs(turn - shape.turn),
      high: rise,
      low: -rise,
      crooked: this.aside / this.length,
      wings: shape.roll === undefined ? 0 : Math.abs(Math.abs(this.turned.z) - shape.roll),
    };
    const { score, flaw } = graded(STANDARDS, measures);
    return { name, from: this.from, grade: score, flaw };
  }

  private nameWith(isReversed: boolean): FigureName | undefined {
    const { wasUp, wasDown } = this;
    const [pull, yaw, roll] = this.turned.toArray().map(Math.abs);
    if (!wasUp && !wasDown) {
      if (this.secondsInverted >= INVERTED_PASS) return 'inverted pass';
      return roll > 270 && this.secondsInverted > 0 ? 'roll' : undefined;
    }
    if (!isReversed) return wasUp && wasDown && pull > 270 ? 'loop' : undefined;
    if (wasUp && wasDown && yaw > 110 && roll < 110) return 'hammerhead';
    // A steep turn that is pulled through the vertical is never upside down.
    // Nor is a half loop that is pushed any of these.
    if (this.secondsInverted === 0 || roll < 100 || this.turned.x < 0) return undefined;
    if (!wasUp) return 'split-S';
    return pull > 215 ? 'half Cuban' : 'Immelmann';
  }
}

/** Watches one unbroken flight. A jump, such as the one after a crash, needs a new watch. */
export class FigureWatch {
  private manoeuvre?: Manoeuvre;

  constructor(private readonly scale: number) {}

  /** Call in each step. It gives a figure as the craft comes level again. */
  step(motion: Motion): FlownFigure | undefined {
    const { pose } = motion;
    const isLevel = Math.abs(pose.pitch) < LEVEL.pitch && Math.abs(pose.bank) < LEVEL.bank;
    if (!isLevel) {
      this.manoeuvre ??= new Manoeuvre(motion);
      this.manoeuvre.follow(motion);
      return undefined;
    }
    const figure = this.manoeuvre?.judge(motion, this.scale);
    this.manoeuvre = undefined;
    return figure;
  }
}

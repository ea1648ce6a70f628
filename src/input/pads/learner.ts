// Learns one flight control. A pause cannot be told from an end, so the player confirms each position, and time means
// nothing. The control is the axis that differs most between its two ends, which a bumped neighbour or a lever's first
// leap from 0 does not.
import type { Calibration } from '../../storage/settings';
import { half, lever } from './sources';

export interface Reading {
  readonly device: string;
  readonly axis: number;
  readonly value: number;
}

/** Every axis that is free to be learned, by a name that is unique among all devices. */
export type Pose = ReadonlyMap<string, Reading>;

export interface Learned {
  readonly device: string;
  /** For the control's positive half, and for its negative half unless it is one lever. */
  readonly sources: readonly string[];
  readonly calibration: Readonly<Record<number, Calibration>>;
}

/** The positive end, the negative end, and hands off. */
export type Position = 'first' | 'second' | 'rest';

/** Less than this is noise, or a neighbour that was nudged. */
const TRAVEL = 0.35;
/** A stick at one of its ends reads at least this. */
const OFF_CENTRE = 0.3;
/** Even a worn stick rests within this. */
const AT_REST = 0.2;
/** Of the longer side. A side that is shorter still shows a hand that stopped early. */
const SHORTEST_SIDE = 0.8;
/** Of the travel that was shown, so that an end that wavers still gives the whole control. */
const MARGIN = 0.96;
/** Of the travel: a rest this close to the axis's middle, or to an end, is at it. */
const NEAR = { middle: 0.2, end: 0.1 } as const;

function asLever({ device, axis, value: full }: Reading, idle: number): Learned {
  const calibration = { centre: (full + idle) / 2, reach: (MARGIN * Math.abs(full - idle)) / 2 };
  return { device, sources: [lever(axis, full - idle)], calibration: { [axis]: calibration } };
}

function asStick({ device, axis, value }: Reading, centre: number, reach: number): Learned {
  const sources = [half(axis, value - centre), half(axis, centre - value)];
  return { device, sources, calibration: { [axis]: { centre, reach: MARGIN * reach } } };
}

/** Of the axes in `to` that pass `isEligible`, the one that is furthest from where it was in `from`. */
function furthest(from: Pose, to: Pose, isEligible: (name: string) => boolean): string | undefined {
  const travel = (name: string): number => Math.abs(valueIn(to, name) - valueIn(from, name));
  const moved = [...to.keys()].filter((name) => isEligible(name) && travel(name) >= TRAVEL);
  return moved.sort((a, b) => travel(b) - travel(a))[0];
}

/** NaN, which passes no test, for the axis of a controller that was not plugged in. */
function valueIn(pose: Pose, name: string): number {
  return pose.get(name)?.value ?? Number.NaN;
}

export class AxisLearner {
  learned?: Learned;
  private pose: Pose = new Map();
  /** Where each axis lay at the start. */
  private start?: Pose;
  /** The ends that have been confirmed. */
  private readonly ends: Pose[] = [];
  /** How far each axis went either way, on the way to the first end. */
  private readonly spans = new Map<string, readonly [number, number]>();

  /** A throttle's second end is its rest. Any other control must spring back. */
  constructor(private readonly isThrottle: boolean) {}

  get position(): Position {
    return (['first', 'second', 'rest'] as const)[this.ends.length];
  }

  /** Something is where the control was asked to be. */
  get isThere(): boolean {
    if (this.position === 'first') return [...this.pose.keys()].some((name) => this.isAtFirstEnd(name, this.pose));
    return (this.position === 'second' ? this.axisBetween(this.pose) : this.atRest()) !== undefined;
  }

  watch(pose: Pose): void {
    this.pose = pose;
    this.start ??= pose;
    if (this.position !== 'first') return;
    for (const [name, { value }] of pose) {
      const [least, most] = this.spans.get(name) ?? [value, value];
      this.spans.set(name, [Math.min(least, value), Math.max(most, value)]);
    }
  }

  /** Takes the present pose as the position that was asked for. Returns false if it cannot be. */
  confirm(): boolean {
    if (!this.isThere) return false;
    if (this.position === 'rest') this.learned = this.atRest();
    else if (this.position === 'second' && this.isThrottle) this.learned = this.atIdle();
    else this.ends.push(this.pose);
    return true;
  }

  private isAtFirstEnd(name: string, pose: Pose): boolean {
    const [least, most] = this.spans.get(name) ?? [0, 0];
    return most - least >= TRAVEL && (this.isThrottle || Math.abs(valueIn(pose, name)) >= OFF_CENTRE);
  }

  /** The axis that went to the first end, and is at its other end in `second`. */
  private axisBetween(second: Pose): string | undefined {
    const [first] = this.ends;
    const name = furthest(first, second, (each) => this.isAtFirstEnd(each, first));
    if (name === undefined) return undefined;
    if (this.isThrottle) return this.isMidWay(name, second) ? undefined : name;
    return -Math.sign(valueIn(first, name)) * valueIn(second, name) >= OFF_CENTRE ? name : undefined;
  }

  /** Near the middle, only a stick that springs back is at rest, and that one lay there to begin with. */
  private isMidWay(name: string, pose: Pose): boolean {
    const began = valueIn(this.start ?? pose, name);
    return Math.abs(valueIn(pose, name)) < AT_REST && Math.abs(began) >= OFF_CENTRE;
  }

  private atIdle(): Learned | undefined {
    const name = this.axisBetween(this.pose) ?? '';
    const [full, idle] = [this.ends[0].get(name), valueIn(this.pose, name)];
    if (!full) return undefined;
    const travel = Math.abs(full.value - idle);
    // No lever idles in the middle of its range: this is a stick that was let go.
    return Math.abs(idle) < NEAR.middle * travel ? asStick(full, idle, travel) : asLever(full, idle);
  }

  private atRest(): Learned | undefined {
    const [first, second] = this.ends;
    const name = this.axisBetween(second) ?? '';
    const [end, otherEnd, rest] = [first.get(name), valueIn(second, name), valueIn(this.pose, name)];
    if (!end) return undefined;
    const travel = Math.abs(end.value - otherEnd);
    const sides = [end.value, otherEnd].map((each) => Math.abs(each - rest));
    const reach = Math.max(Math.min(...sides), SHORTEST_SIDE * Math.max(...sides));
    if (Math.abs(rest) < AT_REST) return asStick(end, rest, reach);
    if (!(Math.abs(rest - otherEnd) < NEAR.end * travel)) return undefined;

    // Two pedals or triggers, each with an axis of its own, rest at their ends.
    const isTwin = (each: string): boolean =>
      second.get(each)?.device === end.device &&
      Math.abs(valueIn(this.pose, each)) > 1 - OFF_CENTRE &&
      Math.abs(valueIn(this.pose, each) - valueIn(second, each)) > travel / 2;
    const twinName = furthest(this.pose, second, isTwin) ?? '';
    const twin = second.get(twinName);
    if (!twin) return undefined;
    const [right, left] = [asLever(end, rest), asLever(twin, valueIn(this.pose, twinName))];
    const calibration = { ...right.calibration, ...left.calibration };
    return { device: end.device, sources: [...right.sources, ...left.sources], calibration };
  }
}

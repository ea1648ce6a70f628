// Learns which axis of which controller does what. Each control is moved to one end and then back, because an axis
// that only leaps once, as a lever does at its first true reading, must not be mistaken for it.
import type { Calibration, DeviceSettings } from '../../storage/settings';
import { AXES, type AxisName } from '../actions';
import { half, lever } from './sources';

export const WIZARD_STEPS = ['pitch', 'roll', 'yaw', 'thrust'] as const satisfies readonly AxisName[];
export type WizardStep = (typeof WIZARD_STEPS)[number];

interface Watched {
  readonly key: string;
  readonly rawAxes: readonly number[];
}

interface Lesson extends Calibration {
  readonly step: WizardStep;
  readonly device: string;
  readonly axis: number;
  readonly sign: number;
  readonly centres: boolean;
}

/** Every axis's value, by `${axis} ${device}`. */
type Pose = ReadonlyMap<string, number>;

const TRAVEL = 0.35;
const STEADY = { within: 0.06, seconds: 0.45 } as const;

function furthestMoved(from: Pose, to: Pose): { name: string; travel: number } {
  let furthest = { name: '', travel: 0 };
  for (const [name, value] of to) {
    const travel = Math.abs(value - (from.get(name) ?? value));
    if (travel > furthest.travel) furthest = { name, travel };
  }
  return furthest;
}

export class Wizard {
  readonly lessons: Lesson[] = [];
  private index = 0;
  private before = new Map<string, number>();
  /** The pose with the control at its end, once that has been held. */
  private atEnd?: Pose;
  private steady = { pose: new Map() as Pose, seconds: 0 };

  /** Undefined once every step is done. */
  get step(): WizardStep | undefined {
    return WIZARD_STEPS[this.index];
  }

  get isReturning(): boolean {
    return this.atEnd !== undefined;
  }

  skip(): void {
    this.index++;
    this.before = new Map(this.steady.pose);
    this.atEnd = undefined;
  }

  watch(devices: readonly Watched[], dt: number): void {
    const { step, before, atEnd } = this;
    if (!step) return;
    const pose = this.poseOf(devices);
    for (const [name, value] of pose) if (!before.has(name)) before.set(name, value);
    const isNew = pose.size !== this.steady.pose.size || furthestMoved(this.steady.pose, pose).travel > STEADY.within;
    this.steady = isNew ? { pose, seconds: 0 } : { ...this.steady, seconds: this.steady.seconds + dt };
    const { name, travel } = furthestMoved(atEnd ?? before, pose);
    if (this.steady.seconds < STEADY.seconds || travel < TRAVEL) return;

    const [start = 0, end = 0, rest = 0] = [before, atEnd, pose].map((each) => each?.get(name));
    // Going on the same way is not coming back: the control had only paused, or had not moved at all.
    const cameBack = atEnd && Math.abs(end - start) >= TRAVEL && (rest - end) * (end - start) < 0;
    if (cameBack) this.learn(step, name, end, rest);
    else this.atEnd = pose;
  }

  /** What to save for each device that took part. A control learned elsewhere is unbound from it. */
  results(): [string, Pick<DeviceSettings, 'learned' | 'calibration'>][] {
    return [...new Set(this.lessons.map((lesson) => lesson.device))].map((key) => {
      const learned = this.lessons.flatMap(({ step, device, axis, sign, centres }) => {
        const sources =
          device !== key ? [[], []] : centres ? [[half(axis, sign)], [half(axis, -sign)]] : [[lever(axis, sign)], []];
        return AXES[step].map((action, i) => [action, sources[i]]);
      });
      const own = this.lessons.filter((lesson) => lesson.device === key);
      const calibration = own.map(({ axis, centre, reach }) => [axis, { centre, reach }]);
      return [key, { learned: Object.fromEntries(learned), calibration: Object.fromEntries(calibration) }];
    });
  }

  private poseOf(devices: readonly Watched[]): Pose {
    const pose = new Map<string, number>();
    for (const { key, rawAxes } of devices) {
      for (const [axis, value] of rawAxes.entries()) {
        const isTaken = this.lessons.some((lesson) => lesson.device === key && lesson.axis === axis);
        // Only a hat reads past 1.
        if (!isTaken && Math.abs(value) <= 1.01) pose.set(`${axis} ${key}`, value);
      }
    }
    return pose;
  }

  private learn(step: WizardStep, name: string, end: number, rest: number): void {
    const travel = Math.abs(end - rest);
    const centres = Math.abs(rest) < 0.3 * travel;
    const range = centres ? { centre: rest, reach: travel } : { centre: (end + rest) / 2, reach: travel / 2 };
    const device = name.slice(name.indexOf(' ') + 1);
    this.lessons.push({
      step,
      device,
      axis: Number.parseInt(name, 10),
      sign: Math.sign(end - rest),
      centres,
      ...range,
    });
    this.skip();
  }
}

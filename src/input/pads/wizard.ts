import { AXES, type AxisName } from '../../core/actions';
import type { DeviceSettings } from '../../storage/settings';
import { calibrated } from './calibration';
import type { Controller } from './controller';
import { AxisLearner, type Learned, type Pose, type Position, type Reading } from './learner';
import { levelOf, parseSource, reversed } from './sources';

export const WIZARD_STEPS = ['pitch', 'roll', 'yaw', 'thrust'] as const satisfies readonly AxisName[];
export type WizardStep = (typeof WIZARD_STEPS)[number];

/** Learns which axis of which controller is each flight control, one after another. */
export class Wizard {
  readonly learned = new Map<WizardStep, Learned>();
  /** The player confirmed a position that nothing was in. */
  wasRefused = false;
  private toCome: WizardStep[] = [...WIZARD_STEPS];
  private learner = new AxisLearner(false);
  private controllers: readonly Controller[] = [];

  /** Undefined once every step is done. */
  get step(): WizardStep | undefined {
    return this.toCome[0];
  }

  get position(): Position {
    return this.learner.position;
  }

  /** Something is where the control was asked to be. */
  get isThere(): boolean {
    return this.learner.isThere;
  }

  isToCome(step: WizardStep): boolean {
    return this.toCome.includes(step);
  }

  watch(controllers: readonly Controller[]): void {
    this.controllers = controllers;
    this.learner.watch(this.pose());
    this.wasRefused &&= !this.isThere;
  }

  /** Insisting skips a control that has not moved, and starts again one that has, so that one button is never stuck. */
  confirm(): void {
    const { step, learner } = this;
    if (!step) return;
    if (this.wasRefused && !learner.isThere) {
      this.begin(this.toCome.slice(learner.position === 'first' ? 1 : 0));
      return;
    }
    this.wasRefused = !learner.confirm();
    if (!learner.learned) return;
    this.learned.set(step, learner.learned);
    this.skip();
  }

  skip(): void {
    this.begin(this.toCome.slice(1));
  }

  /** Forgets these, and asks for them again. */
  redo(...steps: WizardStep[]): void {
    for (const step of steps) this.learned.delete(step);
    this.begin(steps);
  }

  flip(step: WizardStep): void {
    const learned = this.learned.get(step);
    if (!learned) return;
    const { sources } = learned;
    this.learned.set(step, { ...learned, sources: sources.length > 1 ? sources.toReversed() : sources.map(reversed) });
  }

  /** −1..1: what a learned control would ask of the craft now. */
  readingOf(step: WizardStep): number {
    const { device, sources = [], calibration = {} } = this.learned.get(step) ?? {};
    const { rawAxes } = this.controllers.find(({ key }) => key === device) ?? {};
    const [positive = 0, negative = 0] = sources
      .map(parseSource)
      .map((source) =>
        source && rawAxes ? levelOf(source, calibrated(rawAxes[source.index], calibration[source.index])) : 0,
      );
    return positive - negative;
  }

  /** What to save for each device that took part. A control learned elsewhere is unbound from it. */
  results(): [string, Pick<DeviceSettings, 'learned' | 'calibration'>][] {
    const all = [...this.learned];
    return [...new Set(all.map(([, { device }]) => device))].map((key) => {
      const learned = all.flatMap(([step, { device, sources }]) =>
        AXES[step].map((action, i) => [action, device === key ? sources.slice(i, i + 1) : []]),
      );
      const calibration = all.flatMap(([, each]) => (each.device === key ? Object.entries(each.calibration) : []));
      return [key, { learned: Object.fromEntries(learned), calibration: Object.fromEntries(calibration) }];
    });
  }

  private begin(steps: WizardStep[]): void {
    this.toCome = steps;
    this.wasRefused = false;
    this.learner = new AxisLearner(this.step === 'thrust');
    this.learner.watch(this.pose());
  }

  private pose(): Pose {
    const pose = new Map<string, Reading>();
    for (const { key: device, rawAxes, evidence } of this.controllers) {
      for (const [axis, value] of rawAxes.entries()) {
        const isTaken = [...this.learned.values()].some((each) => each.device === device && axis in each.calibration);
        if (!isTaken && !evidence.hats.has(axis)) pose.set(`${axis} ${device}`, { device, axis, value });
      }
    }
    return pose;
  }
}

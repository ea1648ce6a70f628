import { AXES, type FlightAction } from '../../core/actions';
import { STICK_SCHEME } from '../../crafts/catalogue';
import type { Situation } from '../../input/device';
import { Listener } from '../../input/listener';
import type { Controller } from '../../input/pads/controller';
import type { Controllers } from '../../input/pads/controllers';
import { parseSource } from '../../input/pads/sources';
import { WIZARD_STEPS, Wizard } from '../../input/pads/wizard';
import type { SettingsStore } from '../../storage/settings-store';
import { lossesBetween, lossText } from './conflicts';
import { saveLessons } from './device-settings';
import type { Rebinding } from './rebinding';

export const OFFERS = ['brake', 'flapsDown', 'flapsUp', 'boost', 'view', 'pause'] as const satisfies FlightAction[];
export type Offer = (typeof OFFERS)[number];

/** `leaving` asks before unsaved axes are thrown away. Each button is saved as it is pressed. */
export type Stage = 'axes' | 'check' | 'leaving' | 'buttons' | 'done';

/** In seconds. A press so soon after the last axis was a slip, and must not skip the check. */
const DOUBLE_PRESS = 0.4;

const SITUATIONS: Record<Stage, Situation> = {
  axes: 'calibrating',
  check: 'tuning',
  leaving: 'tuning',
  buttons: 'assigning',
  done: 'tuning',
};

const NEXT_LABELS: Record<Stage, string> = {
  axes: 'Next',
  check: 'Save',
  leaving: 'Keep setting up',
  buttons: 'Skip this one',
  done: 'Done',
};

/** The wizard from start to finish: the axes, a live check of them, and then a few buttons. */
export class ControllerSetup {
  readonly axes = new Wizard();
  readonly buttons = new Map<Offer, { readonly controller: Controller; readonly source: string }>();
  /** What the last step did to other bindings, or why it was refused. */
  remark = '';
  private isLeaving = false;
  private secondsChecking = 0;
  /** Undefined until the axes are saved. */
  private offers?: readonly Offer[];
  private readonly listeners = new Map<Controller, Listener>();

  constructor(
    private readonly store: SettingsStore,
    private readonly controllers: Controllers,
    private readonly rebinding: Rebinding,
    readonly close: () => void,
  ) {}

  get stage(): Stage {
    if (this.offers) return this.offer ? 'buttons' : 'done';
    if (this.isLeaving) return 'leaving';
    return this.axes.step ? 'axes' : 'check';
  }

  get situation(): Situation {
    return SITUATIONS[this.stage];
  }

  get nextLabel(): string {
    return this.stage === 'check' && this.axes.learned.size === 0 ? NEXT_LABELS.axes : NEXT_LABELS[this.stage];
  }

  get offer(): Offer | undefined {
    return this.offers?.[0];
  }

  update(dt: number): void {
    const { offer } = this;
    this.secondsChecking = this.stage === 'axes' ? 0 : this.secondsChecking + dt;
    if (offer) this.listen(offer, dt);
    else this.axes.watch(this.controllers.all);
  }

  /** With axes that are not saved, it asks first. */
  back(): void {
    if (this.offers || this.isLeaving || this.axes.learned.size === 0) this.close();
    else this.isLeaving = true;
  }

  /** The main button of each stage. */
  next(): void {
    const steps: Record<Stage, () => void> = {
      axes: () => this.axes.confirm(),
      check: () => this.save(),
      leaving: () => this.stay(),
      buttons: () => this.skipOffer(),
      done: this.close,
    };
    steps[this.stage]();
  }

  stay(): void {
    this.isLeaving = false;
  }

  save(): void {
    if (this.secondsChecking < DOUBLE_PRESS) return;
    const { store, controllers } = this;
    const before = store.current;
    saveLessons(store, this.axes);
    this.rebinding.forgetChanges(controllers.all.map(({ key }) => key));
    const relearned: readonly string[] = [...this.axes.learned.keys()].flatMap((step) => AXES[step]);
    const told = controllers.all.map((controller) => {
      const losses = lossesBetween(controller, before, store.current).filter(
        ({ action }) => !relearned.includes(action),
      );
      return lossText(controller, losses, store.current);
    });
    this.moveOn(OFFERS, told.join(' ').trim());
  }

  skipOffer(): void {
    this.moveOn(this.offers?.slice(1) ?? []);
  }

  skipOffers(): void {
    this.moveOn([]);
  }

  private moveOn(offers: readonly Offer[], remark = ''): void {
    this.offers = offers;
    this.remark = remark;
    this.listenAfresh();
  }

  private listen(offer: Offer, dt: number): void {
    for (const controller of this.controllers.all) {
      const listener = this.listeners.get(controller) ?? this.listenTo(controller);
      const source = listener.hear(dt);
      if (source) this.learn(offer, controller, source);
      else if (listener.hasBackedOut) this.skipOffer();
      if (source || listener.hasBackedOut) return;
    }
  }

  private learn(offer: Offer, controller: Controller, source: string): void {
    const { text, isRefusal } = this.rebinding.learn(controller, offer, source);
    if (!isRefusal) this.buttons.set(offer, { controller, source });
    // An earlier button may just have been given away.
    const { learned } = this.store.current.devices[controller.key] ?? {};
    for (const [each, given] of this.buttons)
      if (given.controller === controller && !learned?.[each]?.length) this.buttons.delete(each);
    this.moveOn(this.offers?.slice(isRefusal ? 0 : 1) ?? [], text);
  }

  private listenAfresh(): void {
    this.listeners.clear();
    for (const controller of this.controllers.all) this.listenTo(controller);
  }

  /** The flight controls are not heard, since a hand rests on them, nor a pedal or a switch that is on its way back. */
  private listenTo(controller: Controller): Listener {
    const bindings = controller.bindings({ scheme: STICK_SCHEME, settings: this.store.current });
    const flying = WIZARD_STEPS.flatMap((step) => AXES[step].flatMap((action) => bindings[action] ?? []));
    const given = [...this.buttons.values()].flatMap((each) => (each.controller === controller ? each.source : []));
    const ignoredAxes = [...flying, ...given.filter((source) => parseSource(source)?.kind === 'L')]
      .map(parseSource)
      .flatMap((source) => (source && source.kind !== 'B' ? source.index : []));
    const known = { ...bindings, ...this.store.current.devices[controller.key]?.learned };
    const listener = new Listener(controller, known, { ignoredAxes, doubtsLeaps: true });
    this.listeners.set(controller, listener);
    return listener;
  }
}

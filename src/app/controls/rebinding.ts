import { type Action, type Bindings, type FlightAction, isCommand, onlyActions, sourcesIn } from '../../core/actions';
import { SCHEMES } from '../../crafts/catalogue';
import type { Scheme } from '../../crafts/scheme';
import { withBindings, withLearned, withoutRepeats } from '../../input/binding-rules';
import type { Context, Device } from '../../input/device';
import { flightKeys, PRESETS, type Preset } from '../../input/keyboard/bindings';
import { Listener } from '../../input/listener';
import type { DeviceSettings, Settings } from '../../storage/settings';
import type { SettingsStore } from '../../storage/settings-store';
import { lossesBetween, lossText } from './conflicts';
import { invertedAxes, reshape } from './device-settings';

/** A radio has nothing to cancel with, so the wait ends by itself. */
const WAIT_SECONDS = 6;
const [DEFAULT] = PRESETS;
const ONLY_PAUSE = 'A controller must keep a way to pause. Give Pause another button first.';

export interface Wait {
  readonly listener: Listener;
  readonly action: FlightAction;
  readonly slot: number;
  secondsLeft: number;
}

/** What the last change did that the player may not expect, or why it was refused. */
export interface Report {
  readonly device: Device;
  /** None for a preset or a reset. */
  readonly action?: FlightAction;
  readonly text: string;
  readonly isRefusal?: boolean;
  /** Where a source was taken from a flight control, this gives it to both. */
  readonly share?: () => void;
}

function keysOf({ bindings }: Preset, scheme: Scheme): Bindings {
  // With rotors, both W and the up arrow already go forward.
  const isKept = (action: Action): boolean => !(scheme.rotors && action in scheme.actions);
  return onlyActions(bindings, (action) => action in flightKeys(scheme) && isKept(action));
}

const isSame = (a: readonly string[] = [], b: readonly string[] = []): boolean => a.join() === b.join();

/** Changes what each key, button and axis does, says what else that changed, and can undo it. */
export class Rebinding {
  wait?: Wait;
  report?: Report;
  private undos: { readonly key: string; readonly undo: () => void }[] = [];

  constructor(
    private readonly store: SettingsStore,
    private readonly context: () => Context,
  ) {}

  listenFor(device: Device, action: FlightAction, slot: number): void {
    const listener = new Listener(device, device.bindings(this.context()));
    this.wait = { listener, action, slot, secondsLeft: WAIT_SECONDS };
  }

  cancel(): void {
    this.wait = undefined;
  }

  /** Back cancels on any of `devices`, whichever of them is being listened to. */
  update(dt: number, devices: readonly Device[]): void {
    if (!this.wait) return;
    const { listener, action, slot } = this.wait;
    const source = listener.hear(dt);
    const isBackElsewhere = devices.some(
      (device) => device !== listener.device && device.pressedSources.includes(device.backButton ?? ''),
    );
    if (!listener.isBackHeld) this.wait.secondsLeft -= dt;
    const isGone = !devices.includes(listener.device);
    if (source || listener.hasBackedOut || isBackElsewhere || isGone || this.wait.secondsLeft <= 0) this.cancel();
    if (!source) return;
    const sources = listener.device.effectiveBindings(this.context())[action] ?? [];
    this.bind(listener.device, action, [...new Set(sources.toSpliced(slot, 1, source))]);
  }

  /** Other actions lose whichever of `sources` are new to this one, unless they are to be shared. */
  bind(device: Device, action: FlightAction, sources: readonly string[], isShared = false): void {
    const context = this.context();
    const { settings } = context;
    const before = device.bindings(context);
    const after = device.inverted({ ...device.effectiveBindings(context), [action]: sources }, context);
    const changes = onlyActions(after, (each) => !isSame(after[each], before[each]));
    const kept = sourcesIn(onlyActions(before, (each) => each in changes));
    const taking = isShared ? [] : sourcesIn(changes).filter((source) => !kept.includes(source));
    if (this.wouldLosePause(device, action, sources)) {
      this.report = { device, action, text: ONLY_PAUSE, isRefusal: true };
      return;
    }
    this.report = undefined;
    if (Object.keys(changes).length === 0) return;
    this.remember(device);
    const schemes = isCommand(action) ? SCHEMES : [context.scheme];
    const usualIn = (scheme: Scheme): Bindings => device.usualBindings({ scheme, settings });
    this.store.changeDevice(device.key, (saved) =>
      withoutRepeats(withBindings(saved, schemes, changes, taking), usualIn),
    );

    const losses = lossesBetween(device, settings, this.store.current).filter((loss) => loss.action !== action);
    if (losses.length === 0) return;
    const canShare = ![action, ...losses.map((loss) => loss.action)].some(isCommand);
    const share = (): void => {
      this.undo(device);
      this.bind(device, action, sources, true);
    };
    const text = lossText(device, losses, this.store.current);
    this.report = { device, action, text, share: canShare ? share : undefined };
  }

  /** As `bind`, for the wizard, whose work outlasts a reset. */
  learn(device: Device, action: FlightAction, source: string): Report {
    if (this.wouldLosePause(device, action, [source])) {
      return { device, action, text: `${device.nameOf(source)} pauses the game. Choose another.`, isRefusal: true };
    }
    const before = this.store.current;
    this.store.changeDevice(device.key, (saved) => withLearned(saved, action, [source]));
    const losses = lossesBetween(device, before, this.store.current);
    return { device, action, text: lossText(device, losses, this.store.current) };
  }

  /** For every craft. On the keyboard it also takes back what a preset does to the mouse and the assist. */
  reset(device: Device): void {
    const { mouse, assist } = this.store.current;
    const preset = PRESETS.find(({ settings }) => settings.mouse === mouse && settings.assist === assist);
    const mouseAlone = mouse === 'off' ? { mouse: DEFAULT.settings.mouse } : {};
    const settings = device.kind === 'keyboard' ? { ...mouseAlone, ...(preset && DEFAULT.settings) } : {};
    this.replace(device, {}, settings, 'The bindings are reset for every craft.');
  }

  /** A preset is a way of playing, so it applies to every craft. */
  applyPreset(keyboard: Device, preset: Preset): void {
    const bindings = Object.fromEntries(SCHEMES.map((scheme) => [scheme.name, keysOf(preset, scheme)]));
    this.replace(keyboard, bindings, preset.settings, `${preset.name} has replaced the keys of every craft.`);
  }

  isInForce(keyboard: Device, preset: Preset): boolean {
    const context = this.context();
    const present = keyboard.effectiveBindings(context);
    const wanted = { ...flightKeys(context.scheme), ...keysOf(preset, context.scheme) };
    const actions = Object.keys({ ...present, ...wanted }) as Action[];
    const hasKeys = actions.every((action) => isSame(present[action], wanted[action]));
    return hasKeys && context.settings.mouse === preset.settings.mouse;
  }

  dismissReport(): void {
    this.report = undefined;
  }

  canUndo(device: Device): boolean {
    return this.undos.some(({ key }) => key === device.key);
  }

  /** Takes back this device's last change. Each call goes one further back. */
  undo(device: Device): void {
    const last = this.undos.findLast(({ key }) => key === device.key);
    this.undos = this.undos.filter((each) => each !== last);
    this.report = undefined;
    last?.undo();
  }

  /** The wizard has changed the bindings, and undoing what came before would spoil its work. */
  forgetChanges(keys: readonly string[]): void {
    this.undos = this.undos.filter(({ key }) => !keys.includes(key));
    this.report = undefined;
  }

  /** The keyboard has Esc, whatever is bound. */
  private wouldLosePause(device: Device, action: FlightAction, sources: readonly string[]): boolean {
    const { pause = [] } = device.bindings(this.context());
    const left = action === 'pause' ? sources : pause.filter((source) => !sources.includes(source));
    return device.kind === 'gamepad' && pause.length > 0 && left.length === 0;
  }

  private replace(
    device: Device,
    bindings: DeviceSettings['bindings'],
    settings: Partial<Settings>,
    text: string,
  ): void {
    const { store } = this;
    const inverted = invertedAxes(device, store.current);
    const before = Object.keys(settings).map((name) => [name, store.current[name as keyof Settings]]);
    this.remember(device, () => {
      for (const axis of inverted) reshape(store, device, axis, { invert: true });
      store.change(Object.fromEntries(before));
    });
    store.changeDevice(device.key, (saved) => ({ ...saved, bindings, taken: {} }));
    for (const axis of inverted) reshape(store, device, axis, { invert: false });
    store.change(settings);
    this.report = { device, text: inverted.length > 0 ? `${text} Nothing is inverted now.` : text };
  }

  private remember({ key }: Device, undoTheRest?: () => void): void {
    const { bindings, taken } = this.store.current.devices[key] ?? {};
    const undo = (): void => {
      this.store.changeDevice(key, (saved) => ({ ...saved, bindings, taken }));
      undoTheRest?.();
    };
    this.undos.push({ key, undo });
  }
}

import { type Action, actionsBoundTo, type Bindings, type FlightAction } from '../input/actions';
import { FLIGHT_KEYS, type Preset } from '../input/desk/bindings';
import type { Context, Device, Scheme } from '../input/device';
import { Listener } from '../input/listener';
import type { SettingsStore } from '../storage/settings-store';

/** A controller has no key to spare for cancelling, so the wait ends by itself. */
const WAIT_SECONDS = 6;

export interface Wait {
  readonly listener: Listener;
  readonly action: FlightAction;
  readonly slot: number;
  secondsLeft: number;
}

/** The other actions that share a source with `action`. */
export function conflictsOf(bindings: Bindings, action: Action): Action[] {
  const sharing = (bindings[action] ?? []).flatMap((source) => actionsBoundTo(bindings, source));
  return [...new Set(sharing)].filter((other) => other !== action);
}

function keysOf({ bindings }: Preset, scheme: Scheme): Bindings {
  return Object.fromEntries(Object.entries(bindings).filter(([action]) => action in FLIGHT_KEYS[scheme]));
}

/** Changes what each key, button and axis does, in the scheme in force. */
export class Rebinding {
  wait?: Wait;

  constructor(
    private readonly store: SettingsStore,
    private readonly context: () => Context,
  ) {}

  listenFor(device: Device, action: FlightAction, slot: number): void {
    this.wait = {
      listener: new Listener(device, device.bindings(this.context())),
      action,
      slot,
      secondsLeft: WAIT_SECONDS,
    };
  }

  cancel(): void {
    this.wait = undefined;
  }

  update(dt: number): void {
    if (!this.wait) return;
    const { listener, action, slot } = this.wait;
    const source = listener.hear();
    this.wait.secondsLeft -= dt;
    if (source || this.wait.secondsLeft <= 0) this.cancel();
    if (!source) return;
    const sources = listener.device.bindings(this.context())[action] ?? [];
    this.bind(listener.device, action, [...new Set(sources.toSpliced(slot, 1, source))]);
  }

  bind(device: Device, action: FlightAction, sources: string[]): void {
    this.rewrite(device, (changed) => ({ ...changed, [action]: sources }));
  }

  reset(device: Device): void {
    this.rewrite(device, () => ({}));
  }

  /** A preset is a way of playing, so it applies to every craft. */
  applyPreset(desk: Device, preset: Preset): void {
    const schemes = Object.keys(FLIGHT_KEYS) as Scheme[];
    this.store.changeDevice(desk.key, (saved) => ({
      ...saved,
      bindings: Object.fromEntries(schemes.map((scheme) => [scheme, keysOf(preset, scheme)])),
    }));
    this.store.change(preset.settings);
  }

  isInForce(desk: Device, preset: Preset): boolean {
    const context = this.context();
    const sorted = (all: Bindings): string => JSON.stringify(Object.entries(all).sort());
    const hasKeys =
      sorted(desk.bindings(context)) === sorted({ ...FLIGHT_KEYS[context.scheme], ...keysOf(preset, context.scheme) });
    return hasKeys && context.settings.mouse === preset.settings.mouse;
  }

  private rewrite(device: Device, change: (changed: Bindings) => Bindings): void {
    const { scheme } = this.context();
    this.store.changeDevice(device.key, (saved) => ({
      ...saved,
      bindings: { ...saved.bindings, [scheme]: change(saved.bindings?.[scheme] ?? {}) },
    }));
  }
}

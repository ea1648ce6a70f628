import type { Assist } from '../flight/controls';
import type { DeviceSettings, Settings } from '../storage/settings';
import { type Action, AXES, AXIS_NAMES, type AxisName, actionsBoundTo, type Bindings } from './actions';
import { type Shaping, shape, UNSHAPED } from './shaping';

/** Which set of bindings is in force. */
export type Scheme = 'flyer' | 'aeroplane';

/** The axis that a sideways movement works: an aeroplane turns by banking. */
export const TURNS_BY = { flyer: 'yaw', aeroplane: 'roll' } as const satisfies Record<Scheme, AxisName>;

/**
 * `tuning` is a menu where the sticks are being tried out, and `listening` one that waits for any press. In `framing`
 * the flight controls move a camera or a map, and whatever they leave unused works the menu.
 */
export type Situation = 'flight' | 'menu' | 'tuning' | 'listening' | 'framing';

export interface Context {
  readonly situation: Situation;
  readonly scheme: Scheme;
  readonly settings: Settings;
  /** While framing, the menus' Back keeps its buttons, whatever else they are bound to. */
  readonly keepsBack?: boolean;
}

export interface AxisReading {
  raw: number;
  shaped: number;
}

/** A press is a source rising past this. */
const PRESSED = 0.5;
/** What can close a menu. */
const CLOSING: readonly Action[] = ['confirm', 'back', 'pause'];

/** A player may have bound these keys to something else before these had them, and that choice stands. */
const NEWER_ACTIONS: readonly Action[] = ['map', 'photo', 'inspector'];

/** Anything that the player holds. A device only keeps `values` up to date; bindings and shaping are common to all. */
export abstract class Device {
  abstract readonly key: string;
  abstract readonly kind: 'desk' | 'touch' | 'gamepad';
  abstract readonly name: string;

  /** The flight axes, even in a menu, where they are shown but do not fly. */
  readonly axes = Object.fromEntries(AXIS_NAMES.map((name) => [name, { raw: 0, shaped: 0 }])) as Record<
    AxisName,
    AxisReading
  >;
  /** The sources that went down since the last frame, and their actions, in order. */
  pressedSources: readonly string[] = [];
  pressed: readonly Action[] = [];
  /** The player did something deliberate with it since the last frame. */
  wasStirred = false;

  /** Each source that is not at rest, 0..1. */
  private readonly values = new Map<string, number>();
  private readonly ignored = new Set<string>();
  private presses: string[] = [];
  private wasFraming = false;
  private isStirred = false;
  private inForce: Bindings = {};

  abstract nameOf(source: string): string;
  protected abstract defaultBindings(scheme: Scheme, assist: Assist, saved: DeviceSettings): Bindings;
  protected abstract menuBindings(situation: Situation): Bindings;
  protected abstract defaultDeadZone(axis: AxisName): number;

  bindings({ scheme, settings }: Omit<Context, 'situation'>): Bindings {
    const saved = settings.devices[this.key] ?? {};
    const [defaults, own] = [this.defaultBindings(scheme, settings.assist, saved), saved.bindings?.[scheme] ?? {}];
    const isFree = (source: string): boolean => actionsBoundTo(own, source).length === 0;
    const yielding = NEWER_ACTIONS.filter((action) => action in defaults).map((action) => [
      action,
      defaults[action]?.filter(isFree),
    ]);
    return { ...defaults, ...Object.fromEntries(yielding), ...own };
  }

  shaping(axis: AxisName, { devices }: Settings): Shaping {
    return { ...UNSHAPED, deadZone: this.defaultDeadZone(axis), ...devices[this.key]?.shaping?.[axis] };
  }

  /** The name of what does `action` in a menu. */
  menuKey(action: Action): string | undefined {
    const source = this.menuBindings('menu')[action]?.[0];
    return source && this.nameOf(source);
  }

  /** 0..1. */
  strengthOf(action: Action): number {
    return this.valueOf(this.inForce[action]);
  }

  /** Whether its thrust is a lever that stays put, and not a key or a trigger that springs back. */
  hasLever(_context: Context): boolean {
    return false;
  }

  isHeld(action: Action): boolean {
    return this.strengthOf(action) > PRESSED;
  }

  read(context: Context, _dt: number): void {
    const { situation, settings } = context;
    const flight = this.bindings(context);
    // Thrust that was held for the craft must not spoil the picture that has just been frozen.
    if (situation === 'framing' && !this.wasFraming) for (const source of this.values.keys()) this.ignored.add(source);
    this.wasFraming = situation === 'framing';
    this.inForce = this.bindingsIn(context, flight);
    this.pressedSources = this.presses;
    this.pressed = this.presses.flatMap((source) => {
      const actions = actionsBoundTo(this.inForce, source);
      // A button that closes a menu must not go on to fly the craft, or to work the menu behind.
      const closes =
        situation === 'listening' || (situation !== 'flight' && actions.some((action) => CLOSING.includes(action)));
      if (closes && this.values.has(source)) this.ignored.add(source);
      return actions;
    });
    this.wasStirred = this.isStirred;
    this.presses = [];
    this.isStirred = false;

    for (const name of AXIS_NAMES) {
      // Each half is shaped alone, so that a worn trigger takes nothing from its opposite.
      const [positive, negative] = AXES[name].map((action) => {
        const raw = this.valueOf(flight[action]);
        const source = flight[action]?.find((each) => this.values.get(each) === raw);
        return { raw, shaped: source ? shape(raw, this.across(source), this.shaping(name, settings)) : 0 };
      });
      this.axes[name].raw = positive.raw - negative.raw;
      this.axes[name].shaped = positive.shaped - negative.shaped;
    }
  }

  /** The other axis of the stick that `source` belongs to. */
  protected across(_source: string): number {
    return 0;
  }

  /** A press shorter than a frame still counts. `isNew` is false for what was already down when first heard of. */
  protected set(source: string, value: number, isNew = true): void {
    if (isNew && value > PRESSED && !((this.values.get(source) ?? 0) > PRESSED)) this.presses.push(source);
    if (value > 0) this.values.set(source, value);
    else this.values.delete(source);
    if (!(value > PRESSED)) this.ignored.delete(source);
  }

  protected stir(): void {
    this.isStirred = true;
  }

  protected releaseAll(): void {
    this.values.clear();
    this.ignored.clear();
  }

  private bindingsIn({ situation, keepsBack }: Context, flight: Bindings): Bindings {
    if (situation === 'flight') return flight;
    if (situation === 'listening') return {};
    if (situation !== 'framing') return this.menuBindings(situation);
    const unused = (sources: readonly string[]): string[] =>
      sources.filter((source) => actionsBoundTo(flight, source).length === 0);
    const menu = Object.entries(this.menuBindings(situation)).map(([action, sources]) => [
      action,
      keepsBack && action === 'back' ? sources : unused(sources),
    ]);
    return { ...Object.fromEntries(menu), ...flight, restart: [] };
  }

  private valueOf(sources: readonly string[] = []): number {
    return sources.reduce(
      (most, source) => Math.max(most, this.ignored.has(source) ? 0 : (this.values.get(source) ?? 0)),
      0,
    );
  }
}

import {
  type Action,
  AXES,
  AXIS_NAMES,
  type AxisName,
  actionsBoundTo,
  type Bindings,
  isCommand,
  onlyActions,
  sourcesIn,
  withoutSources,
} from '../core/actions';
import type { Scheme } from '../crafts/scheme';
import type { Assist } from '../flight/controls';
import type { Settings } from '../storage/settings';
import { resolve } from './binding-rules';
import { type Shaping, shape, UNSHAPED } from './shaping';

/**
 * `tuning` is a menu where the sticks are being tried out, and `listening` one that waits for any press. In `framing`
 * the flight controls move a camera or a map, and whatever they leave unused works the menu. The wizard is `calibrating`
 * while it asks for the ends of an axis, and `assigning` while it listens to the controllers alone.
 */
export type Situation = 'flight' | 'menu' | 'tuning' | 'listening' | 'framing' | 'calibrating' | 'assigning';

export interface Context {
  readonly situation: Situation;
  readonly scheme: Scheme;
  readonly settings: Settings;
  /** While framing, the menus' Back keeps its buttons, whatever else they are bound to. */
  readonly keepsBack?: boolean;
  /** A nudge of the mouse must not take the craft from one that is flying, nor a mouse left lying keep it from one that waits. */
  readonly autopilot?: 'flying' | 'waiting';
  /** Boost takes a photograph, and gives no speed. */
  readonly hasShutter?: boolean;
}

/** All that bindings depend on. */
export type Scope = Pick<Context, 'scheme' | 'settings'>;

export interface AxisReading {
  raw: number;
  shaped: number;
}

/** A press is a source rising past this. */
const PRESSED = 0.5;
/** What can close a menu. */
const CLOSING: readonly Action[] = ['confirm', 'back', 'pause'];

/** Anything that the player holds. A device only keeps `values` up to date; bindings and shaping are common to all. */
export abstract class Device {
  abstract readonly key: string;
  abstract readonly kind: 'keyboard' | 'touch' | 'gamepad';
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
  wasUsed = false;

  /** Each source that is not at rest, 0..1. */
  private readonly values = new Map<string, number>();
  private readonly ignored = new Set<string>();
  /** Bindings are asked for many times in a frame, and every change of settings makes a new object. */
  private resolved = new WeakMap<Settings, Map<Scheme, Bindings>>();
  private presses: string[] = [];
  private wasFraming = false;
  private isUsed = false;
  private inForce: Bindings = {};
  /** What works a menu that is open, or would work one that opened. */
  private inMenus?: Bindings;
  /** What those two were worked out from. */
  private chosenFor?: Pick<Context, 'situation' | 'keepsBack'> & { readonly flight: Bindings };

  abstract nameOf(source: string): string;
  protected abstract defaultBindings(scheme: Scheme, assist: Assist): Bindings;
  /** What cannot be rebound. With no context, only its keys and buttons. */
  protected abstract menuBindings(context?: Context): Bindings;
  protected abstract defaultDeadZone(axis: AxisName): number;

  /** As they are saved, before any axis is inverted. */
  bindings({ scheme, settings }: Scope): Bindings {
    const known = this.resolved.get(settings) ?? new Map<Scheme, Bindings>();
    let bindings = known.get(scheme);
    if (!bindings) {
      bindings = resolve(this.defaultBindings(scheme, settings.assist), settings.devices[this.key] ?? {}, scheme);
      this.resolved.set(settings, known.set(scheme, bindings));
    }
    return bindings;
  }

  /** As they would be if the player had rebound nothing. */
  usualBindings({ scheme, settings }: Scope): Bindings {
    const { learned } = settings.devices[this.key] ?? {};
    return resolve(this.defaultBindings(scheme, settings.assist), { learned }, scheme);
  }

  /** What each source really does, which is what the player is told. */
  effectiveBindings(scope: Scope): Bindings {
    return this.inverted(this.bindings(scope), scope);
  }

  /** Turns saved bindings into effective ones, and effective ones back. */
  inverted(bindings: Bindings, scope: Scope): Bindings {
    const axes = AXIS_NAMES.filter((axis) => this.shapingIn(scope, axis).invert);
    return Object.assign({ ...bindings }, ...axes.map((axis) => this.invertedAxis(axis, bindings)));
  }

  shaping(axis: AxisName, { devices }: Settings): Shaping {
    return { ...UNSHAPED, deadZone: this.defaultDeadZone(axis), ...devices[this.key]?.shaping?.[axis] };
  }

  /** As it acts on a craft. With rotors, forward goes forward, however the player likes a nose to move. */
  shapingIn({ scheme, settings }: Scope, axis: AxisName): Shaping {
    const shaping = this.shaping(axis, settings);
    return scheme.rotors && axis === 'pitch' ? { ...shaping, invert: false } : shaping;
  }

  /** The name of what does `action` in a menu. */
  menuKey(action: Action): string | undefined {
    const source = (this.inMenus ?? this.menuBindings())[action]?.[0];
    return source && this.nameOf(source);
  }

  /** The key or button that is the menus' Back, even while the device is only listened to. */
  get backButton(): string | undefined {
    return this.menuBindings().back?.[0];
  }

  isDown(source: string): boolean {
    return this.levelOf(source) > PRESSED;
  }

  /** 0..1. */
  strengthOf(action: Action): number {
    return this.values.size > 0 ? this.strongestOf(this.inForce[action]) : 0;
  }

  /** Whether its thrust is a lever that stays put, and not a key or a trigger that springs back. */
  hasLever(_context: Context): boolean {
    return false;
  }

  /** Where that lever lies, 0..1, even if it has never moved. */
  leverPosition(_context: Context): number | undefined {
    return undefined;
  }

  isHeld(action: Action): boolean {
    return this.strengthOf(action) > PRESSED;
  }

  read(context: Context, _dt: number): void {
    const { situation } = context;
    const flight = this.bindings(context);
    // Thrust that was held for the craft must not spoil the picture that has just been frozen.
    if (situation === 'framing' && !this.wasFraming) for (const source of this.values.keys()) this.ignore(source);
    this.wasFraming = situation === 'framing';
    this.chooseBindings(context, flight);
    this.pressedSources = this.presses;
    this.pressed = this.presses.flatMap((source) => this.takePress(source, situation));
    this.wasUsed = this.isUsed;
    this.presses = [];
    this.isUsed = false;
    for (const name of AXIS_NAMES) this.readAxis(name, flight, context);
  }

  protected invertedAxis(axis: AxisName, bindings: Bindings): Bindings {
    const [positive, negative] = AXES[axis];
    return { [positive]: bindings[negative] ?? [], [negative]: bindings[positive] ?? [] };
  }

  /** The other axis of the stick that `source` belongs to. */
  protected across(_source: string): number {
    return 0;
  }

  /** A press shorter than a frame still counts. `isNew` is false for what was already down when first heard of. */
  protected set(source: string, value: number, isNew = true): void {
    if (isNew && value > PRESSED && !this.isDown(source)) this.presses.push(source);
    if (value > 0) this.values.set(source, value);
    else this.values.delete(source);
    if (!(value > PRESSED)) this.ignored.delete(source);
  }

  /** 0..1, whatever it is bound to. */
  protected levelOf(source: string): number {
    return this.values.get(source) ?? 0;
  }

  /** Until it is let go. */
  protected ignore(source: string): void {
    if (this.isDown(source)) this.ignored.add(source);
  }

  protected isListenedTo(situation: Situation): boolean {
    return situation === 'listening';
  }

  protected markUsed(): void {
    this.isUsed = true;
  }

  /** Its default bindings have changed. */
  protected forgetBindings(): void {
    this.resolved = new WeakMap();
  }

  protected releaseAll(): void {
    this.values.clear();
    this.ignored.clear();
  }

  private chooseBindings(context: Context, flight: Bindings): void {
    const { situation, keepsBack } = context;
    const last = this.chosenFor;
    if (flight === last?.flight && situation === last.situation && keepsBack === last.keepsBack) return;
    this.chosenFor = { flight, situation, keepsBack };
    const commands = onlyActions(flight, isCommand);
    const { tabLeft = [], tabRight = [], ...menu } = this.menuBindings(context);
    // Tabs can be reached in other ways, so a command that the player has put on a bumper keeps it.
    const tabs = withoutSources({ tabLeft, tabRight }, sourcesIn(commands));
    this.inMenus = { ...withoutSources(commands, sourcesIn(menu)), ...tabs, ...menu };
    this.inForce = this.bindingsIn(context, flight, this.inMenus);
  }

  private takePress(source: string, situation: Situation): Action[] {
    const actions = actionsBoundTo(this.inForce, source);
    // A button that closes a menu must not go on to fly the craft, or to work the menu behind.
    const closes = situation !== 'flight' && actions.some((action) => CLOSING.includes(action));
    if (closes || this.isListenedTo(situation)) this.ignore(source);
    return actions;
  }

  /** Each half is shaped alone, so that a worn trigger takes nothing from its opposite. */
  private readAxis(name: AxisName, flight: Bindings, scope: Scope): void {
    const reading = this.axes[name];
    reading.raw = reading.shaped = 0;
    if (this.values.size === 0) return;
    for (const action of AXES[name]) {
      const raw = this.strongestOf(flight[action]);
      if (raw === 0) continue;
      const source = flight[action]?.find((each) => this.levelOf(each) === raw) ?? '';
      const sign = action === AXES[name][0] ? 1 : -1;
      reading.raw += sign * raw;
      reading.shaped += sign * shape(raw, this.across(source), this.shapingIn(scope, name));
    }
  }

  private bindingsIn({ situation, keepsBack }: Context, flight: Bindings, menu: Bindings): Bindings {
    if (situation === 'flight') return flight;
    if (this.isListenedTo(situation)) return {};
    if (situation !== 'framing') return menu;
    const kept = keepsBack ? { back: menu.back ?? [] } : {};
    return { ...withoutSources(menu, sourcesIn(flight)), ...kept, ...flight, restart: [] };
  }

  private strongestOf(sources?: readonly string[]): number {
    if (!sources) return 0;
    let most = 0;
    for (const source of sources) {
      const level = this.levelOf(source);
      if (level > most && !this.ignored.has(source)) most = level;
    }
    return most;
  }
}

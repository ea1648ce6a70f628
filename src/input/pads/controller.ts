import { MathUtils } from 'three';
import { AXES, type AxisName, type Bindings, DIRECTIONS, sourcesIn } from '../../core/actions';
import { STICK_SCHEME } from '../../crafts/catalogue';
import type { Scheme } from '../../crafts/scheme';
import type { Assist } from '../../flight/controls';
import { type Context, Device, type Scope, type Situation } from '../device';
import { type Shaping, shape, UNSHAPED } from '../shaping';
import { calibrated } from './calibration';
import { Evidence } from './evidence';
import { identify } from './identity';
import { profileFor } from './known';
import { GESTURES, type Gesture, MenuStick } from './menu-stick';
import { crossOnAxes, type Profile } from './profile';
import { button, half, hat, hatDirections, levelOf, lever, parseSource, plainName, reversed } from './sources';

/** An axis that travels this far was moved on purpose; jitter and a nudged desk are less. */
const DELIBERATE = 0.15;
/** A lever has moved once it is this far from its first reading. */
const LEVER_MOVED = 0.04;
const THRUST_DEAD_ZONE = { trigger: 0.1, lever: 0.03 } as const;
const FAR_OVER = 0.5;
const FLIGHT_AXES: readonly AxisName[] = ['pitch', 'roll', 'yaw', 'thrust'];

const axesOf = ({ axes }: Gamepad): number[] => axes.map((value) => (Number.isFinite(value) ? value : 0));

/** One connected gamepad, flight stick, throttle, set of pedals or radio. */
export class Controller extends Device {
  readonly kind = 'gamepad';
  readonly name: string;
  /** It may change as the axes show what they are. */
  profile: Profile;
  readonly evidence: Evidence;
  /** As the browser reports them. */
  rawAxes: readonly number[];
  /** Nothing counts until the player has moved it deliberately. */
  isActive = false;
  private readonly slot: Pick<Gamepad, 'index' | 'id'>;
  private readonly firstAxes: readonly number[];
  /** Where each axis was last moved to on purpose. */
  private readonly anchors: number[];
  private readonly hasMoved = new Set<number>();
  private readonly menuStick = new MenuStick();
  private positions: readonly number[] = [];
  private buttonValues: readonly number[];

  constructor(
    readonly key: string,
    private pad: Gamepad,
  ) {
    super();
    this.slot = { index: pad.index, id: pad.id };
    this.name = identify(pad.id).name;
    this.rawAxes = this.firstAxes = axesOf(pad);
    this.anchors = [...this.firstAxes];
    this.evidence = new Evidence(this.firstAxes);
    this.profile = profileFor(pad, this.evidence);
    // A browser shows a pad when a button is pressed, so that press counts. A radio's switches are just on.
    this.buttonValues = pad.buttons.map(({ value }) => (this.profile.type === 'radio' ? value : 0));
  }

  nameOf(source: string): string {
    return Object.hasOwn(this.profile.names, source) ? this.profile.names[source] : plainName(source);
  }

  /** Nothing on it flies the craft: it has no profile, and the player has given it no axis. */
  cannotFly(scope: Scope): boolean {
    const bindings = this.bindings(scope);
    return FLIGHT_AXES.every((axis) => AXES[axis].every((action) => !bindings[action]?.length));
  }

  /** It is in use, and the game does not know how to fly with it, or only guesses, as it does for a radio. */
  wantsSetUp(scope: Scope): boolean {
    const isGuessed = this.profile.type === 'radio' && !scope.settings.devices[this.key]?.learned;
    return this.isActive && (isGuessed || this.cannotFly(scope));
  }

  /** It is the same model, in the same slot. */
  is({ index, id }: Gamepad): boolean {
    return index === this.slot.index && id === this.slot.id;
  }

  /** Takes this frame's state. Some browsers hand out a new object each time. */
  sample(pad: Gamepad): void {
    this.pad = pad;
  }

  override read(context: Context, dt: number): void {
    const { calibration } = context.settings.devices[this.key] ?? {};
    const { rawAxes: lastAxes, positions: lastPositions, buttonValues: lastButtons, isActive: wasActive } = this;
    this.buttonValues = this.pad.buttons.map(({ value, pressed }) => MathUtils.clamp(value || Number(pressed), 0, 1));
    this.rawAxes = axesOf(this.pad);
    if (this.evidence.gather(this.rawAxes, dt)) {
      this.profile = profileFor(this.pad, this.evidence);
      this.forgetBindings();
    }
    this.positions = this.rawAxes.map((value, axis) => calibrated(value, calibration?.[axis]));
    if (this.hasNewPress(lastButtons)) this.activate();
    this.watchAxes();
    if (this.isActive) {
      // Most of a controller lies still in most frames.
      this.buttonValues.forEach((value, index) => {
        if (!wasActive || value !== lastButtons[index]) this.set(button(index), value);
      });
      this.positions.forEach((position, axis) => {
        if (!wasActive || position !== lastPositions[axis] || this.rawAxes[axis] !== lastAxes[axis]) this.setAxis(axis);
      });
    }
    this.readMenuStick(context, dt);
    super.read(context, dt);

    // Inverting a lever swaps its ends. Negating it, as for any other axis, would leave it only reverse.
    if (!this.hasLever(context)) return;
    const shaping = this.shapingIn(context, 'thrust');
    if (shaping.invert) this.axes.thrust.shaped = shape(1 - this.axes.thrust.raw, 0, { ...shaping, invert: false });
  }

  override hasLever(context: Context): boolean {
    const axis = this.leverAxis(this.bindings(context));
    return this.isActive && axis !== undefined && this.hasMoved.has(axis);
  }

  override leverPosition(context: Context): number | undefined {
    if (!this.isActive || this.profile.type === 'pad') return undefined;
    const bindings = this.effectiveBindings(context);
    const source = parseSource(bindings.forward?.[0] ?? '');
    if (!source || this.leverAxis(bindings) === undefined) return undefined;
    const level = levelOf(source, this.positions[source.index] ?? 0);
    return shape(level, 0, { ...this.shapingIn(context, 'thrust'), invert: false });
  }

  /** Levels are 0..1. */
  rumble(strong: number, weak: number, milliseconds: number): void {
    const effect = { duration: milliseconds, strongMagnitude: strong, weakMagnitude: weak };
    this.pad.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => {});
  }

  /**
   * A radio's gimbals need no dead zone, and for a craft with rotors the pilot's rates are the only curve. Its pitch may
   * really be reversed, so that inversion stands.
   */
  override shapingIn(scope: Scope, axis: AxisName): Shaping {
    const isRaw = scope.scheme.rotors && this.profile.type === 'radio';
    return isRaw ? { ...UNSHAPED, invert: this.shaping(axis, scope.settings).invert } : super.shapingIn(scope, axis);
  }

  protected defaultBindings(scheme: Scheme, assist: Assist): Bindings {
    return this.profile.bindings(scheme, assist);
  }

  protected menuBindings(context?: Context): Bindings {
    const { menu, menuStick, type } = this.profile;
    if (!context) return menu;
    const { situation } = context;
    if (situation === 'assigning') return {};
    if (situation === 'calibrating' && type !== 'pad') {
      // Whichever button lies under a finger will do.
      const spare = this.buttonValues
        .map((_, index) => button(index))
        .filter((each) => !sourcesIn(menu).includes(each));
      return { ...menu, confirm: [...(menu.confirm ?? []), ...spare] };
    }
    if (situation === 'tuning' || situation === 'calibrating') return menu;
    if (situation === 'menu' && this.cannotFly(context)) return { ...menu, confirm: [], setUp: menu.confirm ?? [] };
    const stick = menuStick
      ? Object.entries(crossOnAxes(...menuStick))
      : this.gestures.map((gesture) => [gesture, GESTURES[gesture].name]);
    return {
      ...menu,
      ...Object.fromEntries(stick.map(([way, source]) => [way, [...(menu[way as Gesture] ?? []), source]])),
    };
  }

  /** A lever is never let go, so it would stay dead. */
  protected override ignore(source: string): void {
    if (this.profile.type === 'pad' || parseSource(source)?.kind !== 'L') super.ignore(source);
  }

  protected override isListenedTo(situation: Situation): boolean {
    return situation === 'assigning' || super.isListenedTo(situation);
  }

  protected override invertedAxis(axis: AxisName, bindings: Bindings): Bindings {
    const isLever = axis === 'thrust' && this.leverAxis(bindings) !== undefined;
    return isLever ? { forward: bindings.forward?.map(reversed) } : super.invertedAxis(axis, bindings);
  }

  protected defaultDeadZone(axis: AxisName): number {
    return axis === 'thrust'
      ? THRUST_DEAD_ZONE[this.profile.type === 'pad' ? 'trigger' : 'lever']
      : this.profile.deadZone;
  }

  protected override across(source: string): number {
    const { kind, index = -1 } = parseSource(source) ?? {};
    const stick = kind === 'A' ? this.profile.sticks.find((pair) => pair.includes(index)) : undefined;
    return stick ? (this.positions[stick[0] + stick[1] - index] ?? 0) : 0;
  }

  /** The axis of a throttle that stays put. A pad's triggers are named as levers, but spring back. */
  private leverAxis({ forward }: Bindings): number | undefined {
    const source = this.profile.type === 'pad' ? undefined : parseSource(forward?.[0] ?? '');
    return source?.kind === 'L' ? source.index : undefined;
  }

  /** A twist or a pedal is too easily pushed by accident, so the rudder serves only where no button can. */
  private get gestures(): Gesture[] {
    if (this.profile.type === 'pad') return [];
    return this.profile.menu.confirm ? [...DIRECTIONS] : [...DIRECTIONS, 'confirm', 'back'];
  }

  /** An axis may be a hat, a stick or a lever, so it has the sources of all three. */
  private setAxis(axis: number): void {
    const position = this.positions[axis];
    const pointing = hatDirections(this.rawAxes[axis]);
    for (const way of DIRECTIONS) this.set(hat(axis, way), Number(pointing.includes(way)));
    for (const sign of [1, -1]) {
      this.set(half(axis, sign), sign * position);
      // Until a lever moves, many drivers report 0 for it, which would read as half way.
      this.set(lever(axis, sign), this.hasMoved.has(axis) ? (1 + sign * position) / 2 : 0);
    }
  }

  private readMenuStick(context: Context, dt: number): void {
    const { gestures } = this;
    if (gestures.length === 0) return;
    // With no pitch it is no stick, but pedals or a throttle.
    const flight = this.bindings({ ...context, scheme: STICK_SCHEME });
    const sourceOf = (gesture: Gesture): string => flight[GESTURES[gesture].control]?.[0] ?? '';
    const isStick = (gesture: Gesture): boolean => [gesture, 'up' as const].every((each) => sourceOf(each)[0] === 'A');
    const levels = gestures.filter(isStick).map((gesture) => [gesture, this.levelOf(sourceOf(gesture))] as const);
    const made = this.menuStick.follow(levels, context.situation === 'menu', dt);
    for (const gesture of gestures) this.set(GESTURES[gesture].name, Number(gesture === made));
    // The rudder that starts a flight must not go on to turn it.
    if (made === 'confirm' || made === 'back') this.ignore(sourceOf(made));
  }

  private hasNewPress(lastButtons: readonly number[]): boolean {
    return this.buttonValues.some((value, i) => value > DELIBERATE && !(lastButtons[i] > DELIBERATE));
  }

  private watchAxes(): void {
    this.rawAxes.forEach((value, axis) => {
      if (this.isActive && value === this.anchors[axis]) return;
      const isStick = this.profile.sticks.some((pair) => pair.includes(axis));
      // A lever's or a hat's first true reading is a leap from 0 to its rest, and no movement of the player's.
      const isFirstReading = !isStick && !this.hasMoved.has(axis) && this.firstAxes[axis] === 0 && Math.abs(value) >= 1;
      if (Math.abs(value - this.firstAxes[axis]) > LEVER_MOVED) this.hasMoved.add(axis);
      const isPushed = !this.isActive && isStick && Math.abs(value) > FAR_OVER;
      if (!isPushed && Math.abs(value - this.anchors[axis]) <= DELIBERATE) return;
      this.anchors[axis] = value;
      if (!isFirstReading) this.activate();
    });
  }

  private activate(): void {
    this.isActive = true;
    this.markUsed();
  }
}

import { MathUtils } from 'three';
import type { Assist } from '../../flight/controls';
import type { Calibration, DeviceSettings } from '../../storage/settings';
import { type AxisName, type Bindings, DIRECTIONS, type Direction } from '../actions';
import { type Context, Device, type Scheme, type Situation } from '../device';
import { shape } from '../shaping';
import { identify } from './identity';
import { profileFor } from './known';
import { crossOnAxes, type Profile } from './profile';
import { button, half, hat, hatDirections, lever, parseSource, plainName } from './sources';

/** An axis that travels this far was moved on purpose; jitter and a nudged desk are less. */
const DELIBERATE = 0.15;
/** A lever has moved once it is this far from its first reading. */
const LEVER_MOVED = 0.04;
const THRUST_DEAD_ZONE = { trigger: 0.1, lever: 0.03 } as const;
const FAR_OVER = 0.5;

/** −1..1 about the axis's true middle. Each side is scaled to the travel that it has. */
function calibrated(value: number, { centre, reach }: Calibration = { centre: 0, reach: 1 }): number {
  const travel = Math.min(reach, 1 - Math.sign(value - centre) * centre);
  return MathUtils.clamp((value - centre) / travel, -1, 1);
}

/** One connected gamepad, flight stick, throttle, set of pedals or radio. */
export class Controller extends Device {
  readonly kind = 'gamepad';
  readonly name: string;
  readonly profile: Profile;
  /** As the browser reports them. */
  rawAxes: readonly number[];
  /** Nothing counts until the player has moved it deliberately. */
  isActive = false;
  private readonly firstAxes: readonly number[];
  /** Where each axis was last moved to on purpose. */
  private readonly anchors: number[];
  private readonly hasMoved = new Set<number>();
  private positions: readonly number[] = [];
  private buttonValues: readonly number[];

  constructor(
    readonly key: string,
    private pad: Gamepad,
  ) {
    super();
    this.name = identify(pad.id).name;
    this.profile = profileFor(pad);
    this.rawAxes = this.firstAxes = pad.axes.map((value) => (Number.isFinite(value) ? value : 0));
    this.anchors = [...this.firstAxes];
    // A browser shows a pad when a button is pressed, so that press counts. A radio's switches are just on.
    this.buttonValues = pad.buttons.map(({ value }) => (this.profile.type === 'radio' ? value : 0));
  }

  nameOf(source: string): string {
    return Object.hasOwn(this.profile.names, source) ? this.profile.names[source] : plainName(source);
  }

  /** Takes this frame's state. Some browsers hand out a new object each time. */
  sample(pad: Gamepad): void {
    this.pad = pad;
  }

  override read(context: Context, dt: number): void {
    const { calibration } = context.settings.devices[this.key] ?? {};
    const buttonValues = this.pad.buttons.map(({ value, pressed }) => MathUtils.clamp(value || Number(pressed), 0, 1));
    this.rawAxes = this.pad.axes.map((value) => (Number.isFinite(value) ? value : 0));
    this.positions = this.rawAxes.map((value, axis) => calibrated(value, calibration?.[axis]));
    this.watchForMovement(buttonValues);
    this.buttonValues = buttonValues;

    const on = Number(this.isActive);
    for (const [index, value] of buttonValues.entries()) this.set(button(index), on * value);
    for (const [axis, position] of this.positions.entries()) {
      const pointing = hatDirections(this.rawAxes[axis]);
      for (const way of DIRECTIONS) this.set(hat(axis, way), on * Number(pointing.includes(way)));
      for (const sign of [1, -1]) {
        this.set(half(axis, sign), on * sign * position);
        // Until a lever moves, many drivers report 0 for it, which would read as half way.
        this.set(lever(axis, sign), this.hasMoved.has(axis) ? (on * (1 + sign * position)) / 2 : 0);
      }
    }
    super.read(context, dt);

    // Inverting a lever swaps its ends. Negating it, as for any other axis, would leave it only reverse.
    const shaping = this.shaping('thrust', context.settings);
    if (shaping.invert && this.hasLever(context)) {
      this.axes.thrust.shaped = shape(1 - this.axes.thrust.raw, 0, { ...shaping, invert: false });
    }
  }

  override hasLever(context: Context): boolean {
    const source = parseSource(this.bindings(context).forward?.[0] ?? '');
    return this.isActive && this.profile.type !== 'pad' && source?.kind === 'L' && this.hasMoved.has(source.index);
  }

  /** Levels are 0..1. */
  rumble(strong: number, weak: number, milliseconds: number): void {
    const effect = { duration: milliseconds, strongMagnitude: strong, weakMagnitude: weak };
    this.pad.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => {});
  }

  protected defaultBindings(scheme: Scheme, assist: Assist, { learned }: DeviceSettings): Bindings {
    return { ...this.profile.bindings(scheme, assist), ...learned };
  }

  protected menuBindings(situation: Situation): Bindings {
    const { menu, menuStick } = this.profile;
    if (!menuStick || situation === 'tuning') return menu;
    const stick = Object.entries(crossOnAxes(...menuStick));
    return {
      ...menu,
      ...Object.fromEntries(stick.map(([way, source]) => [way, [...(menu[way as Direction] ?? []), source]])),
    };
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

  private watchForMovement(buttonValues: readonly number[]): void {
    let isDeliberate = buttonValues.some((value, i) => value > DELIBERATE && !(this.buttonValues[i] > DELIBERATE));
    for (const [axis, value] of this.rawAxes.entries()) {
      const isStick = this.profile.sticks.some((pair) => pair.includes(axis));
      // A lever's or a hat's first true reading is a leap from 0 to its rest, and no movement of the player's.
      const isFirstReading = !isStick && !this.hasMoved.has(axis) && this.firstAxes[axis] === 0 && Math.abs(value) >= 1;
      if (Math.abs(value - this.firstAxes[axis]) > LEVER_MOVED) this.hasMoved.add(axis);
      const isPushed = !this.isActive && isStick && Math.abs(value) > FAR_OVER;
      if (!isPushed && Math.abs(value - this.anchors[axis]) <= DELIBERATE) continue;
      this.anchors[axis] = value;
      isDeliberate ||= !isFirstReading;
    }
    if (!isDeliberate) return;
    this.isActive = true;
    this.stir();
  }
}

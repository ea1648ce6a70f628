import { type Bindings, sourcesIn } from '../core/actions';
import type { Device } from './device';
import { Controller } from './pads/controller';
import { half, lever, parseSource, type Source } from './pads/sources';

const TRAVEL = 0.5;
/** An axis that rests this far out does not centre. */
const AT_AN_END = 0.7;
/** In seconds. */
const DOUBLE_PRESS = 0.6;
const HOLD_TO_BIND = 1;

interface ListenerOptions {
  /** These are not heard. */
  readonly ignoredAxes?: readonly number[];
  /** An axis that leaps from exactly 0 may only be giving its first true reading, so it must move again. */
  readonly doubtsLeaps?: boolean;
}

/** Waits for the key, button or axis that the player means, when an action is being bound. */
export class Listener {
  /** The player pressed the menus' Back and let go. Holding it binds it. */
  hasBackedOut = false;
  private readonly restingAxes: number[];
  private lastAxes: readonly number[];
  private readonly leapt = new Set<number>();
  /** Whatever may have begun the wait, and may come again as half of a double press. */
  private readonly openers: readonly string[];
  private age = 0;
  private back?: { readonly source: string; readonly since: number };

  /** `bindings` are the device's present ones, which say what kind each of its axes is. */
  constructor(
    readonly device: Device,
    private readonly bindings: Bindings,
    private readonly options: ListenerOptions = {},
  ) {
    this.lastAxes = device instanceof Controller ? device.rawAxes : [];
    this.restingAxes = [...this.lastAxes];
    this.openers = ['Mouse0', ...device.pressedSources];
  }

  get isBackHeld(): boolean {
    return this.back !== undefined;
  }

  hear(dt = 0): string | undefined {
    const { device, back } = this;
    this.age += dt;
    if (back) {
      this.hasBackedOut = !device.isDown(back.source);
      return !this.hasBackedOut && this.age - back.since >= HOLD_TO_BIND ? back.source : undefined;
    }
    const pressed = device.pressedSources.find(
      (source) => this.isButton(source) && !(this.age < DOUBLE_PRESS && this.openers.includes(source)),
    );
    if (!pressed) return device instanceof Controller ? this.hearAxes(device) : undefined;
    if (pressed !== device.backButton) return pressed;
    if (device instanceof Controller) this.back = { source: pressed, since: this.age };
    else this.hasBackedOut = true;
    return undefined;
  }

  private kindOf(axis: number): Source['kind'] | undefined {
    if (this.device instanceof Controller && this.device.evidence.hats.has(axis)) return 'H';
    const bound = sourcesIn(this.bindings).map(parseSource);
    return bound.find((source) => source?.kind !== 'B' && source?.index === axis)?.kind;
  }

  /** Any axis may pass through a hat's readings, so only a real hat's directions count. */
  private isButton(source: string): boolean {
    if (!(this.device instanceof Controller)) return true;
    const { kind, index = -1 } = parseSource(source) ?? {};
    return kind === 'B' || (kind === 'H' && this.kindOf(index) === 'H');
  }

  private hearAxes({ rawAxes }: Controller): string | undefined {
    const heard = rawAxes.map((value, axis) => this.hearAxis(axis, value));
    this.lastAxes = rawAxes;
    return heard.find((source) => source !== undefined);
  }

  private hearAxis(axis: number, value: number): string | undefined {
    const [rest, last, known] = [this.restingAxes[axis], this.lastAxes[axis], this.kindOf(axis)];
    if (known === 'H' || this.options.ignoredAxes?.includes(axis) || !(Math.abs(value - rest) > TRAVEL))
      return undefined;
    if (this.options.doubtsLeaps && !known && rest === 0 && last === 0) {
      this.restingAxes[axis] = value;
      this.leapt.add(axis);
      return undefined;
    }
    // It leapt straight back, so it is a switch, and 0 is its rest after all.
    if (this.leapt.has(axis) && last === rest && value === 0) return half(axis, rest);
    if (known === 'L' || (!known && Math.abs(rest) > AT_AN_END)) return lever(axis, value - rest);
    // A stick that was held over and is only springing back says nothing.
    return Math.abs(value) > TRAVEL ? half(axis, value) : undefined;
  }
}

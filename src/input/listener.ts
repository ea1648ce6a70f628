import type { Bindings } from './actions';
import type { Device } from './device';
import { Controller } from './pads/controller';
import { half, hat, hatDirections, lever, parseSource } from './pads/sources';

const TRAVEL = 0.5;
/** An axis that rests this far out does not centre. */
const AT_AN_END = 0.7;

/** Waits for the key, button or axis that the player means, when an action is being rebound. */
export class Listener {
  private readonly restingAxes: readonly number[];

  /** `bindings` are the device's present ones, which say what kind each of its axes is. */
  constructor(
    readonly device: Device,
    private readonly bindings: Bindings,
  ) {
    this.restingAxes = device instanceof Controller ? device.rawAxes : [];
  }

  hear(): string | undefined {
    const { device } = this;
    if (!(device instanceof Controller)) return device.pressedSources.find((source) => source !== 'Escape');
    const pressed = device.pressedSources.find((source) => parseSource(source)?.kind === 'B');
    const axis = device.rawAxes.findIndex(
      (value, i) => Math.abs(value - this.restingAxes[i]) > (this.restingAxes[i] > 1.1 ? 0.1 : TRAVEL),
    );
    if (pressed || axis < 0) return pressed;

    const [rest, value] = [this.restingAxes[axis], device.rawAxes[axis]];
    const bound = Object.values(this.bindings).flat().map(parseSource);
    const known = bound.find((source) => source?.kind !== 'B' && source?.index === axis)?.kind;
    const kind = known ?? (rest > 1.1 ? 'H' : Math.abs(rest) > AT_AN_END ? 'L' : 'A');
    if (kind === 'H') return hatDirections(value).map((way) => hat(axis, way))[0];
    if (kind === 'L') return lever(axis, value - rest);
    // A stick that was held over and is only springing back says nothing.
    return Math.abs(value) > TRAVEL ? half(axis, value) : undefined;
  }
}

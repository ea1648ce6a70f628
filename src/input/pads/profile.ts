import { AXES, type AxisName, type Bindings, type Direction } from '../../core/actions';
import type { Scheme } from '../../crafts/scheme';
import type { Assist } from '../../flight/controls';
import { button, half, hat } from './sources';

/** What the game knows of one kind of controller. */
export interface Profile {
  readonly type: 'pad' | 'stick' | 'radio' | 'unknown';
  bindings(scheme: Scheme, assist: Assist): Bindings;
  readonly menu: Bindings;
  /** The stick that works menus, as its x and y axes. */
  readonly menuStick?: readonly [number, number];
  /** Pairs of axes that share a round dead zone. */
  readonly sticks: readonly (readonly [number, number])[];
  readonly deadZone: number;
  /** What is printed on a source. */
  readonly names: Readonly<Record<string, string>>;
}

export type Cross = Record<Direction, string>;

/** Binds both halves of a control to a centring axis, whose `sign` side is the positive one. */
export function onAxis(name: AxisName, axis: number, sign = 1): Bindings {
  const [positive, negative] = AXES[name];
  return { [positive]: [half(axis, sign)], [negative]: [half(axis, -sign)] };
}

export function crossOnAxes(x: number, y: number): Cross {
  return { up: half(y, -1), down: half(y, 1), left: half(x, -1), right: half(x, 1) };
}

export function crossOnHat(axis: number): Cross {
  return { up: hat(axis, 'up'), down: hat(axis, 'down'), left: hat(axis, 'left'), right: hat(axis, 'right') };
}

export function crossOnButtons(first: number): Cross {
  return { up: button(first), down: button(first + 1), left: button(first + 2), right: button(first + 3) };
}

export function menuCross({ up, down, left, right }: Cross): Bindings {
  return { up: [up], down: [down], left: [left], right: [right] };
}

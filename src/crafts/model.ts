import type { Vector3Tuple } from 'three';
import type { Surfaces } from '../flight/surfaces';

/** One box of a craft. Places are along (right, up, back) from the craft's centre, in metres. */
export interface Part {
  readonly size: Vector3Tuple;
  readonly at: Vector3Tuple;
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** It gives off light: a lamp has a halo, a beacon one that blinks, a jet a plume, and a panel nothing more. */
  readonly glows?: 'lamp' | 'beacon' | 'jet' | 'panel';
  /** Seen only from that side. */
  readonly only?: 'inside' | 'outside';
  /** Turns about an axis through a point that is `from` its middle, by an angle or by a surface's deflection times that. */
  readonly hinge?: {
    readonly axis: 'x' | 'y' | 'z';
    readonly from?: Vector3Tuple;
    readonly angle: number;
    readonly by?: keyof Surfaces | 'propeller';
  };
}

export interface Model {
  readonly parts: readonly Part[];
  /** Where the right-hand trail leaves it. */
  readonly wingTip: Vector3Tuple;
  /** Where the pilot sees vapour form, on the right. */
  readonly wisps: Vector3Tuple;
}

export function part(size: Vector3Tuple, at: Vector3Tuple, colour: number, more: Partial<Part> = {}): Part {
  return { size, at, colour, ...more };
}

/** A right-hand part and its left-hand twin. Ailerons move against each other, and other surfaces together. */
export function pair(size: Vector3Tuple, [x, y, z]: Vector3Tuple, colour: number, more: Partial<Part> = {}): Part[] {
  const { hinge } = more;
  const isOpposed = hinge && (hinge.by === 'aileron' || (!hinge.by && hinge.axis !== 'x'));
  const twin = isOpposed ? { ...more, hinge: { ...hinge, angle: -hinge.angle } } : more;
  return [part(size, [x, y, z], colour, more), part(size, [-x, y, z], colour, twin)];
}

/** A surface of this chord that hangs on its leading edge. A positive `angle` raises it, or swings it to the right. */
export function hinged(by: keyof Surfaces, chord: number, angle: number): Partial<Part> {
  const isRudder = by === 'rudder';
  return { hinge: { axis: isRudder ? 'y' : 'x', from: [0, 0, -chord / 2], angle: isRudder ? angle : -angle, by } };
}

export const OUTSIDE = { only: 'outside' } as const;
export const INSIDE = { only: 'inside' } as const;

/** Red to the left and green to the right, as at sea. */
export function navigationLights([x, y, z]: Part['at']): Part[] {
  return [
    part([0.1, 0.1, 0.22], [x, y, z], 0x30ff70, { glows: 'lamp' }),
    part([0.1, 0.1, 0.22], [-x, y, z], 0xff3020, { glows: 'lamp' }),
  ];
}

export function beacon(at: Part['at']): Part {
  return part([0.1, 0.1, 0.14], at, 0xffffff, { glows: 'beacon', ...OUTSIDE });
}

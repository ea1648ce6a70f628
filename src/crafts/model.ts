import type { Vector3Tuple } from 'three';
import type { Surface } from '../flight/surfaces';

/** A turn about an axis, or a slide along it. With `by`, the amount is times that surface's deflection. */
export interface Joint {
  readonly axis: 'x' | 'y' | 'z';
  /** From the part's middle to a point on the axis. */
  readonly from?: Vector3Tuple;
  readonly angle?: number;
  /** In metres. */
  readonly travel?: number;
  readonly by?: Surface | 'propeller';
}

/** The layers of a livery: the most of the craft, its larger markings, and its stripes. */
export type Coat = 'base' | 'trim' | 'accent';

/** One box of a craft. Places are along (right, up, back) from the craft's centre, in metres. */
export interface Part {
  readonly size: Vector3Tuple;
  readonly at: Vector3Tuple;
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** Where its colour's coat does not suit it. A livery leaves a bare part alone. */
  readonly coat?: Coat | 'bare';
  /** It gives off light: a lamp has a halo, a beacon one that blinks, a jet a plume, and a panel nothing more. */
  readonly glows?: 'lamp' | 'beacon' | 'jet' | 'panel';
  /** Seen only from that side. */
  readonly only?: 'inside' | 'outside';
  /** Each moves the part, and all the joints before it. */
  readonly joints?: readonly Joint[];
}

export interface Model {
  readonly parts: readonly Part[];
  /** The colours that a livery paints over, in its cockpit too. */
  readonly coats?: Readonly<Partial<Record<number, Coat>>>;
  /** Where the right-hand trail leaves it, if it has wings. */
  readonly wingTip?: Vector3Tuple;
  /** Where the pilot sees vapour form, on the right. */
  readonly wisps?: Vector3Tuple;
  /** Where smoke leaves it, if it can make any. */
  readonly smoke?: Vector3Tuple;
  /** It has a cockpit in `cockpits.ts`: one with a panel of dials, or a bare one. */
  readonly cockpit?: 'panel' | 'bare';
}

export function part(size: Vector3Tuple, at: Vector3Tuple, colour: number, more: Partial<Part> = {}): Part {
  return { size, at, colour, ...more };
}

/** Ailerons and pedals move against each other, and other surfaces together. */
function mirroredJoint(joint: Joint): Joint {
  const { axis, from: [x, y, z] = [0, 0, 0], angle = 0, travel = 0, by } = joint;
  const isOpposed = by ? by === 'aileron' : axis !== 'x';
  return { ...joint, from: [-x, y, z], angle: isOpposed ? -angle : angle, travel: by === 'rudder' ? -travel : travel };
}

/** Right-hand parts, each with its left-hand twin. */
export function bothSides(...parts: Part[]): Part[] {
  return parts.flatMap((right) => {
    const [x, y, z] = right.at;
    return [right, { ...right, at: [-x, y, z], joints: right.joints?.map(mirroredJoint) }];
  });
}

export function pair(size: Vector3Tuple, at: Vector3Tuple, colour: number, more: Partial<Part> = {}): Part[] {
  return bothSides(part(size, at, colour, more));
}

/** A strut or a tube between two points. */
export function bar(from: Vector3Tuple, to: Vector3Tuple, [width, depth]: [number, number], colour: number): Part {
  const [x, y, z] = to.map((end, i) => end - from[i]);
  return part([width, Math.hypot(x, y, z), depth], [from[0] + x / 2, from[1] + y / 2, from[2] + z / 2], colour, {
    joints: [
      { axis: 'z', angle: -Math.atan2(x, Math.hypot(y, z)) },
      { axis: 'x', angle: Math.atan2(z, y) },
    ],
  });
}

export function leaning(axis: Joint['axis'], angle: number): Partial<Part> {
  return { joints: [{ axis, angle }] };
}

/** A surface of this chord that hangs on its leading edge. A positive `angle` raises it, or swings it to the right. */
export function hinged(by: Surface, chord: number, angle: number): Partial<Part> {
  const isRudder = by === 'rudder';
  return { joints: [{ axis: isRudder ? 'y' : 'x', from: [0, 0, -chord / 2], angle: isRudder ? angle : -angle, by }] };
}

/** Parts that move as one, about one point. */
export function jointed(pivot: Vector3Tuple, joints: readonly Joint[], parts: readonly Part[]): Part[] {
  return parts.map((each) => {
    const from = pivot.map((place, i) => place - each.at[i]) as Vector3Tuple;
    return { ...each, joints: [...(each.joints ?? []), ...joints.map((joint) => ({ ...joint, from }))] };
  });
}

export function seenFrom(only: Part['only'], parts: readonly Part[]): Part[] {
  return parts.map((each) => ({ ...each, only }));
}

/** Red to the left and green to the right, as at sea. */
export function navigationLights([x, y, z]: Part['at']): Part[] {
  return [
    part([0.1, 0.1, 0.22], [x, y, z], 0x30ff70, { glows: 'lamp' }),
    part([0.1, 0.1, 0.22], [-x, y, z], 0xff3020, { glows: 'lamp' }),
  ];
}

export function beacon(at: Part['at']): Part {
  return part([0.1, 0.1, 0.14], at, 0xffffff, { glows: 'beacon', only: 'outside' });
}

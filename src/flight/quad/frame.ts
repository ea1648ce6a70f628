/** A quadcopter as data. SI units; places are along (right, up, back) from the centre of mass. */
export interface QuadFrame {
  readonly mass: number;
  readonly inertia: { readonly roll: number; readonly pitch: number; readonly yaw: number };
  /** From the centre to each motor. */
  readonly arms: { readonly across: number; readonly along: number };
  readonly motor: {
    /** Newtons for each (rad/s)², in still air at sea level. */
    readonly thrust: number;
    /** In rad/s. */
    readonly idle: number;
    readonly most: number;
    /** In seconds: its speed's time constant. */
    readonly lag: number;
    /** Newton metres about its shaft, for each newton. */
    readonly torque: number;
  };
  readonly propeller: {
    readonly radius: number;
    /** In metres for each radian: air that comes through at this times its speed leaves it no thrust. */
    readonly advance: number;
  };
  readonly drag: {
    /** Of the turning propellers, in N for each m/s across their discs. */
    readonly sideways: number;
    readonly forward: number;
    /** Of the body, in m²: seen from the front or the side, and from above. */
    readonly edge: number;
    readonly plan: number;
  };
}

/** Each motor's side (right is 1), end (back is 1), and the way that its drag turns the craft (left is 1). */
export const MOTORS = [
  { side: 1, end: -1, turn: -1 },
  { side: -1, end: -1, turn: 1 },
  { side: 1, end: 1, turn: 1 },
  { side: -1, end: 1, turn: -1 },
] as const;

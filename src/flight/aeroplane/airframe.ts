import type { Vector3Tuple } from 'three';

export const KNOT = 1852 / 3600;
export const HORSEPOWER = 745.7;

/** An aeroplane as data. SI units; coefficients are per radian; places are along (right, up, back) from the centre of mass. */
export interface Airframe {
  readonly mass: number;
  readonly inertia: { readonly roll: number; readonly pitch: number; readonly yaw: number };
  readonly area: number;
  readonly span: number;
  readonly chord: number;

  readonly lift: {
    readonly atZero: number;
    readonly slope: number;
    readonly most: number;
    readonly stallAngle: number;
  };
  readonly stall: {
    /** The share of its lift that the wing keeps just past the stall. */
    readonly lift: number;
    /** The same for `pitch.stability`. With less, a full pull holds the wing deeper in the stall. */
    readonly stability: number;
    /** How much later the tips stall than the root. With none, a stalled wing drops at a touch. */
    readonly tipDelay: number;
    /** The share of its speed that a wing must lose to the yaw, for its tip to lose all of that delay. */
    readonly spreadsAt: number;
    /** What the stall adds to `roll.dihedral`, times the sine and cosine of the angle of attack. */
    readonly dihedral: number;
  };
  readonly drag: {
    readonly parasite: number;
    /** Of a propeller that the air is turning. */
    readonly windmilling: number;
    /** Of the fuselage, times the square of the slip's sine. */
    readonly slip: number;
    readonly spanEfficiency: number;
  };
  /** What full flap adds. Airbrakes are flaps that take lift away. */
  readonly flaps: { readonly lift: number; readonly drag: number; readonly pitch: number };

  readonly pitch: {
    readonly atZero: number;
    readonly stability: number;
    readonly damping: number;
    /** Against the rate of change of the angle of attack. */
    readonly lagDamping: number;
    readonly elevator: number;
  };
  readonly roll: {
    readonly damping: number;
    readonly dihedral: number;
    /** Into a turn, from the rate of yaw: the fin's part. The wings add their own. */
    readonly fromYaw: number;
    readonly aileron: number;
  };
  readonly yaw: {
    readonly stability: number;
    readonly damping: number;
    readonly rudder: number;
    readonly sideForce: number;
  };
  readonly travel: {
    readonly elevatorUp: number;
    readonly elevatorDown: number;
    readonly aileron: number;
    readonly rudder: number;
  };

  readonly engine?: {
    readonly power: number;
    /** What the propeller's efficiency tends to at speed. */
    readonly efficiency: number;
    /** Below this speed thrust levels off, in place of rising as 1 ÷ speed. */
    readonly kneeSpeed: number;
    /** The share of sea-level density at which the engine gives nothing. */
    readonly starvesAt: number;
    /** Standing still, at idle and at full power; and the most, which is reached at the top speed or by a governor. */
    readonly rpm: { readonly idle: number; readonly standing: number; readonly most: number };
    /** What the slipstream adds to the dynamic pressure on the wing's area, for these controls, in thrusts. */
    readonly wash: { readonly elevator: number; readonly rudder: number; readonly ailerons: number };
    /** The yaw from the slipstream's swirl on the fin, in torques. */
    readonly swirl: number;
    /** How far off the shaft the thrust acts, in metres for each radian of the angle of attack. */
    readonly pFactor: number;
  };

  /** Where each tyre meets the ground, with the springs unloaded. Skids bear no weight while it stands level. */
  readonly wheels: {
    readonly nose: Vector3Tuple;
    readonly main: Vector3Tuple;
    readonly skids?: readonly Vector3Tuple[];
  };
  /** What collides: the fuselage's ends, and the height of the wing. */
  readonly body: { readonly nose: number; readonly tail: number; readonly wingHeight: number };

  readonly speeds: { readonly approach: number; readonly cruise: number; readonly top: number };
  /** The load factor that the airframe is rated for. */
  readonly loadLimit: number;
  /** How far the assist goes at full deflection. */
  readonly assist: { readonly bank: number; readonly load: number; readonly rollRate: number };
}

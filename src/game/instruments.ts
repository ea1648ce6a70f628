import { Aeroplane } from '../flight/aeroplane/aeroplane';
import type { Game } from './game';
import { glideAngle } from './touchdown';

/** What an aeroplane's panel shows. SI units, and radians. */
export interface Instruments {
  readonly airspeed: number;
  readonly verticalSpeed: number;
  readonly angleOfAttack: number;
  /** The angle of attack as a share of the stalling one; 0 when too slow for it to mean anything. */
  readonly nearnessToStall: number;
  readonly load: number;
  readonly isOverloaded: boolean;
  /** Positive with the air coming from the right. */
  readonly slip: number;
  /** Where they are, 0..1. Undefined for a craft that has none. */
  readonly flaps?: number;
  readonly isOnGround: boolean;
  /** In degrees, while approaching a runway. */
  readonly glideAngle?: number;
}

/** The horn sounds from this share of the stalling angle: a few knots above the stall, and past the assist's limit. */
export const HORN_FROM = 0.84;
const STIRRING_AIR = 8;

export function readInstruments({ flight, replay, city, pose, velocity }: Game): Instruments | undefined {
  const { craft } = flight;
  if (replay || !(craft instanceof Aeroplane)) return undefined;
  const { aero, frame, gear, surfaces, load } = craft;
  const isMoving = aero.speed > STIRRING_AIR;
  return {
    airspeed: craft.indicatedSpeed,
    verticalSpeed: velocity.y,
    angleOfAttack: isMoving ? aero.alpha : 0,
    nearnessToStall: gear.isDown ? 0 : Math.abs(aero.alpha) / frame.lift.stallAngle,
    load,
    isOverloaded: Math.abs(load) > frame.loadLimit,
    slip: isMoving ? aero.slip : 0,
    flaps: frame.flaps.lift > 0 ? surfaces.flaps : undefined,
    isOnGround: gear.isDown,
    glideAngle: gear.isDown ? undefined : glideAngle(city.character, pose.position, velocity),
  };
}

import { MathUtils, Vector3 } from 'three';

const { clamp, degToRad, euclideanModulo } = MathUtils;

/** In radians: clockwise from north, and above the horizon. Or the difference between two such. */
export interface Bearing {
  readonly heading: number;
  readonly pitch: number;
}

/** Nearer the vertical a heading means little, and further round it is unclear which way to turn. */
const MOST = { pitch: degToRad(60), turn: degToRad(150) } as const;

export function bearingOf({ x, y, z }: Vector3): Bearing {
  return { heading: Math.atan2(x, -z), pitch: Math.atan2(y, Math.hypot(x, z)) };
}

export function directionOf({ heading, pitch }: Bearing): Vector3 {
  return new Vector3(Math.sin(heading), Math.tan(pitch), -Math.cos(heading)).normalize();
}

/** From one heading to another, the short way round. */
export function headingChange(from: number, to: number): number {
  return euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}

export function turnBetween(from: Bearing, to: Bearing): Bearing {
  return { heading: headingChange(from.heading, to.heading), pitch: to.pitch - from.pitch };
}

/** `aim`, moved by `move`, and kept within reach of a craft that is `facing` that way. */
export function movedAim(aim: Bearing, move: Bearing, facing: Bearing): Bearing {
  return {
    heading: facing.heading + clamp(turnBetween(facing, aim).heading + move.heading, -MOST.turn, MOST.turn),
    pitch: clamp(aim.pitch + move.pitch, -MOST.pitch, MOST.pitch),
  };
}

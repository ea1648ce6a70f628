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

/** The short way round. */
export function turnBetween(from: Bearing, to: Bearing): Bearing {
  const heading = euclideanModulo(to.heading - from.heading + Math.PI, 2 * Math.PI) - Math.PI;
  return { heading, pitch: to.pitch - from.pitch };
}

/** `aim`, moved by `move`, and kept within reach of a craft that is `facing` that way. */
export function movedAim(aim: Bearing, move: Bearing, facing: Bearing): Bearing {
  return {
    heading: facing.heading + clamp(turnBetween(facing, aim).heading + move.heading, -MOST.turn, MOST.turn),
    pitch: clamp(aim.pitch + move.pitch, -MOST.pitch, MOST.pitch),
  };
}

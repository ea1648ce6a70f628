import { Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { Point } from '../city/bounds';
import type { City } from '../city/city';
import { startPoint } from '../city/start';
import { clearance } from '../city/sweep';

/** Angles in radians. What is left out takes the city's own start. */
export interface StartWish {
  readonly at?: Point;
  readonly heading?: number;
  readonly pitch?: number;
}

export interface Start {
  readonly pose: AxisCamera;
  /** The wished place was inside a solid, and the start is above it. */
  readonly wasLifted: boolean;
}

export function findStart(city: City, { at, heading = 0, pitch = 0 }: StartWish, radius: number): Start {
  const pose = new AxisCamera().face(heading, pitch);
  const wished = new Vector3().copy(at ?? startPoint(city.character));
  const { position } = pose;
  position.copy(wished).setY(Math.max(wished.y, radius));
  while (clearance(city, position, radius) < radius) position.y += 1;
  return { pose, wasLifted: position.y !== wished.y };
}

// What the pilot would hear and feel, as plain numbers.
import { Vector3 } from 'three';
import { offsetFrom, solidsAlong } from '../city/sweep';
import { FLYER } from '../flight/flyer';
import type { Game } from './game';

/** Each level is 0..1. */
export interface Senses {
  readonly isUnderWay: boolean;
  readonly power: number;
  readonly speed: number;
  /** How close the nearest solid is on that side. */
  readonly nearLeft: number;
  readonly nearRight: number;
  readonly scrape: number;
  readonly crashes: number;
}

const EARSHOT = 26;
const offset = new Vector3();

export function sense({ isUnderWay, flight, pose, velocity, controls, city }: Game): Senses {
  let [nearLeft, nearRight] = [0, 0];
  for (const box of isUnderWay ? solidsAlong(city, pose.position, pose.position, EARSHOT) : []) {
    const distance = offsetFrom(box, pose.position, offset).length();
    const closeness = Math.min(1, (EARSHOT - distance) / (EARSHOT - flight.craft.radius));
    // A solid above, below or ahead is heard in both ears.
    const toLeft = 0.5 + (0.5 * offset.dot(pose.u)) / Math.max(distance, 1);
    nearLeft = Math.max(nearLeft, closeness * toLeft);
    nearRight = Math.max(nearRight, closeness * (1 - toLeft));
  }
  const { thrust, slide, lift, boost } = controls;
  const push = boost && thrust >= 0 ? 1 : 0.7 * Math.min(1, Math.hypot(thrust, 0.5 * slide, 0.5 * lift));
  return {
    isUnderWay: isUnderWay && !flight.wreck,
    power: push,
    speed: Math.min(1, velocity.length() / FLYER.boost),
    nearLeft,
    nearRight,
    scrape: flight.scrape,
    crashes: flight.crashes,
  };
}

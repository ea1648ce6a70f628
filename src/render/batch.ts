import type { Vector3 } from 'three';
import type { LooseBoxes } from './loose-boxes';
import type { Sprites } from './sprites';

/** What the things that move are drawn with, and how much of them the tier and the player want. */
export interface Batch {
  readonly boxes: LooseBoxes;
  readonly sprites: Sprites;
  readonly eye: Vector3;
  /** The city's clock, in seconds. */
  readonly time: number;
  /** Of the craft's courses, and so of their markers. */
  readonly scale: number;
  /** 0 by day, 1 once every lamp is on. */
  readonly night: number;
  /** 0..1: the share of the particles that the tier draws. */
  readonly density: number;
  /** 0..1: the player's setting for speed effects, which flashes follow too. */
  readonly speedEffects: number;
}

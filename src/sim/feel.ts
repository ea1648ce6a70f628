import { MathUtils } from 'three';
import { HORN_FROM } from '../flight/physics';
import type { Actor } from './actor';

/** What a pilot feels through the seat, each 0..1. It drives the shake, the rumble and the sound. */
export interface Feel {
  /** Through the air. */
  readonly speed: number;
  readonly scrape: number;
  readonly buffet: number;
  /** Tyres on the ground, by their speed. */
  readonly rolling: number;
}

/** In m/s. */
const FULL_SPEED = { air: 110, buffet: 27.5, tyres: 35 } as const;
/** As a share of the stalling angle. */
const FULL_BUFFET = 1.15;

export function feelOf({ instruments, figure, scrape }: Actor): Feel {
  const groundSpeed = figure.velocity.length();
  const { airspeed = groundSpeed, nearnessToStall = 0, isOnGround = false } = instruments ?? {};
  return {
    speed: Math.min(1, airspeed / FULL_SPEED.air),
    scrape,
    buffet: MathUtils.smoothstep(nearnessToStall, HORN_FROM, FULL_BUFFET) * Math.min(1, airspeed / FULL_SPEED.buffet),
    rolling: isOnGround ? Math.min(1, groundSpeed / FULL_SPEED.tyres) : 0,
  };
}

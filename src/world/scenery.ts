// How a land looks from afar, and what moves in it. None of this is solid.
import type { Axis, Point } from './bounds';

/** The ground's smallest step, from side to side. Far off it is drawn in cells of twice, four times this and so on. */
export const CELL = 16;

export function middleOfCell(coordinate: number): number {
  return (Math.floor(coordinate / CELL) + 0.5) * CELL;
}

/** The level way that the light falls at the default hour. */
export const LIGHT = { x: 0.85, z: -0.53 } as const;

/** A land's colours, as sRGB. */
export interface Look {
  /** The layers of its cliffs. */
  readonly strata: readonly [number, number, number];
  readonly crops: readonly [number, number, number];
  readonly forest: number;
  readonly shallows: number;
  readonly deeps: number;
  /** From 0 for the open sea, to 1 for water like a mirror. */
  readonly calm: number;
  readonly snowLine: number;
  /** In metres along the ground: how far off a thing keeps a third of its contrast. */
  readonly visibility: number;
}

/** What covers one cell. Shares are 0..1; a forest, fields and water begin where theirs pass a half. */
export interface Cover {
  /** sRGB. */
  readonly colour: number;
  readonly rock: number;
  readonly forest: number;
  readonly fields: number;
  /** From a village's scatter, through an old town at 0.5, to a downtown. */
  readonly town: number;
  /** Water that is no part of the sea: a reservoir, or a river too far off to build. */
  readonly pool: number;
}

/** A level road or railway, which crosses valleys on piers and hills in tunnels. */
export interface Way {
  readonly kind: 'railway' | 'highway';
  readonly axis: Axis;
  /** The other ground coordinate. */
  readonly line: number;
  readonly from: number;
  readonly to: number;
  /** Of its deck. Beyond the ends of `levelPart` it comes down to the ground by a ramp. */
  readonly level: number;
  readonly levelPart: readonly [number, number];
  /** The part that a great bridge carries. */
  readonly span?: readonly [number, number];
}

const RAMP_SLOPE = 1 / 8;

export function deckAt({ level, levelPart }: Pick<Way, 'level' | 'levelPart'>, along: number): number {
  return level - RAMP_SLOPE * Math.max(0, levelPart[0] - along, along - levelPart[1]);
}

/** The hole that a way makes in a hill, from the underside of its deck. */
export const BORE = { halfWidth: CELL, deck: 2, height: 28 } as const;

/** The fixed things that moving scenery runs on. */
export interface Fixtures {
  readonly ways: readonly Way[];
  /** The hubs of wind turbines, which face west. */
  readonly hubs: readonly Point[];
  /** The two ends of each cable car's rope. */
  readonly ropes: readonly (readonly [Point, Point])[];
}

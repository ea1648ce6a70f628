// A deck of cloud, or a sea of fog: a level layer that is thickest in its middle, and thins to nothing at each face.
import type { Geography } from '../geography';
import { oncePer } from '../memo';
import { ease } from '../random';
import { mix } from '../terrain/noise';
import type { Climate } from './weathers';

export interface Layer {
  readonly base: number;
  readonly top: number;
  /** The optical depth straight through it. */
  readonly depth: number;
}

/** In metres over the first city's ground. Every start is under the deck and over the fog. */
const DECK = { base: 235, top: 475, depth: 10 } as const;
/** `density` is the share of light that a metre of it takes, at that ground. */
const FOG = { top: 104, density: 0.024 } as const;

/** Of the first city. */
export const streetLevel = oncePer((geography: Geography) => {
  const { x, z } = geography.downtownNear(0, 0);
  return geography.groundAt(x, z);
});

export function deckOver(geography: Geography): Layer {
  const level = streetLevel(geography);
  return { base: level + DECK.base, top: level + DECK.top, depth: DECK.depth };
}

/** Its middle is at sea level, so that it fills every valley. */
function fogOver(geography: Geography): Layer {
  const level = streetLevel(geography);
  const top = level + FOG.top;
  return { base: -top, top, depth: FOG.density / densityIn({ base: -top, top, depth: 1 }, level) };
}

/** Between the two, a fog lifts into a deck. A thin layer is still opaque from the side, so it forms slowly at first. */
export function layerOf(geography: Geography, { deck, fog }: Climate): Layer {
  const low = fogOver(geography);
  const high = deckOver(geography);
  const whole = deck + fog;
  const lifted = deck > 0 ? deck / whole : 0;
  return {
    base: mix(low.base, high.base, lifted),
    top: mix(low.top, high.top, lifted),
    depth: mix(low.depth, high.depth, lifted) * whole * whole * whole,
  };
}

/** 0 at its base, and 1 at its top. */
export function shareThrough({ base, top }: Layer, height: number): number {
  return Math.min(1, Math.max(0, (height - base) / (top - base)));
}

/** The share of light that a metre takes. `veil.glsl` holds its integral. */
export function densityIn(layer: Layer, height: number): number {
  const share = shareThrough(layer, height);
  const slope = (t: number): number => 6 * t * (1 - t);
  return (slope(share) * slope(ease(share)) * layer.depth) / (layer.top - layer.base);
}

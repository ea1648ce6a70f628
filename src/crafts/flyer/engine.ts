import type { Engine } from '../engine';

/** The fans hold A at rest, the A above at full thrust and E in boost, which are all in the music's key. */
const FANS = { idle: 2 / 3, power: 0.48, speed: 0.52, boost: 1 / 3 } as const;
/** The turbine holds A as well, and C# in boost. */
const TURBINE = { idle: 0.5, speed: 0.785, boost: -0.025 } as const;

export const ENGINE: Engine = {
  body: { file: 'flyer', response: 5, volume: { idle: 0.12, power: 0.09 }, rate: FANS },
  strain: { file: 'flyer-strain', response: 9, volume: { load: 0.42 }, rate: FANS },
  whine: { file: 'flyer-whine', response: 4, volume: { idle: 0.006, speed: 0.035 }, rate: TURBINE },
  boost: { file: 'flyer-boost', response: 12, volume: { boost: 0.22 }, rate: { idle: 0.7, speed: 0.4 } },
  ignition: { file: 'flyer-ignition', volume: 0.26 },
};

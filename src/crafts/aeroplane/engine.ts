import type { Engine } from '../engine';

/** A propeller is driven by the air as well as by the engine. At racing speed both aeroplanes are in the music's key. */
const SHAFT = { rate: { idle: 0.42, power: 0.46, speed: 0.3 }, curve: 0.5 } as const;

/** Its own files are `name` and `name-strain`. `response` is in 1/s. */
export function pistonEngine(name: string, response: number): Engine {
  return {
    body: { ...SHAFT, file: name, response, volume: { idle: 0.19, power: 0.11 } },
    strain: { ...SHAFT, file: `${name}-strain`, response, volume: { load: 0.26 } },
    whine: { file: 'propeller', response, volume: { speed: 0.12 }, rate: { idle: 0.5, power: 0.2, speed: 0.7 } },
  };
}

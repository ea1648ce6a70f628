import type { Engine } from '../engine';

export const ENGINE: Engine = {
  motors: { file: 'quad-motor', hover: 0.47, volume: 0.05 },
  body: { file: 'quad-air', response: 20, volume: { idle: 0.01, power: 0.08 }, rate: { idle: 0.5, power: 1 } },
  strain: { file: 'quad-rasp', response: 20, volume: { load: 0.07, wash: 0.4 }, rate: { idle: 0.4, power: 1.2 } },
  whine: { file: 'propeller', response: 6, volume: { speed: 0.2 }, rate: { idle: 0.8, speed: 1.6 } },
  knock: 'knock',
};

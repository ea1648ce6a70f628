import type { Engine } from '../engine';

export const ENGINE: Engine = {
  file: 'flyer',
  response: 5,
  volume: { idle: 0.09, byPower: 0.13 },
  rate: { idle: 0.72, byPower: 0.62, curve: 1, bySpeed: 0.22 },
};

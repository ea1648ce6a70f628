import type { Energy } from '../../courses/handling';
import { aeroplane } from '../aeroplane/aeroplane';
import { AIRFRAME } from './airframe';
import { ENGINE } from './engine';
import { MODEL } from './model';

const PACE: Energy = {
  kind: 'energy',
  thrust: 2.345,
  fade: 0.0143,
  parasite: 3.19e-4,
  induced: 611,
  slowest: 47,
  hardestTurn: 1.15,
};

export const TRAINER = aeroplane({
  name: 'trainer',
  label: 'Trainer',
  airframe: AIRFRAME,
  model: MODEL,
  engine: ENGINE,
  handling: {
    spacing: 8,
    margin: 9,
    turn: 290,
    pull: 950,
    steepest: 0.2,
    legs: [260, 900],
    runIn: 70,
    startSpeed: 54,
    typicalSpeed: 55,
    gate: { radius: 16, apart: 300, stray: 24 },
    pace: PACE,
    overRelief: (isEasy) => ({
      margin: isEasy ? 10 : 9,
      turn: isEasy ? 250 : 235,
      pull: 550,
      legs: [240, 640],
      gate: { radius: 16, apart: 420, stray: 40 },
      // The assist banks to 55°.
      pace: { ...PACE, hardestTurn: isEasy ? 1.2 : 1.3, steepestBank: 1.43 },
    }),
  },
  skimMedals: { gold: 20_000, silver: 13_000, bronze: 6000 },
});

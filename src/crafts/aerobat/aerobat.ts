import type { Energy } from '../../courses/handling';
import { aeroplane } from '../aeroplane/aeroplane';
import { AIRFRAME } from './airframe';
import { ENGINE } from './engine';
import { MODEL } from './model';

const PACE: Energy = {
  kind: 'energy',
  thrust: 5.5,
  fade: 0.0322,
  parasite: 2.56e-4,
  induced: 864,
  slowest: 66,
  hardestTurn: 2.5,
};

export const AEROBAT = aeroplane({
  name: 'aerobat',
  label: 'Aerobat',
  airframe: AIRFRAME,
  model: MODEL,
  engine: ENGINE,
  handling: {
    spacing: 8,
    margin: 8.5,
    turn: 310,
    pull: 1200,
    steepest: 0.32,
    legs: [320, 1000],
    runIn: 90,
    startSpeed: 72,
    typicalSpeed: 82,
    gate: { radius: 17, apart: 400, stray: 28 },
    pace: PACE,
    overRelief: (isEasy) => ({
      margin: isEasy ? 11.5 : 8.5,
      turn: isEasy ? 330 : 260,
      pull: 950,
      legs: [300, 850],
      gate: { radius: 17, apart: 600, stray: 48 },
      // The assist banks to 76°.
      pace: { ...PACE, hardestTurn: isEasy ? 2.5 : 3.2, steepestBank: 4 },
    }),
  },
  skimMedals: { gold: 22_000, silver: 15_000, bronze: 7000 },
});

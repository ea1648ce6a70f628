import { bothSides, hinged, jointed, leaning, type Model, navigationLights, pair, part, seenFrom } from '../model';
import { DARK, GLASS, RED, WHITE } from '../paint';

const TRIM = { coat: 'trim' } as const;

/** Each panel is narrower than the one before, and all rise toward the tip. */
const WING = jointed(
  [0, 0.2, 0],
  [{ axis: 'z', angle: 0.035 }],
  [
    part([4.4, 0.16, 1.3], [2.5, 0.2, 0.75], WHITE),
    part([3, 0.11, 0.72], [6.2, 0.2, 0.52], WHITE, TRIM),
    part([0.8, 0.08, 0.6], [8.1, 0.2, 0.56], RED),
    part([3, 0.06, 0.28], [6.2, 0.2, 1.02], WHITE, hinged('aileron', 0.28, 0.45)),
    part([1.5, 0.15, 0.05], [3.5, 0.208, 0.75], RED, { joints: [{ axis: 'y', travel: 0.16, by: 'flaps' }] }),
    part([0.05, 0.5, 0.2], [8.2, -0.1, 0.5], DARK),
  ],
);

export const MODEL: Model = {
  coats: { [WHITE]: 'base', [RED]: 'accent' },
  wingTip: [8.5, 0.5, 0.8],
  cockpit: 'panel',
  parts: [
    ...seenFrom('outside', [
      part([0.3, 0.26, 0.4], [0, -0.16, -2.4], RED),
      part([0.56, 0.54, 0.7], [0, -0.16, -1.9], WHITE, TRIM),
      part([0.74, 0.8, 2.6], [0, -0.2, -0.3], WHITE),
      part([0.76, 0.07, 2.5], [0, -0.05, -0.3], RED),
      part([0.56, 0.36, 1.1], [0, 0.17, -1.15], GLASS, leaning('x', -0.32)),
      part([0.6, 0.34, 1.3], [0, 0.35, -0.05], GLASS),
      part([0.16, 0.4, 0.4], [0, -0.66, 0.3], DARK),
      part([0.1, 0.44, 0.26], [0, -0.63, -1.7], DARK),
    ]),
    part([0.58, 0.8, 1.2], [0, 0.02, 1.2], WHITE),
    part([0.4, 0.48, 1.4], [0, 0.05, 2.5], WHITE),
    part([0.24, 0.3, 2.1], [0, 0.05, 4.2], WHITE, TRIM),
    ...bothSides(...WING),
    part([0.1, 1.7, 0.7], [0, 0.62, 4.92], WHITE),
    part([0.07, 1.45, 0.4], [0, 0.68, 5.46], RED, hinged('rudder', 0.4, 0.5)),
    part([3.1, 0.07, 0.46], [0, 1.5, 4.95], WHITE, TRIM),
    ...pair([1.5, 0.05, 0.22], [0.78, 1.5, 5.29], WHITE, hinged('elevator', 0.22, 0.45)),
    ...navigationLights([8.5, 0.5, 0.3]),
  ],
};

import { propeller, undercarriage } from '../aeroplane/parts';
import type { Propeller } from '../cockpit';
import { beacon, hinged, jointed, leaning, type Model, navigationLights, pair, part, seenFrom } from '../model';
import { DARK, GLASS, RED, WHITE } from '../paint';

export const PROPELLER: Propeller = { hub: [0, 0, -2.22], radius: 0.94, blades: 3 };

const ACCENT = { coat: 'accent' } as const;

const COWLING = jointed(
  [0, 0.37, -1.06],
  [{ axis: 'x', angle: -0.175 }],
  [
    part([0.4, 0.3, 1.04], [0, 0.22, -1.58], RED),
    part([0.14, 0.012, 1], [0, 0.372, -1.57], WHITE, ACCENT),
    ...pair([0.28, 0.24, 1], [0.26, 0.19, -1.56], RED, leaning('z', -0.55)),
  ],
);

const FUSELAGE = [
  part([0.8, 0.56, 0.6], [0, -0.15, -1.8], RED),
  part([0.9, 0.76, 0.8], [0, -0.17, -1.1], RED),
  part([0.94, 0.78, 1.9], [0, -0.17, 0.25], RED),
  part([0.97, 0.12, 2.6], [0, -0.02, -0.08], WHITE, ACCENT),
  part([0.76, 0.3, 2], [0, 0.33, -0.05], GLASS),
  part([0.58, 0.3, 1.1], [0, 0.6, 0.1], GLASS),
  part([0.56, 0.2, 0.62], [0, 0.52, -0.66], GLASS, leaning('x', -0.48)),
];

export const MODEL: Model = {
  coats: { [RED]: 'base', [WHITE]: 'trim' },
  wingTip: [3.85, -0.2, 0.4],
  wisps: [0.7, 0.15, -1.9],
  smoke: [0, -0.6, 1.2],
  cockpit: 'panel',
  parts: [
    ...seenFrom('outside', FUSELAGE),
    ...COWLING,
    part([0.7, 0.72, 1.0], [0, -0.03, 1.7], RED),
    part([0.48, 0.52, 1.0], [0, 0.02, 2.7], WHITE),
    part([0.28, 0.36, 0.8], [0, 0.06, 3.6], RED),

    ...pair([1.28, 0.2, 1.36], [1.11, -0.2, -0.17], RED),
    ...pair([0.35, 0.18, 1.26], [1.925, -0.2, -0.12], WHITE),
    ...pair([0.85, 0.16, 1.1], [2.525, -0.2, -0.04], RED),
    ...pair([0.25, 0.14, 0.98], [3.075, -0.2, 0.02], WHITE),
    ...pair([0.62, 0.12, 0.86], [3.51, -0.2, 0.08], DARK, ACCENT),
    ...pair([3, 0.07, 0.36], [2.3, -0.2, 0.69], WHITE, hinged('aileron', 0.36, 0.5)),

    part([2.9, 0.08, 0.5], [0, 0.2, 3.5], RED),
    ...pair([1.3, 0.06, 0.44], [0.85, 0.2, 3.97], WHITE, hinged('elevator', 0.44, 0.5)),
    part([0.09, 0.4, 0.9], [0, 0.44, 3.45], RED),
    part([0.1, 0.7, 0.5], [0, 0.99, 3.66], RED, ACCENT),
    part([0.07, 1.45, 0.5], [0, 0.62, 4.17], WHITE, hinged('rudder', 0.5, 0.5)),
    ...propeller(PROPELLER, WHITE),
    ...undercarriage(1.15, -1.35, 0.25, 1.1, RED),
    ...navigationLights([3.86, -0.2, -0.1]),
    beacon([0, 1.4, 3.66]),
    part([0.1, 0.1, 0.1], [0, 0.06, 4.45], 0xffffff, { glows: 'lamp' }),
  ],
};

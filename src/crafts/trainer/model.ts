import { propeller, undercarriage } from '../aeroplane/parts';
import type { Propeller } from '../cockpit';
import {
  bar,
  beacon,
  bothSides,
  hinged,
  jointed,
  leaning,
  type Model,
  navigationLights,
  pair,
  part,
  seenFrom,
} from '../model';
import { AMBER, DARK, GLASS, GREY, NAVY, WHITE } from '../paint';

export const PROPELLER: Propeller = { hub: [0, 0, -2.22], radius: 0.94, blades: 2 };

/** It slopes away, and its shoulders are cut off, so that the pilot sees the runway past it. */
const COWLING = jointed(
  [0, 0.38, -0.98],
  [{ axis: 'x', angle: -0.075 }],
  [
    part([0.56, 0.3, 1.12], [0, 0.23, -1.54], WHITE),
    part([0.3, 0.012, 1.06], [0, 0.382, -1.52], NAVY),
    ...pair([0.02, 0.01, 1.06], [0.18, 0.38, -1.52], AMBER),
    ...pair([0.27, 0.24, 1.08], [0.335, 0.2, -1.52], WHITE, leaning('z', -0.55)),
    part([0.12, 0.006, 0.16], [0.35, 0.34, -1.5], GREY, leaning('z', -0.55)),
  ],
);

const FUSELAGE = [
  part([0.92, 0.62, 0.6], [0, -0.14, -1.8], WHITE),
  ...pair([0.2, 0.12, 0.02], [0.28, 0.04, -2.1], DARK),
  part([1.06, 0.8, 0.7], [0, -0.17, -1.15], WHITE),
  part([1.14, 0.9, 2.1], [0, -0.15, 0.25], WHITE),
  part([1.17, 0.14, 2.9], [0, -0.1, -0.1], AMBER),
  part([1.06, 0.48, 1.5], [0, 0.54, 0.1], GLASS),
  part([1.04, 0.6, 0.3], [0, 0.47, -0.63], GLASS, leaning('x', 0.7)),
  part([0.84, 0.6, 0.4], [0, 0.4, 1], GLASS, leaning('x', -0.8)),
  part([1.1, 0.48, 0.12], [0, 0.54, 0.42], WHITE),
  part([1.3, 0.2, 1.5], [0, 0.87, 0.2], WHITE),
];

export const MODEL: Model = {
  coats: { [WHITE]: 'base', [NAVY]: 'trim', [AMBER]: 'accent' },
  wingTip: [5.45, 0.9, 0.6],
  wisps: [0.75, 0.15, -1.9],
  cockpit: 'panel',
  parts: [
    ...seenFrom('outside', FUSELAGE),
    ...COWLING,
    part([0.86, 0.66, 1.1], [0, -0.12, 1.85], WHITE),
    part([0.6, 0.5, 1.1], [0, -0.02, 2.95], WHITE),
    part([0.36, 0.36, 1.2], [0, 0.08, 4.05], NAVY),
    part([0.89, 0.12, 1.1], [0, -0.1, 1.86], AMBER),
    part([0.63, 0.1, 1.1], [0, -0.06, 2.96], AMBER),

    ...pair([4.1, 0.12, 1.1], [2.7, 0.91, 0], WHITE),
    ...pair([0.25, 0.13, 1.12], [4.42, 0.91, 0], AMBER),
    ...pair([0.14, 0.13, 1.12], [1.3, 0.91, 0], NAVY),
    ...pair([0.06, 0.13, 1.12], [1.48, 0.91, 0], AMBER),
    ...pair([0.65, 0.11, 1.3], [5.075, 0.9, 0.2], NAVY),
    ...pair([2, 0.07, 0.42], [1.67, 0.89, 0.76], WHITE, hinged('flaps', 0.42, -0.6)),
    ...pair([2, 0.07, 0.38], [3.72, 0.89, 0.74], AMBER, hinged('aileron', 0.38, 0.45)),
    ...bothSides(bar([0.6, -0.4, -0.42], [2.6, 0.86, -0.34], [0.05, 0.13], WHITE)),

    part([3.4, 0.08, 0.62], [0, 0.14, 4.1], WHITE),
    ...pair([1.48, 0.06, 0.42], [0.96, 0.14, 4.62], AMBER, hinged('elevator', 0.42, 0.5)),
    part([0.09, 0.3, 1.5], [0, 0.38, 3.75], NAVY),
    part([0.1, 1.1, 0.62], [0, 1.05, 4.2], NAVY),
    part([0.07, 1.3, 0.42], [0, 0.95, 4.72], AMBER, hinged('rudder', 0.42, 0.45)),
    ...propeller(PROPELLER, NAVY),
    ...undercarriage(1.25, -1.3, 0.3, 1.15, WHITE),
    ...navigationLights([5.44, 0.9, -0.2]),
    beacon([0, 1.66, 4.2]),
    part([0.1, 0.1, 0.1], [0, 0.08, 4.9], 0xffffff, { glows: 'lamp' }),
  ],
};

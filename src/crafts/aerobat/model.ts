import { canopyFrame, propeller, undercarriage } from '../aeroplane/parts';
import { beacon, hinged, type Model, navigationLights, OUTSIDE, pair, part } from '../model';
import { DARK, GLASS, RED, WHITE } from '../paint';

export const MODEL: Model = {
  wingTip: [3.85, -0.2, 0.4],
  wisps: [0.7, 0.15, -1.9],
  parts: [
    part([0.8, 0.62, 0.6], [0, -0.12, -1.8], RED),
    part([0.9, 0.76, 0.8], [0, -0.17, -1.1], RED),
    part([0.2, 0.02, 1.36], [0, 0.21, -1.4], WHITE),
    part([0.94, 0.7, 1.9], [0, -0.21, 0.25], RED),
    part([0.97, 0.12, 2.6], [0, -0.02, -0.08], WHITE, OUTSIDE),
    part([0.72, 0.3, 1.7], [0, 0.29, 0.1], GLASS, OUTSIDE),
    part([0.54, 0.22, 1.05], [0, 0.55, 0.2], GLASS, OUTSIDE),
    part([0.7, 0.72, 1.0], [0, -0.03, 1.7], RED),
    part([0.48, 0.52, 1.0], [0, 0.02, 2.7], WHITE),
    part([0.28, 0.36, 0.8], [0, 0.06, 3.6], RED),

    ...pair([1.3, 0.2, 1.36], [1.1, -0.2, -0.17], RED),
    ...pair([0.35, 0.18, 1.26], [1.925, -0.2, -0.12], WHITE),
    ...pair([0.85, 0.16, 1.1], [2.525, -0.2, -0.04], RED),
    ...pair([0.25, 0.14, 0.98], [3.075, -0.2, 0.02], WHITE),
    ...pair([0.62, 0.12, 0.86], [3.51, -0.2, 0.08], DARK),
    ...pair([3, 0.07, 0.36], [2.3, -0.2, 0.69], WHITE, hinged('aileron', 0.36, 0.5)),

    part([2.9, 0.08, 0.5], [0, 0.2, 3.5], RED),
    ...pair([1.3, 0.06, 0.44], [0.85, 0.2, 3.97], WHITE, hinged('elevator', 0.44, 0.5)),
    part([0.09, 0.4, 0.9], [0, 0.44, 3.45], RED),
    part([0.1, 0.7, 0.5], [0, 0.99, 3.66], RED),
    part([0.07, 1.45, 0.5], [0, 0.62, 4.17], WHITE, hinged('rudder', 0.5, 0.5)),
    ...propeller(-2.22, 3, WHITE),
    ...undercarriage(1.15, -1.35, 0.25, 1.1, RED),
    ...navigationLights([3.86, -0.2, -0.1]),
    beacon([0, 1.4, 3.66]),
    part([0.1, 0.1, 0.1], [0, 0.06, 4.45], 0xffffff, { glows: 'lamp' }),
    ...canopyFrame(0.5, 0.3),
  ],
};

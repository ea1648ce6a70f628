import { canopyFrame, propeller, undercarriage } from '../aeroplane/parts';
import { beacon, hinged, type Model, navigationLights, OUTSIDE, pair, part } from '../model';
import { AMBER, GLASS, NAVY, WHITE } from '../paint';

export const MODEL: Model = {
  wingTip: [5.45, 0.85, 0.6],
  wisps: [0.75, 0.15, -1.9],
  parts: [
    part([0.92, 0.62, 0.6], [0, -0.14, -1.8], WHITE),
    part([1.06, 0.76, 0.7], [0, -0.19, -1.15], WHITE),
    part([0.34, 0.02, 1.26], [0, 0.19, -1.45], NAVY),
    part([1.14, 0.72, 2.1], [0, -0.24, 0.25], WHITE),
    part([1.17, 0.14, 2.9], [0, -0.1, -0.1], AMBER, OUTSIDE),
    part([1.06, 0.64, 1.9], [0, 0.44, 0.15], GLASS, OUTSIDE),
    part([0.9, 0.36, 0.4], [0, 0.3, 1.3], GLASS, OUTSIDE),
    part([1.1, 0.64, 0.12], [0, 0.44, 0.35], WHITE, OUTSIDE),
    part([0.86, 0.66, 1.1], [0, -0.12, 1.85], WHITE),
    part([0.6, 0.5, 1.1], [0, -0.02, 2.95], WHITE),
    part([0.36, 0.36, 1.2], [0, 0.08, 4.05], NAVY),
    part([0.89, 0.12, 1.1], [0, -0.1, 1.86], AMBER),
    part([0.63, 0.1, 1.1], [0, -0.06, 2.96], AMBER),

    part([1.3, 0.16, 1.5], [0, 0.85, 0.2], WHITE, OUTSIDE),
    ...pair([4.1, 0.16, 1.1], [2.7, 0.85, 0], WHITE),
    ...pair([0.25, 0.17, 1.12], [4.42, 0.85, 0], AMBER),
    ...pair([0.65, 0.13, 1.3], [5.075, 0.85, 0.2], NAVY),
    ...pair([2, 0.08, 0.42], [1.67, 0.83, 0.76], WHITE, hinged('flaps', 0.42, -0.6)),
    ...pair([2, 0.07, 0.38], [3.72, 0.84, 0.74], AMBER, hinged('aileron', 0.38, 0.45)),
    ...pair([2.4, 0.05, 0.14], [1.58, 0.2, 0.1], WHITE, { hinge: { axis: 'z', angle: 0.53 } }),

    part([3.4, 0.08, 0.62], [0, 0.14, 4.1], WHITE),
    ...pair([1.48, 0.06, 0.42], [0.96, 0.14, 4.62], AMBER, hinged('elevator', 0.42, 0.5)),
    part([0.09, 0.3, 1.5], [0, 0.38, 3.75], NAVY),
    part([0.1, 1.1, 0.62], [0, 1.05, 4.2], NAVY),
    part([0.07, 1.3, 0.42], [0, 0.95, 4.72], AMBER, hinged('rudder', 0.42, 0.45)),
    ...propeller(-2.22, 2, NAVY),
    ...undercarriage(1.25, -1.3, 0.3, 1.15, WHITE),
    ...navigationLights([5.44, 0.85, -0.2]),
    beacon([0, 1.66, 4.2]),
    part([0.1, 0.1, 0.1], [0, 0.08, 4.9], 0xffffff, { glows: 'lamp' }),
    ...canopyFrame(0.56, 0.12),
  ],
};

import { hinged, type Model, navigationLights, OUTSIDE, pair, part } from '../model';
import { AMBER, GLASS, NAVY, WHITE } from '../paint';

const JET = { glows: true } as const;

/** A cube with wings. Its pilot sees nothing of it. */
export const MODEL: Model = {
  wingTip: [1.9, 0.05, 0.7],
  parts: [
    part([1.1, 0.9, 1.3], [0, 0, 0], WHITE),
    part([1.13, 0.16, 1.33], [0, -0.12, 0], AMBER),
    part([0.9, 0.42, 0.8], [0, 0.29, -0.5], GLASS),
    part([0.8, 0.42, 0.7], [0, -0.18, -0.95], WHITE),
    part([0.76, 0.6, 0.4], [0, 0, 0.85], NAVY),
    part([0.5, 0.32, 0.1], [0, 0, 1.08], 0x5fd8ff, JET),
    ...pair([0.6, 0.12, 0.9], [0.85, -0.02, 0.1], NAVY),
    ...pair([0.4, 0.4, 1.3], [1.3, -0.02, 0.15], WHITE),
    ...pair([0.43, 0.43, 0.22], [1.3, -0.02, -0.25], AMBER),
    ...pair([0.26, 0.26, 0.1], [1.3, -0.02, 0.83], 0x5fd8ff, JET),
    ...pair([0.4, 0.06, 0.6], [1.7, 0.05, 0.35], AMBER, hinged('aileron', 0.6, 0.6)),
    ...pair([0.5, 0.05, 0.36], [0.82, -0.02, 0.73], WHITE, hinged('elevator', 0.36, 0.6)),
    ...pair([0.06, 0.55, 0.5], [0.4, 0.7, 0.55], AMBER, hinged('rudder', 0.5, 0.5)),
    ...navigationLights([1.52, 0.1, -0.1]),
  ].map((each) => ({ ...each, ...OUTSIDE })),
};

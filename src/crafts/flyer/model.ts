import { beacon, hinged, leaning, type Model, navigationLights, pair, part, seenFrom } from '../model';
import { AMBER, GLASS, NAVY, WHITE } from '../paint';

const JET = { glows: 'jet' } as const;
const TRIM = 0x20a8d8;
const PANEL = { glows: 'panel' } as const;

/** A cube with wings. */
const BODY = [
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
  beacon([0, 0.52, 0.3]),
];

/** What the pilot sees of it, from the origin. It keeps to the foot and the corners of the picture. */
const CANOPY = [
  part([0.5, 0.06, 0.5], [0, -0.73, -0.85], NAVY),
  part([0.34, 0.05, 0.36], [0, -0.745, -1.24], WHITE),
  part([0.2, 0.04, 0.24], [0, -0.755, -1.52], WHITE),
  part([0.05, 0.052, 0.56], [0, -0.742, -1.34], AMBER),
  part([0.36, 0.008, 0.014], [0, -0.698, -1.07], TRIM, PANEL),
  ...pair([0.035, 0.035, 0.8], [0.29, -0.73, -1], WHITE, leaning('y', 0.25)),
  ...pair([0.7, 0.03, 0.22], [0.66, -0.73, -0.86], NAVY, leaning('z', 0.06)),
  ...pair([0.13, 0.11, 0.62], [1.08, -0.73, -1], WHITE),
  ...pair([0.14, 0.12, 0.07], [1.08, -0.73, -1.25], AMBER),
  ...pair([0.08, 0.06, 0.2], [1.08, -0.73, -1.4], NAVY),
  ...pair([0.02, 0.008, 0.36], [1.07, -0.673, -0.98], TRIM, PANEL),
  ...pair([0.007, 1.2, 0.012], [0.86, 0.3, -0.62], WHITE, leaning('z', 0.75)),
];

export const MODEL: Model = {
  coats: { [WHITE]: 'base', [NAVY]: 'trim', [AMBER]: 'accent' },
  wingTip: [1.9, 0.05, 0.7],
  wisps: [1.08, -0.65, -1.6],
  parts: [...seenFrom('outside', BODY), ...seenFrom('inside', CANOPY)],
};

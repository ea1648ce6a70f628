// The glider from its front seat: a narrow panel on a column, under a canopy with no frame ahead.
import { caseOf, dial, labels, PANEL, pedals, seat, shade } from '../aeroplane/fittings';
import type { Cockpit, Dial } from '../cockpit';
import { bar, bothSides, jointed, leaning, pair, part } from '../model';
import { BLACK, DARK, GREY, RED, STEEL, WHITE } from '../paint';

const LINING = 0xcfd2cc;
const SLATE = 0x4a5058;
const CLOTH = 0x35507a;
/** Every glider's handles have these colours. */
const HANDLES = { airbrakes: 0x2a6fe0, release: 0xffd21f, trim: 0x2fa052 } as const;

/** Published: 62, 180 and 280 km/h. */
const LIMITS = { stall: 17.2, caution: 50, never: 77.8 } as const;

const ROUND = [
  dial({ kind: 'airspeed', limits: LIMITS }, -0.123, 0.41),
  dial({ kind: 'variometer' }, 0, 0.418),
  dial({ kind: 'altimeter' }, 0.123, 0.41),
  dial({ kind: 'turn' }, -0.062, 0.29),
  dial({ kind: 'heading' }, 0.062, 0.29),
];
/** It is taped to the canopy, just over the glareshield. */
const STRING: Dial = { face: { kind: 'yawString' }, at: [0, 0.535, -0.8], size: 0.17 };

const DASH = [
  part([0.26, 0.28, 0.06], [0, 0.35, PANEL - 0.03], SLATE),
  part([0.44, 0.22, 0.06], [0, 0.33, PANEL - 0.032], SLATE),
  ...pair([0.13, 0.08, 0.06], [0.165, 0.43, PANEL - 0.034], SLATE, leaning('z', -0.45)),
  part([0.14, 0.62, 0.1], [0, -0.08, PANEL - 0.06], DARK),
  ...jointed(
    [0, 0.496, -0.69],
    [{ axis: 'x', angle: -0.22 }],
    [
      part([0.26, 0.014, 0.34], [0, 0.496, -0.86], BLACK),
      ...pair([0.15, 0.014, 0.34], [0.194, 0.464, -0.86], BLACK, leaning('z', -0.45)),
    ],
  ),
  ...ROUND.map((each) => caseOf(each)),
  part([0.036, 0.036, 0.03], [-0.175, 0.27, PANEL + 0.03], HANDLES.release),
];

const STICK = jointed(
  [0, -0.3, -0.46],
  [
    { axis: 'z', angle: -0.24, by: 'aileron' },
    { axis: 'x', angle: 0.2, by: 'elevator' },
  ],
  [
    part([0.02, 0.5, 0.02], [0, -0.05, -0.46], STEEL),
    bar([0, 0.14, -0.46], [0, 0.26, -0.475], [0.034, 0.038], DARK),
    part([0.012, 0.06, 0.012], [-0.026, 0.17, -0.49], HANDLES.trim),
  ],
);

/** It slides back along the left wall to open them. */
const AIRBRAKE_LEVER = [
  part([0.014, 0.014, 0.5], [-0.335, 0.27, -0.56], STEEL),
  part([0.028, 0.11, 0.032], [-0.325, 0.325, -0.72], HANDLES.airbrakes, {
    joints: [{ axis: 'z', travel: 0.22, by: 'flaps' }],
  }),
];

const SHELL = [
  part([0.74, 0.04, 2], [0, -0.36, -0.4], DARK),
  part([0.56, 0.66, 0.04], [0, -0.03, -1.38], SLATE),
  part([0.74, 0.72, 0.04], [0, 0, 0.58], LINING),
  ...bothSides(
    part([0.03, 0.62, 1.4], [0.37, -0.05, -0.1], LINING),
    part([0.03, 0.62, 0.62], [0.32, -0.05, -1.09], LINING, leaning('y', 0.17)),
    // The canopy's sill sweeps round toward the nose, and its bow stands behind the pilot's head.
    part([0.04, 0.035, 1.4], [0.37, 0.275, -0.1], WHITE),
    bar([0.37, 0.275, -0.79], [0.24, 0.33, -1.38], [0.04, 0.035], WHITE),
    part([0.016, 0.03, 0.09], [0.345, 0.3, -0.34], RED, { coat: 'bare' }),
    bar([0.37, 0.28, 0.42], [0.33, 0.68, 0.42], [0.025, 0.05], GREY),
    bar([0.33, 0.68, 0.42], [0.14, 0.88, 0.42], [0.025, 0.05], GREY),
  ),
  part([0.5, 0.04, 0.06], [0, 0.33, -1.38], WHITE),
  part([0.3, 0.025, 0.05], [0, 0.88, 0.42], GREY),
  ...seat(0.5, -0.16, 0, CLOTH),
];

export const COCKPIT: Cockpit = {
  parts: [...STICK, ...AIRBRAKE_LEVER, ...DASH, ...pedals(0.17, -0.08, -1.05), ...SHELL],
  dials: [...ROUND, shade(0.26, 0.49), { ...labels(['CUBEWING'], 0.172, 0.3), size: 0.028 }, STRING],
  propellers: [],
};

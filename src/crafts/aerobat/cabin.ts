// The aerobat from its seat. It approaches with its nose high, so its coaming lies lower than the trainer's.
import { KNOT } from '../../flight/aeroplane/airframe';
import { caseOf, dial, labels, PANEL, pedals, seat, shade, sixPack, switches } from '../aeroplane/fittings';
import type { Cockpit, Dial } from '../cockpit';
import { bar, bothSides, jointed, leaning, pair, part } from '../model';
import { BLACK, DARK, GREY, RED, STEEL, WHITE } from '../paint';
import { AIRFRAME } from './airframe';
import { PROPELLER } from './model';

const CARBON = 0x3a3d44;
const LINING = 0xb9bcc0;

/** The stall is published, and the others are estimated. */
const LIMITS = { stall: 55 * KNOT, caution: 158 * KNOT, never: 220 * KNOT } as const;

const ROUND = [
  ...sixPack(LIMITS, 0.416),
  dial({ kind: 'load', limit: AIRFRAME.loadLimit }, -0.25, 0.355),
  dial({ kind: 'tachometer', green: 1800, red: AIRFRAME.engine.rpm.most }, 0.25, 0.355),
];
const COMPASS: Dial = { face: { kind: 'compass' }, at: [0.31, 0.48, -0.672], size: 0.056 };
const SWITCHES = switches(['BAT', 'FUEL', 'BCN'], 0.28, 0.275);

const DASH = [
  part([0.44, 0.34, 0.06], [0, 0.32, PANEL - 0.03], CARBON),
  part([0.86, 0.19, 0.06], [0, 0.245, PANEL - 0.032], CARBON),
  ...pair([0.24, 0.16, 0.06], [0.275, 0.365, PANEL - 0.034], CARBON, leaning('z', -0.5)),
  part([0.86, 0.014, 0.074], [0, 0.15, PANEL - 0.03], RED),
  ...jointed(
    [0, 0.496, -0.69],
    [{ axis: 'x', angle: -0.26 }],
    [
      part([0.44, 0.016, 0.4], [0, 0.496, -0.89], BLACK),
      ...pair([0.27, 0.016, 0.4], [0.332, 0.432, -0.89], BLACK, leaning('z', -0.5)),
      part([0.44, 0.02, 0.014], [0, 0.496, -0.69], RED),
      ...pair([0.27, 0.02, 0.014], [0.332, 0.432, -0.69], RED, leaning('z', -0.5)),
    ],
  ),
  ...ROUND.map((each) => caseOf(each)),
  caseOf(COMPASS, 1.5, 0.06),
  ...SWITCHES.parts,
];

const STICK = jointed(
  [0, -0.36, -0.46],
  [
    { axis: 'z', angle: -0.26, by: 'aileron' },
    { axis: 'x', angle: 0.2, by: 'elevator' },
  ],
  [
    part([0.022, 0.54, 0.022], [0, -0.09, -0.46], STEEL),
    bar([0, 0.15, -0.46], [0, 0.28, -0.485], [0.036, 0.044], DARK),
    part([0.044, 0.03, 0.056], [0, 0.285, -0.487], DARK),
    part([0.014, 0.01, 0.014], [-0.008, 0.303, -0.48], RED, { coat: 'bare' }),
  ],
);

const THROTTLE = [
  part([0.05, 0.1, 0.24], [-0.4, 0.12, -0.55], DARK),
  ...jointed(
    [-0.395, 0.08, -0.55],
    [
      { axis: 'x', angle: 0.3 },
      { axis: 'x', angle: -0.75, by: 'power' },
    ],
    [
      part([0.01, 0.2, 0.02], [-0.395, 0.18, -0.55], STEEL),
      part([0.07, 0.034, 0.034], [-0.375, 0.285, -0.55], RED, { coat: 'bare' }),
    ],
  ),
];

const SHELL = [
  part([0.9, 0.04, 1.8], [0, -0.4, -0.2], DARK),
  part([0.9, 0.6, 0.04], [0, -0.1, -1.1], BLACK),
  part([0.9, 0.72, 0.5], [0, -0.05, 0.95], RED),
  part([0.2, 0.22, 0.08], [0, 0.42, 0.44], DARK),
  ...bothSides(
    part([0.03, 0.62, 1.8], [0.455, -0.1, -0.2], LINING),
    part([0.06, 0.04, 1.8], [0.46, 0.22, -0.2], RED),
    part([0.03, 0.15, 0.1], [0.44, 0.295, -0.745], RED),
    bar([0.425, -0.36, -0.9], [0.425, 0.19, -0.3], [0.022, 0.022], WHITE),
    bar([0.425, -0.36, 0.3], [0.425, 0.19, -0.3], [0.022, 0.022], WHITE),
    part([0.016, 0.016, 0.1], [0.425, 0.25, -0.3], STEEL),
    // The canopy's bow stands over the pilot's shoulders, out of the view ahead.
    bar([0.46, 0.22, 0.3], [0.4, 0.7, 0.3], [0.025, 0.05], GREY),
    bar([0.4, 0.7, 0.3], [0.18, 0.92, 0.3], [0.025, 0.05], GREY),
  ),
  part([0.38, 0.025, 0.05], [0, 0.92, 0.3], GREY),
  ...seat(0.5, -0.14, 0, DARK),
];

/** Held on the horizon, its bars show a line that is vertical or at 45°. */
const SIGHT = bothSides(
  part([0.015, 0.015, 0.9], [3.84, -0.2, 0.9], WHITE),
  part([0.015, 0.5, 0.015], [3.84, -0.2, 1.05], WHITE),
  bar([3.84, -0.38, 1.23], [3.84, -0.02, 0.87], [0.015, 0.015], WHITE),
);

export const COCKPIT: Cockpit = {
  parts: [...STICK, ...THROTTLE, ...DASH, ...pedals(0.16, -0.1, -0.95), ...SHELL, ...SIGHT],
  dials: [...ROUND, COMPASS, SWITCHES.label, shade(0.44, 0.49), { ...labels(['CUBEWING'], -0.28, 0.262), size: 0.05 }],
  propellers: [PROPELLER],
};

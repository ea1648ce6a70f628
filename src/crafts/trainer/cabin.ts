// The trainer from its seat. The glareshield lies along the line of sight, 13° under the nose, so it hides no more than it must.
import { KNOT } from '../../flight/aeroplane/airframe';
import { caseOf, dial, labels, PANEL, pedals, plunger, seat, shade, sixPack, switches } from '../aeroplane/fittings';
import type { Cockpit, Dial } from '../cockpit';
import { bar, bothSides, jointed, leaning, pair, part } from '../model';
import { AMBER, BLACK, DARK, NAVY, RED, STEEL, WHITE } from '../paint';
import { PROPELLER } from './model';

const CREAM = 0xe8d9ba;
const SLATE = 0x46536a;
const LEATHER = 0xa8652e;
const CARPET = 0x39404e;

/** Published, as calibrated speeds: the dial has no position error. */
const LIMITS = { flaps: [46 * KNOT, 84 * KNOT], stall: 52 * KNOT, caution: 123 * KNOT, never: 152 * KNOT } as const;

const ROUND = [
  ...sixPack(LIMITS, 0.424),
  dial({ kind: 'tachometer', green: 2100, red: 2700 }, 0.255, 0.303),
  dial({ kind: 'flaps', most: 30 }, -0.243, 0.43, 0.096),
];
const RADIO = dial({ kind: 'radio' }, 0.29, 0.424, 0.08);
const COMPASS: Dial = { face: { kind: 'compass' }, at: [0.3, 0.553, -0.73], size: 0.056 };
const SWITCHES = switches(['BAT', 'FUEL', 'BCN'], -0.36, 0.32);

const DASH = [
  part([1.12, 0.325, 0.06], [0, 0.2825, PANEL - 0.031], SLATE),
  part([0.84, 0.07, 0.06], [0, 0.465, PANEL - 0.034], SLATE),
  ...pair([0.17, 0.08, 0.06], [0.47, 0.43, PANEL - 0.036], SLATE, leaning('z', -0.42)),
  part([1.12, 0.12, 0.07], [0, 0.175, PANEL - 0.025], CREAM),
  part([1.12, 0.006, 0.074], [0, 0.232, PANEL - 0.025], AMBER),
  ...jointed(
    [0, 0.508, -0.685],
    [{ axis: 'x', angle: -0.2 }],
    [
      part([0.84, 0.022, 0.32], [0, 0.508, -0.845], NAVY, { coat: 'bare' }),
      ...pair([0.17, 0.022, 0.32], [0.493, 0.474, -0.845], NAVY, { ...leaning('z', -0.42), coat: 'bare' }),
    ],
  ),
  ...ROUND.map((each) => caseOf(each)),
  caseOf(RADIO, 2.3),
  caseOf(COMPASS, 1.5, 0.06),
  part([0.04, 0.04, 0.03], [0.3, 0.51, -0.765], BLACK),
  ...SWITCHES.parts,
];

const YOKE = jointed(
  [0, 0.19, -0.58],
  [
    { axis: 'z', angle: -0.75, by: 'aileron' },
    { axis: 'z', travel: 0.07, by: 'elevator' },
  ],
  [
    part([0.024, 0.024, 0.34], [0, 0.19, -0.75], STEEL),
    part([0.1, 0.06, 0.04], [0, 0.19, -0.58], DARK),
    part([0.05, 0.024, 0.006], [0, 0.192, -0.559], AMBER),
    ...bothSides(
      bar([0.04, 0.185, -0.58], [0.165, 0.2, -0.575], [0.032, 0.028], DARK),
      bar([0.16, 0.185, -0.575], [0.172, 0.33, -0.59], [0.03, 0.032], DARK),
    ),
    part([0.012, 0.008, 0.012], [-0.172, 0.334, -0.59], RED),
  ],
);

const LEVERS = [
  ...jointed([0, 0, 0], [{ axis: 'z', travel: -0.045, by: 'power' }], plunger(0.345, 0.31, 0.06, BLACK)),
  ...plunger(0.402, 0.312, 0.018, RED),
  part([0.008, 0.08, 0.004], [0.462, 0.288, PANEL], BLACK),
  part([0.036, 0.01, 0.04], [0.462, 0.322, PANEL + 0.02], WHITE, {
    coat: 'bare',
    joints: [{ axis: 'y', travel: -0.066, by: 'flaps' }],
  }),
];

const SHELL = [
  part([1.1, 0.04, 2.3], [0, -0.4, 0.1], CARPET),
  part([1.1, 0.8, 0.04], [0, 0, -1.06], BLACK),
  part([1.1, 0.74, 0.04], [0, -0.04, 1.26], CREAM),
  part([1.3, 0.05, 1.15], [0, 0.925, 0.27], CREAM),
  ...bothSides(
    part([0.04, 0.72, 2.34], [0.57, -0.05, 0.1], CREAM),
    part([0.05, 0.03, 2.06], [0.57, 0.32, 0.25], NAVY),
    part([0.02, 0.3, 0.8], [0.545, 0.08, -0.16], LEATHER),
    part([0.07, 0.04, 0.36], [0.52, 0.1, -0.04], NAVY),
    part([0.016, 0.016, 0.11], [0.53, 0.26, -0.42], STEEL),
    bar([0.57, 0.3, -0.8], [0.6, 0.92, -0.3], [0.022, 0.03], CREAM),
    bar([0.575, 0.32, 0.42], [0.6, 0.92, 0.42], [0.04, 0.08], CREAM),
    bar([0.575, 0.32, 1.26], [0.6, 0.92, 0.82], [0.04, 0.08], CREAM),
    part([0.06, 0.08, 1.15], [0.63, 0.875, 0.27], NAVY),
    part([0.3, 0.012, 0.13], [0.3, 0.89, -0.2], LEATHER),
  ),
  ...seat(0.52, -0.12, 0, LEATHER),
  ...seat(1.04, -0.16, 0.85, LEATHER),
];

export const COCKPIT: Cockpit = {
  parts: [...YOKE, ...LEVERS, ...DASH, ...pedals(0.11, -0.12, -0.92), ...SHELL],
  dials: [
    ...ROUND,
    RADIO,
    COMPASS,
    SWITCHES.label,
    shade(0.84, 0.5),
    labels(['THROT', 'MIX', 'FLAP'], 0.405, 0.345),
    { ...labels(['CUBEWING'], -0.395, 0.405), size: 0.05 },
  ],
  propellers: [PROPELLER],
};

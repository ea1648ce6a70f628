import type { CraftName } from '../../flight/craft';
import { hinged, type Model, type Part, pair, part } from './part';

const WHITE = 0xf4f2ec;
const AMBER = 0xffa726;
const NAVY = 0x1f3a66;
const RED = 0xd8302a;
const GLASS = 0x1d3048;
const DARK = 0x22252b;
const GREY = 0x8a9099;
const OUTSIDE = { only: 'outside' } as const;
const INSIDE = { only: 'inside' } as const;

/** From the cockpit a turning propeller cannot be seen, and drawing it would strobe. */
function propeller(z: number, blades: number, spinner: number): Part[] {
  const blade = (i: number): Part[] => {
    const turn = (2 * Math.PI * i) / blades;
    const hinge = (radius: number): Part['hinge'] => ({
      axis: 'z',
      from: [0, -radius, 0],
      angle: turn,
      by: 'propeller',
    });
    return [
      part([0.13, 0.76, 0.04], [0, 0.42, z], DARK, { ...OUTSIDE, hinge: hinge(0.42) }),
      part([0.13, 0.14, 0.04], [0, 0.87, z], AMBER, { ...OUTSIDE, hinge: hinge(0.87) }),
    ];
  };
  return [
    part([0.28, 0.28, 0.34], [0, 0, z - 0.02], spinner),
    ...Array.from({ length: blades }, (_, i) => blade(i)).flat(),
  ];
}

function undercarriage(track: number, noseZ: number, mainZ: number, drop: number, spats: number): Part[] {
  return [
    ...pair([track - 0.2, 0.07, 0.2], [track / 2 + 0.17, -drop / 2 - 0.16, mainZ], GREY, {
      hinge: { axis: 'z', angle: -0.5 },
    }),
    ...pair([0.16, 0.36, 0.36], [track, 0.18 - drop, mainZ], DARK),
    ...pair([0.26, 0.24, 0.8], [track, 0.27 - drop, mainZ + 0.08], spats),
    part([0.08, 0.5, 0.08], [0, 0.55 - drop, noseZ], GREY),
    part([0.14, 0.32, 0.32], [0, 0.16 - drop, noseZ], DARK),
    part([0.22, 0.2, 0.66], [0, 0.25 - drop, noseZ + 0.06], spats),
  ];
}

/** Red to the left and green to the right, as at sea. */
function navigationLights([x, y, z]: Part['at']): Part[] {
  return [
    part([0.1, 0.1, 0.22], [x, y, z], 0x30ff70, { glows: true }),
    part([0.1, 0.1, 0.22], [-x, y, z], 0xff3020, { glows: true }),
  ];
}

/** The pilot's eye is at (0, 0.68, 0). The frame is slim, and clear of the middle of the view. */
function canopyFrame(halfWidth: number, lean: number): Part[] {
  return [
    part([2 * halfWidth + 0.1, 0.8, 0.3], [0, -0.17, -0.72], DARK, INSIDE),
    ...pair([0.016, 1.1, 0.02], [halfWidth + 0.06, 0.7, -0.6], DARK, {
      ...INSIDE,
      hinge: { axis: 'z', angle: lean },
    }),
    part([2 * halfWidth + 0.14, 0.04, 1.5], [0, 0.16, 0.17], DARK, INSIDE),
    ...pair([0.06, 0.3, 1.5], [halfWidth + 0.1, 0, 0.1], DARK, INSIDE),
  ];
}

const TRAINER: Model = {
  wingTip: [5.45, 0.85, 0.6],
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
    ...canopyFrame(0.56, 0.12),
  ],
};

const AEROBAT: Model = {
  wingTip: [3.85, -0.2, 0.4],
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
    ...canopyFrame(0.5, 0.3),
  ],
};

const JET = { glows: true } as const;

/** A cube with wings. Its pilot sees nothing of it. */
const FLYER: Model = {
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

export const MODELS: Record<CraftName, Model> = { flyer: FLYER, trainer: TRAINER, aerobat: AEROBAT };

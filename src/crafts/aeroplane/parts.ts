// The parts that the aeroplanes' models share.
import { INSIDE, OUTSIDE, type Part, pair, part } from '../model';
import { AMBER, DARK, GREY } from '../paint';

/** From the cockpit a turning propeller cannot be seen, and drawing it would strobe. */
export function propeller(z: number, blades: number, spinner: number): Part[] {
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

export function undercarriage(track: number, noseZ: number, mainZ: number, drop: number, spats: number): Part[] {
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

/** The pilot's eye is at (0, 0.68, 0). The frame is slim, and clear of the middle of the view. */
export function canopyFrame(halfWidth: number, lean: number): Part[] {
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

// The parts that the aeroplanes' models share.
import type { Propeller } from '../cockpit';
import { jointed, leaning, type Part, pair, part, seenFrom } from '../model';
import { AMBER, DARK, GREY } from '../paint';

/** From the cockpit the blades would strobe, so a disc is drawn in their place. */
export function propeller({ hub, radius, blades }: Propeller, spinner: number): Part[] {
  const [, , z] = hub;
  const blade = [
    part([0.13, radius - 0.18, 0.04], [0, radius / 2 - 0.05, z], DARK),
    part([0.13, 0.14, 0.04], [0, radius - 0.07, z], AMBER),
  ];
  const turned = (i: number): Part[] =>
    jointed(hub, [{ axis: 'z', angle: (2 * Math.PI * i) / blades, by: 'propeller' }], blade);
  return seenFrom('outside', [
    part([0.28, 0.28, 0.34], [0, 0, z - 0.02], spinner),
    ...Array.from({ length: blades }, (_, i) => turned(i)).flat(),
  ]);
}

export function undercarriage(track: number, noseZ: number, mainZ: number, drop: number, spats: number): Part[] {
  return [
    ...pair([track - 0.2, 0.07, 0.2], [track / 2 + 0.17, -drop / 2 - 0.16, mainZ], GREY, leaning('z', -0.5)),
    ...pair([0.16, 0.36, 0.36], [track, 0.18 - drop, mainZ], DARK),
    ...pair([0.26, 0.24, 0.8], [track, 0.27 - drop, mainZ + 0.08], spats),
    ...seenFrom('outside', [
      part([0.08, 0.5, 0.08], [0, 0.55 - drop, noseZ], GREY),
      part([0.14, 0.32, 0.32], [0, 0.16 - drop, noseZ], DARK),
      part([0.22, 0.2, 0.66], [0, 0.25 - drop, noseZ + 0.06], spats),
    ]),
  ];
}

import type { Vector3Tuple } from 'three';
import type { Cockpit, Propeller } from '../cockpit';
import { bar, bothSides, leaning, part } from '../model';
import { AMBER, BLACK, STEEL, WHITE } from '../paint';
import { FRAME } from './frame';

/** What the lens sees is ten times its size and as much further off, which looks the same and is clear of the eye. */
const HUB: Vector3Tuple = [0.98, -0.2, -0.5];
const DISCS = [-1, 1].map(
  (side): Propeller => ({
    hub: [side * HUB[0], HUB[1], HUB[2]],
    radius: 10 * FRAME.propeller.radius,
    blades: 3,
    isLevel: true,
    colour: AMBER,
  }),
);
const IN_VIEW = bothSides(
  part([0.09, 0.1, 0.09], [HUB[0], HUB[1] + 0.02, HUB[2]], BLACK),
  ...[0, Math.PI / 4].map((angle) =>
    part([0.22, 0.16, 0.22], [HUB[0], HUB[1] - 0.12 - angle / 100, HUB[2]], STEEL, leaning('y', angle)),
  ),
  bar([0.3, -0.45, 0.1], [1.08, -0.45, -0.58], [0.06, 0.14], WHITE),
);

export const COCKPIT: Cockpit = { parts: IN_VIEW, dials: [], propellers: DISCS };

import { MOTORS } from '../../flight/quad/frame';
import { bar, jointed, leaning, type Model, type Part, pair, part, seenFrom } from '../model';
import { AMBER, BLACK, DARK, GREY, RED, STEEL, WHITE } from '../paint';
import { FRAME } from './frame';

const TEAL = 0x18c8c0;
const { across, along } = FRAME.arms;
const { radius } = FRAME.propeller;

function rotor({ side, end, turn }: (typeof MOTORS)[number]): Part[] {
  const [x, z] = [side * across, end * along];
  const colour = end < 0 ? AMBER : TEAL;
  const blade = part([0.018, 0.004, radius], [x, 0.012, z + radius / 2], colour);
  return [
    bar([0.15 * x, -0.022, 0.3 * z], [1.1 * x, -0.022, 1.1 * z], [0.011, 0.016], WHITE),
    part([0.026, 0.02, 0.026], [x, -0.006, z], STEEL),
    part([0.008, 0.014, 0.008], [x, 0.013, z], BLACK),
    part([0.012, 0.04, 0.012], [x, -0.045, z], colour),
    ...[0, 1, 2].flatMap((i) => jointed([x, 0, z], [{ axis: 'y', angle: 2.094 * i + turn, by: 'propeller' }], [blade])),
  ];
}

const BODY = [
  part([0.04, 0.005, 0.16], [0, -0.022, 0], DARK),
  part([0.04, 0.005, 0.15], [0, 0.006, 0.004], AMBER),
  part([0.03, 0.018, 0.034], [0, -0.009, 0], 0x1f7a48),
  ...pair([0.004, 0.026, 0.03], [0.017, -0.008, -0.062], AMBER),
  ...pair([0.005, 0.026, 0.005], [0.014, -0.008, 0.068], AMBER),
  part([0.022, 0.022, 0.02], [0, -0.006, -0.066], GREY, leaning('x', 0.44)),
  part([0.013, 0.013, 0.014], [0, 0.001, -0.08], BLACK, leaning('x', 0.44)),
  part([0.036, 0.034, 0.076], [0, 0.026, 0.014], WHITE),
  part([0.039, 0.037, 0.016], [0, 0.026, 0.014], RED),
  part([0.036, 0.032, 0.022], [0, 0.03, -0.05], RED, leaning('x', 0.44)),
  bar([0, 0, 0.076], [0, 0.05, 0.112], [0.004, 0.004], BLACK),
  part([0.012, 0.014, 0.012], [0, 0.054, 0.115], RED),
  part([0.026, 0.006, 0.004], [0, -0.01, 0.078], 0x40e0ff, { glows: 'lamp' }),
  ...MOTORS.flatMap(rotor),
];

export const MODEL: Model = {
  coats: { [WHITE]: 'base', [RED]: 'trim', [TEAL]: 'trim', [AMBER]: 'accent' },
  cockpit: 'bare',
  parts: seenFrom('outside', BODY),
};

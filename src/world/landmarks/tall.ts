// Landmarks that are seen from kilometres off. Each returns its height.
import { CONCRETE, GOLD, WHITE } from '../palettes';
import type { Plot } from '../plot';
import { facade, solid, storeys } from '../skins';
import { mast, pad } from '../structures/rooftops';

/** The tallest tower of a downtown. It stands on four legs, so that both middle streets pass under it. */
export function spire(plot: Plot): number {
  const glass = facade(plot, 'curtain', plot.palette.glass.slice(0, 3));
  const fins = facade(plot, 'piers', [WHITE]);
  const [clearance, gap] = [56, 36];
  const shaft = storeys(plot.random.between(470, 530));
  plot.addFour(fins, [34, clearance, 34], [(gap + 34) / 2, 0, (gap + 34) / 2]);
  plot.open('arch', [gap - 12, clearance - 12, gap + 68], [0, 12, 0]);

  const tiers = [0.2, 0.2, 0.18, 0.15, 0.12, 0.09, 0.06];
  let y = clearance;
  tiers.forEach((share, i) => {
    const side = 84 - i * 10;
    const height = storeys((shaft - clearance) * share);
    plot.add(glass, [side, height - 3.5, side], [0, y, 0]);
    plot.add(solid(GOLD, 'lit'), [side - 3, 3.5, side - 3], [0, y + height - 3.5, 0]);
    plot.addPair(fins, [4.5, height - 14, side * 0.3], [side / 2 + 2.25, y, 0]);
    for (const end of [-1, 1]) plot.add(fins, [side * 0.3, height - 14, 4.5], [0, y, end * (side / 2 + 2.25)]);
    y += height;
  });
  plot.add(solid(WHITE, 'lit'), [13, 22, 13], [0, y, 0]);
  plot.add(solid(WHITE), [6, 28, 6], [0, y + 22, 0]);
  mast(plot, y + 50, 60);
  return y + 110;
}

/** A broadcasting tower: a cube of glass held up on four columns, with room to fly between them. */
export function needle(plot: Plot): number {
  const concrete = solid(CONCRETE);
  const pod = storeys(plot.random.between(230, 290));
  plot.addFour(concrete, [7, pod, 7], [16, 0, 16]);
  plot.addFour(concrete, [13, 38, 13], [20, 0, 20]);
  for (const y of [pod * 0.33, pod * 0.66]) plot.add(solid(plot.palette.accent, 'lit'), [42, 5, 42], [0, y, 0]);
  plot.open('slot', [24, pod * 0.33 - 5, 42], [0, pod * 0.33 + 5, 0]);
  plot.add(solid(WHITE), [46, 4, 46], [0, pod, 0]);
  plot.add(facade(plot, 'curtain', plot.palette.glass), [56, 28, 56], [0, pod + 4, 0]);
  plot.add(solid(plot.palette.accent, 'lit'), [44, 6, 44], [0, pod + 32, 0]);
  plot.add(concrete, [12, 40, 12], [0, pod + 38, 0]);
  mast(plot, pod + 78, 70);
  return pod + 148;
}

/** Long blocks laid crosswise in pairs, which leaves a hole through every level. */
export function stack(plot: Plot): number {
  const [length, breadth, level] = [132, 32, 31.5];
  const levels = plot.random.whole(3, 4) * 2;
  const skins = [facade(plot, 'ribbon', [WHITE]), facade(plot, 'curtain', plot.palette.glass)];
  for (let i = 0; i < levels; i++) {
    const skin = { ...skins[i % 2], roof: 'garden' } as const;
    const offset = 40;
    if (i % 2 === 0) {
      plot.addPair(skin, [breadth, level, length], [offset, i * level, 0]);
      if (i > 0) plot.open('hole', [2 * offset - breadth, level, length], [0, i * level, 0]);
    } else {
      for (const z of [-offset, offset]) plot.add(skin, [length, level, breadth], [0, i * level, z]);
    }
  }
  pad(plot.part(breadth, breadth, 0, 40), levels * level);
  return levels * level;
}

/** A row of blades with slots between them, graded from an aeroplane's span down to a squeeze. */
export function comb(plot: Plot): number {
  const slots = [34, 22, 14, 10, 7];
  const [blade, depth, plinth] = [19, 46, 42];
  const skin = facade(plot, 'ribbon', [WHITE]);
  const total = slots.reduce((sum, slot) => sum + slot + blade, blade);
  plot.add(facade(plot, 'curtain', plot.palette.glass), [total + 4, plinth, depth + 10]);
  let x = -total / 2;
  let height = 0;
  for (let i = 0; i <= slots.length; i++) {
    height = 119 + i * 21;
    plot.add(skin, [blade, height, depth], [x + blade / 2, plinth, 0]);
    plot.add(solid(plot.palette.accent, 'lit'), [blade, 4, depth], [x + blade / 2, plinth + height, 0]);
    if (i === slots.length) break;
    plot.open('slot', [slots[i], height - 28, depth], [x + blade + slots[i] / 2, plinth + 28, 0]);
    x += blade + slots[i];
  }
  return plinth + height + 4;
}

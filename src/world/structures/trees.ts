import type { Skin } from '../chunk';
import { BARK, type Palette } from '../palettes';
import type { Plot } from '../plot';
import { solid } from '../skins';

/** Each keeps within `size` of its place from side to side. The crown comes first: with no room for it there is no tree. */
type Shape = (plot: Plot, leaves: Skin, x: number, z: number, size: number) => void;

const TRUNK = solid(BARK);

function trunk(plot: Plot, x: number, z: number, size: number, height: number): void {
  plot.add(TRUNK, [size / 8, height, size / 8], [x, 0, z]);
}

/** A cube of leaves. Large ones carry a smaller cube on top. */
const round: Shape = (plot, leaves, x, z, size) => {
  const foot = 1.5 + size * 0.2;
  const crown = size * plot.random.between(0.8, 1.1);
  if (!plot.add(leaves, [size, crown, size], [x, foot, z])) return;
  trunk(plot, x, z, size, foot);
  if (size > 8) {
    const lean = size * plot.random.between(-0.15, 0.15);
    plot.add(leaves, [size * 0.55, size * 0.35, size * 0.55], [x + lean, foot + crown, z - lean]);
  }
};

const palm: Shape = (plot, leaves, x, z, size) => {
  const foot = Math.round(size * plot.random.between(1, 1.4));
  if (!plot.add(leaves, [size * 0.3, size * 0.22, size], [x, foot, z])) return;
  plot.add(leaves, [size, size * 0.22 - 0.25, size * 0.3], [x, foot - 0.25, z]);
  trunk(plot, x, z, 0.7 * size, foot);
};

const pine: Shape = (plot, leaves, x, z, size) => {
  const foot = Math.round(size * plot.random.between(0.5, 0.8));
  if (plot.add(leaves, [size, size * 0.4, size], [x, foot, z])) trunk(plot, x, z, size, foot);
};

const cypress: Shape = (plot, leaves, x, z, size) => {
  const body = Math.round(1.3 * size);
  if (plot.add(leaves, [size * 0.24, size * 0.5, size * 0.24], [x, body, z]))
    plot.add(leaves, [size * 0.45, body, size * 0.45], [x, 0, z]);
};

const fir: Shape = (plot, leaves, x, z, size) => {
  const tier = Math.round(0.6 * size);
  if (!plot.add(leaves, [size * 0.22, tier, size * 0.22], [x, 2 * tier, z])) return;
  plot.add(leaves, [size * 0.52, tier, size * 0.52], [x, tier, z]);
  plot.add(leaves, [size * 0.85, tier, size * 0.85], [x, 0, z]);
};

const cactus: Shape = (plot, leaves, x, z, size) => {
  const [limb, elbow] = [size * 0.16, Math.round(size * 0.4)];
  if (!plot.add(leaves, [limb, size, limb], [x, 0, z])) return;
  plot.add(leaves, [4.4 * limb, 0.8 * limb, 0.8 * limb], [x, elbow, z]);
  for (const arm of [-1.8, 1.8])
    plot.add(leaves, [0.8 * limb, (2.4 + 0.3 * arm) * limb, 0.8 * limb], [x + arm * limb, elbow, z]);
};

const SHAPES: Record<Palette['tree'], Shape> = { round, palm, pine, cypress, fir, cactus };

export function tree(plot: Plot, x: number, z: number, size: number, shape = plot.palette.tree): void {
  const { random, palette } = plot;
  const leaves: Skin = {
    wall: 'leaves',
    roof: 'bare',
    colour: random.pick(palette.leaves),
    variant: random.whole(0, 255),
  };
  SHAPES[shape](plot, leaves, x, z, size);
}

/** Trees on a loose grid, each inside its own square. `density` gives the odds of one at a world position. */
export function grove(plot: Plot, spacing: number, density: (x: number, z: number) => number): void {
  const { random } = plot;
  const columns = Math.floor(plot.width / spacing);
  const rows = Math.floor(plot.depth / spacing);
  for (let i = 0; i < columns * rows; i++) {
    const size = spacing * random.between(0.4, 0.8);
    const slack = (spacing - size) / 2;
    const x = ((i % columns) - (columns - 1) / 2) * spacing + random.between(-slack, slack);
    const z = (Math.floor(i / columns) - (rows - 1) / 2) * spacing + random.between(-slack, slack);
    const place = plot.point([x, 0, z]);
    if (random.chance(density(place.x, place.z))) tree(plot, x, z, size);
  }
}

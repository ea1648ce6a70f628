import { BARK } from '../palettes';
import type { Plot } from '../plot';
import { solid } from '../skins';

/** A cube of leaves, `size` across, on a trunk. Large ones carry a smaller cube on top. */
export function tree(plot: Plot, x: number, z: number, size: number): void {
  const { random } = plot;
  const leaves = { ...solid(random.pick(plot.palette.leaves), 'leaves'), variant: random.whole(0, 255) };
  const trunk = 1.5 + size * 0.2;
  const crown = size * random.between(0.8, 1.1);
  if (!plot.add(leaves, [size, crown, size], [x, trunk, z])) return;
  plot.add(solid(BARK), [size / 8, trunk, size / 8], [x, 0, z]);
  if (size > 8) {
    const lean = size * random.between(-0.15, 0.15);
    plot.add(leaves, [size * 0.55, size * 0.35, size * 0.55], [x + lean, trunk + crown, z - lean]);
  }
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

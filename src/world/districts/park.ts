import type { Plot } from '../plot';
import { ease, noise } from '../random';
import { grove } from '../structures/trees';

/** Woods with lawns between them. */
export function park(block: Plot): void {
  const seed = block.site.city.seeds.parks;
  grove(block, 18, (x, z) => 0.08 + 0.85 * ease(2.6 * noise(seed, x / 70, z / 70) - 0.8));
}

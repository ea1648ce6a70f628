import { around, middleX, middleZ, raised } from '../bounds';
import type { CityLandmark } from '../chunk';
import type { Plot } from '../plot';
import { grove } from '../structures/trees';
import { cathedral, greatArch, sponge, stadium, ziggurat } from './monuments';
import { comb, needle, spire, stack } from './tall';

const BUILDERS: Record<CityLandmark, (plot: Plot) => number> = {
  spire,
  needle,
  stack,
  comb,
  greatArch,
  sponge,
  ziggurat,
  stadium,
  cathedral,
};

export function buildLandmark(plot: Plot, kind: CityLandmark): void {
  const height = BUILDERS[kind](plot);
  plot.site.chunk.landmarks.push({ ...plot.point([0, height, 0]), kind });
  // Trees fill the plaza, but leave the lines of the streets open.
  const { site, area, level } = plot;
  grove(plot, 15, (x, z) => {
    const isOnAxis = Math.min(Math.abs(x - middleX(area)), Math.abs(z - middleZ(area))) < 44;
    return !isOnAxis && site.isClear(raised(around(x, z, 9), level, level + 20)) ? 0.6 : 0;
  });
}

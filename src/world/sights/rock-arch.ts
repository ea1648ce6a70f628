import { Plot } from '../plot';
import { solid } from '../skins';
import type { Built, SightPlan } from './sight';

/** In metres. */
const BED = 8;

/** Every fifth bed is dark, and every fourth pale. */
function stratumOf(bed: number): number {
  if (bed % 5 === 3) return 1;
  return bed % 4 === 1 ? 2 : 0;
}

/** A natural arch, laid in beds of the land's own rock. It stands on flat ground or in the shallows. */
export const ROCK_ARCH: SightPlan = {
  half: [104, 104],
  rate(spot, city): number {
    const isShallow = spot.y < 0 && spot.y > -12;
    const isOutOfTown = spot.y <= city.level - 60 || spot.distance >= city.radius;
    const isAllowed = isShallow ? spot.distance >= 0.5 * city.radius : spot.y >= 0 && isOutOfTown;
    return isAllowed ? 2 * Number(isShallow) - spot.distance / 1200 : -Infinity;
  },
  suits: (spot) => Math.max(...spot.ring(90), 0) - Math.max(0, spot.y) < 10,
  build({ plot: grounds, footing, survey }): Built {
    const plot = new Plot(grounds.site, grounds.area, grounds.random.chance(0.5), grounds.level);
    const { random } = plot;
    const { strata } = survey.country.scheme.look;
    const [half, beds] = [random.whole(30, 46), random.whole(9, 14)];
    const [lean, crown] = [random.between(-1, 1), random.whole(2, 3)];
    const under = footing(plot);
    for (let i = 0; i < beds + crown; i++) {
      const skin = solid(strata[stratumOf(i)]);
      const [up, y] = [i / beds, i * BED];
      const inner = half * Math.sqrt(Math.max(0, 1 - up * up * up * up));
      const outer = (side: number): number =>
        (half + 34 + 14 * side * lean) * (1 - 0.3 * up * up - 0.12 * Math.max(0, i - beds)) + random.between(-4, 4);
      const [depth, foot] = [44 - 14 * up + random.between(-5, 5), i === 0 ? under : 0];
      if (i >= beds) plot.add(skin, [2 * outer(0), BED, depth], [6 * lean, y, 0]);
      for (const side of i < beds ? [-1, 1] : []) {
        const edge = outer(side);
        plot.add(skin, [edge - inner, BED + foot, depth], [(side * (edge + inner)) / 2, y - foot, 0]);
      }
    }
    plot.open('arch', [1.6 * half, 0.75 * beds * BED - 14, 50], [0, 14, 0]);
    return { top: plot.level + (beds + crown) * BED };
  },
};

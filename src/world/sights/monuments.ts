// Sights that crown a peak or a headland.
import type { Skin } from '../chunk';
import { DARK_STEEL, GOLD, WHITE } from '../palettes';
import { Plot } from '../plot';
import { facade, solid } from '../skins';
import { house, steppedRoof } from '../structures/houses';
import { pad } from '../structures/rooftops';
import type { Built, SightPlan, Spot } from './sight';
import { plinth, prominence } from './siting';

const wetAround = (spot: Spot, radius: number): number => spot.ring(radius).filter((height) => height < 0).length;

function spire(plot: Plot, skin: Skin, side: number, y: number, rise: number): void {
  for (let i = 0; i < 4; i++)
    plot.add(skin, [side * (1.15 - 0.3 * i), rise, side * (1.15 - 0.3 * i)], [0, y + i * rise, 0]);
}

export const LIGHTHOUSE: SightPlan = {
  half: [48, 48],
  rate: (spot) =>
    spot.y > 0 && spot.y < 110 && Math.min(...spot.ring(32)) > spot.y - 30
      ? wetAround(spot, 170) + wetAround(spot, 420) - spot.distance / 1100 + spot.y / 40
      : -Infinity,
  build(worksite): Built {
    const plot = plinth(worksite, solid(worksite.survey.country.scheme.look.strata[0]), 56, 44);
    const tower = plot.part(20, 20, 14);
    const bands = [solid(WHITE), solid(0xd8382c)];
    for (let i = 0; i < 6; i++) tower.add(bands[i % 2], [20 - 1.25 * i, 12, 20 - 1.25 * i], [0, 12 * i, 0]);
    tower.add(solid(DARK_STEEL), [19, 1.5, 19], [0, 72, 0]);
    tower.add(solid(GOLD, 'lit'), [10, 9, 10], [0, 73.5, 0]);
    spire(tower, bands[1], 11, 82.5, 1.75);
    tower.light('beacon', [0, 91, 0]);
    tower.light('flood', [0, 78, 0]);
    house(plot.part(22, 16, -14));
    return { top: plot.level + 90 };
  },
};

/** A figure that holds a great ring over its head, to fly through. */
export const COLOSSUS: SightPlan = {
  half: [64, 96],
  rate: (spot, city) => (spot.y > city.level + 120 ? prominence(spot, 110) - spot.distance / 22 : -Infinity),
  build(worksite): Built {
    const plot = plinth(worksite, solid(worksite.plot.palette.stone[1]), 52, 40);
    const stone = solid(WHITE, 'lit');
    plot.addPair(stone, [9, 38, 10], [7, 0, 0]);
    plot.add(stone, [24, 16, 13], [0, 30, 0]);
    plot.add(stone, [21, 26, 11], [0, 46, 0]);
    plot.add(stone, [10, 13, 10], [0, 73, 0]);
    plot.add(stone, [48, 7, 8], [0, 66, 0]);
    plot.addPair(stone, [7, 22, 7], [21, 73, 0]);
    const ring = solid(GOLD, 'lit');
    for (const y of [93, 141]) plot.add(ring, [44, 5, 5], [0, y, 0]);
    for (const y of [96, 135]) plot.addPair(ring, [7, 8, 5.5], [23, y, 0]);
    plot.addPair(ring, [5, 35, 5], [27, 102, 0]);
    plot.open('hole', [38, 42, 6], [0, 98.5, 0]);
    plot.light('beacon', [0, 148, 0]);
    return { top: plot.level + 146 };
  },
};

function turret(plot: Plot, walls: Skin, side: number, height: number): void {
  plot.add(walls, [side, height, side]);
  plot.add(solid(walls.colour), [side + 3, 4, side + 3], [0, height, 0]);
  for (let y = height - 10; walls.wall === 'plain' && y > 20; y -= 18) {
    plot.add(solid(DARK_STEEL), [side + 0.5, 6, 2], [0, y, 0]);
    plot.add(solid(DARK_STEEL), [2, 6, side + 0.5], [0, y, 0]);
  }
  spire(plot, solid(plot.palette.tiles[0]), side, height + 4, side / 4);
  plot.light('flood', [0, height + side + 6, 0]);
}

/** A walled square with a tower at each corner, and a keep with a great gate through it. */
export const CITADEL: SightPlan = {
  half: [96, 128],
  rate: (spot, city) => (spot.y > city.level + 60 ? prominence(spot, 150) - spot.distance / 14 : -Infinity),
  build(worksite): Built {
    const stone = solid(worksite.plot.palette.stone[3]);
    const plot = plinth(worksite, stone, 150, 130);
    const walls = solid(plot.palette.stone[0]);
    plot.addPair(stone, [6, 16, 110], [72, 0, 0]);
    for (const z of [-62, 62]) plot.add(stone, [130, 16, 6], [0, 0, z]);
    for (let x = -56; x <= 56; x += 14) for (const z of [-62, 62]) plot.add(stone, [7, 3, 6], [x, 16, z]);
    for (const x of [-68, 68]) for (const z of [-58, 58]) turret(plot.part(20, 20, x, z), walls, 20, 38);
    for (const x of [-34, 34]) turret(plot.part(26, 26, x), walls, 26, 94.5);
    plot.add(walls, [42, 17.5, 22], [0, 63, 0]);
    plot.add(walls, [42, 21, 24]);
    plot.open('hole', [42, 41, 26], [0, 21.5, 0]);
    pad(plot.part(22, 22), 80.5);
    return { top: plot.level + 124 };
  },
};

/** White halls and slim towers, on a rock at the water's edge. */
export const CASTLE: SightPlan = {
  half: [80, 112],
  rate: (spot) =>
    spot.y > -8 && spot.y < 40 && spot.y !== 0 ? -Math.abs(wetAround(spot, 130) - 5) - spot.distance / 700 : -Infinity,
  build(worksite): Built {
    const plot = plinth(worksite, solid(worksite.plot.palette.stone[4]), 124, 72);
    const walls = { ...facade(plot, 'house', [WHITE]), roof: 'bare' } as const;
    const tiles = solid(plot.palette.tiles[0]);
    for (const x of [-40, 40]) {
      const hall = plot.part(36, 52, x);
      hall.add(walls, [36, 31.5, 52]);
      steppedRoof(hall, tiles, 31.5, 5, 3, 0);
      turret(plot.part(14, 14, 0.66 * x, 0.6 * x), walls, 14, x > 0 ? 91 : 70);
      turret(plot.part(10, 10, 1.4 * x, -0.7 * x), walls, 10, 49);
    }
    plot.add(walls, [44, 7, 10], [0, 28, 0]);
    plot.open('arch', [34, 25, 64], [0, 2.5, 0]);
    return { top: plot.level + 110 };
  },
};

export const PAGODA: SightPlan = {
  half: [48, 48],
  rate: (spot) => (spot.y > 40 ? prominence(spot, 90) + 14 * wetAround(spot, 260) - spot.distance / 18 : -Infinity),
  build(worksite): Built {
    const plot = plinth(worksite, solid(worksite.plot.palette.stone[0]), 52, 52);
    const [walls, tiles] = [facade(plot, 'piers', [WHITE]), solid(plot.palette.accent, 'lit')];
    for (let i = 0; i < 6; i++) {
      const side = 32 - 4 * i;
      plot.add(walls, [side, 10.5, side], [0, 14 * i, 0]);
      plot.add(tiles, [side + 16, 1.5, side + 16], [0, 14 * i + 10.5, 0]);
      plot.add(tiles, [side + 6, 2, side + 6], [0, 14 * i + 12, 0]);
    }
    plot.add(solid(GOLD, 'lit'), [2.5, 22, 2.5], [0, 84, 0]);
    plot.light('beacon', [0, 107, 0]);
    return { top: plot.level + 106 };
  },
};

/** The three arches that are left of one, on level ground. Each is wide enough for an aeroplane. */
export const AQUEDUCT: SightPlan = {
  half: [128, 128],
  rate(spot, city): number {
    if (spot.y < 4 || spot.distance < 0.7 * city.radius) return -Infinity;
    const rise = Math.max(...spot.ring(110)) - spot.y;
    return rise < 14
      ? -spot.distance / 1200 - Math.max(0, ...spot.ring(320).map((height) => height - spot.y)) / 40
      : -Infinity;
  },
  build({ plot: grounds, footing }): Built {
    const plot = new Plot(grounds.site, grounds.area, grounds.random.chance(0.5), grounds.level);
    const stone = solid(plot.palette.stone[3]);
    const [bay, top] = [68, 78];
    for (let i = -1.5; i <= 1.5; i++) {
      const under = footing(plot.part(12, 16, i * bay));
      plot.add(stone, [12, top + under, 16], [i * bay, -under, 0]);
      for (const [step, reach] of [46, 30, 20].entries())
        plot.add(stone, [reach, 5, 14], [i * bay, top - 5 * (step + 1), 0]);
    }
    plot.add(solid(plot.palette.stone[1]), [3 * bay + 30, 5, 17], [0, top, 0]);
    for (let x = -1.5 * bay; x < bay; x += 17) plot.add(stone, [6, 10, 10], [x, top + 5, 0]);
    plot.add(stone, [2.2 * bay, 3, 12], [-0.42 * bay, top + 15, 0]);
    for (const i of [-1, 0, 1]) plot.open('arch', [bay - 14, top - 33, 17], [i * bay, 18, 0]);
    return { top: plot.level + top + 18 };
  },
};

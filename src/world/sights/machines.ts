// Engineering works: a dam, a cable car and a wind farm.
import { around, type Point } from '../bounds';
import { CONCRETE, DARK_STEEL, GOLD, STEEL, WHITE } from '../palettes';
import { Plot } from '../plot';
import { facade, solid } from '../skins';
import { pad } from '../structures/rooftops';
import type { Dam } from '../terrain/land-plan';
import { length, mix } from '../terrain/noise';
import type { Survey } from '../terrain/survey';
import type { Town } from '../terrain/towns';
import type { Built, SightPlan } from './sight';
import { plinth, prominence } from './siting';

const COURSES = 12;
const MAST = { height: 84, apart: 144, count: 6 } as const;
const ROPE_HEIGHT = 54;

/** Its plot lies just downstream of the water, and begins at sea level. */
export function dam(plot: Plot, { upstream, level }: Dam): Built {
  const [concrete, crest] = [solid(0xe4ded0), level + 6];
  const back = 48 * upstream;
  for (let i = 0; i < COURSES; i++) {
    const left = 1 - i / COURSES;
    const thickness = 14 + 84 * left * left;
    plot.add(
      concrete,
      [400, crest / COURSES, thickness],
      [0, (i * crest) / COURSES, back - (upstream * thickness) / 2],
    );
    for (const x of [-96, -48, 48, 96])
      plot.add(
        solid(CONCRETE),
        [7, crest / COURSES, 5],
        [x, (i * crest) / COURSES, back - upstream * (thickness + 2.5)],
      );
    plot.add(
      solid(0xd8f2f4, 'lit'),
      [22, crest / COURSES + 1, thickness + 2],
      [0, (i * crest) / COURSES, back - upstream * (thickness / 2 + 1.25)],
    );
  }
  for (const x of [-40, 40]) {
    const tower = plot.part(20, 20, x, back - 4 * upstream);
    tower.add(facade(tower, 'piers', [WHITE]), [20, 56, 20], [0, crest, 0]);
    tower.add(solid(GOLD, 'lit'), [14, 5, 14], [0, crest + 66.5, 0]);
  }
  const gantry = plot.part(100, 22, 0, back - 4 * upstream);
  gantry.add(facade(gantry, 'ribbon', [WHITE]), [100, 10.5, 22], [0, crest + 56, 0]);
  gantry.open('arch', [60, 50, 22], [0, crest + 5, 0]);
  pad(gantry, crest + 66.5);
  for (let x = -180; x <= 180; x += 30) plot.light('flood', [x, crest + 3, back - 12 * upstream]);
  return { top: crest + 72 };
}

/** A mast that holds one end of the rope, which it returns. */
function ropeMast(plot: Plot, foot: number, height: number): Point {
  plot.add(solid(STEEL, 'ribbed'), [6, height + foot, 6], [0, -foot, 0]);
  plot.add(solid(plot.palette.accent, 'lit'), [16, 5, 16], [0, height, 0]);
  plot.light('beacon', [0, height + 6, 0]);
  return plot.point([0, height, 0]);
}

/** The furthest place toward the city from which a rope to `peak` clears the slope. */
function ropeFoot(peak: Point, survey: Survey, city: Town): Point | undefined {
  const far = length(city.x - peak.x, city.z - peak.z);
  for (let out = far - 0.45 * city.radius; out > 300; out -= 64) {
    // At a corner of four lots, where no house stands.
    const [x, z] = [mix(peak.x, city.x, out / far), mix(peak.z, city.z, out / far)].map(
      (each) => 32 * Math.round(each / 32),
    );
    const y = Math.round(Math.max(0, survey.heightAt(x, z)));
    const clears = (t: number): boolean =>
      survey.heightAt(mix(x, peak.x, t), mix(z, peak.z, t)) < mix(y + 2 * ROPE_HEIGHT, peak.y + ROPE_HEIGHT, t) - 26;
    const isFree =
      survey.ceilingOver(around(x, z, 60)) > y + 3 * ROPE_HEIGHT &&
      survey.waysAt(x, z).every((way) => Math.abs((way.axis === 'x' ? z : x) - way.line) > 90);
    if (isFree && peak.y > y + 80 && [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9].every(clears)) return { x, y, z };
  }
  return undefined;
}

/** A station on a peak, and a tall mast toward the city. */
export const CABLE_CAR: SightPlan = {
  half: [48, 48],
  rate: (spot, city) =>
    spot.y > city.level + 110 && spot.distance > 900
      ? prominence(spot, 120) + 0.1 * spot.y - spot.distance / 12
      : -Infinity,
  suits: (spot, survey, city) => ropeFoot(spot, survey, city) !== undefined,
  build(worksite): Built {
    const { survey, city } = worksite;
    const plot = plinth(worksite, solid(CONCRETE), 60, 44);
    const hall = plot.part(34, 34, -11);
    hall.add(facade(hall, 'curtain', plot.palette.glass), [34, 14, 34]);
    hall.add(solid(plot.palette.accent), [38, 2, 38], [0, 14, 0]);
    pad(hall, 16);
    const summit = ropeMast(plot.part(8, 8, 22), 0, ROPE_HEIGHT);
    const place = ropeFoot(worksite.plot.point([0, 0, 0]), survey, city);
    if (!place) throw new Error('A cable car was placed where it does not suit.');
    const foot = new Plot(plot.site, around(place.x, place.z, 8), false, place.y);
    return { top: summit.y, rope: [ropeMast(foot, Math.min(foot.level, 60), 2 * ROPE_HEIGHT), summit] };
  },
};

/** A row of turbines across the wind, on high open ground or in the shallows. */
export const WIND_FARM: SightPlan = {
  half: [32, (MAST.apart * MAST.count) / 2],
  rate(spot, city): number {
    if (spot.distance < 1.1 * city.radius || spot.y < -30) return -Infinity;
    const ring = spot.ring(320).map((height) => Math.max(0, height));
    return Math.max(0, spot.y) - Math.max(...ring) - 0.3 * (Math.max(...ring) - Math.min(...ring)) - spot.distance / 50;
  },
  build({ plot, survey, footing }): Built {
    const hubs = Array.from({ length: MAST.count }, (_, i) => {
      const part = plot.part(6, 6, 0, (i - (MAST.count - 1) / 2) * MAST.apart);
      const { x, z } = part.point([0, 0, 0]);
      const top = Math.round(Math.max(0, survey.heightAt(x, z))) - plot.level + MAST.height;
      const under = footing(part);
      part.add(solid(WHITE), [4.5, top + under, 4.5], [0, -under, 0]);
      part.add(solid(WHITE), [12, 5, 5], [1, top, 0]);
      part.add(solid(DARK_STEEL), [2, 3, 3], [-6, top + 1, 0]);
      part.light('beacon', [0, top + 6, 0]);
      return part.point([-8, top + 2.5, 0]);
    });
    return { top: plot.level + MAST.height, hubs };
  },
};

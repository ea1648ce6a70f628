import { around, middleZ, type Rect, rectContains } from '../bounds';
import { crane, ship } from '../districts/harbour';
import { Plot } from '../plot';
import type { Site } from '../site';
import { bandAt, basinAt, widestBanks } from './banks';

const CRANE_SPACING = 128;

/** Cranes along the basin's quays, and ships moored off them. They stand in the strip that buildings leave free. */
export function docks(site: Site): void {
  const { area, city, random } = site;
  const band = bandAt(middleZ(area));
  for (let x = area.minX + CRANE_SPACING / 2; x < area.maxX; x += CRANE_SPACING) {
    if (basinAt(city, band, x) < 0.75) continue;
    const { north, south } = widestBanks(city, around(x, middleZ(area), 16, 0));
    for (const [bank, toWater] of [
      [north, 1],
      [south, -1],
    ]) {
      const footing = around(x, bank - toWater * 15, 15, 11);
      const holds = (rect: Rect): boolean => rectContains(area, rect);
      if (holds(around(x, bank + toWater * 10, 15, 46))) crane(new Plot(site, footing), toWater);
      const berth = around(x, bank + toWater * 110, 60, 12);
      if (holds(berth) && random.chance(0.4)) ship(new Plot(site, berth));
    }
  }
}

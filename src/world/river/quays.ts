import { middleZ } from '../bounds';
import { CONCRETE } from '../palettes';
import type { Site } from '../site';
import { solid } from '../skins';
import { bandAt, banksAt, REACH_LENGTH } from './banks';

const WALL = { height: 2, thickness: 4 } as const;

/** A low wall along both banks, which follows their steps. */
export function quays(site: Site): void {
  const { area, city } = site;
  const band = bandAt(middleZ(area));
  const skin = solid(CONCRETE);
  for (let minX = area.minX; minX < area.maxX; minX += REACH_LENGTH) {
    const maxX = minX + REACH_LENGTH;
    const [here, next] = [banksAt(city, band, minX), banksAt(city, band, maxX)];
    for (const [bank, inland] of [
      ['north', -WALL.thickness],
      ['south', WALL.thickness],
    ] as const) {
      const z = here[bank];
      if (z < area.minZ || z >= area.maxZ) continue;
      const wall = (fromX: number, toX: number, a: number, b: number): void => {
        site.add(skin, {
          minX: fromX,
          maxX: toX,
          minY: 0,
          maxY: WALL.height,
          minZ: Math.min(a, b),
          maxZ: Math.max(a, b),
        });
      };
      wall(minX, maxX, z, z + inland);
      // The return wall stands on whichever reach has the land.
      const [a, b] = [z + inland, next[bank] + inland].map((end) =>
        Math.min(Math.max(end, area.minZ - 24), area.maxZ + 24),
      );
      if ((next[bank] - z) * inland > 0) wall(maxX - WALL.thickness, maxX, a, b);
      else wall(maxX, maxX + WALL.thickness, a, b);
      site.chunk.lamps.push({ x: minX + REACH_LENGTH / 2, y: WALL.height + 0.6, z: z + inland / 2, kind: 'street' });
    }
  }
}

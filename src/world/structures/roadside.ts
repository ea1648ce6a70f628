// What lines a parcel's roads: lamps, trees, and the routes that traffic follows.
import { type Axis, around, grown, type Rect } from '../bounds';
import type { Parcel } from '../chunk';
import { DARK_STEEL } from '../palettes';
import { Plot } from '../plot';
import type { Site } from '../site';
import { solid } from '../skins';
import { AVENUE, KERB, lanesEachWay } from '../streets';
import { tree } from './trees';

/** Lamps stand at whole multiples of this along every road; the ground shader draws their pools there. */
export const LAMP_SPACING = 32;
export const LAMP_HEIGHT = 8;
const CORNER_CLEARANCE = 26;

const POST = solid(DARK_STEEL);

type IsWet = (area: Rect) => boolean;

interface Side {
  readonly axis: Axis;
  readonly line: number;
  readonly half: number;
  /** +1 where the parcel lies on the road's positive side. */
  readonly inward: number;
}

function sidesOf({ roads, minX, minZ, maxX, maxZ }: Parcel): Side[] {
  const sides: Side[] = [
    { axis: 'z', line: minX, half: roads.west, inward: 1 },
    { axis: 'x', line: minZ, half: roads.north, inward: 1 },
    { axis: 'z', line: maxX, half: roads.east, inward: -1 },
    { axis: 'x', line: maxZ, half: roads.south, inward: -1 },
  ];
  return sides.filter((side) => side.half > 0);
}

function spot({ axis, line, inward }: Side, along: number, out: number): Rect {
  const across = line + inward * out;
  return axis === 'x' ? around(along, across, 0) : around(across, along, 0);
}

function furnish(site: Site, side: Side, from: number, to: number, level: number, isWet: IsWet): void {
  const isRiverside = site.chunk.water.length > 0;
  const first = Math.ceil((from + CORNER_CLEARANCE) / LAMP_SPACING) * LAMP_SPACING;
  for (let along = first; along < to - CORNER_CLEARANCE; along += LAMP_SPACING) {
    const place = spot(side, along, side.half * KERB + 1);
    if (isRiverside && isWet(grown(place, 24))) continue;
    const kerb = new Plot(site, grown(place, 20), side.axis === 'x', level);
    kerb.light('street', [-side.inward, LAMP_HEIGHT - 0.5, 0]);
    if (side.half !== AVENUE) continue;
    if (kerb.add(POST, [2, 0.25, 0.5], [-side.inward * 0.75, LAMP_HEIGHT, 0])) {
      kerb.add(POST, [0.25, LAMP_HEIGHT, 0.25]);
    }
    for (const z of [-8, 8]) tree(kerb, side.inward * 2.1, z, site.random.between(4, 4.75));
  }
}

export function roadside(site: Site, parcel: Parcel, isWet: IsWet = () => false): void {
  const { level: y } = parcel;
  for (const side of sidesOf(parcel)) {
    const { axis, line, half, inward } = side;
    const [from, to] = axis === 'x' ? [parcel.minX, parcel.maxX] : [parcel.minZ, parcel.maxZ];
    furnish(site, side, from, to, y, isWet);
    // One of the two parcels beside a road lists its route.
    if (inward < 0) continue;
    const start = grown(spot(side, from, 0), 1);
    const road = axis === 'x' ? { ...start, maxX: to } : { ...start, maxZ: to };
    if (!isWet(road)) site.chunk.routes.push({ axis, line, from, to, y, lanesEachWay: lanesEachWay(half) });
  }
}

// Things built over the downtown streets, to fly under.
import {
  type Axis,
  around,
  type Bounds,
  boundsOverlap,
  depthOf,
  grown,
  middleX,
  middleZ,
  type Rect,
  raised,
  shared,
  widthOf,
} from '../bounds';
import { type Box, flightLine } from '../chunk';
import { GOLD, WHITE } from '../palettes';
import { Plot } from '../plot';
import type { Site } from '../site';
import { facade, solid, storeys } from '../skins';
import { AVENUE, STREET } from '../streets';

const SKYBRIDGE = { breadth: 10, height: 7, shortest: 2 * STREET, longest: 80, lowest: 35, gapBelow: 21 } as const;
const MOST_SKYBRIDGES = 9;
const TUNNEL = { clearance: 24.5, roof: 14 } as const;
const GATE = { post: 3, frames: 3, pitch: 20 } as const;

function blocksAnOpening(site: Site, bounds: Bounds): boolean {
  return site.chunk.openings.some((opening) => boundsOverlap(flightLine(opening), bounds));
}

/** The ground between two shafts that face each other squarely, and the axis of the street between them. */
function spanBetween(a: Box, b: Box): { span: Rect; axis: Axis } | undefined {
  // Along the axis where the shafts are apart, their shared rect is inside out, and is the gap.
  const both = shared(a, b);
  const axis = widthOf(both) < 0 ? 'z' : 'x';
  const [length, facing] = axis === 'z' ? [-widthOf(both), depthOf(both)] : [-depthOf(both), widthOf(both)];
  if (length < SKYBRIDGE.shortest || length > SKYBRIDGE.longest || facing < SKYBRIDGE.breadth + 4) return undefined;
  const [halfX, halfZ] = axis === 'z' ? [length / 2, SKYBRIDGE.breadth / 2] : [SKYBRIDGE.breadth / 2, length / 2];
  return { span: around(middleX(both), middleZ(both), halfX, halfZ), axis };
}

function skybridge(site: Site, a: Box, b: Box): boolean {
  const found = spanBetween(a, b);
  const lowest = Math.max(a.minY, b.minY) + SKYBRIDGE.lowest;
  const highest = Math.min(a.maxY, b.maxY, lowest + 110) - 2 * SKYBRIDGE.height;
  if (!found || highest < lowest) return false;
  const { span, axis } = found;
  const y = storeys(site.random.between(lowest, highest));
  const deck = raised(span, y, y + SKYBRIDGE.height);
  const apart = raised(span, y - 2 * SKYBRIDGE.gapBelow, y + 2 * SKYBRIDGE.gapBelow);
  if (!site.isClear(apart) || blocksAnOpening(site, deck)) return false;
  site.add({ ...solid(WHITE, 'ribbon'), variant: a.skin.variant }, deck);

  // Lower setbacks may stand out beside the street, so the listed gap is the street's own width.
  const spare = (axis === 'z' ? widthOf(span) : depthOf(span)) / 2 - STREET + 2;
  const gap = axis === 'z' ? grown(span, -spare, 0) : grown(span, 0, -spare);
  site.chunk.openings.push({ ...raised(gap, y - SKYBRIDGE.gapBelow, y), kind: 'skybridge', axis });
  return true;
}

export function skybridges(site: Site): void {
  const { shafts, random } = site;
  let built = 0;
  for (let tries = 12 * shafts.length; tries > 0 && built < MOST_SKYBRIDGES; tries--) {
    if (skybridge(site, random.pick(shafts), random.pick(shafts))) built++;
  }
}

/** A hall across `street`, a rect from wall to wall that runs along `axis`. */
export function tunnel(site: Site, street: Rect, axis: Axis, level = 0): void {
  const hall = new Plot(site, street, axis === 'x', level);
  const { width } = hall;
  const depth = hall.depth - 8;
  if (!site.isClear(raised(grown(street, -1), level, level + TUNNEL.clearance + TUNNEL.roof))) return;
  const skin = { ...facade(hall, 'piers', hall.palette.stone), roof: 'garden' } as const;
  if (!hall.add(skin, [width, TUNNEL.roof, depth], [0, TUNNEL.clearance, 0])) return;
  hall.addPair({ ...skin, wall: 'ribbon' }, [1.5, TUNNEL.clearance, depth], [width / 2 - 0.75, 0, 0]);
  for (let z = 4 - depth / 2; z < depth / 2 - 2; z += 14) {
    hall.add(solid(GOLD, 'lit'), [width - 3, 0.5, 1.5], [0, TUNNEL.clearance - 0.5, z]);
  }
  hall.open('tunnel', [width - 3, TUNNEL.clearance - 3, depth], [0, 2.5, 0]);
}

/** A row of frames over an avenue, wide enough for an aeroplane. `avenue` runs from wall to wall. */
export function gate(site: Site, avenue: Rect, axis: Axis, clearance: number, level = 0): void {
  const plot = new Plot(site, avenue, axis === 'x', level);
  if (plot.ceiling < clearance + GATE.post) return;
  const skin = solid(plot.palette.accent, 'lit');
  const span = 2 * (AVENUE - 1);
  for (let i = 0; i < GATE.frames; i++) {
    const z = (i - (GATE.frames - 1) / 2) * GATE.pitch;
    plot.addPair(skin, [GATE.post, clearance, GATE.post], [(span - GATE.post) / 2, 0, z]);
    plot.add(skin, [span, GATE.post, GATE.post], [0, clearance, z]);
  }
  const length = (GATE.frames - 1) * GATE.pitch + GATE.post;
  plot.open('arch', [span - 2 * GATE.post, clearance - 14, length], [0, 14, 0]);
}

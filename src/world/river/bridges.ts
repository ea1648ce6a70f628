// A bridge carries the avenue on a chunk's west border over the river, high enough to fly under.
import { around, type Bounds, middleZ, shared } from '../bounds';
import type { Skin } from '../chunk';
import { WHITE } from '../palettes';
import { hash } from '../random';
import type { Site } from '../site';
import { roadway, solid } from '../skins';
import { AVENUE, lanesEachWay } from '../streets';
import { bandAt, widestBanks } from './banks';
import { hasBridge } from './roads';

const DECK = { underside: 21, top: 23, halfWidth: 15 } as const;
const RAMP = { rise: 1, going: 6 } as const;
const ABUTMENT = 12;
const PYLON = { height: 104, side: 5 } as const;
const LINK = 6;

/** Where the avenue is off the ground: `north` and `south` are the ends of the deck, `ramp` lies beyond each. */
interface Crossing {
  readonly north: number;
  readonly south: number;
  readonly ramp: number;
}

export function crossingAt(site: Site, x: number): Crossing | undefined {
  const z = middleZ(site.area);
  if (!hasBridge(site.city, bandAt(z), x)) return undefined;
  const { north, south } = widestBanks(site.city, around(x, z, AVENUE));
  const ramp = (DECK.top / RAMP.rise) * RAMP.going;
  const crossing = { north: north - ABUTMENT, south: south + ABUTMENT, ramp };
  return crossing.north - ramp < site.area.maxZ && crossing.south + ramp > site.area.minZ ? crossing : undefined;
}

/** A bridge may lie in two chunks. Each lays out all of it and keeps the pieces whose middles it holds. */
class Span {
  readonly x: number;

  constructor(private readonly site: Site) {
    this.x = site.area.minX;
  }

  holds(z: number): boolean {
    return z >= this.site.area.minZ && z < this.site.area.maxZ;
  }

  /** A piece across the whole deck, cut at the chunk's border. */
  across(skin: Skin, half: number, minY: number, maxY: number, minZ: number, maxZ: number): void {
    const whole = { minX: this.x - half, maxX: this.x + half, minZ, maxZ };
    this.site.add(skin, { ...shared(whole, { ...this.site.area, minX: -Infinity }), minY, maxY });
  }

  /** A piece on each side of the deck. */
  beside(skin: Skin, side: number, minY: number, maxY: number, z: number, length = side): void {
    if (!this.holds(z)) return;
    for (const x of [this.x - DECK.halfWidth - 2.5, this.x + DECK.halfWidth + 2.5]) {
      const bounds: Bounds = {
        minX: x - side / 2,
        maxX: x + side / 2,
        minY,
        maxY,
        minZ: z - length / 2,
        maxZ: z + length / 2,
      };
      this.site.add(skin, bounds);
    }
  }

  light(y: number, z: number, kind: 'street' | 'beacon' | 'flood'): void {
    if (!this.holds(z)) return;
    for (const side of [-1, 1]) this.site.chunk.lamps.push({ x: this.x + side * (DECK.halfWidth + 2.5), y, z, kind });
  }
}

/** Steps a chain of links along a parabola from `from` to `to`, with a hanger under every second one. */
function chain(span: Span, skin: Skin, from: number, to: number, heightAt: (t: number) => number): void {
  const count = Math.round(Math.abs(to - from) / LINK);
  const length = (to - from) / count;
  for (let i = 0; i < count; i++) {
    const [a, b] = [heightAt(i / count), heightAt((i + 1) / count)];
    const z = from + (i + 0.5) * length;
    const low = Math.min(a, b) - 1;
    span.beside(skin, 2, low, Math.max(a, b) + 1, z, Math.abs(length));
    if (i % 2) continue;
    span.beside(solid(WHITE), 0.5, DECK.underside, low, z);
    span.light(Math.max(a, b) + 2, z, 'flood');
  }
}

function suspension(span: Span, skin: Skin, { north, south }: Crossing): void {
  const [near, far] = [north + (south - north) * 0.16, south - (south - north) * 0.16];
  const sag = PYLON.height - DECK.top - 12;
  for (const z of [near, far]) {
    span.beside(skin, PYLON.side, 0, PYLON.height + 6, z);
    for (const y of [PYLON.height - 4, PYLON.height - 24]) span.across(skin, DECK.halfWidth, y, y + 5, z - 2, z + 2);
    span.light(PYLON.height + 7, z, 'beacon');
  }
  chain(span, skin, near, far, (t) => PYLON.height - 4 * sag * t * (1 - t));
  const backstay = (t: number): number => DECK.top + (PYLON.height - DECK.top) * (1 - t) * (1 - 0.5 * t);
  chain(span, skin, near, north - 30, backstay);
  chain(span, skin, far, south + 30, backstay);
}

function bowstring(span: Span, skin: Skin, { north, south }: Crossing): void {
  chain(span, skin, north + 2, south - 2, (t) => DECK.top + 4 * 42 * t * (1 - t));
}

export function bridge(site: Site): void {
  const span = new Span(site);
  const crossing = crossingAt(site, span.x);
  if (!crossing) return;
  const { north, south } = crossing;
  const road = roadway('z');
  const steel = solid(site.city.palette.accent, 'lit');
  span.across(road, DECK.halfWidth, DECK.underside, DECK.top, north, south);
  for (let top = DECK.top, out = 0; top > 0; top -= RAMP.rise, out += RAMP.going) {
    span.across(road, DECK.halfWidth, 0, top, north - out - RAMP.going, north - out);
    span.across(road, DECK.halfWidth, 0, top, south + out, south + out + RAMP.going);
  }
  // Edge girders, in lengths short enough to stay within the chunk's overhang.
  const lengths = Math.ceil((south - north) / 48);
  const length = (south - north) / lengths;
  for (let i = 0; i < lengths; i++) {
    span.beside(steel, 4.5, DECK.underside - 1, DECK.top + 0.5, north + (i + 0.5) * length, length);
    span.light(DECK.top + 2, north + (i + 0.5) * length, 'street');
  }
  // The start looks along the avenue at x = 0, so that bridge stays low, and its neighbours frame the view.
  const isTall =
    Math.abs(site.column) === 1 || (site.column !== 0 && hash(site.city.seeds.bends, site.column) % 2 === 0);
  (isTall ? suspension : bowstring)(span, steel, crossing);

  const middle = (north + south) / 2;
  const [from, to] = [Math.max(north, site.area.minZ), Math.min(south, site.area.maxZ)];
  if (from < to) {
    site.chunk.routes.push({ axis: 'z', line: span.x, from, to, y: DECK.top, lanesEachWay: lanesEachWay(AVENUE) });
  }
  if (span.holds(middle)) {
    const gap = { minX: span.x - 20, maxX: span.x + 20, minY: 3, maxY: DECK.underside - 1 };
    site.chunk.openings.push({ ...gap, minZ: middle - 20, maxZ: middle + 20, kind: 'bridge', axis: 'x' });
  }
}

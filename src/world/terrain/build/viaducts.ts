// A way's deck through one chunk, on piers where the ground is low and lined where it is bored.
import { grown, middleX, middleZ, type Rect, raised } from '../../bounds';
import type { Opening, Skin } from '../../chunk';
import { DARK_STEEL, GOLD, STEEL } from '../../palettes';
import { BORE, deckAt, type Way } from '../../scenery';
import type { Site } from '../../site';
import { roadway, solid } from '../../skins';
import type { Ground } from '../ground';
import { SEGMENT, stretchOf } from '../ways';

const HALF_WIDTH = { railway: 6, highway: 11 } as const;
/** From one pier to the next. They stand midway between the streets, and so never on another way. */
const BAY = 2 * SEGMENT;
const PIER = 4;
/** Each step of an arch: how far it reaches from the pier's middle, and its depth under the deck. */
// biome-ignore format: a table
const ARCH = [[24, 3], [14, 7], [8, 13]] as const;
const TERMINUS = 14;
const LINING = 2;
const LONGEST_TUNNEL = 900;
const LEAST_HEADROOM = 14;

class Builder {
  readonly openings: Opening[] = [];
  private readonly stone: Skin;
  private readonly half: number;

  constructor(
    private readonly site: Site,
    private readonly ground: Ground,
    private readonly way: Way,
  ) {
    this.stone = solid(site.city.palette.stone[way.kind === 'railway' ? 1 : 0]);
    this.half = HALF_WIDTH[way.kind];
  }

  deck(from: number, to: number): void {
    const { site, way, half } = this;
    const isLevel = deckAt(way, from) === way.level && deckAt(way, to) === way.level;
    const going = isLevel ? to - from : 8;
    for (let along = from; along < to; along += going) {
      const top = deckAt(way, along + going / 2);
      const skin = way.kind === 'railway' ? this.stone : roadway(way.axis);
      site.add(skin, raised(stretchOf(way, along, along + going, half), top - BORE.deck - (isLevel ? 0 : 2), top));
    }
    if (way.kind === 'railway') {
      site.add(solid(DARK_STEEL), raised(stretchOf(way, from, to, half - 1.5), way.level, way.level + 0.25));
    } else {
      const rect = stretchOf(way, from + SEGMENT / 2, from + SEGMENT / 2, half);
      for (const x of [rect.minX, rect.maxX])
        site.chunk.lamps.push({ x, y: deckAt(way, rect.minZ) + 2, z: rect.minZ, kind: 'street' });
    }
  }

  pier(along: number): void {
    const { site, way, half, stone } = this;
    const footprint = stretchOf(way, along - PIER, along + PIER, half - 1);
    const [foot, under] = [this.lowestIn(footprint), deckAt(way, along) - BORE.deck];
    if (under - foot < 3) return;
    site.add(stone, raised(footprint, foot, under));
    if (deckAt(way, along - BAY) < way.level || deckAt(way, along + BAY) < way.level) return;
    for (const [i, [reach, depth]] of ARCH.entries()) {
      if (depth < under - foot - 6)
        site.add(
          stone,
          raised(
            stretchOf(way, along - reach, along + reach, half - 1),
            under - depth,
            under - (ARCH[i - 1]?.[1] ?? 0),
          ),
        );
    }
    // The bay beyond it is flown across the way.
    const gap = stretchOf(way, along + 12, along + BAY - 12, half);
    const floor = Math.max(foot, this.lowestIn(gap)) + 4;
    const roof = under - ARCH[1][1];
    if (roof - floor >= LEAST_HEADROOM)
      this.openings.push({
        ...raised(gap, Math.max(floor, roof - 90), roof),
        kind: 'arch',
        axis: way.axis === 'x' ? 'z' : 'x',
      });
  }

  /** A tunnel's walls, roof, floor and lights. The land draws only its own surface. */
  lining(from: number, to: number): void {
    const { site, way, stone } = this;
    const [bed, roof] = [way.level - BORE.deck, way.level - BORE.deck + BORE.height];
    const { halfWidth } = BORE;
    // At a mouth it stands proud of the rock, as a portal.
    const [start, end] = [
      from - (this.ground.isBored(way, from - 1) ? 0 : 3),
      to + (this.ground.isBored(way, to + 1) ? 0 : 3),
    ];
    const beside = (sign: number): Rect =>
      stretchOf({ ...way, line: way.line + sign * (halfWidth - LINING / 2) }, start, end, LINING / 2);
    for (const sign of [-1, 1]) site.add(stone, raised(beside(sign), bed, roof - LINING));
    site.add(stone, raised(stretchOf(way, start, end, halfWidth), roof - LINING, roof + 1));
    site.add(solid(STEEL), raised(stretchOf(way, start, end, halfWidth - LINING), bed, bed + 1));
    for (let along = from + SEGMENT / 2; along < to; along += SEGMENT) {
      site.add(
        solid(GOLD, 'lit'),
        raised(stretchOf(way, along - 1.5, along + 1.5, halfWidth - LINING), roof - LINING - 0.5, roof - LINING),
      );
    }
  }

  /** A hall across the road, where it ends against a hill. */
  terminus(from: number, to: number): void {
    const { site, way, half } = this;
    const hall = stretchOf(way, from, to, half + 3);
    site.add({ ...this.stone, wall: 'piers' }, raised(hall, way.level, way.level + 14));
    site.add(solid(site.city.palette.accent), raised(grown(hall, 1), way.level + 14, way.level + 16));
  }

  /** Lists the tunnel that begins here, if it is short enough to be flown as one opening. */
  mouth(from: number): void {
    const { ground, way } = this;
    let to = from;
    while (to - from <= LONGEST_TUNNEL && ground.isBored(way, to + 1)) to += SEGMENT;
    const isLevelBeyond =
      Math.min(deckAt(way, from - BAY), deckAt(way, to + BAY)) === way.level &&
      from - BAY > way.from &&
      to + BAY < way.to;
    if (to - from > LONGEST_TUNNEL || !isLevelBeyond) return;
    const roof = way.level - BORE.deck + BORE.height - LINING - 0.5;
    this.site.chunk.openings.push({
      ...raised(stretchOf(way, from, to, 11), way.level + 1, roof),
      kind: 'tunnel',
      axis: way.axis,
    });
  }

  private lowestIn({ minX, minZ, maxX, maxZ }: Rect): number {
    const heights = [minX, maxX - 1].flatMap((x) => [minZ, maxZ - 1].map((z) => this.ground.heightAt(x, z)));
    return Math.max(0, Math.min(...heights));
  }
}

/** Returns the arches, to be listed once the town around them is built. */
export function buildWay(site: Site, ground: Ground, way: Way): Opening[] {
  const { area } = site;
  const [first, last, across] =
    way.axis === 'x' ? [area.minX, area.maxX, middleZ(area)] : [area.minZ, area.maxZ, middleX(area)];
  const [from, to] = [Math.max(first, way.from), Math.min(last, way.to)];
  if (Math.abs(way.line - across) > (last - first) / 2 || from >= to) return [];
  const builder = new Builder(site, ground, way);
  let bored = from;
  for (let along = from; along < to; along += SEGMENT) {
    const end = along + SEGMENT;
    if (along === from || along % BAY === 0) builder.deck(along, Math.min(to, (Math.floor(along / BAY) + 1) * BAY));
    const isSpanned = way.span && along >= way.span[0] && along <= way.span[1];
    if (!ground.isBored(way, along)) {
      bored = end;
      if (along % BAY !== 0 && !isSpanned) builder.pier(along);
      continue;
    }
    if (!ground.isBored(way, along - 1)) builder.mouth(along);
    if (end < to && end - bored < 2 * BAY && ground.isBored(way, end)) continue;
    builder.lining(bored, end);
    bored = end;
  }
  if (from === way.from && from === way.levelPart[0]) builder.terminus(from + 1, from + TERMINUS);
  if (to === way.to && to === way.levelPart[1]) builder.terminus(to - TERMINUS, to - 1);
  const [start, stop] = [Math.max(from, way.levelPart[0]), Math.min(to, way.levelPart[1])];
  if (way.kind === 'highway' && start < stop)
    site.chunk.routes.push({ axis: way.axis, line: way.line, from: start, to: stop, y: way.level, lanesEachWay: 3 });
  return builder.openings;
}

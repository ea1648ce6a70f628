// The great bridge that carries a highway over the waterway. Its plot is the span, from sea level. Each returns its height.
import type { BridgeKind, Skin } from '../chunk';
import { WHITE } from '../palettes';
import type { Plot, Triple } from '../plot';
import { BORE, type Way } from '../scenery';
import { solid } from '../skins';

type Bridge = (plot: Plot, way: Way) => number;

/** From the deck's middle to its cables and towers. */
const BESIDE = 14;
/** A chain's link is this many times as long as it is thick, within these lengths. */
const LINK = { slenderness: 3, shortest: 4, longest: 12 } as const;

/** Steps a pair of chains from `from` to `to` along the span, and calls `atLink` under every second link. */
function chains(
  plot: Plot,
  skin: Skin,
  thickness: number,
  [from, to]: readonly number[],
  heightAt: (t: number) => number,
  atLink?: (z: number, y: number) => void,
): void {
  const count = Math.round(
    Math.abs(to - from) / Math.min(LINK.longest, Math.max(LINK.shortest, LINK.slenderness * thickness)),
  );
  for (let i = 0; i < count; i++) {
    const [a, b] = [heightAt(i / count), heightAt((i + 1) / count)];
    const [z, low] = [from + ((i + 0.5) * (to - from)) / count, Math.min(a, b) - thickness / 2];
    plot.addPair(skin, [thickness, Math.abs(a - b) + thickness, Math.abs(to - from) / count], [BESIDE, low, z]);
    if (i % 2 === 0) atLink?.(z, low);
  }
}

/** Lists a way under the bridge, `z` along the span. It is flown across the plot, along the water. */
function openUnder(plot: Plot, size: Triple, z: number): void {
  plot.site.chunk.openings.push({ ...plot.bounds(size, [0, 3, z]), kind: 'bridge', axis: 'x' });
}

/** Girders along the deck's edges, and the way under it. */
function girders(plot: Plot, skin: Skin, { level }: Way, clear: number): void {
  const count = Math.round(plot.depth / 64);
  for (let i = 0; i < count; i++)
    plot.addPair(skin, [5, 7, plot.depth / count], [BESIDE - 0.5, level - 6, ((i + 0.5) / count - 0.5) * plot.depth]);
  const roof = Math.min(level - 8, 110);
  // A wide span is three ways under it, so that an aeroplane can line up with one from either bank.
  for (const z of clear > 150 ? [-0.6 * clear, 0, 0.6 * clear] : [0]) {
    openUnder(plot, [40, roof - 3, Math.min(clear, 90)], z);
  }
}

function tower(plot: Plot, skin: Skin, z: number, deck: number, top: number): void {
  const tiers = 4;
  const rise = (top - deck) / tiers;
  plot.addPair(skin, [11, deck, 16], [BESIDE + 3, 0, z]);
  plot.add(skin, [2 * BESIDE, 10, 10], [0, deck - 12, z]);
  for (let i = 0; i < tiers; i++) {
    plot.addPair(skin, [10 - i, rise, 14 - 1.5 * i], [BESIDE + 2.5, deck + i * rise, z]);
    plot.add(skin, [2 * BESIDE, 8, 8 - i], [0, deck + (i + 1) * rise - 10, z]);
  }
  for (const x of [-BESIDE, BESIDE]) plot.light('beacon', [x, top + 2, z]);
}

const suspensionBridge: Bridge = (plot, way) => {
  const [steel, deck] = [solid(plot.palette.accent, 'lit'), way.level];
  const [end, top] = [plot.depth / 2, deck + 164];
  const leg = 0.72 * end;
  const hanger = (z: number, y: number): void => {
    plot.addPair(steel, [0.75, y - deck, 0.75], [BESIDE, deck, z]);
    plot.light('flood', [BESIDE, y + 5, z]);
  };
  for (const side of [-1, 1]) {
    tower(plot, steel, side * leg, deck, top);
    chains(plot, steel, 3.5, [side * leg, side * (end + 110)], (t) => deck + (top - deck) * (1 - t) * (1 - 0.4 * t));
    plot.addPair(solid(plot.palette.stone[1]), [8, deck + 8, 24], [BESIDE + 1.5, 0, side * (end + 110)]);
  }
  chains(plot, steel, 3.5, [-leg, leg], (t) => top - 4 * (top - deck - 14) * t * (1 - t), hanger);
  girders(plot, steel, way, leg);
  return top;
};

const harpBridge: Bridge = (plot, way) => {
  const [white, deck] = [solid(WHITE, 'lit'), way.level];
  const [leg, top] = [plot.depth / 4, deck + 60 + 0.16 * plot.depth];
  for (const z of [-leg, leg]) {
    tower(plot, solid(plot.palette.accent, 'lit'), z, deck, top);
    for (const share of [0.55, 0.96]) {
      for (const side of [-1, 1])
        chains(plot, white, 1, [z, z + side * share * leg], (t) => deck + share * (top - deck) * (1 - t));
    }
  }
  girders(plot, white, way, leg);
  return top;
};

/** A steel arch under the deck, which springs from the canyon's walls. */
const archBridge: Bridge = (plot, way) => {
  const [steel, deck] = [solid(plot.palette.accent, 'lit'), way.level - BORE.deck];
  const [end, rise] = [0.46 * plot.depth, 0.62 * deck];
  const post = (z: number, y: number): void => {
    plot.addPair(steel, [3, deck - y - 4, 3], [BESIDE, y + 4, z]);
    plot.add(steel, [2 * BESIDE, 3, 3], [0, y + 3, z]);
  };
  chains(plot, steel, 9, [-end, end], (t) => deck - 14 - rise * (2 * t - 1) * (2 * t - 1), post);
  girders(plot, steel, way, 80);
  return deck;
};

/** Two tiers of stone arches. */
const arcade: Bridge = (plot, { level }) => {
  const stone = solid(plot.palette.stone[0]);
  const [bays, deck] = [Math.round(plot.depth / 76), level - BORE.deck];
  const [bay, ledge] = [plot.depth / bays, Math.round(0.62 * deck)];
  const arches = (z: number, pitch: number, foot: number, top: number, width: number): void => {
    plot.add(stone, [width, top - foot, 0.17 * pitch], [0, foot, z]);
    for (const [i, reach] of [0.7, 0.45, 0.28].entries())
      plot.add(stone, [width - 1, 0.07 * pitch, reach * pitch], [0, top - (i + 1) * 0.07 * pitch, z]);
  };
  for (let i = 0; i <= bays; i++) {
    const z = i * bay - plot.depth / 2;
    arches(z, bay, 0, ledge - 5, 30);
    plot.light('flood', [16, ledge, z]);
    if (i < bays) openUnder(plot, [30, ledge - 8 - 0.21 * bay, 0.7 * bay], z + bay / 2);
  }
  plot.add(solid(plot.palette.stone[1]), [32, 5, plot.depth + 16], [0, ledge - 5, 0]);
  for (let i = 0; i <= 2 * bays; i++) arches((i * bay) / 2 - plot.depth / 2, bay / 2, ledge, deck - 2, 22);
  plot.add(stone, [24, 2, plot.depth + 8], [0, deck - 2, 0]);
  return level;
};

export const BRIDGES: Record<BridgeKind, Bridge> = { suspensionBridge, harpBridge, archBridge, arcade };

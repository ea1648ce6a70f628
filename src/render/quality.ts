import type { Settings } from '../storage/settings';

export type TierName = Exclude<Settings['quality'], 'auto'>;

/** How the city is drawn. No tier changes which boxes are solid. */
export interface Tier {
  readonly name: TierName;
  /** Lights each vertex, not each pixel: the shaders in `lean/`. Nothing is smoothed or blurred, and nothing glows. */
  readonly isLean: boolean;
  readonly isParallel?: boolean;
  /** From street level, in metres. It grows with height. */
  readonly viewDistance: number;
  /** A box is drawn out to its size times this, and shrinks away over the last fifth. */
  readonly boxRange: number;
  /** A tile gives way to its four quarters within this many of its own widths. */
  readonly splitRatio: number;
  /** Each level of the land is drawn out to so many of its own cells, in patches of so many. */
  readonly land: { readonly cells: number; readonly patch: number };
  /** A far downtown's stand-in tower is drawn out to its height times this. */
  readonly skylineRange: number;
  /** A cloud's box is drawn out to half its size times this. */
  readonly cloudRange: number;
  readonly shadows: {
    /** How far each cascade reaches from the eye. */
    readonly reaches: readonly number[];
    readonly texels: number;
    /** The most that one frame spends on redrawing a cascade. */
    readonly trianglesPerFrame: number;
    readonly smallestCaster: number;
  };
  /** How far the city is mirrored in the water; 0 mirrors only the sky. */
  readonly mirrorDistance: number;
  readonly trafficDistance: number;
  /** 0..1: the share of each effect's particles that is drawn. */
  readonly particles: number;
  readonly mostPixels: number;
}

export const TIERS: Record<TierName, Tier> = {
  low: {
    name: 'low',
    isLean: true,
    viewDistance: 2000,
    boxRange: 32,
    splitRatio: 0.42,
    land: { cells: 20, patch: 4 },
    skylineRange: 30,
    cloudRange: 56,
    shadows: { reaches: [1100], texels: 1536, trianglesPerFrame: 6000, smallestCaster: 10 },
    mirrorDistance: 0,
    trafficDistance: 0,
    particles: 0.5,
    mostPixels: 1600 * 900,
  },
  medium: {
    name: 'medium',
    isLean: false,
    viewDistance: 4200,
    boxRange: 150,
    splitRatio: 0.8,
    land: { cells: 48, patch: 4 },
    skylineRange: 70,
    cloudRange: 160,
    shadows: { reaches: [500, 2800], texels: 2048, trianglesPerFrame: 20_000, smallestCaster: 3 },
    mirrorDistance: 1600,
    trafficDistance: 400,
    particles: 1,
    mostPixels: 1920 * 1080,
  },
  high: {
    name: 'high',
    isLean: false,
    viewDistance: 6500,
    boxRange: 188,
    splitRatio: 0.9,
    land: { cells: 64, patch: 4 },
    skylineRange: 80,
    cloudRange: 210,
    shadows: { reaches: [300, 1300, 5000], texels: 2048, trianglesPerFrame: 40_000, smallestCaster: 1.5 },
    mirrorDistance: 2400,
    trafficDistance: 650,
    particles: 1,
    mostPixels: 2560 * 1440,
  },
};

/** Frames, recesses and rooms have faded out by this distance. */
export const CLOSE_UP_DISTANCE = 420;

/** In metres, on every tier: how far an airfield's lights are seen, and how far a landing light reaches. */
export const RUNWAY_LIGHT_RANGE = 8000;
export const BEAM_REACH = 500;

/** From this share of the view distance, buildings sink into the ground and the skyline's stand-ins rise. */
export const SUNK_FROM = 0.8;

/** As a tier's `land.cells`, in the water's mirror. */
export const MIRROR_CELLS = 20;

const HIGHEST_WIDENING = 3500;

/** How far buildings are drawn. It grows with height, where a painted city would be seen for what it is. */
export function viewDistanceAt(tier: Tier, height: number): number {
  return tier.viewDistance + 1.8 * Math.min(Math.max(0, height - 200), HIGHEST_WIDENING);
}

/** In metres. Each is a tier of its own, so that zooming seldom builds anything anew. */
const PARALLEL_REACHES = [600, 1200, 2000, 3200, 4800];
const parallelTiers = new Map<string, Tier>();

/** Nothing is far off in a parallel view, so every box in reach is drawn whole, under one even shadow map. */
export function parallelTier(tier: Tier, needed: number): Tier {
  const reach = PARALLEL_REACHES.find((each) => each >= needed) ?? Math.max(...PARALLEL_REACHES);
  const fitted = parallelTiers.get(tier.name + reach) ?? {
    ...tier,
    isParallel: true,
    viewDistance: reach,
    boxRange: 1e6,
    splitRatio: 1e3,
    land: { cells: 88, patch: 16 },
    shadows: { ...tier.shadows, reaches: [reach], texels: tier.isLean ? 2048 : 4096, smallestCaster: 1 },
    mirrorDistance: tier.mirrorDistance && reach,
    trafficDistance: tier.trafficDistance && reach,
  };
  parallelTiers.set(tier.name + reach, fitted);
  return fitted;
}

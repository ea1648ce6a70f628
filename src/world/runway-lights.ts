// Where an airfield's lights stand, after ICAO's layout for a precision runway. They are scenery, not solids.
import { type Airfield, EDGE_LIGHTS, GLIDE, TAXIWAY } from './airfields';
import { depthOf, holds, middleX, middleZ, type Point, widthOf } from './bounds';
import { CHUNK_SIZE, type Runway } from './chunk';

export interface RunwayLight extends Point {
  readonly kind: 'taxiway' | 'centre' | 'edge' | 'caution' | 'end' | 'approach' | 'flash' | 'threshold' | 'glide';
  /** The height of the land or the water under it. */
  readonly ground: number;
  /** It shines to the east (1), to the west (−1), or all round (0). */
  readonly facing: number;
  /** For a glide light, the degrees above which it is white. For a flash, 0..1: when in the run it fires. */
  readonly setting: number;
}

type GroundAt = (x: number, z: number) => number;

/** In metres. A row of lamps at each station, and at every fifth a crossbar, which narrow toward the threshold. */
const APPROACH_LIGHTS = { stations: 20, spacing: 30, row: 2, crossbarEvery: 5, splay: 0.035, least: 12 } as const;
/** In metres, between the lamps of a bar. */
const BAR_SPACING = 3;
/** In metres: how far the threshold's bar reaches past each edge. */
const WING_BAR = 12;
const CENTRE_SPACING = 20;
/** Edge lights are amber over this last share of the runway. */
const CAUTION_SHARE = 1 / 4;
/** Wider than a real row, so that the four stay apart on a screen. */
const GLIDE_SPACING = 16;
/** In metres over the ground. */
const HEIGHTS = { inset: 0.05, raised: 0.5, glide: 1 } as const;

/** From `-reach` to `reach`. */
function spread(reach: number, spacing: number): number[] {
  const each = Math.round(reach / spacing);
  return Array.from({ length: 2 * each + 1 }, (_, i) => (i - each) * spacing);
}

/** Those that face a pilot who lands toward the east (1) or the west (−1). */
function lightsOfLanding(runway: Runway, way: number, groundAt: GroundAt): RunwayLight[] {
  const [length, half] = [widthOf(runway), depthOf(runway) / 2];
  const lights: RunwayLight[] = [];
  const add = (kind: RunwayLight['kind'], past: number, right: number, height: number, setting = 0): void => {
    const [x, z] = [middleX(runway) + way * (past - length / 2), middleZ(runway) + way * right];
    const ground = groundAt(x, z);
    lights.push({ kind, x, y: Math.max(runway.level, ground) + height, z, ground, facing: -way, setting });
  };
  for (const right of spread(half, BAR_SPACING)) add('end', length, right, HEIGHTS.inset);
  for (let past = length - CENTRE_SPACING; past > 0; past -= CENTRE_SPACING) add('centre', past, 0, HEIGHTS.inset);
  for (let past = length - EDGE_LIGHTS.spacing; past > 0; past -= EDGE_LIGHTS.spacing) {
    const kind = past >= (1 - CAUTION_SHARE) * length ? 'caution' : 'edge';
    for (const side of [-1, 1]) add(kind, past, side * (half + EDGE_LIGHTS.aside), HEIGHTS.raised);
  }
  const { stations, spacing, row, crossbarEvery, splay, least } = APPROACH_LIGHTS;
  for (let station = 1; station <= stations; station++) {
    const out = station * spacing;
    const bar = station % crossbarEvery === 0 ? spread(least + splay * out, BAR_SPACING) : spread(row, row);
    for (const right of bar) add('approach', -out, right, HEIGHTS.raised);
    add('flash', -out, 0, HEIGHTS.glide, 1 - station / stations);
  }
  for (const right of spread(half + WING_BAR, BAR_SPACING))
    add('threshold', 0, right, Math.abs(right) > half ? HEIGHTS.raised : HEIGHTS.inset);
  // On the pilot's left, with the steepest nearest the runway.
  for (const [i, degrees] of GLIDE.lights.entries())
    add('glide', GLIDE.aimingPoint, -half - GLIDE_SPACING * (GLIDE.lights.length - i), HEIGHTS.glide, degrees);
  return lights;
}

/** Along the side of the parallel taxiway that is nearer the runway, and clear of its exits. */
function taxiwayLights(runway: Runway): RunwayLight[] {
  const z = middleZ(runway) - TAXIWAY.offset + TAXIWAY.width / 2;
  return spread(widthOf(runway) / 2 - EDGE_LIGHTS.spacing, EDGE_LIGHTS.spacing)
    .filter((x) => x !== 0)
    .map((x) => ({
      kind: 'taxiway',
      x: middleX(runway) + x,
      y: runway.level + HEIGHTS.raised,
      z,
      ground: runway.level,
      facing: 0,
      setting: 0,
    }));
}

/** Where several fall on one pixel, the one that matters most comes last. */
export function lightsOf({ grounds, runway }: Airfield, groundAt: GroundAt): RunwayLight[] {
  // Asking the land takes time, and the grounds are level.
  const heightAt: GroundAt = (x, z) => (holds(grounds, x, z) ? runway.level : groundAt(x, z));
  return [
    ...(depthOf(grounds) === CHUNK_SIZE ? taxiwayLights(runway) : []),
    ...[1, -1].flatMap((way) => lightsOfLanding(runway, way, heightAt)),
  ];
}

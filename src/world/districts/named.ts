// The river city has no edge, so its named districts are cut from its zones: one to a square, where the square has a character.
import { holds, type Rect } from '../bounds';
import type { Zone } from '../chunk';
import type { Geography } from '../geography';
import { zoneAt } from '../river/zoning';

export const DISTRICT_SQUARE = 1024;

export interface NamedDistrict {
  /** A downtown is named as a city. */
  readonly kind: Exclude<Zone['district'], 'downtown'>;
  readonly x: number;
  readonly z: number;
}

/** Along each side of a square. */
const SAMPLES = 4;
/** What one sample counts for. A harbour is a narrow strip, and mid-rise is whatever is left. */
const WEIGHTS: Record<Zone['district'], number> = { downtown: 2, harbour: 3, park: 1.6, oldTown: 1, midrise: 0.55 };
const LEAST_WEIGHT = 7;

function districtOf(geography: Geography, column: number, row: number): NamedDistrict | undefined {
  const samples = Array.from({ length: SAMPLES * SAMPLES }, (_, i) => {
    const x = DISTRICT_SQUARE * (column + ((i % SAMPLES) + 0.5) / SAMPLES);
    const z = DISTRICT_SQUARE * (row + (Math.floor(i / SAMPLES) + 0.5) / SAMPLES);
    return { x, z, kind: zoneAt(geography.character, x, z, 0).district };
  });
  const weightOf = (kind: Zone['district']): number =>
    WEIGHTS[kind] * samples.filter((sample) => sample.kind === kind).length;
  const { kind } = samples.reduce((best, each) => (weightOf(each.kind) > weightOf(best.kind) ? each : best));
  if (kind === 'downtown' || weightOf(kind) < LEAST_WEIGHT) return undefined;
  const own = samples.filter((sample) => sample.kind === kind);
  const spread = (from: { x: number; z: number }): number =>
    own.reduce((sum, { x, z }) => sum + (x - from.x) * (x - from.x) + (z - from.z) * (z - from.z), 0);
  const { x, z } = own.reduce((best, each) => (spread(each) < spread(best) ? each : best));
  return { kind, x, z };
}

/** A land with relief has none: it names its towns and villages. */
export function districtsIn(geography: Geography, area: Rect): NamedDistrict[] {
  const found: NamedDistrict[] = [];
  if (!geography.isFlat) return found;
  for (let row = Math.floor(area.minZ / DISTRICT_SQUARE); row * DISTRICT_SQUARE < area.maxZ; row++) {
    for (let column = Math.floor(area.minX / DISTRICT_SQUARE); column * DISTRICT_SQUARE < area.maxX; column++) {
      const district = districtOf(geography, column, row);
      if (district && holds(area, district.x, district.z)) found.push(district);
    }
  }
  return found;
}

// Smoke from among the low roofs of a town. It rises straight in a calm, and lies over in a wind.
import { MathUtils, Vector3 } from 'three';
import { distanceToRect } from '../../world/bounds';
import type { City } from '../../world/city';
import type { Geography } from '../../world/geography';
import { memo, oncePer } from '../../world/memo';
import { hash, Random } from '../../world/random';
import { DOWNWIND } from '../../world/weather/weathers';
import { coasted, scatter } from '../effects/scatter';
import { SLACK } from '../life/shortlist';
import type { Viewer } from '../life/viewer';
import type { Brush } from '../sprites';

/** A square this wide has one plume at most. */
const SQUARE = 640;
/** In metres and seconds. It sets off upward at `rise` m/s, and has lost most of that after `lag`. */
const PLUME = { puffs: 18, seconds: 26, rise: 8, lag: 22, first: 6, last: 24, range: 1900, opacity: 0.8 } as const;
const SMOKE: Brush = { kind: 'matter', colour: 0x85838a };

const at = new Vector3();

function sourceIn(geography: Geography, column: number, row: number): Vector3 | undefined {
  const random = new Random(hash(geography.character.seeds.parks + 2, column, row));
  const [x, z] = [column, row].map((index) => (index + random.next()) * SQUARE);
  const level = geography.groundAt(x, z);
  const isAmongHouses =
    geography.cellCover(x, z, 64, level, 0).town > 0.25 &&
    geography.skylineAt(x, z).height < 70 &&
    !geography.isWater(x, z) &&
    distanceToRect(geography.airfieldNear(x, z).grounds, x, z) > 0;
  return isAmongHouses && random.chance(0.6) ? new Vector3(x, level + 12, z) : undefined;
}

export function addPlume(viewer: Viewer, source: Vector3, wind: number): void {
  const { sprites, time, eye, density } = viewer.batch;
  const presence = viewer.presence(viewer.awayOf(source, PLUME.range));
  if (presence === 0 || !viewer.isInView(source, PLUME.seconds * (PLUME.rise + wind))) return;
  // In a wind it gets less far, or its puffs would lie apart.
  const seconds = PLUME.seconds / (1 + wind / 9);
  for (let i = 0; i < PLUME.puffs; i += 1 / density) {
    const lives = time / PLUME.seconds + i / PLUME.puffs;
    const share = lives % 1;
    const [age, radius] = [share * seconds, MathUtils.lerp(PLUME.first, PLUME.last, share)];
    at.set(DOWNWIND.x * wind * age, PLUME.rise * coasted(age, PLUME.lag), DOWNWIND.z * wind * age).add(source);
    at.addScaledVector(scatter(Math.round(i) + 7 * Math.floor(lives)), 0.35 * radius * share);
    const fading = Math.min(1, 12 * share) * (1 - share) * MathUtils.smoothstep(at.distanceTo(eye), radius, 5 * radius);
    sprites.spot(at, radius, SMOKE, PLUME.opacity * presence * fading);
  }
}

const sourcesOf = oncePer((geography: Geography) => memo(256, (column, row) => sourceIn(geography, column, row)));

export function chimneysNear({ geography }: City, { x, z }: Vector3): Vector3[] {
  const sourceAt = sourcesOf(geography);
  const reach = PLUME.range + SLACK;
  const found: Vector3[] = [];
  const indexOf = (coordinate: number): number => Math.floor(coordinate / SQUARE);
  for (let row = indexOf(z - reach); row <= indexOf(z + reach); row++) {
    for (let column = indexOf(x - reach); column <= indexOf(x + reach); column++) {
      const source = sourceAt(column, row);
      if (source) found.push(source);
    }
  }
  return found;
}

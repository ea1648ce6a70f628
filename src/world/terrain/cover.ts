// What grows on each cell, from its height and slope.
import { distanceToRect, grown } from '../bounds';
import { CELL, type Cover } from '../scenery';
import { BLOCK, densityOf, LOT, shareAt } from './blocks';
import type { Ground } from './ground';
import type { Growth } from './land-plan';
import { ramp, rolling } from './noise';
import type { Survey } from './survey';
import { centralityIn } from './towns';

/** Of ground on which nothing grows. */
function bare(colour: number, rock = 0, town = 0, pool = 0): Cover {
  return { colour, rock, forest: 0, fields: 0, town, pool };
}

/** In metres from each end of an airfield, where the approach leaves no room for a tree. */
const UNWOODED = 700;

const share = (value: number): number => Math.min(1, Math.max(0, value));

function blendChannel(from: number, to: number, amount: number): number {
  return Math.round((from & 255) * (1 - amount) + (to & 255) * amount);
}

function blend(from: number, to: number, amount: number): number {
  const red = blendChannel(from >> 16, to >> 16, amount);
  const green = blendChannel(from >> 8, to >> 8, amount);
  return (red << 16) | (green << 8) | blendChannel(from, to, amount);
}

function turfAt({ turf }: Growth, height: number): number {
  let i = 1;
  while (i < turf.length - 1 && turf[i][0] < height) i++;
  return blend(turf[i - 1][1], turf[i][1], ramp(height, turf[i - 1][0], turf[i][0]));
}

function isByAirfield(survey: Survey, x: number, z: number): boolean {
  for (const { grounds } of survey.airfieldsAt(x, z)) {
    const isAbreast = z > grounds.minZ - LOT && z < grounds.maxZ + LOT;
    if (isAbreast && distanceToRect(grown(grounds, UNWOODED, 0), x, z) < LOT) return true;
  }
  return false;
}

export function coverOf(ground: Ground, x: number, z: number, size: number, height: number, slope: number): Cover {
  const { survey } = ground;
  const { seed, scheme } = survey.country;
  const { growth, look, palette } = scheme;
  if (height <= 2) return bare(growth.sand);
  if (survey.isPool(x, z, height)) return bare(look.deeps, 0, 0, 1);

  // Patches too small for these cells fade, or from afar the land would be spotted.
  const shown = ramp(size, 700, 60);
  const patch = shown > 0 ? rolling(seed + 100, x, z, 900, Math.max(6 * CELL, 2 * size)) * shown : 0;
  const rock = Math.max(
    ramp(slope, 0.65 * growth.bareFrom, 1.25 * growth.bareFrom),
    ramp(height + 250 * patch, growth.treeLine + 50, growth.treeLine + 380),
  );
  const turf = blend(
    turfAt(growth, height * (1 + 0.5 * patch)),
    patch > 0 ? look.forest : growth.sand,
    0.22 * Math.abs(patch),
  );
  const colour = blend(turf, look.strata[0], 0.75 * rock);
  if (size <= BLOCK && isByAirfield(survey, x, z)) return bare(colour, rock);

  const town = survey.townAt(x, z);
  const density = town ? densityOf(town, x, z, seed) * shareAt(town, height) : 0;
  const towers = town?.kind === 'city' ? ramp(centralityIn(town, x, z), 0.35, 0.75) : 0;
  const built = 0.55 * density + 0.5 * towers * density;
  if (size <= LOT && town && ground.pavedHeight(x, z, size) !== undefined) {
    return bare(blend(palette.stone[1], turf, 0.3), ramp(slope, 1, 2), built);
  }
  const district = rolling(seed + 110, x, z, 4200, 2000);
  const wooded = 1.5 * growth.woods - 0.45 + 0.75 * patch - 0.5 * district + 0.45 * ramp(slope, 0.05, 0.4);
  const forest =
    growth.woods && share(wooded - rock - ramp(height, 0.8 * growth.treeLine, 1.25 * growth.treeLine) - 0.3 * density);
  const farmed = 1.3 * growth.farms + district - 1.3 * ramp(slope, 0.1, 0.34);
  const fields =
    growth.farms && share(farmed - 2 * density - ramp(height, 0.4 * growth.treeLine, 0.8 * growth.treeLine));
  return { colour, rock, forest, fields, town: built, pool: 0 };
}

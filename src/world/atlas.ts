import { characterOf } from './character';
import type { Geography } from './geography';
import type { Land } from './lands';
import { ALPS } from './lands/alps';
import { CANYON } from './lands/canyon';
import { COAST } from './lands/coast';
import { HILLS } from './lands/hills';
import { ISLANDS } from './lands/islands';
import { riverGeography } from './river/geography';
import { terrainGeography } from './terrain/geography';

const PLANS = { coast: COAST, hills: HILLS, islands: ISLANDS, canyon: CANYON, alps: ALPS } as const;

export function geographyOf(name: string, land: Land): Geography {
  const character = characterOf(name);
  return land === 'river' ? riverGeography(character) : terrainGeography(character, land, PLANS[land]);
}

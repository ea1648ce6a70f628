import { type Airfield, airfieldAt } from '../airfields';
import type { Character } from '../character';
import { CHUNK_SIZE } from '../chunk';
import { gridMemo, oncePer } from '../memo';
import { hash } from '../random';
import { BAND } from './banks';

const SPACING = 16 * CHUNK_SIZE;
/** South of each river, clear of its widest swing. */
const DISTANCE_FROM_RIVER = 4 * CHUNK_SIZE;

const airfieldsOf = oncePer((city: Character) =>
  gridMemo(4, 4, (index, band) => {
    const minX = index * SPACING - (1 + (hash(city.seeds.airfields, index, band) % 2)) * CHUNK_SIZE;
    return airfieldAt(minX, band * BAND + DISTANCE_FROM_RIVER, 0);
  }),
);

export function nearestAirfield(city: Character, x: number, z: number): Airfield {
  return airfieldsOf(city)(Math.round(x / SPACING), Math.round((z - DISTANCE_FROM_RIVER) / BAND));
}

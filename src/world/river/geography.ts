import type { Character } from '../character';
import { SKYLINE_LIMIT } from '../chunk';
import type { Geography } from '../geography';
import { nearestAirfield } from './airfields';
import { BAND, bandAt, banksAt, CORE_SPACING } from './banks';
import { generateChunk } from './generate';
import { gridLines } from './roads';
import { startPoint } from './start';
import { coresNear } from './zoning';

/** One flat city with no end. */
export function riverGeography(character: Character): Geography {
  return {
    character,
    highest: SKYLINE_LIMIT,
    start: { position: startPoint(character), heading: 0, pitch: 0 },
    downtownSpacing: CORE_SPACING,
    chunk: (column, row) => generateChunk(character, column, row),
    groundIn: () => [],
    groundAt: () => 0,
    isWater(x, z): boolean {
      const { north, south } = banksAt(character, bandAt(z), x);
      return z > north && z < south;
    },
    airfieldNear: (x, z) => nearestAirfield(character, x, z),
    airfield: (number) => nearestAirfield(character, 0, BAND * number),
    downtownNear: (x, z) => coresNear(character, x, z)[0],
    banksAt: (x, z) => banksAt(character, bandAt(z), x),
    roadLines: (axis, index) => gridLines(character, axis, index),
  };
}

import type { Character } from '../character';
import { SKYLINE_LIMIT } from '../chunk';
import type { Geography } from '../geography';
import { nearestAirfield } from './airfields';
import { BAND, bandAt, banksAt, CORE_SPACING } from './banks';
import { coverAt, lookOf } from './cover';
import { generateChunk } from './generate';
import { gridLines } from './roads';
import { startPoint } from './start';
import { coresIn, coresNear, zoneAt } from './zoning';

/** One flat city with no end. */
export function riverGeography(character: Character): Geography {
  const position = startPoint(character);
  return {
    character,
    look: lookOf(character),
    isFlat: true,
    highest: SKYLINE_LIMIT,
    cloudBase: 900,
    start: { position, toward: { ...position, z: position.z - 1 } },
    downtownSpacing: CORE_SPACING,
    chunk: (column, row) => generateChunk(character, column, row),
    cellHeight: () => 0,
    cellCover: (x, z, size) => coverAt(character, x, z, size),
    placesIn: (area) => coresIn(character, area).map(({ x, z }) => ({ x, y: 0, z, kind: 'city' })),
    fixturesNear: () => ({ ways: [], hubs: [], ropes: [] }),
    groundIn: () => [],
    groundAt: () => 0,
    isWater(x, z): boolean {
      const { north, south } = banksAt(character, bandAt(z), x);
      return z > north && z < south;
    },
    airfieldNear: (x, z) => nearestAirfield(character, x, z),
    airfield: (number) => nearestAirfield(character, 0, BAND * number),
    strip: () => undefined,
    downtownNear: (x, z) => coresNear(character, x, z)[0],
    downtownsIn: (area) => coresIn(character, area),
    skylineAt(x, z): ReturnType<Geography['skylineAt']> {
      const { district, height } = zoneAt(character, x, z, 0);
      return { level: 0, height: district === 'downtown' || district === 'midrise' ? height : 0 };
    },
    banksAt: (x, z) => banksAt(character, bandAt(z), x),
    roadLines: (axis, index) => gridLines(character, axis, index),
  };
}

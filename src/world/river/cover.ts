// The river city from further off than it is built.

import { distanceToRect } from '../bounds';
import type { Character } from '../character';
import type { Cover, Look } from '../scenery';
import { nearestAirfield } from './airfields';
import { bandAt, banksAt } from './banks';
import { zoneAt } from './zoning';

const TOWN = { downtown: 1, midrise: 0.8, harbour: 0.8, oldTown: 0.5, park: 0 } as const;
const [PAVING, GRASS] = [0x8f8a84, 0x66803f];

export function lookOf({ palette }: Character): Look {
  const plain = [GRASS, GRASS, GRASS] as const;
  return {
    strata: plain,
    crops: plain,
    forest: palette.leaves[0],
    shallows: 0x1c3c43,
    deeps: 0x1c3c43,
    calm: 1,
    snowLine: 1e4,
    visibility: 8000,
  };
}

export function coverAt(city: Character, x: number, z: number, size: number): Cover {
  const { north, south } = banksAt(city, bandAt(z), x);
  const isAirfield = distanceToRect(nearestAirfield(city, x, z).grounds, x, z) === 0;
  const { district } = zoneAt(city, x, z, 0);
  const town = isAirfield ? 0 : TOWN[district];
  // It falls off evenly with distance, which gives a smooth bank. A river narrower than a cell would break up.
  const half = Math.max(south - north, size) / 2;
  const pool = Math.min(1, Math.max(0, 0.5 + (half - Math.abs(z - (north + south) / 2)) / (2 * size)));
  return { colour: town > 0 ? PAVING : GRASS, rock: 0, forest: district === 'park' ? 0.55 : 0, fields: 0, town, pool };
}

// Flocks of birds wheel round circuits, above whatever stands under them.
import { holds, squareAt } from '../bounds';
import type { Geography } from '../geography';
import { hash, Random } from '../random';
import { length } from '../terrain/noise';
import { Circuit, oval, type Spot } from './circuit';

export interface Flock {
  readonly circuit: Circuit;
  readonly height: number;
  /** How far round it is when the clock reads 0. */
  readonly start: number;
  readonly count: number;
  /** They are white, which shows against open water. Others are dark. */
  readonly areGulls: boolean;
}

/** A square this wide has one flock at most. */
export const ROOST = 640;
const ODDS = 0.45;
/** Towers vary about the skyline's height by up to this factor. */
const TALLEST = 1.3;
const ABOVE = [55, 130] as const;
/** In metres from the start: a flock wheels this far ahead, and a little below. */
const AT_START = { ahead: 230, below: 48 } as const;

function flockAbout(geography: Geography, middle: Spot, random: Random, wanted?: number): Flock {
  const corners = oval(middle, random.between(90, 140), random.between(70, 110));
  const tops = corners.map(({ x, z }) => geography.groundAt(x, z) + TALLEST * geography.skylineAt(x, z).height);
  const top = Math.max(...tops);
  const circuit = new Circuit(random.chance(0.5) ? corners : corners.reverse());
  return {
    circuit,
    height: Math.max(top + ABOVE[0], wanted ?? top + random.between(...ABOVE)),
    start: random.between(0, circuit.length),
    count: random.whole(9, 15),
    areGulls: corners.every(({ x, z }) => geography.isWater(x, z)),
  };
}

export function flockIn(geography: Geography, column: number, row: number): Flock | undefined {
  const random = new Random(hash(geography.character.seeds.parks + 1, column, row));
  const square = squareAt(column, row, ROOST);
  const { minX, minZ, maxX, maxZ } = square;
  const { position, toward } = geography.start;
  const [east, south] = [toward.x - position.x, toward.z - position.z];
  const ahead = AT_START.ahead / length(east, south);
  const [x, z] = [position.x + east * ahead, position.z + south * ahead];
  if (holds(square, x, z)) return flockAbout(geography, { x, z }, random, position.y - AT_START.below);
  if (!random.chance(ODDS)) return undefined;
  return flockAbout(geography, { x: random.between(minX, maxX), z: random.between(minZ, maxZ) }, random);
}

import type { Point } from '../../world/bounds';
import type { Chunk } from '../../world/chunk';
import type { Geography } from '../../world/geography';
import { LARGEST_WILD_TREE } from './box-entries';
import { boxMesh } from './box-mesh';
import { LAMPS } from './finishes';
import { groundMesh, waterOf } from './ground-mesh';
import { occludersOf } from './occluders';
import { type TileData, type TileOrder, tileWidth } from './tile-data';
import { trafficMesh } from './traffic-mesh';

/** Further off, the ground's shader stands in for the street lamps. */
const COARSEST_WITH_STREET_LAMPS = 1;

function lampsOf(chunks: readonly Chunk[], centre: Point, level: number): Float32Array {
  const lamps = chunks
    .flatMap((chunk) => chunk.lamps)
    .filter(({ kind }) => kind !== 'street' || level <= COARSEST_WITH_STREET_LAMPS);
  return new Float32Array(lamps.flatMap(({ x, y, z, kind }) => [x - centre.x, y, z - centre.z, LAMPS.indexOf(kind)]));
}

export function buildTile(geography: Geography, { level, column, row, smallest }: TileOrder): TileData {
  const side = 1 << level;
  const chunks = Array.from({ length: side * side }, (_, i) =>
    geography.chunk(column * side + (i % side), row * side + Math.floor(i / side), smallest > LARGEST_WILD_TREE),
  );
  const centre = { x: (column + 0.5) * tileWidth(level), y: 0, z: (row + 0.5) * tileWidth(level) };
  return {
    boxes: boxMesh(chunks, centre, smallest),
    meshes: {
      ground: groundMesh(geography, chunks, centre, 'ground'),
      airfield: groundMesh(geography, chunks, centre, 'airfield'),
      traffic: level === 0 ? trafficMesh(chunks[0], centre) : undefined,
    },
    lamps: lampsOf(chunks, centre, level),
    water: waterOf(chunks, centre),
    pads: chunks.flatMap((chunk) => chunk.pads),
    occluders: level === 0 ? occludersOf(chunks[0]) : [],
    height: chunks.reduce(
      (top, { boxes, parcels }) =>
        Math.max(top, ...boxes.map(({ maxY }) => maxY), ...parcels.map(({ level }) => level)),
      0,
    ),
  };
}

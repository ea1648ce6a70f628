import type { Point } from '../../world/bounds';
import { type Chunk, GRAIN, type Skin } from '../../world/chunk';
import { type Entry, entriesOf } from './box-entries';
import { CORNERS, FACES, SOUTH, TOP } from './faces';
import { FINISHES } from './finishes';
import { BOX_RECORD, type BoxData, GLOWS, HAS_WINDOWS } from './tile-data';

const ALL_FACES = (1 << FACES.length) - 1;
const TURNED_TOP = [...CORNERS[TOP].slice(1), CORNERS[TOP][0]];
const FIRST_BARE = FINISHES.indexOf('plain');

/** As box-corner.glsl reads them. */
type Attributes = Record<'position' | 'anchor' | 'extent', Int16Array> & { colour: Uint8Array };

function traitsOf({ wall }: Skin): number {
  if (wall === 'lit' || wall === 'sign') return GLOWS;
  return FINISHES.indexOf(wall) < FIRST_BARE ? HAS_WINDOWS : 0;
}

function finishOf({ wall, roof, variant }: Skin, face: number): (typeof FINISHES)[number] {
  if (face === TOP && roof === 'tiles') return 'plain';
  if (face === TOP && roof !== 'bare' && roof !== 'tiles') return roof;
  if (roof === 'road' && face < TOP && face < SOUTH === (variant === 1)) return 'road';
  return face < TOP || wall === 'leaves' || wall === 'lit' ? wall : 'plain';
}

function quadsIn({ hidden }: Entry): number {
  let quads = 0;
  for (let face = 0; face < FACES.length; face++) quads += ~(hidden >> face) & 1;
  return quads;
}

function put(array: Int16Array | Uint8Array, at: number, x: number, y: number, z: number, w: number): void {
  array[at] = x;
  array[at + 1] = y;
  array[at + 2] = z;
  array[at + 3] = w;
}

function putQuad(vertices: Attributes, quad: number, entry: Entry, face: number, centre: Point): void {
  const { box, size, canyon, level } = entry;
  const { skin } = box;
  const x = (box.minX - centre.x) / GRAIN;
  const y = box.minY / GRAIN;
  const z = (box.minZ - centre.z) / GRAIN;
  const width = (box.maxX - box.minX) / GRAIN;
  const height = (box.maxY - box.minY) / GRAIN;
  const depth = (box.maxZ - box.minZ) / GRAIN;
  const finish = FINISHES.indexOf(finishOf(skin, face));
  const colour = face === TOP && skin.roof === 'tiles' ? (skin.roofColour ?? skin.colour) : skin.colour;
  // A road's lanes are drawn up its face, so one that runs east–west has its top turned.
  const isTurned = face === TOP && skin.roof === 'road' && skin.variant === 1;
  const corners = isTurned ? TURNED_TOP : CORNERS[face];
  const across = face < SOUTH || isTurned ? depth : width;
  const alongTop = isTurned ? width : depth;
  for (let i = 0, at = 16 * quad; i < 4; i++, at += 4) {
    const corner = corners[i];
    const faceAndLevel = face + 8 * Math.floor(level);
    put(
      vertices.position,
      at,
      x + width * (corner >> 2),
      y + height * ((corner >> 1) & 1),
      z + depth * (corner & 1),
      faceAndLevel,
    );
    put(vertices.anchor, at, x + width / 2, y, z + depth / 2, size / GRAIN);
    put(vertices.extent, at, across, face < TOP ? height : alongTop, canyon, skin.variant);
    put(vertices.colour, at, colour >> 16, (colour >> 8) & 0xff, colour & 0xff, finish);
  }
}

function putRecord(records: Float32Array, at: number, { box, size, hidden }: Entry, quad: number, centre: Point): void {
  records[at + BOX_RECORD.minX] = box.minX - centre.x;
  records[at + BOX_RECORD.minY] = box.minY;
  records[at + BOX_RECORD.minZ] = box.minZ - centre.z;
  records[at + BOX_RECORD.maxX] = box.maxX - centre.x;
  records[at + BOX_RECORD.maxY] = box.maxY;
  records[at + BOX_RECORD.maxZ] = box.maxZ - centre.z;
  records[at + BOX_RECORD.size] = size;
  records[at + BOX_RECORD.faces] = (~hidden & ALL_FACES) | traitsOf(box.skin);
  records[at + BOX_RECORD.firstQuad] = quad;
}

/** A quad for every face that can be seen, and a record of every box, for a `FaceList` to choose from. */
export function boxMesh(chunks: readonly Chunk[], centre: Point, smallest: number): BoxData {
  const entries = chunks.flatMap((chunk) => entriesOf(chunk, smallest)).sort((a, b) => b.size - a.size);
  const length = 16 * entries.reduce((sum, entry) => sum + quadsIn(entry), 0);
  const [position, anchor, extent] = [0, 1, 2].map(() => new Int16Array(length));
  const vertices = { position, anchor, extent, colour: new Uint8Array(length) };
  const records = new Float32Array(entries.length * BOX_RECORD.length);
  let quad = 0;
  entries.forEach((entry, i) => {
    putRecord(records, i * BOX_RECORD.length, entry, quad, centre);
    for (let face = 0; face < FACES.length; face++) {
      if (!(entry.hidden & (1 << face))) putQuad(vertices, quad++, entry, face, centre);
    }
  });
  return { vertices, records };
}

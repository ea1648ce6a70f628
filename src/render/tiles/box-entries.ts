// What each box of a chunk adds to the picture, which of its faces are hidden, and what it stands on.
import { distanceToRect, holds, middleX, middleZ, rectsOverlap } from '../../world/bounds';
import { type Box, type Chunk, chunkIndex, chunkRect, OVERHANG, type Parcel, type Wall } from '../../world/chunk';
import { BOTTOM, facesCovered } from './faces';
import { OFF_STREET } from './tile-data';

export interface Entry {
  readonly box: Box;
  readonly size: number;
  /** A bit for each face that cannot be seen. */
  readonly hidden: number;
  /** The depth of the street that it stands in, or else one of `OFF_STREET`. */
  readonly canyon: number;
  readonly level: number;
}

/** The boxes of one building are listed together, so only this many either side can hide a face. */
const NEIGHBOURS = 12;

/** Windows, lights and colours draw the eye, so their boxes count as larger. */
const WEIGHTS: Partial<Record<Wall, number>> = { plain: 1, ribbed: 1.3, leaves: 1.3, sign: 1.6, lit: 4 };
const WINDOWS_WEIGHT = 1.6;
/** A bridge's deck must last as long as its pylons. */
const DECK_WEIGHT = 3;
/** Woods are painted on the land soon after they begin, or their trees would outnumber all else. */
const WOODS_WEIGHT = 0.42;
/** A great bridge or an arch is made of small boxes, and is seen whole against the land. */
const SIGHT_WEIGHT = 2.2;
/** A town on a slope shows all its houses at once, and is painted on the land a little sooner. */
const HILL_TOWN_WEIGHT = 0.75;
/** In metres: the least height of a column, and the most that a slab may put between it and its load. */
const COLUMN = { height: 60, gap: 5 } as const;
export const LARGEST_WILD_TREE = 6;

/** How much a box adds to the picture, in metres. It sets the distance to which the box is drawn. */
function sizeOf({ minX, minY, minZ, maxX, maxY, maxZ, skin, level }: Box, isWild: boolean): number {
  const width = maxX - minX;
  const height = maxY - minY;
  const depth = maxZ - minZ;
  if (isWild && skin.wall === 'leaves')
    return Math.min(LARGEST_WILD_TREE, WOODS_WEIGHT * Math.max(width, height, depth));
  // A post counts for its height, as far as it is thick enough not to flicker.
  const asPost = Math.min(0.35 * height, 7 * Math.max(width, depth));
  const weight = skin.roof === 'road' && minY > 0 ? DECK_WEIGHT : (WEIGHTS[skin.wall] ?? WINDOWS_WEIGHT);
  const size = Math.max(weight * Math.cbrt(width * height * depth), asPost);
  if (level > 0) return skin.wall === 'house' || skin.wall === 'plain' ? HILL_TOWN_WEIGHT * size : size;
  return isWild ? SIGHT_WEIGHT * size : size;
}

/** The size of the largest box that a column holds up. It must last as long, or that would hang in the air. */
function loadOn(index: number, boxes: readonly Box[], sizes: readonly number[]): number {
  const column = boxes[index];
  let load = 0;
  if (column.maxY - column.minY < COLUMN.height) return load;
  for (let i = Math.max(0, index - NEIGHBOURS); i < Math.min(boxes.length, index + 2 * NEIGHBOURS); i++) {
    const gap = boxes[i].minY - column.maxY;
    if (gap >= 0 && gap <= COLUMN.gap && rectsOverlap(column, boxes[i])) load = Math.max(load, sizes[i]);
  }
  return load;
}

/** One that overhangs its chunk has the nearest. */
function parcelUnder(box: Box, { parcels }: Chunk): Parcel | undefined {
  const x = middleX(box);
  const z = middleZ(box);
  return (
    parcels.find((parcel) => holds(parcel, x, z)) ??
    parcels.find(
      (parcel) =>
        parcel.level === box.level &&
        distanceToRect(parcel, x, z) <= OVERHANG &&
        !holds(chunkRect(chunkIndex(parcel.minX), chunkIndex(parcel.minZ)), x, z),
    )
  );
}

/** Those of at least the `smallest` size. */
export function entriesOf(chunk: Chunk, smallest: number): Entry[] {
  const { boxes } = chunk;
  const parcels = boxes.map((box) => parcelUnder(box, chunk));
  const own = boxes.map((box, i) => sizeOf(box, !parcels[i]));
  const sizes = own.map((size, i) => Math.max(size, loadOn(i, boxes, own)));
  return boxes.flatMap((box, i) => {
    const size = sizes[i];
    if (size < smallest) return [];
    let hidden = box.minY === box.level ? 1 << BOTTOM : 0;
    for (let j = Math.max(0, i - NEIGHBOURS); j < Math.min(boxes.length, i + NEIGHBOURS); j++) {
      // A smaller box shrinks away sooner, and would uncover the face.
      if (sizes[j] >= size) hidden |= facesCovered(box, boxes[j]);
    }
    const parcel = parcels[i];
    if (parcel) return { box, size, hidden, canyon: parcel.canyon, level: parcel.level };
    return {
      box,
      size,
      hidden,
      canyon: box.level > 0 ? OFF_STREET.riding : OFF_STREET.fixed,
      level: box.level || box.minY,
    };
  });
}

import { BufferAttribute, BufferGeometry } from 'three';
import { CORNERS, SOUTH, TOP } from './tiles/faces';

/** The east, south and top faces of a box from −1 to 1, each corner with its face. A shader turns them toward the eye. */
export function nearFaces(): BufferGeometry {
  const corners = [0, SOUTH, TOP].flatMap((face) =>
    CORNERS[face].flatMap((bits) => [bits & 4 ? 1 : -1, bits & 2 ? 1 : -1, bits & 1 ? 1 : -1, face]),
  );
  return new BufferGeometry()
    .setIndex([0, 4, 8].flatMap((first) => [0, 1, 2, 0, 2, 3].map((corner) => first + corner)))
    .setAttribute('position', new BufferAttribute(new Float32Array(corners), 4));
}

import { BufferAttribute, BufferGeometry } from 'three';
import { CORNERS, NEAR_FACES } from './tiles/faces';
import { QUAD_CORNERS } from './tiles/quads';

/** The `NEAR_FACES` of a box from −1 to 1, each corner with its face. */
export function nearFaces(): BufferGeometry {
  const corners = NEAR_FACES.flatMap((face) =>
    CORNERS[face].flatMap((bits) => [bits & 4 ? 1 : -1, bits & 2 ? 1 : -1, bits & 1 ? 1 : -1, face]),
  );
  return new BufferGeometry()
    .setIndex([0, 4, 8].flatMap((first) => QUAD_CORNERS.map((corner) => first + corner)))
    .setAttribute('position', new BufferAttribute(new Float32Array(corners), 4));
}

// A craft's model in parallel projection. Its boxes run through each other, so each pixel keeps a depth.
import { Quaternion, Vector3 } from 'three';
import type { Livery } from '../../crafts/livery';
import type { Model, Part } from '../../crafts/model';
import { isSeenFrom, placingOf } from '../../crafts/placing';
import { centredSurfaces } from '../../flight/surfaces';
import { oncePer } from '../../world/memo';

export const PORTRAIT = { width: 480, height: 288, margin: 0.9 } as const;

const LIGHT = new Vector3(-0.35, 0.8, 0.5).normalize();
const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) };
/** From ahead, to the left and above. */
const VIEW = new Quaternion().setFromAxisAngle(AXES.x, 0.5).multiply(new Quaternion().setFromAxisAngle(AXES.y, 2.5));
const AT_REST = { surfaces: centredSurfaces(), propeller: 0 };

interface Face {
  readonly corner: Vector3;
  readonly sides: readonly [Vector3, Vector3];
  /** The place of its part in the model's list. */
  readonly part: number;
  /** The factor on its part's colour. */
  readonly light: number;
}

/** The three that are turned to the eye, with the controls at rest. */
function facesOf(part: Part, index: number): Face[] {
  if (!isSeenFrom('outside', part)) return [];
  const { size, glows } = part;
  const { position, orientation } = placingOf(part, AT_REST);
  const middle = position.clone();
  const edges = Object.values(AXES).map((axis, i) => axis.clone().multiplyScalar(size[i]).applyQuaternion(orientation));
  for (const vector of [middle, ...edges]) vector.applyQuaternion(VIEW);
  return edges.map((edge, i) => {
    const out = edge.clone().multiplyScalar(edge.z < 0 ? -0.5 : 0.5);
    const sides = [edges[(i + 1) % 3], edges[(i + 2) % 3]] as const;
    const corner = middle.clone().add(out).addScaledVector(sides[0], -0.5).addScaledVector(sides[1], -0.5);
    const light = glows ? 1 : 0.66 + 0.42 * out.normalize().dot(LIGHT);
    return { corner, sides, part: index, light };
  });
}

function cornersOf({ corner, sides: [a, b] }: Face): Vector3[] {
  return [corner, corner.clone().add(a), corner.clone().add(b), corner.clone().add(a).add(b)];
}

function rangeOf(points: readonly Vector3[], axis: 'x' | 'y'): [number, number] {
  const values = points.map((point) => point[axis]);
  return [Math.min(...values), Math.max(...values)];
}

/** Its faces, and for each pixel one more than the number of the face that shows there. Every livery shares them. */
const shapeOf = oncePer(({ parts }: Model): { faces: Face[]; shown: Uint16Array } => {
  const { width, height, margin } = PORTRAIT;
  const faces = parts.flatMap(facesOf);
  const all = faces.flatMap(cornersOf);
  const [[left, right], [bottom, top]] = [rangeOf(all, 'x'), rangeOf(all, 'y')];
  const pixel = Math.max((right - left) / width, (top - bottom) / height) / margin;
  const origin = { x: (left + right - width * pixel) / 2, y: (bottom + top - height * pixel) / 2 };
  const shown = new Uint16Array(width * height);
  const depths = new Float32Array(width * height).fill(-Infinity);
  for (const [index, face] of faces.entries()) {
    const { corner, sides } = face;
    const [a, b] = sides;
    const area = a.x * b.y - a.y * b.x;
    const [columns, rows] = (['x', 'y'] as const).map((axis) =>
      rangeOf(cornersOf(face), axis).map((end) => Math.round((end - origin[axis]) / pixel)),
    );
    for (let row = rows[0]; row <= rows[1]; row++) {
      for (let column = columns[0]; column <= columns[1]; column++) {
        const x = origin.x + column * pixel - corner.x;
        const y = origin.y + row * pixel - corner.y;
        const u = (x * b.y - y * b.x) / area;
        const v = (y * a.x - x * a.y) / area;
        const depth = corner.z + u * a.z + v * b.z;
        const at = (height - 1 - row) * width + column;
        if (!(u >= 0 && u <= 1 && v >= 0 && v <= 1 && depth > depths[at])) continue;
        depths[at] = depth;
        shown[at] = index + 1;
      }
    }
  }
  return { faces, shown };
});

/** On a clear ground. */
export function portraitOf(model: Model, livery?: Livery): ImageData {
  const { faces, shown } = shapeOf(model);
  const paints = model.parts.map((part) => livery?.(part.colour, part, model) ?? part.colour);
  const image = new ImageData(PORTRAIT.width, PORTRAIT.height);
  const { data } = image;
  for (let i = 0; i < shown.length; i++) {
    if (shown[i] === 0) continue;
    const { part, light } = faces[shown[i] - 1];
    data[4 * i] = light * (paints[part] >> 16);
    data[4 * i + 1] = light * ((paints[part] >> 8) & 255);
    data[4 * i + 2] = light * (paints[part] & 255);
    data[4 * i + 3] = 255;
  }
  return image;
}

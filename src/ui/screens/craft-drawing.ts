// A craft's own model as a small picture, seen from above its nose. Its shape is found once, and painted in any livery.
import { Matrix4, Vector3 } from 'three';
import type { Livery } from '../../crafts/livery';
import type { Model } from '../../crafts/model';
import { isSeenFrom, placingOf } from '../../crafts/placing';
import { centredSurfaces } from '../../flight/surfaces';

export const DRAWING = { width: 352, height: 176 } as const;
const { width, height } = DRAWING;
const TO_EYE = new Matrix4().lookAt(new Vector3(-0.8, 0.62, -1), new Vector3(), new Vector3(0, 1, 0)).transpose();
/** As the eye sees it. */
const TO_LIGHT = new Vector3(-0.3, 0.85, 0.45).normalize();
const AT_REST = { surfaces: centredSurfaces(), propeller: 0.5 };
/** The share of the picture that the craft fills. */
const FILL = 0.94;

/** A corner, and the two sides from it. */
interface Face {
  readonly part: number;
  readonly light: number;
  readonly corner: Vector3;
  readonly sides: readonly [Vector3, Vector3];
}

function facesOf({ parts }: Model): Face[] {
  return parts.flatMap((each, part) => {
    if (!isSeenFrom('outside', each)) return [];
    const { position, orientation } = placingOf(each, AT_REST);
    const edges = each.size.map((length, i) =>
      new Vector3().setComponent(i, length).applyQuaternion(orientation).applyMatrix4(TO_EYE),
    );
    // The corner that is nearest to the eye has the three faces that it sees.
    for (const edge of edges) if (edge.z > 0) edge.negate();
    const corner = edges.reduce((at, edge) => at.addScaledVector(edge, -0.5), position.clone().applyMatrix4(TO_EYE));
    return edges.map((edge, i): Face => {
      const light = 0.6 + 0.45 * Math.max(0, -edge.clone().normalize().dot(TO_LIGHT));
      return { part, light, corner, sides: [edges[(i + 1) % 3], edges[(i + 2) % 3]] };
    });
  });
}

function spanOf(faces: readonly Face[], axis: 'x' | 'y'): [from: number, to: number] {
  const all = faces.flatMap(({ corner, sides: [a, b] }) =>
    [0, a[axis], b[axis], a[axis] + b[axis]].map((by) => corner[axis] + by),
  );
  return [Math.min(...all), Math.max(...all)];
}

/** For each pixel, one more than the number of the face that it shows. */
function shapeOf(faces: readonly Face[]): Uint16Array {
  const [[left, right], [foot, top]] = [spanOf(faces, 'x'), spanOf(faces, 'y')];
  const scale = FILL * Math.min(width / (right - left), height / (top - foot));
  const [x0, y0] = [(left + right - width / scale) / 2, (top + foot + height / scale) / 2];
  const shown = new Uint16Array(width * height);
  const depths = new Float32Array(shown.length).fill(-Infinity);
  for (const [i, face] of faces.entries()) {
    const [{ x, y, z }, [a, b]] = [face.corner, face.sides];
    const [[minX, maxX], [minY, maxY]] = [spanOf([face], 'x'), spanOf([face], 'y')];
    const area = a.x * b.y - a.y * b.x;
    for (let row = Math.ceil((y0 - maxY) * scale); row <= (y0 - minY) * scale; row++) {
      for (let column = Math.ceil((minX - x0) * scale); column <= (maxX - x0) * scale; column++) {
        const dx = x0 + column / scale - x;
        const dy = y0 - row / scale - y;
        const s = (dx * b.y - dy * b.x) / area;
        const t = (dy * a.x - dx * a.y) / area;
        const depth = z + s * a.z + t * b.z;
        const pixel = row * width + column;
        if (!(s >= 0 && s <= 1 && t >= 0 && t <= 1 && depth > depths[pixel])) continue;
        depths[pixel] = depth;
        shown[pixel] = i + 1;
      }
    }
  }
  return shown;
}

const shapes = new Map<Model, { readonly faces: Face[]; readonly shown: Uint16Array }>();

export function drawingOf(model: Model, livery?: Livery): ImageData {
  const faces = shapes.get(model)?.faces ?? facesOf(model);
  const shown = shapes.get(model)?.shown ?? shapeOf(faces);
  shapes.set(model, { faces, shown });
  const channels = faces.flatMap(({ part, light }) => {
    const colour = livery?.(model.parts[part], model) ?? model.parts[part].colour;
    return [...[16, 8, 0].map((shift) => light * ((colour >> shift) & 255)), 255];
  });
  const palette = new Uint32Array(new Uint8ClampedArray([0, 0, 0, 0, ...channels]).buffer);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = palette[shown[i]];
  return image;
}

// A parallel view may begin at a plane that cuts through the land. The land is only a surface, so the cut is given a face.
import { Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { View } from '../camera/view';
import type { Geography } from '../world/geography';
import { CELL } from '../world/scenery';
import type { Batch } from './batch';

/** In metres. */
const THICKNESS = 0.5;
const MOST_COLUMNS = 480;

/** The face is dark and gives its own light, and so takes no shadows. */
const darkened = (colour: number): number => ((colour >> 2) & 0x3f3f3f) + ((colour >> 3) & 0x1f1f1f);

export function addSection({ boxes, night }: Pick<Batch, 'boxes' | 'night'>, view: View, geography: Geography): void {
  const { camera, projection, cut } = view;
  if (cut === undefined || geography.isFlat) return;
  const { u, v, n, orientation } = new AxisCamera().face(camera.heading, camera.pitch);
  const { origin, direction } = view.rayThrough(0, 0);
  const middle = origin.addScaledVector(direction, (cut + THICKNESS) / -direction.dot(n));
  // However the picture is canted, it lies within this of its middle.
  const half = Math.hypot(1 / projection.elements[0], 1 / projection.elements[5]);
  const width = CELL * Math.ceil((2 * half) / CELL / MOST_COLUMNS);
  const [position, size] = [new Vector3(), new Vector3()];
  // Columns keep to the cells' own lattice, so that a cut along it is exact.
  const offset = middle.dot(u);
  for (let column = Math.floor((offset - half) / width); column * width < offset + half; column++) {
    position.copy(middle).addScaledVector(u, (column + 0.5) * width - offset);
    // A plane that leans meets the ground elsewhere, which further steps find.
    for (let i = 0; i < 3; i++)
      position.addScaledVector(v, (geography.groundAt(position.x, position.z) - position.y) / v.y);
    const depth = position.y + 2 * half;
    const colour = darkened(position.y < 1 ? geography.look.deeps : geography.look.strata[1]);
    boxes.add(
      { position: position.addScaledVector(v, -depth / 2), orientation },
      size.set(width, depth, THICKNESS),
      colour,
      night < 1 ? 1 : 0,
    );
  }
}

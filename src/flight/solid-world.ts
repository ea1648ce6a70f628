import { Body, Box, Vec3, World } from 'cannon-es';
import type { Vector3 } from 'three';
import type { Bounds } from '../world/bounds';

export function toCannon(out: Vec3, { x, y, z }: Vector3): void {
  out.set(x, y, z);
}

/** A cannon-es world that holds only the solids that it is handed, since static bodies cost O(n²). */
export class SolidWorld extends World {
  private solids: Body[] = [];

  surround(boxes: readonly Bounds[]): void {
    for (const body of this.solids) this.removeBody(body);
    this.solids = boxes.map(({ minX, minY, minZ, maxX, maxY, maxZ }) => {
      const shape = new Box(new Vec3((maxX - minX) / 2, (maxY - minY) / 2, (maxZ - minZ) / 2));
      const position = new Vec3((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
      const body = new Body({ type: Body.STATIC, shape, position });
      this.addBody(body);
      return body;
    });
  }
}

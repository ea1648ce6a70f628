import { buildTile } from './build-tile';
import type { TileOrder } from './tile-data';

self.onmessage = ({ data: order }: MessageEvent<TileOrder>): void => {
  const tile = buildTile(order);
  const arrays = Object.values(tile.meshes).flatMap((mesh) =>
    mesh ? [...Object.values(mesh.attributes), mesh.index] : [],
  );
  self.postMessage(tile, { transfer: arrays.flatMap((array) => array?.buffer ?? []) });
};

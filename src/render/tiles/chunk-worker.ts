import { buildTile } from './build-tile';
import type { TileOrder } from './tile-data';

self.onmessage = ({ data: order }: MessageEvent<TileOrder>): void => {
  const tile = buildTile(order);
  const vertices = [tile.boxes, ...Object.values(tile.meshes)].flatMap((mesh) => Object.values(mesh?.vertices ?? {}));
  self.postMessage(tile, { transfer: [...vertices, tile.boxes.records, tile.lamps].map((array) => array.buffer) });
};

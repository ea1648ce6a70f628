// What the worker is asked for, and how it answers.
import { geographyOf } from '../../world/atlas';
import type { Geography } from '../../world/geography';
import type { Land } from '../../world/lands';
import { buildPage } from '../land/build-page';
import type { PageAddress, PageData } from '../land/page';
import { buildTile } from './build-tile';
import type { TileData, TileOrder } from './tile-data';

export type Order = { readonly name: string; readonly land: Land } & (
  | { readonly tile: TileOrder }
  | { readonly page: PageAddress }
);
export type Answer<T extends Order> = T extends { tile: TileOrder } ? TileData : PageData;

/** A land's plans take a while to make, so the last one's are kept. */
let last: { name: string; land: Land; geography: Geography } | undefined;

export function fulfil(order: Order): TileData | PageData {
  const { name, land } = order;
  if (last?.name !== name || last.land !== land) last = { name, land, geography: geographyOf(name, land) };
  return 'tile' in order ? buildTile(last.geography, order.tile) : buildPage(last.geography, order.page);
}

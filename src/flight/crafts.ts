import type { Solids } from '../city/city';
import { Aeroplane } from './aeroplane/aeroplane';
import { AEROBAT, TRAINER } from './aeroplane/airframes';
import type { Craft, CraftName } from './craft';
import { Flyer } from './flyer';

/** `wind` gives the mean wind aloft, in m/s. */
export const CRAFTS: Record<CraftName, (solids: Solids, wind?: () => number) => Craft> = {
  flyer: () => new Flyer(),
  trainer: (solids, wind) => new Aeroplane(TRAINER, solids, wind),
  aerobat: (solids, wind) => new Aeroplane(AEROBAT, solids, wind),
};

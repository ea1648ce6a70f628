// The paint schemes that can be earned. Each gives a colour for each of a model's three coats.
import type { Land } from '../world/lands';
import type { Livery } from './livery';
import type { Coat } from './model';

/** Medals and golds are the career's, and with a land, those of its chapter. */
export interface Price {
  readonly of: 'medals' | 'golds' | 'cubes';
  readonly count: number;
  readonly land?: Land;
}

export interface LiveryDesign {
  /** In the settings and the ledger. */
  readonly name: string;
  readonly label: string;
  /** Without them, each craft has its own colours. */
  readonly coats?: Readonly<Record<Coat, number>>;
  readonly price?: Price;
}

function design(label: string, [base, trim, accent]: readonly number[], price: Price): LiveryDesign {
  return { name: label.toLowerCase(), label, coats: { base, trim, accent }, price };
}

/** As many as open the next chapter. */
const chapter = (land: Land): Price => ({ of: 'medals', count: 4, land });

export const LIVERIES: readonly LiveryDesign[] = [
  { name: 'factory', label: 'Factory' },
  design('Regatta', [0x1f6fd0, 0xf6f3ea, 0xffc928], { of: 'medals', count: 2 }),
  design('Taxi', [0xffc21a, 0x1b1c20, 0xf6f3ea], chapter('river')),
  design('Cypress', [0x1c6444, 0xf0e2bc, 0xe08a3c], chapter('hills')),
  design('Lagoon', [0x2cc7bd, 0xfaf6ec, 0xff6a5a], chapter('islands')),
  design('Mesa', [0xe0621f, 0x4a2230, 0xffdfa0], chapter('canyon')),
  design('Glacier', [0xbfe3f7, 0x23408e, 0xff3d6e], chapter('alps')),
  design('Sterling', [0xb8c0cc, 0x2a2f3a, 0xd41f3c], { of: 'golds', count: 5 }),
  design('Midnight', [0x191b26, 0xe6b23c, 0xfbe9b0], { of: 'golds', count: 20 }),
  design('Imperial', [0x8a1230, 0xf2be3e, 0xfff4d8], { of: 'golds', count: 40 }),
  design('Blossom', [0xffa3c0, 0xfff6f2, 0x9c2a62], { of: 'cubes', count: 10 }),
  design('Neon', [0x40209a, 0x25e8f0, 0xff3fc0], { of: 'cubes', count: 50 }),
];

/** It leaves lamps, glass, metal and controls as they are. */
export function liveryOf({ coats }: LiveryDesign): Livery | undefined {
  return (
    coats &&
    ((colour, { glows, coat: own }, model) => {
      const coat = own ?? model.coats?.[colour];
      return coat && coat !== 'bare' && !glows ? coats[coat] : colour;
    })
  );
}

import { canonicalName } from './name';
import { hashText } from './random';

export const LANDS = ['river', 'coast', 'hills', 'islands', 'canyon', 'alps'] as const;
export type Land = (typeof LANDS)[number];

/**
 * Raise a land's whenever one of its solids or courses changes, so that older runs are not ranked against new ones.
 * `test/fixtures/generator.json` pins both.
 */
export const GENERATORS: Readonly<Record<Land, number>> = {
  river: 1,
  coast: 1,
  hills: 1,
  islands: 1,
  canyon: 1,
  alps: 1,
};

/** The land that a name is offered in, until the player picks another. */
export function suggestedLand(name: string): Land {
  return LANDS[hashText('land', hashText(canonicalName(name))) % LANDS.length];
}

import { canonicalName, DEFAULT_CITY } from './name';
import { hashText } from './random';

export const LANDS = ['river', 'coast', 'hills', 'islands', 'canyon', 'alps'] as const;
export type Land = (typeof LANDS)[number];

/** A city's name and its land. One name is another city in each land. */
export interface Destination {
  readonly city: string;
  readonly land: Land;
}

/** Where a first visit opens, unless its address names a place. */
export const SHOWCASE: Destination = { city: 'Northlight', land: 'coast' };
/** What a link that names a place means by the city or the land that it leaves out. */
export const LINK_DEFAULT: Destination = { city: DEFAULT_CITY, land: 'river' };

/**
 * Raise a land's whenever one of its solids or courses changes, so that older runs are not ranked against new ones.
 * `generator.json` and `lands.json` in `test/fixtures/` pin both.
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

/** Equal for every spelling of one city, and for no other. */
export function destinationKey({ city, land }: Destination): string {
  return `${land}/${canonicalName(city)}`;
}

export function isSameDestination(a: Destination, b: Destination): boolean {
  return destinationKey(a) === destinationKey(b);
}

/** For links and files, which leave out the river, as they did before there were other lands. */
export function landUnlessRiver(land: Land): Land | undefined {
  return land === 'river' ? undefined : land;
}

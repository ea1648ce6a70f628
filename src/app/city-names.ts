import { STYLE_COUNT } from '../courses/style';
import { cityName } from '../storage/link';
import { type Destination, suggestedLand } from '../world/lands';
import { canonicalName } from '../world/name';
import { hashText } from '../world/random';

const SYLLABLES = [
  [
    'Al',
    'Bri',
    'Cas',
    'Dor',
    'El',
    'Fen',
    'Gal',
    'Hal',
    'Is',
    'Ka',
    'Lum',
    'Mar',
    'Nor',
    'Os',
    'Pel',
    'Ro',
    'Sol',
    'Tam',
    'Ver',
    'Zen',
  ],
  ['', '', 'a', 'e', 'i', 'o', 'an', 'er', 'il', 'en'],
  ['ford', 'haven', 'mere', 'gate', 'dale', 'port', 'via', 'ria', 'stad', 'wick', 'mont', 'polis', 'reach', 'fall'],
];

export function rolledName(): string {
  return SYLLABLES.map((choices) => choices[Math.floor(Math.random() * choices.length)]).join('');
}

/** The same everywhere on Earth at any moment. Its land is the one that typing the date suggests. */
export function dailyRace(now = new Date()): Destination & { course: number } {
  const city = now.toISOString().slice(0, 10);
  return { city, land: suggestedLand(city), course: 1 + (hashText(city) % STYLE_COUNT) };
}

/** A new name goes to the land that it suggests, unless the chosen one is kept. */
export function destinationNamed(city: string, chosen: Destination, keepsLand: boolean): Destination {
  const isNew = canonicalName(city) !== canonicalName(chosen.city);
  return { city, land: isNew && !keepsLand ? suggestedLand(city) : chosen.land };
}

/** On the Cities screen: the name that is typed, or with none the chosen city. Nothing if what is typed is no name. */
export function destinationMeant(typed: string, chosen: Destination, keepsLand: boolean): Destination | undefined {
  const city = typed.trim() ? cityName(typed) : chosen.city;
  return city === undefined ? undefined : destinationNamed(city, chosen, keepsLand);
}

import { STYLES } from '../courses/styles';
import { cityName } from '../storage/link';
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

/** The same everywhere on Earth at any moment. */
export function dailyRace(now = new Date()): { city: string; course: number } {
  const city = now.toISOString().slice(0, 10);
  return { city, course: 1 + (hashText(city) % STYLES.length) };
}

/** On the Cities screen: the name that is typed, or with none the chosen city. Nothing if what is typed is no name. */
export function cityMeant(typed: string, chosen: string): string | undefined {
  return typed.trim() ? cityName(typed) : chosen;
}

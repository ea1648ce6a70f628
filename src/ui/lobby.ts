import { City } from '../city/city';
import { canonicalName } from '../city/name';
import { hashText } from '../city/random';
import { STYLES } from '../game/courses/styles';
import type { Game, Outing } from '../game/game';
import type { ModeName } from '../game/modes/mode';
import { hasCourses } from '../game/modes/modes';
import type { Run } from '../game/run';
import type { SettingsStore } from '../storage/settings-store';
import type { Notices } from './notices';

const REBUILT =
  'The city has been rebuilt since that run was flown. Its ghost may pass through walls, and it is not ranked.';
const SOUNDS = [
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
  return SOUNDS.map((choices) => choices[Math.floor(Math.random() * choices.length)]).join('');
}

/** The same everywhere on Earth at any moment. */
export function dailyRace(now = new Date()): { city: string; course: number } {
  const city = now.toISOString().slice(0, 10);
  return { city, course: 1 + (hashText(city) % STYLES.length) };
}

/** Chooses what is played, and keeps the address bar naming it, so that a reload or a copied address comes back to it. */
export class Lobby {
  constructor(
    private readonly game: Game,
    private readonly store: SettingsStore,
    private readonly notices: Notices,
  ) {}

  chooseMode(mode: ModeName): void {
    this.choose({ mode });
  }

  chooseCourse(course: number): void {
    this.choose({ course });
  }

  chooseCity(name: string): void {
    this.choose(this.inCity(name));
  }

  chooseDaily(): void {
    const { city, course } = dailyRace();
    this.choose({ ...this.inCity(city), mode: 'race', course });
  }

  /** School is over once it is left. A challenge waits. */
  goToTitle(): void {
    const { mode, challenge } = this.game.outing;
    if (mode === 'school') this.chooseMode('free');
    else this.game.choose({ challenge });
  }

  /** Sets up the run's own course, with the run to beat. `fragment` is the link's, if it came in one. */
  takeOn(run: Run, fragment = ''): void {
    this.store.borrow({ craft: run.craft });
    this.choose({ ...this.inCity(run.city), mode: run.mode, course: run.course, challenge: run }, fragment);
    if (this.game.contest?.isRebuilt) this.notices.add(REBUILT);
  }

  /** A link's start belongs to its own city. */
  private inCity(name: string): Partial<Outing> {
    return canonicalName(name) === canonicalName(this.game.city.name) ? {} : { city: new City(name), wish: {} };
  }

  private choose(changes: Partial<Outing>, fragment = ''): void {
    this.game.choose(changes, this.store.current);
    const { city, mode, course } = this.game.outing;
    const address = new URL(location.href);
    const query = address.searchParams;
    for (const name of ['mode', 'course', ...(changes.wish ? ['at', 'heading', 'pitch'] : [])]) query.delete(name);
    if (changes.city) query.set('city', city.name);
    if (mode !== 'free' && mode !== 'school') query.set('mode', mode);
    if (hasCourses(mode)) query.set('course', String(course));
    address.hash = fragment;
    history.replaceState(null, '', address);
  }
}

import { City } from '../city/city';
import { GENERATOR } from '../city/generate';
import { canonicalName } from '../city/name';
import { hashText } from '../city/random';
import { STYLES } from '../game/courses/styles';
import type { Game, Outing } from '../game/game';
import type { ModeName } from '../game/modes/mode';
import { hasCourses } from '../game/modes/modes';
import { courseKey, type Run } from '../game/run';
import type { SettingsStore } from '../storage/settings-store';
import type { Notices } from './notices';

const REBUILT = {
  older:
    'The city has been rebuilt since that run was flown. Its ghost may pass through walls, and its result is not compared with yours.',
  newer:
    'That run was flown in a newer Cubewing, which has rebuilt the city. Reload to update the game, or its ghost may pass through walls.',
} as const;
const PHOTO_PARAMETERS = ['camera', 'subject', 'projection', 'size', 'clock'];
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
  private fragment = '';
  private namesPhoto = new URLSearchParams(location.search).has('camera');
  private beforeSchool?: Outing;

  constructor(
    private readonly game: Game,
    private readonly store: SettingsStore,
    private readonly notices: Notices,
  ) {}

  chooseMode(mode: ModeName): void {
    if (mode !== this.game.outing.mode) this.choose({ mode });
  }

  chooseCourse(course: number): void {
    if (course !== this.game.outing.course) this.choose({ course });
  }

  chooseCity(name: string): void {
    this.choose(this.inCity(name));
  }

  chooseDaily(): void {
    const { city, course } = dailyRace();
    this.choose({ ...this.inCity(city), mode: 'race', course });
  }

  goToSchool(): void {
    if (this.game.outing.mode !== 'school') this.beforeSchool = this.game.outing;
    this.game.choose({ mode: 'school' });
  }

  /** For `mode`, or else for what was chosen before. A challenge that was waiting is still there. */
  leaveSchool(mode = this.beforeSchool?.mode ?? 'free'): void {
    const waiting = this.beforeSchool?.challenge;
    const challenge = waiting?.mode === mode && waiting.craft === this.store.current.craft ? waiting : undefined;
    this.choose({ mode, challenge }, challenge && this.fragment);
  }

  goToTitle(): void {
    const { mode, challenge } = this.game.outing;
    if (mode === 'school') this.leaveSchool();
    else this.game.choose({ challenge });
  }

  /** Sets up the run's own course, with the run to beat. `fragment` is the link's, if it came in one. */
  takeOn(run: Run, fragment = ''): void {
    this.store.borrow({ craft: run.craft });
    this.choose({ ...this.inCity(run.city), mode: run.mode, course: run.course, challenge: run }, fragment);
    if (this.game.contest?.isRebuilt) this.notices.add(REBUILT[run.generator > GENERATOR ? 'newer' : 'older']);
  }

  /** Sets up a record's course. The record flies as the ghost by itself, unless the city no longer has that course. */
  revisit(run: Run): void {
    this.store.borrow({ craft: run.craft });
    this.choose({ ...this.inCity(run.city), mode: run.mode, course: run.course });
    if (this.game.contest?.key !== courseKey(run)) this.takeOn(run);
  }

  /** The address must not go on naming a photo that was left, or a challenge that a change of craft has ended. */
  tidyAddress(): void {
    const { photo, outing } = this.game;
    const isChallengeOver = this.fragment !== '' && !outing.challenge && !this.beforeSchool;
    if (isChallengeOver || (this.namesPhoto && !photo)) this.writeAddress('');
  }

  /** A link's start belongs to its own city. */
  private inCity(name: string): Partial<Outing> {
    return canonicalName(name) === canonicalName(this.game.city.name) ? {} : { city: new City(name), wish: {} };
  }

  private choose(changes: Partial<Outing>, fragment = ''): void {
    this.beforeSchool = undefined;
    this.game.choose(changes, this.store.current);
    this.writeAddress(fragment, changes.city !== undefined);
  }

  private writeAddress(fragment: string, isNewCity = false): void {
    const { city, mode, course } = this.game.outing;
    const address = new URL(location.href);
    const query = address.searchParams;
    for (const name of ['mode', 'course', ...PHOTO_PARAMETERS, ...(isNewCity ? ['at', 'heading', 'pitch'] : [])])
      query.delete(name);
    if (isNewCity) query.set('city', city.name);
    if (mode !== 'free') query.set('mode', mode);
    if (hasCourses(mode)) query.set('course', String(course));
    this.namesPhoto = false;
    address.hash = this.fragment = fragment;
    history.replaceState(null, '', address);
  }
}

import { City } from '../city/city';
import { GENERATOR } from '../city/generate';
import { canonicalName } from '../city/name';
import type { Game, Outing } from '../game/game';
import type { ModeName } from '../game/modes/mode';
import { courseKey, type Run } from '../game/run';
import type { SettingsStore } from '../storage/settings-store';
import { Address } from './address';
import { dailyRace } from './city-names';
import type { Notices } from './notices';

const REBUILT = {
  older:
    'The city has been rebuilt since that run was flown. Its ghost may pass through walls, and its result is not compared with yours.',
  newer:
    'That run was flown in a newer Cubewing, which has rebuilt the city. Reload to update the game, or its ghost may pass through walls.',
} as const;

/** Chooses what is played, and keeps the address bar naming it, so that a reload or a copied address comes back to it. */
export class Lobby {
  private readonly address = new Address();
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
    this.choose({ mode, challenge }, challenge && this.address.fragment);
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
    const isChallengeOver = this.address.fragment !== '' && !outing.challenge && !this.beforeSchool;
    if (isChallengeOver || (this.address.namesPhoto && !photo)) this.address.write(this.game.outing, '');
  }

  /** A link's start belongs to its own city. */
  private inCity(name: string): Partial<Outing> {
    return canonicalName(name) === canonicalName(this.game.city.name) ? {} : { city: new City(name), wish: {} };
  }

  private choose(changes: Partial<Outing>, fragment = ''): void {
    this.beforeSchool = undefined;
    this.game.choose(changes, this.store.current);
    this.address.write(this.game.outing, fragment, changes.city !== undefined);
  }
}

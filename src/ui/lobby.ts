import { City } from '../city/city';
import { GENERATOR } from '../city/generate';
import { canonicalName } from '../city/name';
import type { Game, Outing } from '../game/game';
import type { ModeName } from '../game/modes/mode';
import { courseKey, type Run, rulesFor } from '../game/run';
import type { SettingsStore } from '../storage/settings-store';
import { Address, type Source } from './address';
import { dailyRace } from './city-names';
import type { Notices } from './notices';

function whyUnranked(run: Run): string {
  if (run.generator > GENERATOR || run.rules > rulesFor(run))
    return 'That run was flown in a newer Cubewing, so its result is not compared with yours, and its ghost may pass through walls. Reload to update the game.';
  if (run.generator === GENERATOR && run.rules < rulesFor(run))
    return 'That run was scored under earlier rules. You can fly beside its ghost, but its result is not compared with yours.';
  return 'The city has been rebuilt since that run was flown. Its ghost may pass through walls, and its result is not compared with yours.';
}

/** Chooses what is played, and keeps the address bar naming it, so that a reload or a copied address comes back to it. */
export class Lobby {
  private readonly address = new Address();
  private beforeSchool?: Outing;
  private lastNamed?: City;

  constructor(
    private readonly game: Game,
    private readonly store: SettingsStore,
    private readonly notices: Notices,
  ) {}

  /** The challenge came from a file, so it may be the player's own run. */
  get isFromFile(): boolean {
    return this.address.source?.file !== undefined;
  }

  /** The same one twice running, since a city keeps the courses that were planned in it. */
  readonly cityNamed = (name: string): City => {
    const isNamed = (city?: City): boolean => city !== undefined && canonicalName(city.name) === canonicalName(name);
    this.lastNamed = [this.game.city, this.lastNamed].find(isNamed) ?? new City(name);
    return this.lastNamed;
  };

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
    this.choose({ mode, challenge }, challenge && this.address.source);
  }

  goToTitle(): void {
    const { mode, challenge } = this.game.outing;
    if (mode === 'school') this.leaveSchool();
    else this.game.choose({ challenge });
  }

  /** Sets up the run's own course, with the run to beat. */
  takeOn(run: Run, source?: Source): void {
    this.store.borrow({ craft: run.craft });
    this.choose({ ...this.inCity(run.city), mode: run.mode, course: run.course, challenge: run }, source);
    if (!this.game.contest?.isComparable) this.notices.add(whyUnranked(run));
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
    const isChallengeOver = this.address.source !== undefined && !outing.challenge && !this.beforeSchool;
    if (isChallengeOver || (this.address.namesPhoto && !photo)) this.address.write(this.game.outing);
  }

  /** A link's start belongs to its own city. */
  private inCity(name: string): Partial<Outing> {
    const city = this.cityNamed(name);
    return city === this.game.city ? {} : { city, wish: {} };
  }

  private choose(changes: Partial<Outing>, source?: Source): void {
    this.beforeSchool = undefined;
    this.game.choose(changes, this.store.current);
    this.address.write(this.game.outing, source, changes.city !== undefined);
  }
}

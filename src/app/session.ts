import { Attempt } from '../challenges/attempt';
import { DEFAULT_KIND, kindOf } from '../challenges/catalogue';
import { courseKey, isSameEntry, type Run } from '../challenges/run';
import { craftNamed } from '../crafts/catalogue';
import type { Controls } from '../flight/controls';
import type { Records } from '../storage/records';
import type { SettingsStore } from '../storage/settings-store';
import { City } from '../world/city';
import { canonicalName } from '../world/name';
import { type Choice, entryOf, type Friend, kindIn } from './choice';

/** The one owner of what is chosen, and of the attempt at it. */
export class Session {
  choice: Choice;
  friend?: Friend;
  attempt: Attempt;
  /** A mode that is flown in place of the chosen one, until it is left. */
  private detour?: string;
  private lastNamed?: City;

  constructor(
    choice: Choice,
    private readonly store: Pick<SettingsStore, 'current'>,
    private readonly records: Pick<Records, 'bestOn' | 'add'>,
  ) {
    this.choice = choice;
    this.attempt = this.newAttempt();
    this.recallRecord();
  }

  get isFriendChosen(): boolean {
    return this.friend !== undefined && isSameEntry(this.friend.run, entryOf(this.choice));
  }

  /** The same one twice running, since a city keeps the courses that were planned in it. */
  readonly cityNamed = (name: string): City => {
    const isNamed = (city?: City): boolean => city !== undefined && canonicalName(city.name) === canonicalName(name);
    this.lastNamed = [this.choice.city, this.lastNamed].find(isNamed) ?? new City(name);
    return this.lastNamed;
  };

  /** Sets up a new attempt. A link's place belongs to its own city, and an old record to its own course. */
  choose(changes: Partial<Choice>): void {
    const { city, place } = this.choice;
    const isSameCity = (changes.city ?? city) === city;
    this.choice = { ...this.choice, place: isSameCity ? place : {}, oldRecord: undefined, ...changes };
    this.restart();
  }

  /** Chooses the course that a run was flown on. */
  chooseCourseOf({ city, mode, craft, course }: Run, oldRecord?: Run): void {
    this.detour = undefined;
    this.choose({ city: this.cityNamed(city), mode, craft: craftNamed(craft), course, oldRecord });
  }

  /** A record flies as the ghost by itself, unless its course or its rules have changed. */
  revisit(record: Run): void {
    this.chooseCourseOf(record);
    if (this.attempt.key !== courseKey(record)) this.chooseCourseOf(record, record);
  }

  takeOn(friend: Friend): void {
    this.friend = friend;
    this.chooseCourseOf(friend.run);
  }

  /** Holds a friend's run, and leaves the choice as it is. */
  keepWaiting(friend: Friend): void {
    this.friend = friend;
  }

  dismissFriend(): void {
    this.friend = undefined;
  }

  startDetour(mode: string): void {
    this.detour = mode;
    this.restart();
  }

  /** Gives up the attempt, and sets up a new one at what is chosen. */
  leave(): void {
    this.detour = undefined;
    // Only a link can have chosen a detour, and there is nothing before it to go back to.
    if (kindIn(this.choice).isDetour) this.choose({ mode: DEFAULT_KIND.mode });
    else this.restart();
  }

  restart(): void {
    const before = this.attempt;
    const attempt = this.newAttempt();
    this.attempt = attempt;
    // The ghost must not blink while storage is asked again.
    if (attempt.key === before.key) attempt.rivals.setBest(before.rivals.best);
    if (isSameEntry({ ...before.entry, craft: attempt.entry.craft }, attempt.entry)) attempt.waypoint = before.waypoint;
    this.recallRecord();
  }

  /** Flies on, and offers a finished run to the records. */
  advance(seconds: number, controls: Controls): void {
    const { attempt } = this;
    const wasOver = attempt.isOver;
    attempt.advance(seconds, controls);
    const { run, challenge, rivals } = attempt;
    if (wasOver || !run?.result || !challenge.medals) return;
    void this.records.add(run).then((met) => met && rivals.setBest(met));
  }

  /** Asks storage for the record on this course, which may have changed. */
  recallRecord(): void {
    const { attempt } = this;
    if (!attempt.kind.contest) return;
    void this.records.bestOn(attempt.key).then((best) => attempt.isOver || attempt.rivals.setBest(best));
  }

  private newAttempt(): Attempt {
    const { choice, detour } = this;
    const kind = kindOf({ mode: detour ?? choice.mode, craft: choice.craft.name });
    const given = choice.oldRecord ?? (this.isFriendChosen ? this.friend?.run : undefined);
    const attempt = new Attempt(kind, { ...choice, rival: detour ? undefined : given }, this.store.current);
    attempt.show(0);
    return attempt;
  }
}

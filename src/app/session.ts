import { Attempt } from '../challenges/attempt';
import { DEFAULT_KIND, isRanked } from '../challenges/catalogue';
import { CAREER_MODE } from '../challenges/modes';
import { type Entry, isSameEntry, type Run } from '../challenges/run';
import { craftNamed } from '../crafts/catalogue';
import type { Controls } from '../flight/controls';
import type { Records } from '../storage/records';
import type { SettingsStore } from '../storage/settings-store';
import { City } from '../world/city';
import { type Destination, isSameDestination } from '../world/lands';
import { type Choice, destinationOf, entryOf, type Friend, kindIn, orderOf, stageIn } from './choice';
import type { Preparer } from './planning/preparer';

/** The one owner of what is chosen, and of the attempt at it. */
export class Session {
  choice: Choice;
  /** The same, or during a stage what was chosen before it. */
  own: Choice;
  friend?: Friend;
  /** While the choice is being prepared, this is not ready, and the picture goes on with the last one that was. */
  attempt: Attempt;
  shown: Attempt;
  /** Until there is one, each attempt is set up at once. */
  private preparer?: Preparer;
  /** A mode that is flown in place of the chosen one, until it is left. */
  private detour?: Pick<Choice, 'mode' | 'course'>;
  private lastNamed?: City;

  /** `home` is the player's own place, where the first choice has only a link's default. */
  constructor(
    choice: Choice,
    private readonly store: Pick<SettingsStore, 'current'>,
    private readonly records: Pick<Records, 'bestOn' | 'add'>,
    private home?: Destination,
  ) {
    this.choice = this.own = choice;
    if (choice.mode === CAREER_MODE) {
      this.own = { ...choice, mode: DEFAULT_KIND.mode };
      this.enterStage(choice);
    }
    this.attempt = this.shown = this.newAttempt(true);
    this.recallRecord();
  }

  get isPreparing(): boolean {
    return !this.attempt.isReady || this.preparer?.isBusy === true;
  }

  prepareWith(preparer: Preparer): void {
    this.preparer = preparer;
    preparer.noteReady(this.choice.city, orderOf(this.flight));
  }

  /** Gets a contest ready without choosing it, so that to choose it, to watch it or to rank a run on it is quick. */
  readonly prepare = async (contest: Entry, isWanted = (): boolean => true): Promise<void> => {
    const { city, land, mode, craft, course } = contest;
    const entry = { city, land, mode, craft, course };
    await this.preparer?.prepare(this.cityAt(entry), { entry, start: 'air', place: {} }, isWanted);
  };

  /** The run to fly against. A friend's that is ranked flies whenever its course is the chosen one. */
  get rival(): Run | undefined {
    const { choice } = this;
    const run = this.friend?.run;
    const isHere = run && isSameEntry(run, entryOf(choice)) && isRanked(run, choice.city);
    return choice.unranked ?? (isHere ? run : undefined);
  }

  /** The same one twice running, since a city keeps the courses that were planned in it. */
  readonly cityAt = (destination: Destination): City => {
    const isThere = (city?: City): boolean => city !== undefined && isSameDestination(destinationOf(city), destination);
    this.lastNamed =
      [this.choice.city, this.own.city, this.lastNamed].find(isThere) ?? new City(destination.city, destination.land);
    return this.lastNamed;
  };

  /**
   * Sets up a new attempt. A link's place belongs to its own city, and an unranked run to its own course. A stage has one
   * city and one craft, so any other choice leaves it.
   */
  choose(changes: Partial<Choice>): void {
    const { city, place } = this.own;
    if (changes.mode === CAREER_MODE) this.enterStage(changes);
    else {
      const kept = { ...this.own, place: (changes.city ?? city) === city ? place : {} };
      this.choice = this.own = { ...kept, unranked: undefined, isAsked: true, ...changes };
      this.home = undefined;
    }
    // A detour goes on in another craft, and ends with any other choice.
    if (Object.keys(changes).some((name) => name !== 'craft')) this.detour = undefined;
    this.restart();
  }

  /** Gives a way back to what is chosen now. */
  mark(): () => void {
    const { choice, own } = this;
    return () => {
      if (choice === this.choice) return;
      Object.assign(this, { choice, own });
      this.restart();
    };
  }

  /** What is flown has been asked for, though nothing was changed. */
  noteFlown(): void {
    if (!this.choice.isAsked && !this.detour) this.choice = this.own = { ...this.own, isAsked: true };
  }

  /** Gives back the player's own city and craft. */
  leaveStage(): void {
    if (this.choice !== this.own) this.leave();
  }

  /** Chooses the course that a run was flown on. */
  goTo(run: Run): void {
    const { mode, course } = run;
    const city = this.cityAt(run);
    const unranked = isRanked(run, city) ? undefined : run;
    if (mode === CAREER_MODE) this.choose({ mode, stage: course, unranked });
    else this.choose({ city, mode, course, craft: craftNamed(run.craft), unranked });
  }

  /** Holds a friend's run, or none, and leaves the chosen course as it is. */
  setFriend(friend: Friend | undefined): void {
    this.friend = friend;
  }

  /** Its craft stays chosen afterwards, but that asks for no flight, so the title goes on offering the career. */
  startDetour(mode: string, course = 1, craft = this.own.craft): void {
    this.leaveStage();
    if (craft !== this.own.craft) this.choice = this.own = { ...this.own, craft, unranked: undefined };
    // Where a link has chosen that mode, the address goes on following it.
    if (mode === this.choice.mode) this.choice = this.own = { ...this.own, course };
    this.detour = { mode, course };
    this.restart();
  }

  leaveDetour(): void {
    this.detour = undefined;
    this.restart();
  }

  /** Gives up the attempt, and sets up a new one at what is chosen. */
  leave(): void {
    if (this.choice !== this.own) this.choice = this.own = { ...this.own, isAsked: false };
    // Only a link can have chosen a detour, and there is nothing before it to go back to.
    if (kindIn(this.choice).isDetour) this.choose({ mode: DEFAULT_KIND.mode, isAsked: this.choice.isAsked });
    else this.leaveDetour();
  }

  restart(): void {
    const { preparer, flight } = this;
    const order = orderOf(flight);
    if (!preparer || preparer.isReady(flight.city, order)) {
      this.setUp();
      return;
    }
    const standIn = this.newAttempt(false);
    this.attempt = standIn;
    const isWanted = (): boolean => this.attempt === standIn;
    void preparer.prepare(flight.city, order, isWanted).then(() => isWanted() && this.setUp());
  }

  /** Flies on, and offers a finished run to the records. */
  advance(seconds: number, controls: Controls): void {
    const { attempt } = this;
    if (!attempt.isReady) return;
    const wasOver = attempt.isOver;
    attempt.advance(seconds, controls);
    const { run, challenge, rivals } = attempt;
    if (wasOver || !run?.result || !challenge.medals) return;
    void this.records.add(run).then((met) => met && rivals.setBest(met));
  }

  /** Asks storage for the record on this course, which may have changed. */
  recallRecord(): void {
    const { attempt } = this;
    if (!attempt.kind.contest || !attempt.isReady) return;
    void this.records.bestOn(attempt.key).then((best) => attempt.isOver || attempt.rivals.setBest(best));
  }

  private enterStage(changes: Partial<Choice>): void {
    if (this.home) this.own = { ...this.own, city: this.cityAt(this.home) };
    const choice = { ...this.own, unranked: undefined, ...changes, isAsked: true };
    const stage = stageIn(choice);
    if (stage) this.choice = { ...choice, city: this.cityAt(stage), craft: craftNamed(stage.craft), place: {} };
  }

  /** What is to be flown. */
  private get flight(): Choice {
    return { ...this.choice, ...this.detour };
  }

  private setUp(): void {
    const before = this.shown;
    const attempt = this.newAttempt(true);
    this.attempt = this.shown = attempt;
    // The ghost must not blink while storage is asked again.
    if (attempt.key === before.key) attempt.rivals.setBest(before.rivals.best);
    if (isSameEntry({ ...before.entry, craft: attempt.entry.craft }, attempt.entry)) attempt.waypoint = before.waypoint;
    this.recallRecord();
  }

  private newAttempt(isReady: boolean): Attempt {
    const { flight } = this;
    const rival = this.detour ? undefined : this.rival;
    const attempt = new Attempt(kindIn(flight), { ...flight, rival }, this.store.current, isReady);
    attempt.show(0);
    return attempt;
  }
}

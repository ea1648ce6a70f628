import { Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Attempt } from '../../challenges/attempt';
import { DEFAULT_KIND, kindOf } from '../../challenges/catalogue';
import { type Items, placeItems } from '../../challenges/free/items';
import type { RaceGate } from '../../challenges/free/race-gates';
import { RACE_MODE } from '../../challenges/modes';
import { raised } from '../../sim/start';
import type { Progress } from '../../storage/progress';
import type { SettingsStore } from '../../storage/settings-store';
import type { City } from '../../world/city';
import { type Destination, isSameDestination } from '../../world/lands';
import { type Choice, destinationOf } from '../choice';
import type { Send } from '../commands';
import type { Planner } from '../planning/planner';
import type { Flow } from '../screens/flow';
import type { Session } from '../session';
import { Finds } from './finds';
import { type News, Roam } from './roam';

export interface GuideParts {
  readonly session: Session;
  readonly flow: Flow;
  readonly store: SettingsStore;
  readonly progress: Progress;
  readonly planner: Planner;
}

/** In seconds. The gate bursts and is heard before the race takes its place. */
const BEFORE_THE_RACE = 0.5;
/** A flight goes on from so many metres past its gate and above it, and must last so many seconds with hands off. */
const RETURN = { past: 40, above: 30, seconds: 8 } as const;

/** The items of the city that was last flown in. They outlast its `City`, which is made anew after a look at others. */
let lastPlaced: { readonly at: Destination; readonly items: Items } | undefined;

/** A race that was begun at a gate, and the way back from it. */
interface Excursion {
  readonly city: City;
  readonly pose: AxisCamera;
  /** As it was last raced. */
  choice: Choice;
}

/** Follows each free flight, and takes the player into a race at its gate and out again. */
export class Guide {
  roam?: Roam;
  /** Of this frame. */
  news: readonly News[] = [];
  private readonly coming: News[] = [];
  private finds?: Finds;
  /** The last whose items were asked for. */
  private askedFor?: Finds;
  private excursion?: Excursion;
  private followed?: Attempt;

  constructor(
    private readonly parts: GuideParts,
    private readonly send: Send,
  ) {}

  /** For the present craft. */
  raceName({ course }: Pick<RaceGate, 'course'>): string {
    const { craft, city } = this.parts.session.choice;
    return kindOf({ mode: RACE_MODE, craft: craft.name }).courseName?.(course, city.land, craft) ?? `Course ${course}`;
  }

  /** The race that is being flown, or has just ended, was begun at a gate. */
  get hasWayBack(): boolean {
    return this.excursion !== undefined && this.parts.session.attempt.kind.mode === RACE_MODE;
  }

  goBack(): void {
    this.send('flyOn', DEFAULT_KIND.mode);
  }

  follow(isNoticed: boolean, dt: number): void {
    const { session, flow } = this.parts;
    const { attempt } = session;
    if (this.roam?.attempt !== (isNoticed ? attempt : undefined)) this.changeRoam(isNoticed ? attempt : undefined);
    this.news = this.coming.splice(0);
    this.followExcursion();
    const { roam } = this;
    if (!roam) return;
    const isFlying = flow.isUnderWay && dt > 0;
    const isOnMap = flow.stack.top.name === 'map';
    if ((isFlying || isOnMap) && this.askedFor !== roam.finds) void this.fetchItems(roam.finds);
    if (!isFlying) return;
    if (roam.finds.burst) roam.finds.burst.age += dt;
    const entered = roam.latest.gate;
    if (!entered) return;
    if (attempt.time - entered.time > BEFORE_THE_RACE) this.race(entered.gate);
    else if (this.news.some(({ type }) => type === 'gate'))
      void session.prepare({ ...attempt.entry, mode: RACE_MODE, course: entered.gate.course });
  }

  private async fetchItems(finds: Finds): Promise<void> {
    const { planner } = this.parts;
    const at = destinationOf(finds.city);
    this.askedFor = finds;
    if (!lastPlaced || !isSameDestination(lastPlaced.at, at)) {
      const items = planner.hasWorker && (await planner.ask({ task: 'items', destination: at, input: undefined }));
      lastPlaced = { at, items: items || placeItems(finds.city) };
    }
    finds.place(lastPlaced.items);
  }

  private changeRoam(attempt: Attempt | undefined): void {
    const { ledger } = this.parts.progress;
    if (this.roam) {
      this.roam.bank();
      this.roam.attempt.onlooker = this.roam.finds.burst = undefined;
    }
    this.roam = undefined;
    if (!attempt) return;
    if (this.finds?.city !== attempt.city) this.finds = new Finds(attempt.city, ledger);
    attempt.onlooker = this.roam = new Roam(attempt, this.finds, ledger, (news) => this.coming.push(news));
  }

  private race({ course, position, facing }: RaceGate): void {
    const { session } = this.parts;
    const { city, player } = session.attempt;
    const way = new Vector3(...facing);
    if (way.dot(player.motion.velocity) < 0) way.negate();
    const from = new Vector3(...position).addScaledVector(way, RETURN.past);
    from.y += RETURN.above;
    // The course comes first, so that only the one is planned.
    this.send('chooseCourse', course);
    this.send('chooseMode', RACE_MODE);
    this.send('restart');
    this.excursion = { city, pose: new AxisCamera().lookAt(from, way.add(from)), choice: session.choice };
  }

  /** The main menu is free flight's again, and its next flight goes on from the gate. */
  private followExcursion(): void {
    const { session, flow } = this.parts;
    const { excursion } = this;
    if (!excursion) return;
    if (session.choice.mode === RACE_MODE && session.choice.city === excursion.city) {
      if (flow.stack.find('flight')) excursion.choice = session.choice;
      if (flow.stack.top.name !== 'title') return;
      // Any other race that stands on the title was chosen by the player.
      if (session.choice === excursion.choice) this.send('chooseMode', DEFAULT_KIND.mode);
    }
    const { attempt } = session;
    if (!attempt.isReady) return;
    const { player, city, kind } = attempt;
    // A glider would have no height there.
    const isBack =
      kind === DEFAULT_KIND &&
      city === excursion.city &&
      session.choice.start === excursion.choice.start &&
      !player.craft.soars;
    if (isBack && attempt !== this.followed)
      player.placeSafely(raised(excursion.pose, city, player.physics), {}, RETURN.seconds);
    this.followed = attempt;
    if (!isBack || attempt.hasBegun) this.excursion = undefined;
  }
}

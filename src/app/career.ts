// How far the player has come, and what that opens. It is empty until the stages have been fetched.
import type { Attempt } from '../challenges/attempt';
import type { Chapter, Stage } from '../challenges/career/stage';
import { allStages } from '../challenges/catalogue';
import { type Medal, medalFor, medalOfRank, rankOf } from '../courses/medals';
import type { Ledger } from '../storage/ledger';

/** So many medals in a chapter open the next, or one on each stage that was not passed over. */
const MEDALS_TO_GO_ON = 4;
/** After so many tries with no medal, passing over is offered in flight and on the results too. */
const TRIES_UNTIL_STUCK = 3;

export interface ChapterStanding {
  readonly chapter: Chapter;
  readonly stages: readonly Stage[];
  /** Every chapter before it has been cleared. */
  readonly isReached: boolean;
  readonly isOpen: boolean;
  /** How many more medals in it would open the next. */
  readonly medalsNeeded: number;
}

/** What a medal that is better than the last has brought. */
export interface Gain {
  readonly opened?: Chapter;
  /** The career has just been finished, or has just come to have gold on every stage. */
  readonly feat?: 'finished' | 'gilded';
}

export function medalOf({ run, challenge: { medals } }: Readonly<Attempt>): Medal | undefined {
  return run && medals && medalFor(medals, run.result);
}

export class Career {
  /** By the attempt that was last followed. */
  gain?: Gain;
  private followed?: Readonly<Attempt>;
  private readonly tries = new Map<Stage, number>();

  constructor(private readonly ledger: Pick<Ledger, 'get' | 'raise'>) {}

  get chapters(): ChapterStanding[] {
    const all = allStages();
    let before: ChapterStanding | undefined;
    return [...new Set(all.map(({ chapter }) => chapter))].map((chapter) => {
      const stages = all.filter((stage) => stage.chapter === chapter);
      const won = stages.filter((stage) => this.medalOn(stage)).length;
      const asked = stages.filter((stage) => !this.isPassedOver(stage)).length;
      const medalsNeeded = Math.max(0, Math.min(MEDALS_TO_GO_ON, asked) - won);
      const isLedTo = !before?.medalsNeeded;
      // A link opens any stage, and a medal that was won that way opens its chapter.
      const isOpen = isLedTo || won > 0;
      before = { chapter, stages, isOpen, medalsNeeded, isReached: isLedTo && before?.isReached !== false };
      return before;
    });
  }

  /** Where Continue leads: on from the furthest medal. Nothing, once every stage has gold. */
  get next(): Stage | undefined {
    const furthest = this.stagesInReach().findLast((stage) => this.medalOn(stage));
    return this.after(furthest) ?? this.after(undefined);
  }

  medalOn({ number }: Stage): Medal | undefined {
    return medalOfRank(this.ledger.get(`stage/${number}`));
  }

  /** A medal undoes it. */
  isPassedOver(stage: Stage): boolean {
    return this.ledger.get(`passed/${stage.number}`) > 0 && !this.medalOn(stage);
  }

  isStuckOn(stage: Stage): boolean {
    return (this.tries.get(stage) ?? 0) >= TRIES_UNTIL_STUCK && !this.medalOn(stage);
  }

  /** The next stage in reach that has no medal and was not passed over. After those come the rest that have no gold. */
  after(stage: Stage | undefined): Stage | undefined {
    const others = this.stagesInReach(stage).filter((each) => each !== stage);
    const isLater = ({ number }: Stage): boolean => number > (stage?.number ?? 0);
    const inTurn = [...others.filter(isLater), ...others.filter((each) => !isLater(each))];
    const wanted = inTurn.filter((each) => !this.isPassedOver(each));
    return (
      wanted.find((each) => !this.medalOn(each)) ?? [...wanted, ...inTurn].find((each) => this.medalOn(each) !== 'gold')
    );
  }

  passOver({ number }: Stage): void {
    void this.ledger.raise(`passed/${number}`);
  }

  /** Counts the tries, and keeps the medal of an attempt that has just won one. */
  follow(attempt: Readonly<Attempt>): void {
    const { stage, hasBegun } = attempt;
    if (attempt !== this.followed) this.gain = undefined;
    if (!stage || !hasBegun) return;
    if (attempt !== this.followed) this.tries.set(stage, (this.tries.get(stage) ?? 0) + 1);
    this.followed = attempt;
    const medal = medalOf(attempt);
    const name = `stage/${stage.number}`;
    if (!medal || rankOf(medal) <= this.ledger.get(name)) return;
    const { chapters, feat } = this;
    void this.ledger.raise(name, rankOf(medal));
    this.gain = {
      opened: this.chapters.findLast(({ isOpen }, i) => isOpen && !chapters[i].isOpen)?.chapter,
      feat: this.feat === feat ? undefined : this.feat,
    };
  }

  private get feat(): Gain['feat'] {
    if (this.chapters.some(({ medalsNeeded }) => medalsNeeded > 0)) return undefined;
    if (!this.next) return 'gilded';
    // The last chapter opens no other, so it ends with its last stage.
    const [last] = allStages().slice(-1);
    return this.medalOn(last) || this.isPassedOver(last) ? 'finished' : undefined;
  }

  /** A medal from a link to a far chapter must not lead the player past the ones between, unless they are there now. */
  private stagesInReach(here?: Stage): Stage[] {
    return this.chapters.flatMap(({ chapter, stages, isReached }, i, all) => {
      const isNear =
        here && (chapter === here.chapter || (all[i - 1]?.chapter === here.chapter && !all[i - 1].medalsNeeded));
      return isReached || isNear ? stages : [];
    });
  }
}

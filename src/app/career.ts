// How far the player has come, and what that opens. It is empty until the stages have been fetched.
import type { Attempt } from '../challenges/attempt';
import type { Chapter, Stage } from '../challenges/career/stage';
import { allStages } from '../challenges/catalogue';
import { type Medal, medalFor, medalOfRank, rankOf } from '../courses/medals';
import type { Ledger } from '../storage/ledger';

/** So many medals in a chapter open the next, or one on each stage that was not passed over, but at least one. */
const MEDALS_TO_GO_ON = 4;

export interface ChapterStanding {
  readonly chapter: Chapter;
  readonly stages: readonly Stage[];
  readonly isOpen: boolean;
  /** How many more medals in it would open the next. */
  readonly medalsNeeded: number;
}

export class Career {
  constructor(private readonly ledger: Pick<Ledger, 'get' | 'raise'>) {}

  get chapters(): ChapterStanding[] {
    const all = allStages();
    let isOpened = true;
    return [...new Set(all.map(({ chapter }) => chapter))].map((chapter) => {
      const stages = all.filter((stage) => stage.chapter === chapter);
      const won = stages.filter((stage) => this.medalOn(stage)).length;
      const asked = stages.filter((stage) => !this.isPassedOver(stage)).length;
      const medalsNeeded = Math.max(0, Math.max(1, Math.min(MEDALS_TO_GO_ON, asked)) - won);
      // A link opens any stage, and a medal that was won that way opens its chapter.
      const isOpen = isOpened || won > 0;
      isOpened = medalsNeeded === 0;
      return { chapter, stages, isOpen, medalsNeeded };
    });
  }

  /** Where Continue leads. Nothing, once every stage has gold. */
  get next(): Stage | undefined {
    return this.after(undefined);
  }

  medalOn({ number }: Stage): Medal | undefined {
    return medalOfRank(this.ledger.get(`stage/${number}`));
  }

  /** A medal undoes it. */
  isPassedOver(stage: Stage): boolean {
    return this.ledger.get(`passed/${stage.number}`) > 0 && !this.medalOn(stage);
  }

  /** The next open stage that has no medal and was not passed over. After those come the rest that have no gold. */
  after(stage: Stage | undefined): Stage | undefined {
    const open = this.chapters.flatMap(({ stages, isOpen }) => (isOpen ? stages : []));
    const others = open.filter((each) => each !== stage);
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

  /** Keeps the medal of an attempt that has just won one. */
  follow({ stage, run, challenge: { medals } }: Readonly<Attempt>): void {
    const medal = stage && run && medals && medalFor(medals, run.result);
    if (medal && rankOf(medal) > this.ledger.get(`stage/${stage.number}`))
      void this.ledger.raise(`stage/${stage.number}`, rankOf(medal));
  }
}

// Takes a stage's craft through its rings, with coaching, and with fines that fall due at the next ring.
import type { Course } from '../../../courses/course';
import { floats } from '../../../crafts/scheme';
import type { City } from '../../../world/city';
import type { Arena, Referee } from '../../challenge';
import { GateRun } from '../../gate-run';
import type { NearMiss } from '../../near-miss';
import { wordsFor } from '../../race/race';
import type { Phrase, Status } from '../../status';
import type { Objectives } from '../stage';
import { asPenalty } from './rules';

/**
 * A flyer that is put back faces the next ring, so one held key would be carried to a medal. After the `free` ones, each
 * miss or crash adds so many seconds.
 */
const PUT_BACK = { free: 3, price: 10 } as const;
const WARNING: Phrase = [`From here, each miss or crash adds ${PUT_BACK.price} s`];

type Cause = 'Passed wide' | 'Put back too often' | 'Over the ceiling';

export class StageRun implements Referee {
  private readonly run: GateRun;
  /** In seconds. */
  private readonly owed = new Map<Cause, number>();
  private readonly paid = new Map<Cause, number>();
  /** How many of the faults are free, or have been paid for. */
  private settled: number = PUT_BACK.free;

  constructor(
    course: Course,
    private readonly arena: Arena,
    city: City,
    private readonly objective: Objectives['race'],
  ) {
    this.run = new GateRun(course, arena, city, (share, miss) => this.pass(share, miss));
  }

  get status(): Status {
    const { run, arena, objective, paid } = this;
    const isWarned = this.chargesFaults && arena.faults[PUT_BACK.free - 1] === run.next;
    const phrase = isWarned ? WARNING : objective.coaching?.[run.next];
    const summary = [...paid].map(([cause, seconds]) => `${cause}: +${seconds.toFixed(1)} s`).join(' · ');
    return { ...run.status, advice: phrase && { phrase }, summary };
  }

  get help(): Referee['help'] {
    return this.run.help;
  }

  judge(): void {
    this.run.judge();
  }

  backTo(passed: number): void {
    this.run.backTo(passed);
  }

  fine(cause: Cause, seconds: number): void {
    this.owed.set(cause, (this.owed.get(cause) ?? 0) + seconds);
  }

  /** One key wins no medal in another craft, and their beginners crash often. */
  private get chargesFaults(): boolean {
    return floats(this.arena.player.craft.scheme) && !this.objective.isWelcome;
  }

  private pass(share: number, miss?: NearMiss): void {
    const { arena, owed, paid } = this;
    const unsettled = Math.max(0, arena.faults.length - this.settled);
    this.settled += unsettled;
    if (this.chargesFaults) this.fine('Put back too often', PUT_BACK.price * unsettled);
    this.fine('Passed wide', miss?.seconds ?? 0);
    const due = [...owed]
      .map(([cause, seconds]) => [cause, asPenalty(seconds)] as const)
      .filter(([, each]) => each > 0);
    owed.clear();
    for (const [cause, seconds] of due) paid.set(cause, (paid.get(cause) ?? 0) + seconds);
    const total = asPenalty(due.reduce((sum, [, seconds]) => sum + seconds, 0));
    const [cause] = due.find(([cause]) => cause !== 'Passed wide') ?? [];
    arena.split(share, cause ? `${cause}: +${total.toFixed(1)} s` : miss && wordsFor(miss), total);
  }
}

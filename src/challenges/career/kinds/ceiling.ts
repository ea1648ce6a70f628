// A race through a few far rings, by any way that stays under a ceiling.
import { STEP } from '../../../core/constants';
import type { Course } from '../../../courses/course';
import { scaleOf } from '../../../courses/handling';
import type { City } from '../../../world/city';
import type { Arena, Challenge, Referee } from '../../challenge';
import { GateRun } from '../../gate-run';
import { RINGS, wordsFor } from '../../race/race';
import type { Gauge, Status } from '../../status';
import type { Objective } from '../stage';
import { raceOn, writtenCourse } from './race';
import { asPenalty, type StageRules } from './rules';

/** Each second above it adds so many at the next ring. After the second figure, without a break, the stage is lost. */
export const OVER = { price: 3, longest: 10 } as const;
/** In metres under it, by the craft's scale: the gauge begins to fill, and then warns. */
const NEAR = { empty: 40, warning: 8 } as const;

class CeilingReferee implements Referee {
  private readonly run: GateRun;
  /** In seconds above it: in all, since the last ring, and without a break. */
  private readonly over = { all: 0, unpaid: 0, now: 0 };

  constructor(
    course: Course,
    private readonly arena: Arena,
    city: City,
    private readonly objective: Objective<'ceiling'>,
  ) {
    this.run = new GateRun(course, arena, city, (share, miss) => {
      const owed = asPenalty(OVER.price * this.over.unpaid);
      const words = owed > 0 ? `Over the ceiling: +${owed.toFixed(1)} s` : miss && wordsFor(miss);
      this.over.unpaid = 0;
      arena.split(share, words, asPenalty(owed + (miss?.seconds ?? 0)));
    });
  }

  get status(): Status {
    const { target, markers } = this.run.status;
    const { all } = this.over;
    const phrase = this.objective.coaching?.[this.run.next];
    return {
      target,
      markers: markers && { ...markers, guide: [] },
      gauge: this.gauge,
      advice: phrase && { phrase },
      summary:
        all > 0
          ? `${all.toFixed(1)} s over the ceiling cost ${(OVER.price * all).toFixed(1)} s`
          : 'Under the ceiling all the way',
    };
  }

  judge(): void {
    const { arena, over } = this;
    const isOver = this.room < 0 && !arena.player.wreck;
    if (isOver && over.now === 0) arena.call('fault', 'Too high');
    over.now = isOver ? over.now + STEP : 0;
    over.all += isOver ? STEP : 0;
    over.unpaid += isOver ? STEP : 0;
    if (over.now > OVER.longest) arena.fail('Too high for too long');
    else this.run.judge();
  }

  private get room(): number {
    return this.objective.ceiling - this.arena.player.motion.pose.position.y;
  }

  private get gauge(): Gauge {
    const { room } = this;
    const scaled = room / scaleOf(this.arena.player.craft);
    if (room < 0) return { label: ['Get down ', { metres: Math.ceil(-room) }], share: 1, mood: 'bad' };
    return {
      label: ['Ceiling ', { metres: room }, ' above'],
      share: Math.max(0, 1 - scaled / NEAR.empty),
      mood: scaled < NEAR.warning ? 'fair' : 'good',
    };
  }
}

export function ceiling(objective: Objective<'ceiling'>): StageRules {
  return {
    label: 'Under the ceiling',
    measure: 'seconds',
    props: { ceiling: objective.ceiling },
    gates: { ...RINGS, plan: (city, craft) => writtenCourse(objective, city, craft, true).gates },
    plan({ city, craft }, medals): Challenge {
      const course = writtenCourse(objective, city, craft, true);
      return { ...raceOn(course, medals), referee: (arena) => new CeilingReferee(course, arena, city, objective) };
    },
  };
}

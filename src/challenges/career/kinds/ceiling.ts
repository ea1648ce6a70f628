// A race through a few far rings, by any way that stays under a ceiling.
import { STEP } from '../../../core/constants';
import type { Course } from '../../../courses/course';
import { scaleOf } from '../../../courses/handling';
import type { City } from '../../../world/city';
import type { Arena, Challenge, Referee } from '../../challenge';
import { RINGS } from '../../race/race';
import type { Gauge, Phrase, Status } from '../../status';
import type { Objective } from '../stage';
import { raceOn, writtenCourse } from './race';
import type { StageRules } from './rules';
import { StageRun } from './stage-run';

/** Each second above it adds so many at the next ring. After the second figure, without a break, the stage is lost. */
const OVER = { price: 3, longest: 10 } as const;
/** In metres under it, by the craft's scale: the gauge begins to fill, and then warns. */
const NEAR = { empty: 40, warning: 8 } as const;
const TASK: Phrase = ['Fly through the rings, and stay under the net'];
const TOO_HIGH = `Get back under the net within ${OVER.longest} seconds`;

class CeilingReferee implements Referee {
  private readonly run: StageRun;
  /** Without a break. */
  private secondsOver = 0;

  constructor(
    course: Course,
    private readonly arena: Arena,
    city: City,
    private readonly objective: Objective<'ceiling'>,
  ) {
    this.run = new StageRun(course, arena, city, { coaching: { 0: TASK }, ...objective });
  }

  get status(): Status {
    const { status } = this.run;
    const { markers, summary } = status;
    return {
      ...status,
      markers: markers && { ...markers, guide: [] },
      gauge: this.gauge,
      summary: this.secondsOver > OVER.longest ? TOO_HIGH : summary || 'Under the ceiling all the way',
    };
  }

  judge(): void {
    const { arena, run } = this;
    const isOver = this.room < 0 && !arena.player.wreck;
    if (isOver && this.secondsOver === 0) arena.call('fault', 'Too high');
    this.secondsOver = isOver ? this.secondsOver + STEP : 0;
    if (isOver) run.fine('Over the ceiling', OVER.price * STEP);
    if (this.secondsOver > OVER.longest) arena.fail('Too high for too long');
    else run.judge();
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
    gates: { ...RINGS, plan: (city, craft) => writtenCourse(objective, city, craft).gates },
    plan({ city, craft }, medals): Challenge {
      const course = writtenCourse(objective, city, craft);
      return { ...raceOn(course, medals), referee: (arena) => new CeilingReferee(course, arena, city, objective) };
    },
  };
}

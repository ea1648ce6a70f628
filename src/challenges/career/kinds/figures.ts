// An aerobatic programme: a figure at each ring, recognised and graded.
import type { Vector3 } from 'three';
import { type Gate, gateAt } from '../../../courses/gates';
import { scaleOf } from '../../../courses/handling';
import type { ActorEvent } from '../../../sim/actor';
import { type FigureFlaw, type FigureName, FigureWatch, type FlownFigure } from '../../../sim/aerobatics';
import { raised } from '../../../sim/start';
import type { City } from '../../../world/city';
import type { Arena, Challenge, Referee } from '../../challenge';
import { markersFrom, type Phrase, type Status } from '../../status';
import type { Objective } from '../stage';
import { FULL_MARKS, merit, poseOf, type StageRules, vectorOf } from './rules';

// Every length here shrinks by the craft's scale.

/** In metres from its ring, where a figure begins. Beyond the second it does not count, and there it keeps `least`. */
const PLACING = { good: 130, bad: 450, least: 0.5 } as const;
const RING = 26;
/** In metres: how far before its ring a craft is put back after a crash. */
const RUN_UP = 400;
/** What a crash takes off the next figure. */
const CRASH_SHARE = 0.25;

const [UP, SIDEWAYS] = [{ control: 'noseUp' }, { control: 'sideways' }] as const;
const HOW: Record<FigureName, Phrase> = {
  loop: ['pull ', UP, ' all the way round'],
  roll: ['raise the nose a little, then roll ', SIDEWAYS, ' all the way round'],
  Immelmann: ['pull ', UP, ' over the top, then roll ', SIDEWAYS, ' upright'],
  'split-S': ['roll ', SIDEWAYS, ' upside down, then pull ', UP, ' through'],
  'half Cuban': ['pull ', UP, ' over the top into a dive, roll ', SIDEWAYS, ' upright and pull out'],
  hammerhead: ['climb straight up, and as it slows kick the rudder ', { control: 'yaw' }],
  'inverted pass': [
    'roll ',
    SIDEWAYS,
    ' upside down, push ',
    { control: 'noseDown' },
    ' for three seconds, and roll back',
  ],
};
const NO_ASSIST: Phrase = [
  'No assist and no mouse here: pull ',
  UP,
  ', push ',
  { control: 'noseDown' },
  ' and roll ',
  SIDEWAYS,
];
const TO_RETRY = 'Begin a figure at its ring, and end it level and upright';
/** In radians of pitch and of bank. Within it, no figure is under way. */
const LEVEL = 0.5;
const FLAWS: Record<FigureFlaw, string> = {
  heading: 'off heading',
  high: 'ended high',
  low: 'ended low',
  crooked: 'crooked',
  wings: 'wings not level',
};

const titled = (name: FigureName): string => name[0].toUpperCase() + name.slice(1);

class FiguresReferee implements Referee {
  /** No assist will roll a craft over. */
  readonly assist = 'off';
  private readonly grades: number[] = [];
  private readonly rings: Gate[];
  private readonly scale: number;
  private watch: FigureWatch;
  private kept = 1;
  private gradedAt = -Infinity;

  constructor(
    private readonly objective: Objective<'figures'>,
    private readonly arena: Arena,
    city: City,
  ) {
    const { player } = arena;
    this.scale = scaleOf(player.craft);
    this.watch = new FigureWatch(this.scale);
    const poses = objective.figures.map(({ at }) => poseOf(at));
    this.rings = poses.map(({ position, n }) => gateAt(position, n.clone().negate(), RING * this.scale));
    player.recovery.isAtSpeed = true;
    player.recovery.resume = (): void => {
      const pose = poses[this.grades.length].clone().dolly(-RUN_UP * this.scale);
      player.placeSafely(raised(pose, city, player.physics));
    };
  }

  get status(): Status {
    const {
      objective: { figures, seconds },
      arena,
      grades,
      rings,
    } = this;
    const summary = grades.map((grade, i) => `${titled(figures[i].name)} ${Math.round(grade)}`).join(' · ') || TO_RETRY;
    const next = figures[grades.length];
    if (!next) return { summary, score: { points: this.points, secondsLeft: seconds - arena.elapsed } };
    const target = vectorOf(next.at);
    const passed = grades.length > 0 ? { age: arena.time - this.gradedAt, isWide: false } : undefined;
    return {
      summary,
      target,
      markers: markersFrom('ring', rings, grades.length, passed),
      score: {
        points: this.points,
        secondsLeft: seconds - arena.elapsed,
        note: `Figure ${grades.length + 1} of ${figures.length}`,
      },
      advice: { phrase: this.adviceOn(next.name, target) },
    };
  }

  judge(events: readonly ActorEvent['type'][]): void {
    const { arena, grades, objective } = this;
    if (events.includes('placed')) this.watch = new FigureWatch(this.scale);
    if (events.includes('crash')) this.kept *= 1 - CRASH_SHARE;
    const flown = arena.player.wreck ? undefined : this.watch.step(arena.player.motion);
    if (flown) this.grade(flown);
    const isLate = arena.elapsed >= objective.seconds;
    if (isLate && grades.length === 0) arena.fail('No figure flown');
    else if (isLate || grades.length === objective.figures.length) arena.finish(Math.floor(this.points));
  }

  private get points(): number {
    return (FULL_MARKS * this.grades.reduce((sum, grade) => sum + grade, 0)) / 100 / this.objective.figures.length;
  }

  private adviceOn(name: FigureName, ring: Vector3): Phrase {
    const { elapsed, player } = this.arena;
    const { pose, velocity } = player.motion;
    if (elapsed === 0) return NO_ASSIST;
    const way = ring.clone().sub(pose.position);
    const isLevel = Math.abs(pose.pitch) < LEVEL && Math.abs(pose.bank) < LEVEL;
    if (isLevel && way.length() > PLACING.bad * this.scale && way.dot(velocity) < 0)
      return [`Turn back to the ring for the ${name}`];
    return [`${titled(name)} at the ring: `, ...HOW[name]];
  }

  private grade({ name, from, grade, flaw }: FlownFigure): void {
    const { arena } = this;
    const wanted = this.objective.figures[this.grades.length];
    const away = from.distanceTo(poseOf(wanted.at).position) / this.scale;
    if (name !== wanted.name) arena.call('fault', `${titled(name)}, but the next is the ${wanted.name}`);
    else if (away > PLACING.bad) arena.call('fault', 'Too far from the ring');
    else {
      const placed = PLACING.least + (1 - PLACING.least) * merit(away, PLACING);
      const mark = grade * placed * this.kept;
      const note = 100 * placed < grade ? 'far from the ring' : flaw && FLAWS[flaw];
      this.grades.push(mark);
      this.kept = 1;
      this.gradedAt = arena.time;
      arena.call('bonus', `${titled(name)} ${Math.round(mark)}${note ? `: ${note}` : ''}`);
    }
  }
}

export function figures(objective: Objective<'figures'>): StageRules {
  return {
    label: 'Aerobatics',
    measure: 'points',
    plan: ({ city }): Challenge => ({
      start: { pose: poseOf(objective.from), isFlatOut: true },
      referee: (arena) => new FiguresReferee(objective, arena, city),
    }),
  };
}

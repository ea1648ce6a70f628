import type { Scheme } from '../../crafts/scheme';
import type { Controls } from '../../flight/controls';
import type { Actor } from '../../sim/actor';
import type { ControlName, Question } from '../status';

type Check = (controls: Controls, actor: Actor) => boolean;

export interface LessonPlan {
  readonly name: string;
  readonly task: string;
  readonly aimingTask?: string;
  readonly controls: readonly ControlName[];
  /** Each check must hold for so many seconds. A question and the gates end in their own ways. */
  readonly goal:
    | { readonly seconds: number; readonly checks: readonly Check[] }
    | { readonly question: Question }
    | 'gates';
  /** Trying the steering may have left the nose anywhere. */
  readonly endsAtStart?: boolean;
  /** Without it, every scheme has the lesson. */
  suits?(scheme: Scheme): boolean;
}

/** How much of each control counts as using it, and the speed, in m/s, that counts as stopped. */
const ENOUGH = { pitch: 0.15, turn: 0.2, push: 0.5, throttle: 0.97, stopped: 6 } as const;

const turning =
  (way: number): Check =>
  (controls, { craft }) =>
    way * controls[craft.scheme.turnsBy] > ENOUGH.turn;

const LESSONS: readonly LessonPlan[] = [
  {
    name: 'pitch',
    task: 'Move the nose up or down',
    controls: ['pitch'],
    // Either way counts, since a player who expects it inverted will lower the nose.
    goal: { seconds: 0.6, checks: [({ pitch }) => Math.abs(pitch) > ENOUGH.pitch] },
  },
  {
    name: 'invert',
    task: 'Move the nose up or down',
    controls: ['pitch'],
    goal: { question: 'pitch' },
    endsAtStart: true,
  },
  {
    name: 'turn',
    task: 'Turn left, and turn right. Centre it to fly straight',
    aimingTask: 'Aim well to the left, and well to the right. The craft turns to the mark',
    controls: ['turn'],
    goal: { seconds: 1.2, checks: [turning(-1), turning(1)] },
    endsAtStart: true,
  },
  { name: 'mouse', task: 'Choose how the mouse steers', controls: ['turn'], goal: { question: 'mouse' } },
  {
    name: 'thrust',
    task: 'Hold thrust to fly forward',
    controls: ['forward'],
    goal: { seconds: 3.5, checks: [({ thrust }) => thrust > ENOUGH.push] },
    suits: ({ hasLevers }) => !hasLevers,
  },
  {
    name: 'boost',
    task: 'Hold boost for full speed',
    controls: ['boost'],
    goal: { seconds: 2.5, checks: [({ boost }) => boost] },
    suits: ({ actions }) => 'boost' in actions,
  },
  {
    name: 'stop',
    task: 'Let go to coast to a hover, or brake',
    controls: ['reverse'],
    goal: { seconds: 0.5, checks: [(_, { motion }) => motion.velocity.length() < ENOUGH.stopped] },
    suits: ({ hasLevers }) => !hasLevers,
  },
  {
    name: 'rise',
    task: 'Rise, sink or slide sideways',
    controls: ['drift'],
    goal: { seconds: 2, checks: [({ lift, slide }) => Math.hypot(lift, slide) > ENOUGH.push] },
    suits: ({ actions }) => 'rise' in actions,
  },
  {
    name: 'throttle',
    task: 'Open the throttle all the way. It stays where you leave it',
    controls: ['forward'],
    goal: { seconds: 2, checks: [({ thrust }) => thrust > ENOUGH.throttle] },
    suits: ({ hasLevers }) => hasLevers,
  },
  {
    name: 'gates',
    task: 'With thrust on, steer through eight blue gates',
    controls: ['forward', 'turn'],
    goal: 'gates',
  },
];

export function questionIn({ goal }: LessonPlan): Question | undefined {
  return typeof goal === 'object' && 'question' in goal ? goal.question : undefined;
}

export function syllabusFor(scheme: Scheme): LessonPlan[] {
  return LESSONS.filter((lesson) => lesson.suits?.(scheme) ?? true);
}

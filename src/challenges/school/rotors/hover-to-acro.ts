import { Vector3 } from 'three';
import { WORLD_UP } from '../../../camera/axis-camera';
import { gateAt } from '../../../courses/gates';
import { middleX, middleZ } from '../../../world/bounds';
import type { Challenge } from '../../challenge';
import { FREE_FLIGHT } from '../../free/free';
import { RACE } from '../../race/race';
import type { Phrase } from '../../status';
import type { LessonCourse } from '../lesson';
import { routeThrough } from '../winged/route';
import { type Check, type Drill, DrillReferee, type Goal, poseOver } from './drill';

/** In metres, along the runway: the pad, and the rings, which lie so far to each side in turn. */
const PAD = { ahead: 25, radius: 2.5 } as const;
const RINGS = { apart: 50, aside: [0, 0, 12, -12, 12, -12], height: 4, radius: 3.5 } as const;
/** Of its upward axis's height: within 12° of level, and past 20°. */
const UPRIGHT = { level: 0.978, tilted: 0.94 } as const;
/** In radians: so near to a whole turn that levelling completes it. */
const FLIP = 5.2;

const UP: Phrase = ['Throttle up ', { control: 'forward' }];
const DOWN: Phrase = ['Throttle down ', { control: 'reverse' }];
const FORWARD: Phrase = ['Tilt forward ', { control: 'noseDown' }];
const BACK: Phrase = ['Tilt back ', { control: 'noseUp' }];
const ROLL = { control: 'sideways' } as const;

const LEVELLING: NonNullable<Goal['tips']> = [
  [({ pose }) => pose.n.y > 0.14, BACK],
  [({ pose }) => pose.n.y < -0.14, FORWARD],
  [({ pose }) => pose.u.y > 0.14, ['Roll right ', ROLL]],
  [({ pose }) => pose.u.y < -0.14 || pose.v.y < 0, ['Roll left ', ROLL]],
];
const isLevel: Check = ({ pose }) => pose.v.y > UPRIGHT.level;
const LEVEL: Goal = { task: ['Catch it: level it with small moves'], tips: LEVELLING, until: isLevel, seconds: 1.5 };

/** Between two heights, in metres, and neither climbing nor sinking faster than so many m/s. */
function hovering(words: string, low: number, high: number, fastest: number, tips: Goal['tips'] = []): Goal {
  return {
    task: [words, { metres: low }, ' to ', { metres: high }, ' up'],
    tips: [...tips, [({ height }) => height < low, UP], [({ height }) => height > high, DOWN]],
    until: ({ height, climb }) => height > low && height < high && Math.abs(climb) < fastest,
    seconds: 2,
  };
}

const DRILLS: readonly Drill[] = [
  { assist: 'locked', height: 1, goals: [hovering('Hold mode keeps its place. Hover ', 3, 10, 1)] },
  { assist: 'locked', height: 4, goals: [{ task: [...FORWARD, ' to the pad, and land'], until: 'pad' }] },
  {
    assist: 'auto',
    height: RINGS.height,
    goals: [
      {
        task: ['Angle mode coasts. ', ...FORWARD, ', and turn ', { control: 'yaw' }, ' through the rings'],
        tips: [
          [({ height }) => height < 1.5, UP],
          [({ height }) => height > 7, DOWN],
        ],
        until: 'rings',
      },
    ],
  },
  {
    assist: 'off',
    height: 12,
    goals: [
      {
        task: ['Acro holds nothing for you. ', ...UP, ' for a moment'],
        tips: LEVELLING,
        until: ({ climb }) => climb > 4,
      },
      hovering('With small moves of the throttle, hover ', 15, 40, 3, LEVELLING),
    ],
  },
  {
    assist: 'off',
    height: 100,
    goals: [
      { task: [...FORWARD, ' and let go: it stays tilted'], until: ({ pose }) => pose.v.y < UPRIGHT.tilted },
      LEVEL,
    ],
  },
  {
    assist: 'off',
    height: 160,
    goals: [{ task: ['Flip: roll ', ROLL, ' all the way round'], until: ({ turned }) => turned > FLIP }, LEVEL],
  },
];

export const HOVER_TO_ACRO: LessonCourse = {
  name: 'From hover to acro',
  blurb: 'hover, land, fly the rings, and flip',
  praise: { heading: 'You can fly acro', text: 'To keep it, turn the assist off in Settings.' },
  offers: [
    { label: 'Race', mode: RACE.mode, course: 1 },
    { label: 'Fly freely', mode: FREE_FLIGHT.mode },
  ],
  plan({ city }): Challenge {
    const { runway } = city.geography.airfield(0);
    const mark = new Vector3(middleX(runway), runway.level, middleZ(runway));
    const points = RINGS.aside.map((aside, i) => new Vector3(i * RINGS.apart, RINGS.height, aside).add(mark));
    const route = routeThrough(points, [...points.keys()].slice(1), RINGS.radius);
    const pad = gateAt(mark.clone().setX(mark.x + PAD.ahead), WORLD_UP, PAD.radius);
    return {
      start: { pose: poseOver(mark, DRILLS[0].height) },
      wind: 0,
      referee: (arena) => new DrillReferee(DRILLS, { mark, pad, route }, arena, city),
    };
  },
};

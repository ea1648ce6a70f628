import { AxisCamera } from '../../../camera/axis-camera';
import { planned } from '../../../courses/plans';
import { chartOf } from '../../../courses/relief/chart';
import { HORN_FROM } from '../../../flight/physics';
import { middleZ } from '../../../world/bounds';
import { coached } from '../coach';
import type { Check, LessonCourse, Step } from '../lesson';
import { CLEAN, CLOSE, isClosed, isOpen, LANDED_EARLY, LOWER, OPEN, RAISE } from './words';

/** In metres: above all the ground within `reach` of the airfield. */
const OPEN_AIR = { height: 600, reach: 2400, steps: 12 } as const;
/** In metres, from the stall to the bottom of the recovery. */
const MOST_LOST = 150;
/** Shares of the stalling angle of attack. */
const ATTACK = { stalled: 0.97, flying: 0.7 } as const;
/** In stall speeds. */
const SAFE_SPEED = 1.2;

const isStalling: Check = ({ nearnessToStall }) => nearnessToStall > HORN_FROM;
const hasSpeed: Check = ({ airspeed, stallSpeed }) => airspeed > SAFE_SPEED * stallSpeed;

const RECOVERING: Pick<Step, 'failures' | 'tips'> = {
  tips: [[isStalling, ['Still stalled. ', ...LOWER]]],
  failures: [[({ lost }) => lost > MOST_LOST, 'Lost too much height'], LANDED_EARLY],
};

export const STALL: LessonCourse = {
  name: 'Stall recovery',
  blurb: 'stall the wing on purpose, and fly out of it',
  praise: { heading: 'Recovered', text: 'Nose down first, then power, then climb.' },
  plan: coached({
    steps: [
      { task: CLOSE, failures: [LANDED_EARLY], until: isClosed },
      {
        task: [
          {
            words: 'With no assist to stop you, hold the nose right up ',
            aiming: 'With no assist to stop you, aim high above the horizon ',
          },
          { control: 'noseUp' },
        ],
        tips: [
          [(flight) => !isClosed(flight), CLOSE],
          [isStalling, ['That is the stall warning. ', { words: 'Pull harder', aiming: 'Aim higher still' }]],
        ],
        failures: [LANDED_EARLY],
        until: (flight) => isClosed(flight) && flight.nearnessToStall > ATTACK.stalled && flight.angleOfAttack > 0,
        seconds: 0.3,
        isUnassisted: true,
      },
      {
        failures: RECOVERING.failures,
        task: (flight) => [isStalling(flight) ? 'Stalled! ' : 'Now regain speed. ', ...LOWER, ' to below the horizon'],
        until: ({ nearnessToStall, arena }) => nearnessToStall < ATTACK.flying && arena.player.motion.pose.pitch < 0,
        seconds: 0.3,
        isUnassisted: true,
        marksHeight: true,
      },
      { ...RECOVERING, task: OPEN, until: (flight) => isOpen(flight) && !isStalling(flight) },
      {
        ...RECOVERING,
        task: [...RAISE, ' and climb away'],
        tips: [
          [(flight) => isStalling(flight) || (!hasSpeed(flight) && flight.climb > 0), ['Too soon. ', ...LOWER]],
          [(flight) => !isOpen(flight), OPEN],
          CLEAN,
        ],
        until: (flight) => flight.climb > 0.5 && hasSpeed(flight) && !isStalling(flight),
        seconds: 2,
      },
    ],
    summary: ({ lost }) => ['The stall cost you ', { metres: lost }, ' of height.'],
    setOut({ city }) {
      const { runway } = city.geography.airfield(0);
      const [x, z] = [runway.minX, middleZ(runway)];
      const pose = new AxisCamera().face(Math.PI / 2, 0);
      const ground = planned(city, 'stall', () => chartOf(city).highestNear(x, z, OPEN_AIR.reach, OPEN_AIR.steps));
      pose.position.set(x, ground + OPEN_AIR.height, z);
      return { start: { pose, isLanding: true } };
    },
  }),
};

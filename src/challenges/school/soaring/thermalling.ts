import { Vector3 } from 'three';
import { GRAVITY } from '../../../core/constants';
import { releaseIn } from '../../../crafts/glider/release';
import type { Challenge, Referee, Setup } from '../../challenge';
import type { Phrase, Status } from '../../status';
import { coached } from '../coach';
import type { Check, Flight, LessonCourse, Step } from '../lesson';
import { LANDED_EARLY, RAISE } from '../winged/words';

/** Tuned. In m/s: the speed to circle under, lift worth turning in, and the average of a circle that is centred. */
const RATES = { slow: 24, circling: 28, lift: 0.8, centred: 0.6 } as const;
/** Tuned. In metres from the core: a circle's middle that is off it, and a glider that has left the thermal. */
const OFF = { centre: 35, thermal: 240 } as const;
/** In metres. */
const HEIGHTS = { gained: 100, lost: 150 } as const;
/** In radians. */
const BANKED = 0.42;

const SLOW: Phrase = [...RAISE, ' to slow to ', { speed: RATES.slow - 1 }];
const CIRCLE: Phrase = [
  { words: 'Bank fully, and hold it ', aiming: 'Keep the aim well to one side ' },
  { control: 'sideways' },
];

const isBanked: Check = ({ arena }) => Math.abs(arena.player.motion.pose.bank) > BANKED;

function plan(setup: Setup): Challenge {
  const { pose: release, core } = releaseIn(setup.city, setup.craft);
  const toCore = ({ arena }: Flight): Vector3 => core.clone().sub(arena.player.motion.pose.position).setY(0);
  const isOutside: Check = (flight) => toCore(flight).length() > OFF.thermal;
  const gained = ({ arena }: Flight): number => arena.player.motion.pose.position.y - release.position.y;
  /** Flying straight on would bring the middle of a steep circle nearer to the core. */
  const isCoreAhead: Check = (flight) => {
    const { pose, velocity } = flight.arena.player.motion;
    const way = velocity.clone().setY(0).normalize();
    const radius = (Math.sign(pose.bank) * velocity.lengthSq()) / GRAVITY;
    const off = toCore(flight).addScaledVector(new Vector3(-way.z, 0, way.x), -radius);
    return off.dot(way) > Math.max(OFF.centre, 0.7 * off.length());
  };
  const always: Required<Pick<Step, 'tips' | 'failures'>> = {
    tips: [[({ controls }) => controls.thrust < 0.9, ['Shut the airbrakes ', { control: 'forward' }]]],
    failures: [[(flight) => gained(flight) < -HEIGHTS.lost, 'Sank too low'], LANDED_EARLY],
  };
  const circling: Pick<Step, 'tips' | 'failures'> = {
    ...always,
    tips: [
      ...always.tips,
      [isOutside, ['You have left the thermal. Turn back to the marker.']],
      [isCoreAhead, ['The lift is growing: ease the bank for a moment']],
      [(flight) => !isBanked(flight), CIRCLE],
      [({ airspeed }) => airspeed > RATES.circling, SLOW],
    ],
  };
  const steps: Step[] = [
    {
      ...always,
      task: ['A thermal rises under the cloud ahead. ', ...SLOW],
      until: ({ airspeed }) => airspeed < RATES.slow,
    },
    {
      ...always,
      task: ['Fly to the marker, until the variometer beeps fast'],
      until: (flight) => !isOutside(flight) && (flight.arena.player.variometer?.climb ?? 0) > RATES.lift,
    },
    { ...circling, task: ['Lift! Circle in it'], until: isBanked, seconds: 5 },
    {
      ...circling,
      task: ['Centre it: less bank as the beeps rise, and more as they fall'],
      until: ({ arena }) => (arena.player.variometer?.average ?? 0) > RATES.centred,
      seconds: 10,
    },
    {
      ...circling,
      task: (flight) => ['Centred. Climb ', { metres: Math.ceil(HEIGHTS.gained - gained(flight)) }, ' more'],
      until: (flight) => gained(flight) > HEIGHTS.gained,
    },
  ];
  const lesson = coached({ steps, setOut: () => ({ start: { pose: release } }) })(setup);
  return {
    ...lesson,
    weather: 'fair',
    referee(arena): Referee {
      const coach = lesson.referee(arena);
      return {
        judge: (events) => coach.judge(events),
        get status(): Status {
          return { ...coach.status, showsLift: true, target: core.clone().setY(arena.player.motion.pose.position.y) };
        },
      };
    },
  };
}

export const THERMALLING: LessonCourse = {
  name: 'Thermals',
  blurb: 'find a thermal, centre it and climb',
  praise: { heading: 'Soaring', text: 'Every cumulus has a thermal under it, and the biggest have the best.' },
  plan,
};

import { findStart } from '../../../sim/start';
import type { Phrase } from '../../status';
import { coached } from '../coach';
import type { LessonCourse, Step } from '../lesson';
import { circuitIn } from './circuit-plan';
import { COMING_IN } from './landing';
import { CLIMBING, TAKING_OFF } from './take-off';
import { CLEAN, FLAPS, LANDED_EARLY, speedTips } from './words';

const FOLLOW: Phrase = [' through the rings ', { control: 'sideways' }];
/** Of the approach speed. Any faster, the turns are too tight. */
const CRUISING = [...speedTips(1.05, 1.27), CLEAN];
const SLOWING = [...speedTips(0.95, 1.15), FLAPS];

/** A leg ends once so many rings are passed. */
function leg(rings: number, task: Phrase, tips: Step['tips']): Step {
  return { task, tips, failures: [LANDED_EARLY], until: ({ passed }) => passed >= rings };
}

export const CIRCUIT: LessonCourse = {
  name: 'The circuit',
  blurb: 'take off, fly the four legs, and land',
  praise: { heading: 'A whole circuit', text: 'Every airfield is flown this way.' },
  plan: coached({
    steps: [
      ...TAKING_OFF,
      { ...CLIMBING, tips: [...(CLIMBING.tips ?? []), CRUISING[1]], until: ({ passed }) => passed >= 1 },
      leg(5, ['Crosswind leg: bank', ...FOLLOW], CRUISING),
      leg(6, ['Downwind leg: follow the rings back past the runway'], CRUISING),
      leg(7, ['Late downwind: slow down for the approach'], SLOWING),
      leg(11, ['Base leg: turn and descend', ...FOLLOW], SLOWING),
      ...COMING_IN,
    ],
    setOut({ city, craft }) {
      const route = circuitIn(city);
      return { start: findStart(city, craft, 'runway', { at: route.line.points[0] }), route };
    },
  }),
};

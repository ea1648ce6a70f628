// Flight school: a list of lessons for each family of crafts.
import type { Craft } from '../../crafts/craft';
import { CRAFTS } from '../../crafts/list';
import type { Challenge, ChallengeKind, Offer } from '../challenge';
import { FREE_FLIGHT } from '../free/free';
import { SCHOOL_MODE } from '../modes';
import { BASICS } from './basics';
import type { LessonCourse } from './lesson';
import { HOVER_TO_ACRO } from './rotors/hover-to-acro';
import { THERMALLING } from './soaring/thermalling';
import { CIRCUIT } from './winged/circuit';
import { CROSSWIND, LANDING } from './winged/landing';
import { STALL } from './winged/stall';
import { TAKE_OFF } from './winged/take-off';

const WINGED_LESSONS = [BASICS, TAKE_OFF, LANDING, CIRCUIT, CROSSWIND, STALL];
const FLY_FREELY: Offer = { label: 'Fly freely', mode: FREE_FLIGHT.mode };

const needsRunway = ({ landsOn }: Craft): boolean => landsOn === 'runway';
const hasRotors = ({ scheme }: Craft): boolean => scheme.rotors !== undefined;

/** `onward` is offered last, after the last lesson. */
function school(lessons: readonly LessonCourse[], suits: (craft: Craft) => boolean, ...onward: Offer[]): ChallengeKind {
  return {
    mode: SCHOOL_MODE,
    label: 'Flight school',
    isDetour: true,
    suits,
    lessons,
    ...(lessons.length > 1 && { courseName: (course) => (lessons[course - 1] ?? lessons[0]).name }),
    plan(setup): Challenge {
      const { course } = setup;
      const { blurb, praise, offers = [FLY_FREELY], plan } = lessons[course - 1];
      const next = lessons[course] && { label: `Next: ${lessons[course].name}`, mode: SCHOOL_MODE, course: course + 1 };
      return {
        ...plan(setup),
        blurb,
        epilogue: { ...praise, offers: next ? [next, ...offers] : [...offers, ...onward] },
      };
    },
  };
}

export const WINGED_SCHOOL = school(WINGED_LESSONS, (craft) => needsRunway(craft) && !craft.soars);
export const SOARING_SCHOOL = school([THERMALLING], ({ soars }) => soars === true);
export const ROTOR_SCHOOL = school([HOVER_TO_ACRO], hasRotors);
export const SCHOOL = school([BASICS], (craft) => !needsRunway(craft) && !hasRotors(craft), {
  label: `Next: ${TAKE_OFF.name} in an aeroplane`,
  mode: SCHOOL_MODE,
  course: WINGED_LESSONS.indexOf(TAKE_OFF) + 1,
  craft: CRAFTS.find(needsRunway)?.name,
});

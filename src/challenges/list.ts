import { APPROACH } from './approach/approach';
import { STAGE_KINDS } from './career/career';
import type { ChallengeKind } from './challenge';
import { FREE_FLIGHT } from './free/free';
import { PAD_ROUND } from './pads/pads';
import { RACE } from './race/race';
import { ROTOR_SCHOOL, SCHOOL, SOARING_SCHOOL, WINGED_SCHOOL } from './school/school';
import { SKIM } from './skim/skim';
import { SOARING_RACE } from './soaring/race';
import { SPOT_LANDING } from './soaring/spot-landing';
import { TOUR } from './tour/tour';

/** In the order that they are offered. */
export const KINDS: readonly ChallengeKind[] = [
  FREE_FLIGHT,
  RACE,
  SOARING_RACE,
  SKIM,
  PAD_ROUND,
  APPROACH,
  SPOT_LANDING,
  SCHOOL,
  ROTOR_SCHOOL,
  WINGED_SCHOOL,
  SOARING_SCHOOL,
  TOUR,
  ...STAGE_KINDS,
];

// A glider's landing contest: the aeroplanes' approaches with height to lose, and a spot to touch down on.
import { costOf } from '../../sim/grading';
import type { Touchdown } from '../../sim/touchdown';
import { APPROACH, planApproach } from '../approach/approach';
import type { Challenge, ChallengeKind } from '../challenge';

/** In metres, added to each approach. Tuned: it leaves room for the airbrakes, and enough to reach the runway in a gale. */
const SPARE_HEIGHT = 45;
/** Tuned. In metres from the middle of the aiming bars: a touch costs nothing up to `good`, and the share `cost` from `bad`. */
const SPOT = { good: 10, bad: 150, cost: 0.7 } as const;

export function spotScore({ score, runway }: Touchdown): number {
  return Math.round(score * (1 - costOf(Math.abs(runway?.long ?? SPOT.bad), SPOT)));
}

export const SPOT_LANDING: ChallengeKind = {
  ...APPROACH,
  label: 'Spot landing',
  contest: { ...APPROACH.contest, rules: 1, measure: 'points' },
  suits: ({ soars }) => soars === true,
  plan(setup): Challenge {
    const approach = planApproach(setup, spotScore);
    approach.start.pose.position.y += SPARE_HEIGHT;
    return {
      ...approach,
      blurb: 'touch down softly on the two big bars, then stop',
      medals: { gold: 90, silver: 75, bronze: 50 },
    };
  },
};

// The landing contest of a craft that hovers: a round of rooftop pads against the clock.
import { Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import { gateAt, isSameGates } from '../../courses/gates';
import { planRound } from '../../courses/pad-round';
import { poseAt } from '../../sim/track';
import type { Challenge, ChallengeKind, Setup } from '../challenge';
import { PadReferee } from './referee';

/** In metres, for a pad that is known only from where the craft hovered over it. */
const GUESSED = { radius: 10, hover: 2 } as const;

function plan({ city, course, rival }: Setup): Challenge {
  const { start, pads, medals, goldSplits } = planRound(city, course);
  const isRebuilt = rival && !isSameGates(rival.gates, pads);
  const gates = isRebuilt ? rival.gates : pads;
  const level = new Vector3(...pads[0].position).setY(start.y);
  return {
    start: { pose: isRebuilt ? poseAt(rival.track, 0) : new AxisCamera().lookAt(start, level, WORLD_UP) },
    wind: 0,
    blurb: `${gates.length} pads against the clock`,
    gates,
    ...(!isRebuilt && { medals, goldSplits }),
    referee: (arena) => new PadReferee(gates, arena),
  };
}

export const PAD_ROUND: ChallengeKind = {
  mode: 'landing',
  label: 'Landing',
  contest: {
    rules: 1,
    measure: 'seconds',
    gates: {
      shape: 'pad',
      noun: 'Pad',
      plan: (city, _, course) => planRound(city, course).pads,
      guess: ({ position }) =>
        gateAt(position.clone().addScaledVector(WORLD_UP, -GUESSED.hover), WORLD_UP, GUESSED.radius),
    },
  },
  suits: ({ landsOn }) => landsOn === 'pads',
  courseName: () => 'Rooftops',
  plan,
};

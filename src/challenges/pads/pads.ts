// The landing contest of a craft that hovers: a round of rooftop pads against the clock.
import { Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import { gateAt } from '../../courses/gates';
import { isSmall, scaleOf } from '../../courses/handling';
import { planRound, type Round } from '../../courses/pad-round';
import { planned } from '../../courses/plans';
import type { Craft } from '../../crafts/craft';
import { poseAt } from '../../sim/track';
import type { City } from '../../world/city';
import type { Challenge, ChallengeKind, GateRules, Setup } from '../challenge';
import { onOtherGates } from '../run';
import { PadReferee } from './referee';

/** In metres, for a pad that is known only from where the craft hovered over it. */
const GUESSED = { radius: 10, hover: 2 } as const;

function roundFor(city: City, craft: Craft, course: number): Round {
  return planned(city, `pads/${course}/${craft.name}`, () => planRound(city, course, isSmall(craft)));
}

function plan({ city, craft, course, rival }: Setup): Challenge {
  const { start, pads, medals, goldSplits } = roundFor(city, craft, course);
  const old = onOtherGates(rival, pads);
  const gates = old?.gates ?? pads;
  const level = new Vector3(...pads[0].position).setY(start.y);
  return {
    start: { pose: old ? poseAt(old.track, 0) : new AxisCamera().lookAt(start, level, WORLD_UP) },
    wind: 0,
    blurb: `${gates.length} pads against the clock`,
    gates,
    ...(!old && { medals, goldSplits }),
    referee: (arena) => new PadReferee(gates, arena, () => arena.split(1, 'Landed')),
  };
}

export const PADS: Omit<GateRules, 'plan'> = {
  shape: 'pad',
  noun: 'Pad',
  guess: ({ position }, craft) =>
    gateAt(
      position.clone().addScaledVector(WORLD_UP, -GUESSED.hover * scaleOf(craft)),
      WORLD_UP,
      GUESSED.radius * scaleOf(craft),
    ),
};

export const PAD_ROUND: ChallengeKind = {
  mode: 'landing',
  label: 'Landing',
  contest: {
    rules: 1,
    measure: 'seconds',
    gates: { ...PADS, plan: (city, craft, course) => roundFor(city, craft, course).pads },
  },
  suits: ({ landsOn }) => landsOn === 'pads',
  courseName: () => 'Rooftops',
  plan,
};

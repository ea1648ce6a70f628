// A glider's task: written turn points, and the thermals on the way to them.
import { Vector3 } from 'three';
import { type Gate, gateAt } from '../../../courses/gates';
import type { Craft } from '../../../crafts/craft';
import type { Challenge } from '../../challenge';
import { TURN_POINTS } from '../../soaring/race';
import { SoaringReferee } from '../../soaring/referee';
import type { Objective } from '../stage';
import { poseOf, type StageRules, vectorOf } from './rules';

export function soaring({ from, rings }: Objective<'soaring'>): StageRules {
  const thermals = rings.map(({ thermal }) => thermal && new Vector3(thermal[0], 0, thermal[1]));
  /** Each faces the way that it is come to. */
  const gatesFor = ({ handling }: Craft): Gate[] =>
    rings.map(({ at }, i) => {
      const way = vectorOf(at).sub(thermals[i] ?? vectorOf(rings[i - 1]?.at ?? from));
      return gateAt(vectorOf(at), way.setY(0).normalize(), handling.gate.radius);
    });
  return {
    label: 'Soaring',
    measure: 'seconds',
    gates: { ...TURN_POINTS, plan: (_, craft) => gatesFor(craft) },
    plan({ craft }): Challenge {
      const gates = gatesFor(craft);
      return { start: { pose: poseOf(from) }, gates, referee: (arena) => new SoaringReferee(gates, thermals, arena) };
    },
  };
}

import type { Challenge } from '../../challenge';
import { SkimReferee } from '../../skim/referee';
import { SKIM_TIPS } from '../../skim/skim';
import type { Objective } from '../stage';
import { poseOf, type StageRules } from './rules';

export function skim({ from, seconds }: Objective<'skim'>): StageRules {
  return {
    label: 'Skim',
    measure: 'points',
    plan: ({ city }): Challenge => ({
      start: { pose: poseOf(from), isFlatOut: true },
      tips: SKIM_TIPS,
      referee: (arena) => new SkimReferee(arena, city, seconds),
    }),
  };
}

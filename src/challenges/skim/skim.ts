import { findStart } from '../../sim/start';
import type { Challenge, ChallengeKind, Setup } from '../challenge';
import { SkimReferee } from './referee';
import { skimStart } from './start';

function plan({ city, craft }: Setup): Challenge {
  const { pose } = findStart(city, craft, 'air', skimStart(city));
  return {
    start: { pose, isFlatOut: true },
    wind: 0,
    blurb: 'two minutes, weaving close to the walls',
    medals: craft.skimMedals,
    tips: { bronze: 'turn, climb and dive close to walls', gold: 'thread openings, and keep every move in the combo' },
    referee: (arena) => new SkimReferee(arena, city),
  };
}

export const SKIM: ChallengeKind = { mode: 'skim', label: 'Skim', contest: { rules: 2, measure: 'points' }, plan };

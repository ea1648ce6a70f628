import { courseOf } from '../../courses/course';
import { type Handling, isSmall } from '../../courses/handling';
import type { Medal, Medals } from '../../courses/medals';
import { planned } from '../../courses/plans';
import type { Craft } from '../../crafts/craft';
import { findStart } from '../../sim/start';
import type { Land } from '../../world/lands';
import type { Challenge, ChallengeKind, Setup } from '../challenge';
import { startOf } from '../gate-run';
import { SkimReferee } from './referee';
import { skimStart } from './start';

/** Of the river's medals. The other lands' downtowns are smaller, which costs most where a craft turns wide. */
const SHARES: Readonly<Record<Land, Readonly<Record<Handling['pace']['kind'], number>>>> = {
  river: { free: 1, energy: 1 },
  coast: { free: 1, energy: 0.8 },
  hills: { free: 0.9, energy: 0.85 },
  islands: { free: 0.9, energy: 0.7 },
  canyon: { free: 1, energy: 0.8 },
  alps: { free: 0.9, energy: 0.75 },
};

export const SKIM_TIPS = {
  bronze: 'turn, climb and dive close to walls',
  gold: 'thread openings, and keep every move in the combo',
};

/** A small craft starts where this race of its own does. */
const DOWNTOWN = 5;

function medalsIn(land: Land, craft: Craft): Medals | undefined {
  const { skimMedals, handling } = craft;
  // A small craft needs only a few streets, and every land has those.
  if (!skimMedals || isSmall(craft)) return skimMedals;
  const of = (medal: Medal): number => Math.round(SHARES[land][handling.pace.kind] * skimMedals[medal]);
  return { gold: of('gold'), silver: of('silver'), bronze: of('bronze') };
}

function plan({ city, craft }: Setup): Challenge {
  const pose = isSmall(craft)
    ? startOf(courseOf(city, craft, DOWNTOWN))
    : findStart(
        city,
        craft,
        'air',
        planned(city, 'skim', () => skimStart(city)),
      ).pose;
  return {
    start: { pose, isFlatOut: true },
    wind: 0,
    blurb: 'two minutes, weaving close to the walls',
    medals: medalsIn(city.land, craft),
    tips: SKIM_TIPS,
    referee: (arena) => new SkimReferee(arena, city),
  };
}

export const SKIM: ChallengeKind = {
  mode: 'skim',
  label: 'Skim',
  contest: { rules: 2, measure: 'points' },
  suits: ({ skimMedals }) => skimMedals !== undefined,
  plan,
};

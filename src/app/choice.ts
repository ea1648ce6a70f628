import type { Stage } from '../challenges/career/stage';
import { allStages, kindOf } from '../challenges/catalogue';
import { type ChallengeKind, entryFor } from '../challenges/challenge';
import { CAREER_MODE } from '../challenges/modes';
import type { Entry, Run } from '../challenges/run';
import type { Craft } from '../crafts/craft';
import { type Place, type StartKind, startsFor } from '../sim/start';
import type { City } from '../world/city';
import type { Destination } from '../world/lands';

/** What Fly will start. */
export interface Choice {
  readonly city: City;
  readonly mode: string;
  /** It is kept through a look at a mode that has no courses. */
  readonly course: number;
  /** Of the career. While that is the mode, the city and the craft are the stage's. */
  readonly stage: number;
  readonly craft: Craft;
  readonly start: StartKind;
  /** Where a link asked to begin, in its own city. */
  readonly place: Place;
  /** A run that is no longer ranked, to fly beside on its own gates: an old record, or a friend's. */
  readonly unranked?: Run;
  /** A link or the player has asked for it. The address then names it, and the title offers it before the career. */
  readonly isAsked?: boolean;
}

/** A run that came by link or by file, to be beaten. It waits while the player looks at other things. */
export interface Friend {
  readonly run: Run;
  readonly source: { readonly fragment: string } | { readonly file: object };
  /** The one that was waiting before, which comes back if this turns out to be the player's own. */
  readonly replaced?: Friend;
}

/** All that setting a flight up follows from, as plain data. */
export interface FlightOrder extends Pick<Choice, 'start' | 'place'> {
  readonly entry: Entry;
}

export function stageIn({ mode, stage }: Choice): Stage | undefined {
  return mode === CAREER_MODE ? allStages()[stage - 1] : undefined;
}

export function kindIn({ mode, craft, stage }: Choice): ChallengeKind {
  return kindOf({ mode, craft: craft.name, course: stage });
}

export function destinationOf({ name, land }: City): Destination {
  return { city: name, land };
}

export function entryOf(choice: Choice): Entry {
  return entryFor(kindIn(choice), choice);
}

export function orderOf(choice: Choice): FlightOrder {
  return { entry: entryOf(choice), start: choice.start, place: choice.place };
}

/** The player has a say in where it begins. */
export function hasStarts(choice: Choice): boolean {
  return kindIn(choice).takesStart === true && startsFor(choice.craft).length > 1;
}

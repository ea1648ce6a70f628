// What follows from the list of crafts.
import type { Craft } from './craft';
import { FLYER } from './flyer/flyer';
import { ROSTER } from './roster';
import type { Scheme } from './scheme';

export const DEFAULT_CRAFT = FLYER;
export const CRAFT_NAMES = ROSTER.map(({ name }) => name);
export const SCHEMES: readonly Scheme[] = [...new Set(ROSTER.map(({ scheme }) => scheme))];

/** Its controls move a photo's camera and the map, whichever craft is flown. */
export const CAMERA_SCHEME = DEFAULT_CRAFT.scheme;
/** It has a flight stick's axes as they are usually meant: sideways is roll, and thrust is a lever. */
export const STICK_SCHEME = SCHEMES.find(({ turnsBy }) => turnsBy === 'roll') ?? CAMERA_SCHEME;

let crafts: readonly Craft[] = [DEFAULT_CRAFT];

/** The first download holds the default craft alone. Nothing may ask for another until the list has been given here. */
export function registerCrafts(all: readonly Craft[]): void {
  crafts = all;
}

/** Names are checked where they are read, so an unknown one is a bug. */
export function craftNamed(name: string): Craft {
  const craft = crafts.find((each) => each.name === name);
  if (!craft) throw new Error(`There is no craft named ${name}.`);
  return craft;
}

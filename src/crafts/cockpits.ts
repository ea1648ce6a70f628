// The cockpits are fetched after the first playable frame, so only the late code may import this.
import { COCKPIT as aerobat } from './aerobat/cabin';
import type { Cockpit } from './cockpit';
import type { Craft } from './craft';
import { COCKPIT as glider } from './glider/cabin';
import type { Livery } from './livery';
import { isSeenFrom } from './placing';
import { COCKPIT as quad } from './quad/cabin';
import { COCKPIT as trainer } from './trainer/cabin';

const COCKPITS: Partial<Record<string, Cockpit>> = { trainer, aerobat, quad, glider };

/** A model that says that it has one and is not listed here is a bug. */
export function cockpitOf({ name }: Craft): Cockpit {
  const cockpit = COCKPITS[name];
  if (!cockpit) throw new Error(`The ${name} has no cockpit.`);
  return cockpit;
}

/** With the parts of the craft that show from it, and all in that livery. */
export function cockpitIn(craft: Craft, livery: Livery = (colour) => colour): Cockpit {
  const { model } = craft;
  const { parts, dials, propellers } = cockpitOf(craft);
  const shown = [...parts, ...model.parts.filter((each) => isSeenFrom('inside', each))];
  return {
    dials,
    parts: shown.map((each) => ({ ...each, colour: livery(each.colour, each, model) })),
    propellers: propellers.map((each) => ({
      ...each,
      colour: each.colour && livery(each.colour, {}, model),
    })),
  };
}

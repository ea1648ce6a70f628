// The cockpits are fetched after the first playable frame, so only the late code may import this.
import { COCKPIT as aerobat } from './aerobat/cabin';
import type { Cockpit } from './cockpit';
import type { Craft } from './craft';
import { COCKPIT as glider } from './glider/cabin';
import { COCKPIT as quad } from './quad/cabin';
import { COCKPIT as trainer } from './trainer/cabin';

const COCKPITS: Partial<Record<string, Cockpit>> = { trainer, aerobat, quad, glider };

/** A model that says that it has one and is not listed here is a bug. */
export function cockpitOf({ name }: Craft): Cockpit {
  const cockpit = COCKPITS[name];
  if (!cockpit) throw new Error(`The ${name} has no cockpit.`);
  return cockpit;
}

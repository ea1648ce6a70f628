// Where the player last was. It is apart from the settings, which a link never changes, and is read without a wait.
import * as v from 'valibot';
import type { Destination } from '../world/lands';
import { DESTINATION } from './link';

const KEY = 'cubewing.place';
const VERSION = 1;
const TEXT = v.pipe(v.string(), v.parseJson(), v.object({ ...DESTINATION.entries, version: v.literal(VERSION) }));

/** Nothing if there is none, or it cannot be read. */
export function readLastPlace(storage: () => Storage): Destination | undefined {
  try {
    const { city, land } = v.parse(TEXT, storage().getItem(KEY));
    return { city, land };
  } catch {
    return undefined;
  }
}

export function saveLastPlace(storage: () => Storage, { city, land }: Destination): void {
  try {
    storage().setItem(KEY, JSON.stringify({ version: VERSION, city, land }));
  } catch {
    // The player did not ask for this, and the address still names the place, so it is not worth a notice.
  }
}

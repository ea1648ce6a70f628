import { WINGED } from './aeroplane/scheme';
import type { Craft } from './craft';
import { HOVERING } from './flyer/scheme';
import { GLIDING } from './glider/scheme';
import { TWO_STICKS } from './quad/scheme';

/** What links, settings and bindings need to know of each craft in `list.ts`, before that has been fetched. */
export const ROSTER: readonly Pick<Craft, 'name' | 'scheme'>[] = [
  { name: 'flyer', scheme: HOVERING },
  { name: 'trainer', scheme: WINGED },
  { name: 'aerobat', scheme: WINGED },
  { name: 'quad', scheme: TWO_STICKS },
  { name: 'glider', scheme: GLIDING },
];

import { AEROBAT } from './aerobat/aerobat';
import type { Craft } from './craft';
import { FLYER } from './flyer/flyer';
import { GLIDER } from './glider/glider';
import { QUAD } from './quad/quad';
import { TRAINER } from './trainer/trainer';

/** In the order that the menus offer them. `roster.ts` names them too. */
export const CRAFTS: readonly Craft[] = [FLYER, TRAINER, AEROBAT, QUAD, GLIDER];

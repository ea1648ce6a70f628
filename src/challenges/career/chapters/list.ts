import type { Chapter } from '../stage';
import { ALPS } from './alps';
import { CANYON } from './canyon';
import { COAST } from './coast';
import { HILLS } from './hills';
import { ISLANDS } from './islands';
import { RIVER } from './river';

export const CHAPTERS: readonly Chapter[] = [COAST, RIVER, HILLS, ISLANDS, CANYON, ALPS];

import { pistonEngine } from '../aeroplane/engine';
import type { Engine } from '../engine';

export const ENGINE: Engine = pistonEngine('aerobat', 7);

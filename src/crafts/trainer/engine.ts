import { pistonEngine } from '../aeroplane/engine';
import type { Engine } from '../engine';

export const ENGINE: Engine = pistonEngine('trainer', 6);

import { PROPELLER } from '../aeroplane/engine';
import type { Engine } from '../engine';

export const ENGINE: Engine = { ...PROPELLER, file: 'trainer', response: 6 };

import type { Model, Part } from './model';

/** Gives the colour that a part of that model has in place of its own. */
export type Livery = (part: Part, model: Model) => number;

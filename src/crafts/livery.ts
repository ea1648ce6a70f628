import type { Model, Part } from './model';

/** Gives the colour that stands in place of a part's own. */
export type Livery = (colour: number, part: Pick<Part, 'coat' | 'glows'>, model: Model) => number;

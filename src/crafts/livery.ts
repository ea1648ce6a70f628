/** Gives the colour that stands in place of one of a model's own. */
export type Livery = (colour: number) => number;

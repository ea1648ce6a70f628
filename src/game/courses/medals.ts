export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];
/** The time to beat, or the score to reach, for each. */
export type Medals = Readonly<Record<Medal, number>>;

/** `par` is a faultless run's time. */
export function medalTimes(par: number): Medals {
  const slower = (factor: number): number => Math.ceil(10 * par * factor) / 10;
  return { gold: slower(1.09), silver: slower(1.25), bronze: slower(1.65) };
}

export function medalFor(medals: Medals, result: number): Medal | undefined {
  const isLessBetter = medals.gold < medals.bronze;
  return MEDALS.find((medal) => (isLessBetter ? result <= medals[medal] : result >= medals[medal]));
}

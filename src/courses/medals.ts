export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];
/** The time to beat, or the score to reach, for each. */
export type Medals = Readonly<Record<Medal, number>>;

/** Times a faultless run's. */
const SLOWER = { gold: 1.09, silver: 1.25, bronze: 1.65 } as const;

/** From a faultless run's splits: the medal times, and the splits of a run on the gold time. */
export function timesToBeat(parSplits: readonly number[]): { medals: Medals; goldSplits: number[] } {
  const par = parSplits[parSplits.length - 1];
  const slower = (factor: number): number => Math.ceil(10 * par * factor) / 10;
  const medals = { gold: slower(SLOWER.gold), silver: slower(SLOWER.silver), bronze: slower(SLOWER.bronze) };
  return { medals, goldSplits: parSplits.map((time) => (time * medals.gold) / par) };
}

export function medalFor(medals: Medals, result: number): Medal | undefined {
  const isLessBetter = medals.gold < medals.bronze;
  return MEDALS.find((medal) => (isLessBetter ? result <= medals[medal] : result >= medals[medal]));
}

/** As the logbook holds it: 1 for bronze, up to 3 for gold. */
export function rankOf(medal: Medal): number {
  return MEDALS.length - MEDALS.indexOf(medal);
}

export function medalOfRank(rank: number): Medal | undefined {
  return MEDALS.find((medal) => rankOf(medal) <= rank);
}

/** The least medal that `result` has not won. */
export function nextMedal(medals: Medals, result?: number): Medal | undefined {
  const won = result === undefined ? undefined : medalFor(medals, result);
  return MEDALS[(won ? MEDALS.indexOf(won) : MEDALS.length) - 1];
}

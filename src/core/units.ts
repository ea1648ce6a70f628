// The two sets of units that a player may choose, each as the number of them in one SI unit.
export const FACTORS = {
  metric: { speed: 1, height: 1, climb: 1 },
  aviation: { speed: 3600 / 1852, height: 1 / 0.3048, climb: 60 / 0.3048 },
} as const;

export type Units = keyof typeof FACTORS;

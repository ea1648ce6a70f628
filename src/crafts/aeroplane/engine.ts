/** A propeller is driven by the air as well as by the engine. */
export const PROPELLER = {
  volume: { idle: 0.14, byPower: 0.2 },
  rate: { idle: 0.42, byPower: 0.56, curve: 0.5, bySpeed: 0.22 },
} as const;

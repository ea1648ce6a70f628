import type { Senses } from '../game/senses';

export type LoopName = 'engine' | 'wind' | 'rushLeft' | 'rushRight' | 'scrape';

export interface Level {
  readonly volume: number;
  readonly rate: number;
}

/** How loud and how high each loop should be. */
export function mixFor({ isUnderWay, power, speed, nearLeft, nearRight, scrape }: Senses): Record<LoopName, Level> {
  const on = Number(isUnderWay);
  const rush = (near: number): Level => ({
    volume: on * 0.5 * near * near * Math.min(1, 1.5 * speed),
    rate: 0.6 + 0.8 * speed,
  });
  return {
    engine: { volume: on * (0.09 + 0.13 * power), rate: 0.72 + 0.62 * power + 0.22 * speed },
    wind: { volume: on * 0.36 * speed ** 1.5, rate: 0.7 + 0.7 * speed },
    rushLeft: rush(nearLeft),
    rushRight: rush(nearRight),
    scrape: { volume: on * 0.55 * Math.sqrt(scrape), rate: 0.7 + 0.5 * scrape },
  };
}

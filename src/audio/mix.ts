import type { CraftName } from '../flight/craft';
import type { Hearing } from '../game/hearing';
import type { Senses } from '../game/senses';

export type LoopName = CraftName | 'wind' | 'rushLeft' | 'rushRight' | 'scrape' | 'horn' | 'buffet' | 'tyres' | 'heat';

export interface Level {
  readonly volume: number;
  readonly rate: number;
  /** −1 is left. */
  readonly pan?: number;
}

/** Each step of a combo is the next note of a major scale. */
const COMBO_NOTES = [1, 9 / 8, 5 / 4, 3 / 2, 2];

type Mix = Partial<Record<LoopName, Level>>;

/** How loud and how high each loop should be. The engine's loop has its craft's name. */
export function mixFor(senses: Senses, hearing?: Hearing): Mix {
  const aboard = mixAboard(senses);
  if (!hearing) return aboard;
  const { gain, doppler, pan } = hearing;
  const passing = Object.entries(aboard).filter(([name]) => name === senses.craft || name === 'wind');
  const placed = passing.map(([name, { volume, rate }]) => [
    name,
    { volume: volume * gain, rate: rate * doppler, pan },
  ]);
  // Air against a wall is heard only aboard.
  const { rushLeft, rushRight, ...others } = aboard;
  return { ...others, ...Object.fromEntries(placed) };
}

function mixAboard(senses: Senses): Mix {
  const { isUnderWay, craft, power, speed, nearLeft, nearRight, scrape, isNearStall, buffet, rolling, heat, combo } =
    senses;
  if (!isUnderWay) return {};
  const rush = (near: number): Level => ({
    volume: 0.65 * near ** 1.6 * Math.min(1, 1.5 * speed),
    rate: 0.6 + 0.8 * speed,
  });
  const common = {
    wind: { volume: 0.36 * speed ** 1.5, rate: 0.7 + 0.7 * speed },
    rushLeft: rush(nearLeft),
    rushRight: rush(nearRight),
    scrape: { volume: 0.55 * Math.sqrt(scrape), rate: 0.7 + 0.5 * scrape },
    ...(heat > 0 && { heat: { volume: 0.2 * heat, rate: COMBO_NOTES[combo - 1] } }),
  };
  if (craft === 'flyer')
    return { ...common, flyer: { volume: 0.09 + 0.13 * power, rate: 0.72 + 0.62 * power + 0.22 * speed } };
  return {
    ...common,
    // A propeller is driven by the air as well as by the engine.
    [craft]: { volume: 0.14 + 0.2 * power, rate: 0.42 + 0.56 * Math.sqrt(power) + 0.22 * speed },
    horn: { volume: isNearStall ? 0.1 : 0, rate: 1 },
    buffet: { volume: 0.5 * buffet, rate: 0.8 + speed },
    tyres: { volume: 0.4 * Math.sqrt(rolling), rate: 0.6 + 0.8 * rolling },
  };
}

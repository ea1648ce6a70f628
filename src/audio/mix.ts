import type { Hearing } from './hearing';
import type { Senses } from './senses';

export type LoopName = 'engine' | 'wind' | 'rushLeft' | 'rushRight' | 'scrape' | 'horn' | 'buffet' | 'tyres' | 'heat';

export interface Level {
  readonly volume: number;
  readonly rate: number;
  /** −1 is left. */
  readonly pan?: number;
}

export type Mix = Partial<Record<LoopName, Level>>;

/** The volume is `loudest` times its cause to the power `curve`. The rate runs from `lowest`, and rises by `rise`. */
interface Voice {
  readonly loudest: number;
  readonly curve: number;
  readonly lowest: number;
  readonly rise: number;
}

const WIND: Voice = { loudest: 0.36, curve: 1.5, lowest: 0.7, rise: 0.7 };
const RUSH: Voice = { loudest: 0.65, curve: 1.6, lowest: 0.6, rise: 0.8 };
const SCRAPE: Voice = { loudest: 0.55, curve: 0.5, lowest: 0.7, rise: 0.5 };
const BUFFET: Voice = { loudest: 0.5, curve: 1, lowest: 0.8, rise: 1 };
const TYRES: Voice = { loudest: 0.4, curve: 0.5, lowest: 0.6, rise: 0.8 };
const VOLUMES = { horn: 0.1, heat: 0.2 } as const;
/** The share of full speed from which a wall's rush is at its loudest. */
const FULL_RUSH = 2 / 3;
/** Each step of a multiplier is the next note of a major scale. */
const NOTES = [1, 9 / 8, 5 / 4, 3 / 2, 2];

function levelOf({ loudest, curve, lowest, rise }: Voice, cause: number, pitch = cause, gain = 1): Level {
  return { volume: gain * loudest * cause ** curve, rate: lowest + rise * pitch };
}

function mixAboard(senses: Senses): Mix & Record<'engine' | 'wind', Level> {
  const { power, speed, nearLeft, nearRight, scrape, isWinged, isNearStall, buffet, rolling, heat, multiplier } =
    senses;
  const { volume, rate } = senses.engine;
  const rushing = Math.min(1, speed / FULL_RUSH);
  return {
    engine: {
      volume: volume.idle + volume.byPower * power,
      rate: rate.idle + rate.byPower * power ** rate.curve + rate.bySpeed * speed,
    },
    wind: levelOf(WIND, speed),
    rushLeft: levelOf(RUSH, nearLeft, speed, rushing),
    rushRight: levelOf(RUSH, nearRight, speed, rushing),
    scrape: levelOf(SCRAPE, scrape),
    ...(heat > 0 && { heat: { volume: VOLUMES.heat * heat, rate: NOTES[Math.min(multiplier, NOTES.length) - 1] } }),
    ...(isWinged && {
      horn: { volume: isNearStall ? VOLUMES.horn : 0, rate: 1 },
      buffet: levelOf(BUFFET, buffet, speed),
      tyres: levelOf(TYRES, rolling),
    }),
  };
}

/** How loud and how high each loop should be. A loop that is left out falls silent. */
export function mixFor(senses?: Senses, hearing?: Hearing): Mix {
  if (!senses) return {};
  const aboard = mixAboard(senses);
  if (!hearing) return aboard;
  const { gain, doppler, pan } = hearing;
  const passing = ({ volume, rate }: Level): Level => ({ volume: volume * gain, rate: rate * doppler, pan });
  // Air against a wall is heard only aboard.
  const { rushLeft, rushRight, ...others } = aboard;
  return { ...others, engine: passing(aboard.engine), wind: passing(aboard.wind) };
}

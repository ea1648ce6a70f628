// How loud and how high each loop should be.
import { MathUtils } from 'three';
import type { Cause, EngineLayer, Weights } from '../crafts/engine';
import type { Hearing } from './hearing';
import type { Level, Source } from './level';
import { motorLevels } from './motors';
import { degreeOf, hertzOf } from './music/key';
import type { Senses } from './senses';

const LAYERS = { engine: 'body', strain: 'strain', whine: 'whine', boost: 'boost' } as const;
type LayerName = keyof typeof LAYERS;
type LoopName = LayerName | `motor${number}` | keyof typeof SOURCES;

type Mix = Partial<Record<LoopName, Level>>;

const SOURCES = {
  wind: { file: 'wind', response: 6 },
  rushLeft: { file: 'rush', response: 18, pan: -0.9 },
  rushRight: { file: 'rush', response: 18, pan: 0.9 },
  scrape: { file: 'scrape', response: 30 },
  horn: { file: 'horn', response: 25 },
  buffet: { file: 'buffet', response: 12 },
  tyres: { file: 'tyres', response: 20 },
  heat: { file: 'heat', response: 14 },
  cityLeft: { file: 'city', response: 3, pan: -0.7 },
  cityRight: { file: 'city', response: 3, pan: 0.7 },
} as const satisfies Record<string, Source>;

/** The volume is `loudest` times its cause to the power `curve`. The rate runs from `lowest`, and rises by `rise`. */
interface Range {
  readonly loudest: number;
  readonly curve: number;
  readonly lowest: number;
  readonly rise: number;
}

const WIND: Range = { loudest: 0.36, curve: 1.5, lowest: 0.7, rise: 0.7 };
const RUSH: Range = { loudest: 0.46, curve: 1.6, lowest: 0.6, rise: 0.8 };
const SCRAPE: Range = { loudest: 0.55, curve: 0.5, lowest: 0.7, rise: 0.5 };
const BUFFET: Range = { loudest: 0.5, curve: 1, lowest: 0.8, rise: 1 };
const TYRES: Range = { loudest: 0.4, curve: 0.5, lowest: 0.6, rise: 0.8 };
const VOLUMES = { horn: 0.14, heat: 0.2 } as const;
/** The share of full speed from which a wall's rush is at its loudest. */
const FULL_RUSH = 2 / 3;
/** Each ear's loop runs faster or slower by this share, so that the two never merge into the middle. */
const DETUNE = 0.04;
/** At full speed, the air takes this share of the load off the engine. */
const RELIEF = 0.7;
/** The skim's note for each step of its multiplier, as a degree of the key. */
const HEAT_DEGREES = [0, 1, 2, 3, 5];
/** In metres: the hum is halved at `halvedAt`, and gone at `goneAt`. The air takes its treble first. */
const CITY = { loudest: 0.11, halvedAt: 110, goneAt: 750, lowestRate: 0.75 } as const;
/** What is left of the hum's volume and rate when it is wholly muffled. */
const MUFFLED_CITY = { volume: 0.35, rate: 0.65 } as const;
/** A replay's pitch is its speed to this power: enough to tell, where the whole of it would be a growl or a squeal. */
const REPLAY_PITCH = 0.25;

export const isEngine = (name: string): boolean => name in LAYERS || name.startsWith('motor');

function levelOf(source: Source, range: Range, cause: number, pitch = cause, gain = 1): Level {
  const rate = (range.lowest + range.rise * pitch) * (1 + DETUNE * (source.pan ?? 0));
  const { file, response, pan } = source;
  return { file, response, pan, volume: gain * range.loudest * cause ** range.curve, rate };
}

function weighed(weights: Weights, causes: Record<Cause, number>): number {
  const { idle = 0, power = 0, load = 0, speed = 0, boost = 0, wash = 0 } = weights;
  return (
    idle + power * causes.power + load * causes.load + speed * causes.speed + boost * causes.boost + wash * causes.wash
  );
}

function layerLevel({ file, response, volume, rate, curve = 1 }: EngineLayer, senses: Senses): Level {
  const { power, speed, boost, wash = 0 } = senses;
  const causes = { power, speed, boost, wash: wash * power, load: power * power * (1 - RELIEF * speed) };
  return { file, response, volume: weighed(volume, causes), rate: weighed(rate, { ...causes, power: power ** curve }) };
}

function heatLevel({ heat, multiplier }: Senses): Level {
  const degree = HEAT_DEGREES[Math.min(multiplier, HEAT_DEGREES.length) - 1];
  return { ...SOURCES.heat, volume: VOLUMES.heat * heat, rate: hertzOf(degreeOf(degree)) / hertzOf(degreeOf(0)) };
}

/** What leaves the craft, and so can be heard from outside. */
function mixOfCraft(senses: Senses, hearing?: Hearing): Mix {
  const { gain = 1, doppler = 1, pan } = hearing ?? {};
  const pitch = doppler * senses.timeScale ** REPLAY_PITCH;
  const heard = ({ file, response, volume, rate, pan: own }: Level): Level => ({
    file,
    response,
    pan: pan ?? own,
    volume: volume * gain,
    rate: rate * pitch,
  });
  const mix: Mix = { wind: heard(levelOf(SOURCES.wind, WIND, senses.speed)) };
  for (const name of Object.keys(LAYERS) as LayerName[]) {
    const layer = senses.engine[LAYERS[name]];
    if (layer) mix[name] = heard(layerLevel(layer, senses));
  }
  const { motors } = senses.engine;
  if (motors)
    for (const [i, level] of motorLevels(motors, senses.motors ?? []).entries()) mix[`motor${i}`] = heard(level);
  return mix;
}

/** A loop that is left out falls silent. */
export function mixFor(senses?: Senses, hearing?: Hearing): Mix {
  if (!senses) return {};
  const { speed } = senses;
  const mix = mixOfCraft(senses, hearing);
  // Air against a wall is heard only aboard.
  if (!hearing) {
    const rushing = Math.min(1, speed / FULL_RUSH);
    mix.rushLeft = levelOf(SOURCES.rushLeft, RUSH, senses.nearLeft, speed, rushing);
    mix.rushRight = levelOf(SOURCES.rushRight, RUSH, senses.nearRight, speed, rushing);
  }
  if (!senses.engine.knock) mix.scrape = levelOf(SOURCES.scrape, SCRAPE, senses.scrape);
  if (senses.heat > 0) mix.heat = heatLevel(senses);
  if (senses.isWinged) {
    mix.horn = { ...SOURCES.horn, volume: senses.isNearStall ? VOLUMES.horn : 0, rate: 1 };
    mix.buffet = levelOf(SOURCES.buffet, BUFFET, senses.buffet, speed);
    mix.tyres = levelOf(SOURCES.tyres, TYRES, senses.rolling);
  }
  return mix;
}

/** The hum of the streets, for an eye so many metres above them. `bustle` is 1 in a city, and 0 in open country. */
export function cityMix(height: number, bustle = 1, muffle = 0): Mix {
  const above = Math.max(0, height);
  const nearness = Math.max(0, 1 - above / CITY.goneAt) / (1 + above / CITY.halvedAt);
  const loudest = CITY.loudest * MathUtils.lerp(1, MUFFLED_CITY.volume, muffle);
  const pitch = MathUtils.lerp(1, MUFFLED_CITY.rate, muffle);
  const range = { loudest, curve: 1, lowest: pitch * CITY.lowestRate, rise: pitch * (1 - CITY.lowestRate) };
  return {
    cityLeft: levelOf(SOURCES.cityLeft, range, nearness, nearness, bustle),
    cityRight: levelOf(SOURCES.cityRight, range, nearness, nearness, bustle),
  };
}

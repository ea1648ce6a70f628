import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import wavefile from 'wavefile';
import { underCeiling } from '../../src/audio/buses';
import { SHOT_FILES } from '../../src/audio/cues';
import { cityMix, mixFor } from '../../src/audio/mix';
import { coverAt } from '../../src/audio/senses';
import { weatherFiles } from '../../src/audio/weather/weather-cues';
import { weatherMix } from '../../src/audio/weather/weather-mix';
import { CRAFTS } from '../../src/crafts/list';
import { middleX, middleZ } from '../../src/world/bounds';
import { City } from '../../src/world/city';
import { measure } from '../sound/measure';
import { skyOf } from '../support/skies';

function samplesOf(name) {
  const file = new wavefile.WaveFile(readFileSync(`assets/sounds/${name}.wav`));
  return file.getSamples().map((value) => (file.bitDepth === '8' ? value / 128 - 1 : value / 32768));
}
const rms = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
const STILL = { power: 0, speed: 0, boost: 0, nearLeft: 0, nearRight: 0, scrape: 0, buffet: 0, rolling: 0 };
const HOVER = { ...STILL, timeScale: 1, engine: CRAFTS[0].engine };
const EVERY_LOOP = CRAFTS.map(({ engine }) =>
  mixFor({ ...HOVER, engine, motors: [0], isWinged: true, heat: 1, multiplier: 1 }),
);
const EVERY_WEATHER = { wind: 12, rain: 1, snow: 1, foghorn: 1, larks: 1, swifts: 1, crickets: 1 };
const LOOPS = [
  ...new Set(
    [...EVERY_LOOP, cityMix(0), weatherMix(EVERY_WEATHER, 0, 1)].flatMap(Object.values).map(({ file }) => file),
  ),
];
const SHOTS = [...SHOT_FILES, ...CRAFTS.flatMap(({ engine }) => engine.ignition?.file ?? engine.knock ?? [])];
const WEATHER_SHOTS = weatherFiles({ sky: skyOf('storm') }, EVERY_WEATHER);

test('the files are those that the game plays, and no others', () => {
  expect(readdirSync('assets/sounds').sort()).toEqual(
    [...LOOPS, ...SHOTS, ...WEATHER_SHOTS].map((name) => `${name}.wav`).sort(),
  );
});

test.each(LOOPS)('the %s loop is audible, unclipped, and has no click at its join', (name) => {
  const samples = samplesOf(name);
  const steps = samples.map((value, i) => value - samples.at(i - 1));
  expect(rms(samples)).toBeGreaterThan(0.1);
  expect(samples.every((value) => Math.abs(value) < 0.95)).toBe(true);
  expect(Math.abs(steps[0])).toBeLessThan(3 * rms(steps));
});

test.each(SHOTS)('the %s starts loud and dies away to silence', (name) => {
  const samples = samplesOf(name);
  expect(rms(samples.slice(0, 2000))).toBeGreaterThan(0.2);
  expect(rms(samples.slice(-200))).toBeLessThan(0.002);
});

test.each(WEATHER_SHOTS)('the %s is audible, and begins and ends in silence', (name) => {
  const samples = samplesOf(name);
  expect(rms(samples)).toBeGreaterThan(0.1);
  expect([samples[0], samples.at(-1)]).toEqual([0, 0]);
});

test('the engine follows thrust, the wind follows speed, and a wall is heard only in passing', () => {
  const [hover, thrust, fast] = [{}, { power: 1 }, { speed: 1 }].map((senses) =>
    mixFor({ ...HOVER, nearLeft: 1, ...senses }),
  );
  expect(thrust.engine.rate).toBeGreaterThan(1.5 * hover.engine.rate);
  expect(hover.wind.volume).toBe(0);
  expect(thrust.wind.volume).toBe(0);
  expect(hover.rushLeft.volume).toBe(0);
  expect(fast.rushRight.volume).toBe(0);
  expect(Math.min(fast.wind.volume, fast.rushLeft.volume)).toBeGreaterThan(0.3);
});

test.each(CRAFTS)('the $name strains under power until speed relieves it, and whines with speed', ({ engine }) => {
  const [labouring, running, gliding] = [{ power: 1 }, { power: 1, speed: 0.8 }, { speed: 0.8 }].map((senses) =>
    mixFor({ ...HOVER, engine, ...senses }),
  );
  expect(labouring.strain.volume).toBeGreaterThan(2 * running.strain.volume);
  expect(gliding.strain.volume).toBe(0);
  expect(gliding.whine.volume).toBeGreaterThan(3 * labouring.whine.volume);
  expect(gliding.whine.rate).toBeGreaterThan(1.3 * labouring.whine.rate);
  const lengths = [running.engine, running.strain, running.whine].map(({ file }) => samplesOf(file).length);
  expect(new Set(lengths).size).toBe(3);
});

test('boost has a voice that thrust alone does not, and the flyer’s fans hold A, the A above and E', () => {
  const [hover, cruise, boost] = [{}, { power: 0.7, speed: 70 / 110 }, { power: 1, speed: 1, boost: 1 }].map((senses) =>
    mixFor({ ...HOVER, ...senses }),
  );
  expect(cruise.boost.volume).toBe(0);
  expect(boost.boost.volume).toBeGreaterThan(boost.engine.volume);
  expect([hover, cruise, boost].map(({ engine }) => Math.round(82.5 * engine.rate))).toEqual([55, 110, 165]);
});

test('a craft with no engine has only its wind', () => {
  const heard = Object.entries(mixFor({ ...HOVER, engine: {}, speed: 0.3 })).filter(([, { volume }]) => volume > 0);
  expect(heard.map(([name]) => name)).toEqual(['wind']);
});

test('a slow replay is lower and a fast one higher, within an octave of each other', () => {
  const [slow, usual, fast] = [0.25, 1, 4].map((timeScale) => mixFor({ ...HOVER, timeScale }).engine.rate);
  expect(slow).toBeLessThan(0.8 * usual);
  expect(fast).toBeGreaterThan(1.25 * usual);
  expect(fast / slow).toBeLessThan(2.01);
});

test('the horn, buffet and tyres sound only with their cause', () => {
  const { engine } = CRAFTS.find(({ name }) => name === 'trainer');
  const heard = (senses) =>
    Object.entries(mixFor({ ...HOVER, engine, isWinged: true, ...senses })).flatMap(([name, { volume }]) =>
      volume > 0 ? name : [],
    );
  expect(heard({ rolling: 0.5 })).toEqual(['engine', 'tyres']);
  expect(heard({ isNearStall: true, buffet: 0.5 })).toEqual(['engine', 'horn', 'buffet']);
});

test('a skim is heard louder as it scores faster, and higher with each step of its combo', () => {
  const heat = (heat, multiplier) => mixFor({ ...HOVER, heat, multiplier }).heat;
  expect(heat(1, 1).volume).toBeGreaterThan(3 * heat(0.2, 1).volume);
  expect([1, 2, 3, 4, 5].map((step) => Math.round(440 * heat(1, step).rate))).toEqual([440, 494, 554, 659, 880]);
});

test('the city hums in the streets, fades with height, and is gone above the towers', () => {
  const [street, roofs, towers, sky] = [5, 100, 400, 800].map((height) => cityMix(height).cityLeft.volume);
  expect(roofs).toBeLessThan(0.6 * street);
  expect(towers).toBeLessThan(0.3 * roofs);
  expect(towers).toBeGreaterThan(0);
  expect(sky).toBe(0);
});

test.each(['bridge', 'tunnel', 'skybridge'])('there is an echo under a %s, and none high above it', (kind) => {
  const city = new City('Northlight');
  const openings = [-3, -2, -1, 0]
    .flatMap((column) => [-3, -2, -1, 0].flatMap((row) => city.chunk(column, row).openings))
    .filter((opening) => opening.kind === kind);
  expect(openings.length).toBeGreaterThan(1);
  for (const opening of openings) {
    const middle = { x: middleX(opening), y: (opening.minY + opening.maxY) / 2, z: middleZ(opening) };
    // Of the nine cells along the sponge's middle tunnel, five are shafts that are open to the sky.
    const [from, to] = opening.axis === 'x' ? [opening.minX, opening.maxX] : [opening.minZ, opening.maxZ];
    const way = Array.from({ length: 9 }, (_, i) => ({
      ...middle,
      [opening.axis]: from + ((i + 0.5) * (to - from)) / 9,
    }));
    expect(way.filter((point) => coverAt(city, point) > 0.8).length).toBeGreaterThanOrEqual(4);
    expect(coverAt(city, { ...middle, y: 700 })).toBe(0);
  }
});

test('an open street has no echo, for all its lamps and trees', () => {
  const city = new City('Northlight');
  const covers = Array.from({ length: 200 }, (_, i) => coverAt(city, { x: (i % 10) * 4 - 18, y: 3, z: -300 - 2 * i }));
  expect(Math.max(...covers)).toBe(0);
});

test('the ceiling leaves ordinary sound as it is, and keeps any sum under full scale', () => {
  expect([-0.6, 0, 0.3].map(underCeiling)).toEqual([-0.6, 0, 0.3]);
  expect(underCeiling(1)).toBeGreaterThan(underCeiling(0.9));
  expect(underCeiling(50)).toBeLessThan(1);
  expect(underCeiling(-50)).toBeGreaterThan(-1);
});

describe('the meter of `npm run listen`', () => {
  const tone = (gain) => Float32Array.from({ length: 96_000 }, (_, i) => gain(i) * Math.sin((Math.PI * i) / 24));

  test('reads a 1 kHz tone at −23 dBFS in both ears as −23 LUFS, with no click', () => {
    const steady = tone(() => 10 ** (-23 / 20));
    const { loudness, peak, clicks } = measure([steady, steady], 48_000);
    expect(loudness).toBeCloseTo(-23, 1);
    expect(peak).toBeCloseTo(-23, 1);
    expect(clicks).toEqual([]);
  });

  test('finds a step of a tenth in a quiet tone’s volume', () => {
    const stepped = tone((i) => (i < 48_012 ? 0.03 : 0.033));
    expect(measure([stepped], 48_000).clicks).toEqual([expect.closeTo(1, 2)]);
  });
});

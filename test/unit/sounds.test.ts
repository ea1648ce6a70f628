import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import wavefile from 'wavefile';
import { mixFor } from '../../src/audio/mix';
import { CRAFTS } from '../../src/crafts/list';

const samplesOf = (name) =>
  new wavefile.WaveFile(readFileSync(`assets/sounds/${name}.wav`)).getSamples().map((value) => value / 32768);
const rms = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
const STILL = { power: 0, speed: 0, nearLeft: 0, nearRight: 0, scrape: 0, buffet: 0, rolling: 0 };
const HOVER = { ...STILL, engine: CRAFTS[0].engine };

test.each([...CRAFTS.map(({ engine }) => engine.file), 'wind', 'rush', 'scrape', 'horn', 'buffet', 'tyres', 'heat'])(
  'the %s loop is audible, unclipped, and has no click at its join',
  (name) => {
    const samples = samplesOf(name);
    const steps = samples.map((value, i) => value - samples.at(i - 1));
    expect(rms(samples)).toBeGreaterThan(0.1);
    expect(samples.every((value) => Math.abs(value) < 0.95)).toBe(true);
    expect(Math.abs(steps[0])).toBeLessThan(3 * rms(steps));
  },
);

test.each(['crash', 'touchdown', 'count', 'go', 'gate', 'bonus', 'fault', 'finish'])(
  'the %s starts loud and dies away to silence',
  (name) => {
    const samples = samplesOf(name);
    expect(rms(samples.slice(0, 2000))).toBeGreaterThan(0.2);
    expect(rms(samples.slice(-200))).toBeLessThan(0.002);
  },
);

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

test('the horn, buffet and tyres sound only with their cause', () => {
  const heard = (senses) =>
    Object.entries(mixFor({ ...HOVER, isWinged: true, ...senses })).flatMap(([name, { volume }]) =>
      volume > 0 ? name : [],
    );
  expect(heard({ rolling: 0.5 })).toEqual(['engine', 'tyres']);
  expect(heard({ isNearStall: true, buffet: 0.5 })).toEqual(['engine', 'horn', 'buffet']);
});

test('a skim is heard louder as it scores faster, and higher with each step of its combo', () => {
  const [faint, hot, chained] = [
    [0.2, 1],
    [1, 1],
    [1, 5],
  ].map(([heat, multiplier]) => mixFor({ ...HOVER, heat, multiplier }).heat);
  expect(hot.volume).toBeGreaterThan(3 * faint.volume);
  expect(chained.rate / hot.rate).toBe(2);
});

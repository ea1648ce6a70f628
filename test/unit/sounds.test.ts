import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import wavefile from 'wavefile';
import { mixFor } from '../../src/audio/mix';

const samplesOf = (name) =>
  new wavefile.WaveFile(readFileSync(`assets/sounds/${name}.wav`)).getSamples().map((value) => value / 32768);
const rms = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
const HOVER = {
  isUnderWay: true,
  craft: 'flyer',
  power: 0,
  speed: 0,
  nearLeft: 0,
  nearRight: 0,
  scrape: 0,
  crashes: 0,
};

test.each(['flyer', 'trainer', 'aerobat', 'wind', 'rush', 'scrape', 'horn', 'buffet', 'tyres', 'heat'])(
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
  expect(thrust.flyer.rate).toBeGreaterThan(1.5 * hover.flyer.rate);
  expect([hover.wind.volume, thrust.wind.volume, hover.rushLeft.volume, fast.rushRight.volume]).toEqual([0, 0, 0, 0]);
  expect(Math.min(fast.wind.volume, fast.rushLeft.volume)).toBeGreaterThan(0.3);
});

test('each aeroplane has its own engine, and the horn, buffet and tyres sound only with their cause', () => {
  const heard = (senses) =>
    Object.entries(mixFor({ ...HOVER, buffet: 0, rolling: 0, ...senses })).flatMap(([name, { volume }]) =>
      volume > 0 ? name : [],
    );
  expect(heard({ craft: 'trainer', rolling: 0.5 })).toEqual(['trainer', 'tyres']);
  expect(heard({ craft: 'aerobat', isNearStall: true, buffet: 0.5 })).toEqual(['aerobat', 'horn', 'buffet']);
});

test('a skim is heard louder as it scores faster, and higher with each step of its combo', () => {
  const [faint, hot, chained] = [
    [0.2, 1],
    [1, 1],
    [1, 5],
  ].map(([heat, combo]) => mixFor({ ...HOVER, heat, combo }).heat);
  expect([hot.volume > 3 * faint.volume, chained.rate / hot.rate]).toEqual([true, 2]);
});

import { describe, expect, test } from 'vitest';
import { publicInterface } from '../../src/app/telemetry';
import { REPLAY_SPEEDS } from '../../src/challenges/replay';
import { daylightAt } from '../../src/render/daylight';
import { weathered } from '../../src/render/weather/palettes';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { CLOUD_KINDS, fieldOf } from '../../src/world/weather/clouds';
import { brightnessAfter, strikeIn, turnAt } from '../../src/world/weather/lightning';
import { cloudAt, hazeDensity, visibilityAt } from '../../src/world/weather/sky';
import { CLIMATES, WEATHERS } from '../../src/world/weather/weathers';
import { openGame } from '../support/game';
import { skyOf as stillSkyOf } from '../support/skies';

const { geography } = new City('Northlight');
const skyOf = (weather, blown = 0) => ({ ...stillSkyOf(weather), blown });
const apiOf = (game) =>
  publicInterface(
    () => game.frame,
    () => ({}),
  );
const speedAloft = (game) => {
  const winds = Array.from({ length: 400 }, (_, i) => apiOf(game).airAt(977 * i, 3000, 0).wind);
  return Math.hypot(...[0, 2].map((axis) => winds.reduce((sum, wind) => sum + wind[axis], 0) / winds.length));
};
const biggestStep = (values) => Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])));

describe('clouds', () => {
  test('clear weather has none, and fair has cumulus over a twentieth to a third of the sky, all above their base', () => {
    const cover = (weather, y) =>
      Array.from({ length: 3000 }, (_, i) => cloudAt(geography, skyOf(weather), { x: 613 * i, y, z: 277 * i })).filter(
        (cloud) => cloud > 0.5,
      ).length / 3000;
    const { cloudBase } = geography;
    expect([cover('clear', cloudBase + 40), cover('fair', cloudBase - 50), cover('fair', cloudBase + 1200)]).toEqual([
      0, 0, 0,
    ]);
    expect(cover('fair', cloudBase + 40)).toBeGreaterThan(0.05);
    expect(cover('fair', cloudBase + 40)).toBeLessThan(0.33);
  });

  test.each(CLOUD_KINDS)('flying into a cloud of the %s kind whitens the view with no step', (kind) => {
    const weather = { cumulus: 'fair', deck: 'overcast', storm: 'storm' }[kind];
    const field = fieldOf(geography, kind);
    const cloud = [0, 1, 2, 3]
      .map((i) => field.cloudIn(i, 5, 0))
      .find((each) => each && field.roomAt(each.x, each.z) === 1);
    const line = Array.from({ length: 2 * field.cell }, (_, i) =>
      cloudAt(geography, skyOf(weather), { x: cloud.x - field.cell + i, y: cloud.y + 70, z: cloud.z }),
    );
    expect(Math.max(...line)).toBe(1);
    expect(Math.min(...line)).toBeLessThan(0.05);
    expect(biggestStep(line)).toBeLessThan(0.04);
  });

  test('they drift west-south-west with the wind', () => {
    const points = Array.from({ length: 400 }, (_, i) => ({ x: 613 * i, y: geography.cloudBase + 40, z: 277 * i }));
    const moved = points.map(({ x, y, z }) => cloudAt(geography, skyOf('fair', 1000), { x: x - 939.7, y, z: z + 342 }));
    expect(Math.max(...moved)).toBe(1);
    for (const [i, point] of points.entries())
      expect(moved[i]).toBeCloseTo(cloudAt(geography, skyOf('fair'), point), 1);
  });

  test.each(LANDS)('in %s every start can see in every weather, and cumulus clear the land', (land) => {
    for (const name of ['Northlight', 'Kyoto', 'Cairo']) {
      const { geography } = new City(name, land);
      for (const weather of WEATHERS)
        expect(
          visibilityAt(geography, skyOf(weather), geography.start.position),
          `${name}, ${weather}`,
        ).toBeGreaterThan(3000);
      const field = fieldOf(geography, 'cumulus');
      const clouds = Array.from({ length: 100 }, (_, i) => {
        return field.cloudOver(2048 * (i % 10) - 10_000, 2048 * Math.floor(i / 10) - 10_000, 0);
      }).filter(Boolean);
      const scales = clouds.map(({ x, z, scale }) => scale * field.roomAt(x, z));
      expect(scales.filter((scale) => scale > 0).length).toBeGreaterThan(50);
      const grounds = clouds.flatMap(({ x, z, shape }, i) =>
        shape.puffs
          .slice(0, scales[i] && 20)
          .map((puff) => geography.cellHeight(x + scales[i] * puff.x, z + scales[i] * puff.z, 64)),
      );
      expect(Math.max(...grounds), name).toBeLessThan(geography.cloudBase);
    }
  });

  test('a deck hides everything within it, and the tallest towers stand out of its top', () => {
    const seen = (y) => visibilityAt(geography, skyOf('overcast'), { x: 0, y, z: -900 });
    expect(seen(150)).toBeGreaterThan(10_000);
    expect(seen(355)).toBeLessThan(60);
    expect(seen(560)).toBeGreaterThan(30_000);
    const { x, z } = geography.downtownNear(0, 0);
    const tallest = new City('Northlight').boxesNear(x, z, 500).reduce((a, b) => (b.maxY > a.maxY ? b : a));
    expect(cloudAt(geography, skyOf('overcast'), { x: tallest.minX, y: tallest.maxY - 100, z: tallest.minZ })).toBe(0);
  });

  test('fog fills the street and leaves the roofs clear, and clear weather has the longest view', () => {
    const seen = (weather, y) => visibilityAt(geography, skyOf(weather), { x: 0, y, z: 0 });
    expect(seen('fog', 5)).toBeLessThan(300);
    expect(seen('fog', 130)).toBeGreaterThan(10_000);
    for (const weather of WEATHERS.slice(1)) expect(seen(weather, 50), weather).toBeLessThan(seen('clear', 50));
  });
});

describe('lightning', () => {
  const flashAt = (time, isGentle) => {
    const strike = strikeIn(geography, skyOf('storm'), turnAt(time), { x: 3 * time, y: 100, z: 0 });
    return brightnessAfter(time - strike.time, isGentle);
  };
  const hourOf = (isGentle) => Array.from({ length: 60 * 3600 }, (_, frame) => flashAt(frame / 60, isGentle));

  test('never flashes more than twice a second, even in the fastest replay', () => {
    const light = hourOf(false);
    const starts = light.flatMap((value, i) =>
      value > light[i - 1] && !(light[i - 1] > light[i - 2]) ? [i / 60] : [],
    );
    expect(starts.length).toBeGreaterThan(400);
    const gaps = starts.slice(1).map((time, i) => time - starts[i]);
    expect(Math.min(...gaps) / Math.max(...REPLAY_SPEEDS)).toBeGreaterThan(0.5);
  });

  test('leaves from inside a cloud', () => {
    for (let turn = 0; turn < 200; turn++) {
      const sky = skyOf('storm', 84 * turn);
      expect(cloudAt(geography, sky, strikeIn(geography, sky, turn, { x: 500 * turn, y: 0, z: 0 }))).toBe(1);
    }
  });

  test('is a slow, dim glow when it must be gentle', () => {
    const light = hourOf(true).slice(0, 36_000);
    expect(Math.max(...light)).toBeCloseTo(0.3, 2);
    expect(biggestStep(light)).toBeLessThan(0.01);
  });

  test('is gentle for a player who has turned the speed effects off', async () => {
    expect((await openGame()).frame.isGentle).toBe(false);
    expect((await openGame('', { saved: { speedEffects: 0 } })).frame.isGentle).toBe(true);
  });
});

test('each dull weather has a palette of its own, and the sun shines on top of it', () => {
  const noon = daylightAt(12);
  const hues = ['overcast', 'rain', 'storm', 'snow'].map((weather) => {
    expect(weathered(noon, CLIMATES[weather], 0, 0).light).toEqual(noon.light);
    const under = weathered(noon, CLIMATES[weather], 1, 0);
    expect(under.light.length()).toBeLessThan(0.3 * noon.light.length());
    return under.zenith.clone().normalize();
  });
  for (const [i, hue] of hues.entries())
    for (const other of hues.slice(0, i)) expect(hue.angleTo(other)).toBeGreaterThan(0.05);
});

describe('choosing it', () => {
  test.each([
    ['', 'fair', 0],
    ['?weather=clear', 'clear', 0],
    ['?weather=Storm.', 'storm', 12],
    ['?weather=rain', 'rain', 6],
    ['?weather=storm&wind=0', 'storm', 0],
    ['?weather=clear&wind=7', 'clear', 7],
  ])('the link “%s” gives %s weather and a wind of %d m/s', async (query, weather, wind) => {
    const game = await openGame(query);
    expect(apiOf(game).telemetry().weather).toBe(weather);
    expect(speedAloft(game)).toBeCloseTo(wind, 0);
    expect(game.frame.notices).toEqual([]);
  });

  test('a bad value falls back with a notice that lists the good ones', async () => {
    const { frame } = await openGame('?weather=hail');
    expect(frame.sky.weather).toBe('fair');
    expect(frame.notices.join()).toMatch(/weather “hail”.*clear, fair, overcast, rain, storm, fog or snow/);
  });

  test('a wind that release 0.2.0 saved is still the wind', async () => {
    expect(speedAloft(await openGame('?weather=overcast', { saved: { wind: 9 } }))).toBeCloseTo(9, 0);
  });

  test('a weather from the menu is saved, and one from a link is not', async () => {
    const game = await openGame('?weather=fog');
    expect((await game.visit()).frame.sky.weather).toBe('fair');
    await game.send('change', { weather: 'snow' });
    expect((await game.reloaded()).frame.sky.weather).toBe('snow');
  });

  test('`airAt` refuses what is no place', async () => {
    const api = apiOf(await openGame());
    for (const y of [Number.NaN, Infinity, '3', undefined]) expect(() => api.airAt(0, y, 0)).toThrow(RangeError);
  });

  test('on a course, the thickest fog still leaves the next gate in sight', async () => {
    const free = await openGame('?weather=fog&at=0,10,-300');
    await free.send('fly');
    expect(apiOf(free).telemetry().visibility).toBeLessThan(300);
    const race = await openGame('?weather=fog&mode=race');
    expect(visibilityAt(geography, race.frame.sky, { x: 0, y: 10, z: -300 })).toBeGreaterThan(500);
  });

  test('a photo’s link restores its weather and its clouds, whatever the viewer has saved', async () => {
    const game = await openGame('?weather=rain&at=0,900,0');
    await game.send('fly');
    game.run(3);
    await game.send('openPhoto');
    game.frame.photo.adjust({ weather: 'storm' });
    game.run(2);
    await game.send('sharePhoto');
    const viewer = await openGame(game.copied, { saved: { weather: 'clear', wind: 2 } });
    expect(game.frame.sky.blown).toBeCloseTo(3 * CLIMATES.rain.wind, 0);
    expect(viewer.frame.sky).toEqual(game.frame.sky);
    expect(game.frame.settings.weather).toBe('rain');
  });
});

describe('a change of sky', () => {
  const watch = (game, seconds, read) =>
    Array.from({ length: 30 * seconds }, () => {
      game.run();
      return read(game.frame.sky);
    });

  test('blends behind the pause menu, even when the player changes their mind', async () => {
    const game = await openGame();
    await game.send('fly');
    game.key('Escape');
    game.app.send('change', { weather: 'snow' });
    const snow = watch(game, 1, ({ climate }) => climate.snow);
    game.app.send('change', { weather: 'rain' });
    snow.push(...watch(game, 2, ({ climate }) => climate.snow));
    expect(Math.max(...snow)).toBeGreaterThan(0.5);
    expect(biggestStep([0, ...snow])).toBeLessThan(0.04);
    expect(game.frame.sky.climate).toEqual(CLIMATES.rain);
  });

  test('moves no cloud, and leaves an aeroplane its airspeed', async () => {
    const game = await openGame('?weather=storm&craft=trainer&at=0,800,0&heading=70');
    await game.send('fly');
    game.run(10);
    const [{ blown }, { airspeed }] = [game.frame.sky, game.frame.attempt.player.instruments];
    game.app.send('change', { weather: 'fair' });
    game.run();
    expect(game.frame.attempt.player.instruments.airspeed).toBeCloseTo(airspeed, 0);
    expect(blown).toBeGreaterThan(100);
    for (const now of watch(game, 2, (sky) => sky.blown)) expect(now).toBeCloseTo(blown, 6);
  });

  test('has no step in the haze, seen from over the deck', async () => {
    const game = await openGame('?weather=overcast');
    game.app.send('change', { weather: 'clear' });
    const densities = watch(game, 2, (sky) => 8000 * hazeDensity(geography, sky, 700));
    expect([densities[0], densities.at(-1)].map((value) => +value.toFixed(2))).toEqual([1, 0.6]);
    expect(biggestStep(densities)).toBeLessThan(0.03);
  });

  test('waits for a picture that is not ready for it', async () => {
    const game = await openGame();
    game.app.holdSky(true);
    game.app.send('change', { weather: 'fog' });
    expect(watch(game, 2, ({ climate }) => climate.fog).at(-1)).toBe(0);
    game.app.holdSky(false);
    expect(watch(game, 2, ({ climate }) => climate.fog).at(-1)).toBe(1);
  });

  test('takes the short way round the clock, and ends on the very hour', async () => {
    const game = await openGame('?hour=22');
    game.app.send('change', { hour: 2 });
    const hours = watch(game, 3, ({ hour }) => hour);
    expect(hours.filter((hour) => hour > 2 && hour < 22)).toEqual([]);
    expect(new Set(hours).size).toBeGreaterThan(20);
    expect(hours.at(-1)).toBe(2);
  });

  test('time passes in flight alone, from sunset into night, until the hour is set again', async () => {
    const game = await openGame('?hour=18.2', { saved: { timeSpeed: 60 } });
    game.run(2);
    expect(game.frame.sky.hour).toBe(18.2);
    await game.send('fly');
    game.run(60);
    game.key('Escape');
    game.run(2);
    expect(game.frame.sky.hour).toBeCloseTo(19.2, 2);
    expect(daylightAt(game.frame.sky.hour).night).toBe(1);
    await game.send('change', { hour: 18.2 });
    game.run(2);
    expect(game.frame.sky.hour).toBe(18.2);
  });

  test('the light never jumps in the course of a day, and the moon is up all night', () => {
    const days = Array.from({ length: 24 * 120 + 1 }, (_, i) => daylightAt(i / 120));
    for (const [i, day] of days.slice(1).entries()) {
      const lit = ({ light, toLight }) => toLight.clone().multiplyScalar(light.length());
      expect(lit(day).distanceTo(lit(days[i])), `at ${i / 120}`).toBeLessThan(0.06);
      for (const way of ['sun', 'toCloudLight'])
        expect(day[way].angleTo(days[i][way]), `${way} at ${i / 120}`).toBeLessThan(0.1);
      if (day.night === 1) expect(day.moon.y).toBeGreaterThan(0.1);
    }
  });
});

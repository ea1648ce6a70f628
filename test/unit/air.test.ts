import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { NEUTRAL } from '../../src/flight/controls';
import { airIn, STILL_AIR, windAt } from '../../src/world/air/air';
import { riseAt } from '../../src/world/air/thermals';
import { City } from '../../src/world/city';
import { fieldOf } from '../../src/world/weather/clouds';
import { CLIMATES, DOWNWIND, WEATHERS } from '../../src/world/weather/weathers';
import { box, flightFrom, fly, worldOf } from '../support/flying';
import { attemptAt, play, raced } from '../support/playing';

const KNOT = 0.5144;
const PLAIN = worldOf();
const city = new City('Northlight');
const windOver = (world, air, x, y, z) => windAt(new Vector3(), world, { ...STILL_AIR, ...air }, { x, y, z });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function rms(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

/** So many metres downwind of the origin. */
const downwind = (metres, y) => [DOWNWIND.x * metres, y, DOWNWIND.z * metres];

/** The first cumulus of at least this scale. */
function cumulusIn({ geography }, least, blown = 0) {
  const field = fieldOf(geography, 'cumulus');
  for (let i = 0; ; i++) {
    const cloud = field.cloudIn(i % 16, i >> 4, blown);
    if (cloud?.scale > least) return cloud;
  }
}

test('the wind blows from 070°, and grows with height toward its speed aloft', () => {
  const winds = [2, 6, 30, 150, 1000].map((y) => windOver(PLAIN, { wind: 10, gusts: 0 }, 0, y, 0));
  const speeds = winds.map((wind) => wind.length());
  expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
  expect(speeds[0]).toBeLessThan(3);
  expect(speeds.at(-1)).toBeCloseTo(10, 0);
  for (const { x, z } of winds) expect((Math.atan2(-x, z) * 180) / Math.PI).toBeCloseTo(70, 3);
});

describe('turbulence, against Dryden’s figures in MIL-F-8785C', () => {
  /** `apart` metres between samples, along 40 lines. The wind at 20 ft is half of that aloft. */
  function linesAt(height, knotsAt20ft, apart, count) {
    const air = { wind: 2 * knotsAt20ft * KNOT };
    return Array.from({ length: 40 }, (_, line) =>
      Array.from({ length: count }, (_, i) => windOver(PLAIN, air, i * apart, height, 5000 * line + 0.37 * i)),
    );
  }

  /** The area under the correlation, out to four times `expected`. An exponential has 98% of its area there. */
  function scaleLength(height, axis, expected) {
    const lines = linesAt(height, 30, expected / 4, 700).map((line) => line.map((wind) => wind[axis]));
    const [middle, spread] = [mean(lines.flat()), rms(lines.flat())];
    const correlations = Array.from({ length: 17 }, (_, lag) =>
      mean(lines.map((line) => mean(line.slice(lag).map((value, i) => (value - middle) * (line[i] - middle))))),
    );
    return ((correlations.reduce((sum, value) => sum + value) / spread ** 2 - 0.5) * expected) / 4;
  }

  test.each([
    ['light', 15, 0.77],
    ['moderate', 30, 1.54],
    ['severe', 45, 2.31],
  ])('%s turbulence has its vertical RMS within 5%', (_, knots, expected) => {
    const rises = linesAt(91, knots, 211, 150).flatMap((line) => line.map(({ y }) => y));
    expect(Math.abs(rms(rises) / expected - 1)).toBeLessThan(0.05);
    expect(Math.abs(mean(rises))).toBeLessThan(0.1 * expected);
  });

  test.each([
    [15, 1.84, 95],
    [30, 1.72, 154],
    [91, 1.41, 256],
    [152, 1.24, 288],
    [305, 1, 305],
  ])('at %d m, level gusts are %d times the vertical within 5%, and %d m long within 15%', (height, ratio, length) => {
    const winds = linesAt(height, 30, 431, 200).flat();
    const [east, up, south] = ['x', 'y', 'z'].map((axis) => rms(winds.map((wind) => wind[axis])));
    for (const level of [east, south]) expect(Math.abs(level / up / ratio - 1)).toBeLessThan(0.05);
    expect(Math.abs(scaleLength(height, 'x', length) / length - 1)).toBeLessThan(0.15);
  });

  test('vertical gusts have the correlation of a scale length equal to the height', () => {
    // Dryden's (1 − r ÷ 2L)·exp(−r ÷ L) has an area of half of L.
    expect(Math.abs(scaleLength(91, 'y', 45.5) / 45.5 - 1)).toBeLessThan(0.15);
  });

  test('a storm’s is moderate, and clear air with no wind is still', () => {
    const rises = (weather) => {
      const air = airIn(city.geography, weather, CLIMATES[weather].wind);
      return Array.from({ length: 4000 }, (_, i) => windOver(PLAIN, air, 311 * i, 150, 97 * i).y);
    };
    expect(Math.abs(rms(rises('storm')) / 1.54 - 1)).toBeLessThan(0.05);
    expect(new Set(rises('clear'))).toEqual(new Set([0]));
  });
});

describe('thermals, against Allen’s', () => {
  test.each([
    [140, 65, 0.99],
    [350, 84, 1.06],
    [700, 99, 0.82],
    [1050, 105, 0.36],
  ])('at %d m in a layer of 1,400 m, the radius is %d m and the core rises at %d of w*', (height, radius, core) => {
    const rises = Array.from({ length: 400 }, (_, aside) => riseAt(aside + 0.5, height, 1400, 1));
    const edge = rises.findIndex((rise) => rise <= 0);
    expect(Math.abs(edge - radius)).toBeLessThanOrEqual(1);
    expect(rises[0]).toBeCloseTo(core, 1.7);
    const share = height / 1400;
    const meanRise = rises.slice(0, edge).reduce((sum, rise, i) => sum + rise * (2 * i + 1), 0) / edge ** 2;
    expect(Math.abs(meanRise / (Math.cbrt(share) * (1 - 1.1 * share)) - 1)).toBeLessThan(0.08);
    expect(Math.min(...rises)).toBeLessThan(0);
  });

  test('in fair weather each cumulus has one of 1 to 3.5 m/s, and the good ones lie about 2.5 layers apart', () => {
    const field = fieldOf(city.geography, 'cumulus');
    const air = airIn(city.geography, 'fair', 0);
    const clouds = Array.from({ length: 256 }, (_, i) => field.cloudIn(i % 16, i >> 4, 0)).filter(Boolean);
    const cores = clouds.map(({ x, y, z }) => windOver(PLAIN, air, x, y / 4, z).y);
    expect(Math.min(...cores)).toBeGreaterThan(1);
    expect(Math.max(...cores)).toBeLessThan(3.5);
    expect(mean(cores) / 1.06).toBeCloseTo(2.5, 0.7);
    const apart = (16 * field.cell) / Math.sqrt(cores.filter((core) => core > 2).length);
    expect(apart / field.base).toBeGreaterThan(2);
    expect(apart / field.base).toBeLessThan(3.5);
    for (const { x, y, z } of clouds) expect(windOver(PLAIN, air, x, y + 50, z).y).toBe(0);
  });

  test('a thermal drifts with its cloud', () => {
    const air = { ...airIn(city.geography, 'fair', 5), gusts: 0, time: 100 };
    const [before, after] = [0, 500].map((blown) => cumulusIn(city, 0.8, blown));
    expect(Math.hypot(after.x - before.x, after.z - before.z)).toBeCloseTo(500, 3);
    expect(windOver(PLAIN, air, after.x, 300, after.z).y).toBeGreaterThan(2);
    expect(windOver(PLAIN, air, before.x, 300, before.z).y).toBe(0);
  });
});

describe('a ridge 300 m high, square to a wind of 20 kt', () => {
  const groundAt = (x, z) => Math.max(0, 300 - 0.5 * Math.abs(x * DOWNWIND.x + z * DOWNWIND.z));
  const ridge = { ...PLAIN, groundAt };
  const riseBy = (metres, y) => windOver(ridge, { wind: 20 * KNOT, gusts: 0 }, ...downwind(metres, y)).y;
  const bestAt = (y) => Math.max(...Array.from({ length: 30 }, (_, i) => riseBy(-50 * i, y)));

  test('lifts by 0.5 to 5 m/s on its windward side, and no longer at twice its height over the crest', () => {
    for (const y of [200, 300, 450]) expect(bestAt(y), `at ${y} m`).toBeGreaterThan(0.5);
    expect(bestAt(250)).toBeGreaterThan(2.5);
    expect(bestAt(250)).toBeLessThan(5);
    expect(bestAt(900)).toBeLessThan(0.5);
  });

  test('has sink and rougher air in its lee', () => {
    expect(riseBy(300, 230)).toBeLessThan(-1);
    const roughness = (metres) =>
      rms(
        Array.from({ length: 600 }, (_, i) => windOver(ridge, { wind: 10, time: 9 * i }, ...downwind(metres, 230)).y),
      );
    expect(roughness(300) / roughness(-300)).toBeGreaterThan(1.6);
  });
});

test('a tall tower has lift before it and sink behind, and a house has neither', () => {
  const rises = (height) => {
    const world = worldOf(box(-30, 0, -30, 30, height, 30));
    return [-55, 80, -400].map((metres) => windOver(world, { wind: 10, gusts: 0 }, ...downwind(metres, height)).y);
  };
  const [before, behind, away] = rises(300);
  expect(before).toBeGreaterThan(2);
  expect(behind).toBeLessThan(-1.5);
  expect([away, ...rises(20)].map(Math.abs)).toEqual([0, 0, 0, 0]);
});

test('the air changes smoothly along any way through a city in the hills', () => {
  const hills = new City('Kyoto', 'hills');
  const air = { ...airIn(hills.geography, 'fair', 12), gusts: 0 };
  const { x, y, z } = hills.geography.start.position;
  let last = windOver(hills, air, x, y, z);
  for (let along = 0; along < 2500; along += 0.5) {
    const wind = windOver(hills, air, x - along, y, z + 0.3 * along);
    expect(wind.distanceTo(last), `after ${along} m`).toBeLessThan(0.2);
    last = wind;
  }
});

test('the same place and time give the same air, whatever was asked before', () => {
  const air = { ...airIn(city.geography, 'storm', 12), time: 41.5 };
  const fresh = new City('Northlight');
  for (let i = 0; i < 50; i++) windOver(city, { ...air, time: i }, 40 * i, 200, -700);
  expect(windOver(city, air, 130, 220, -900)).toEqual(windOver(fresh, air, 130, 220, -900));
  expect(windOver(city, air, 130, 220, -900)).not.toEqual(windOver(city, { ...air, time: 45 }, 130, 220, -900));
});

test.each(['fair', 'storm'])('a flight in %s weather is the same at any frame rate', (weather) => {
  const place = { at: { x: 0, y: 800, z: 0 } };
  const [first, ...others] = [24, 60, 144, 7].map((rate) => {
    const attempt = attemptAt({ city, craft: 'trainer', weather, wind: 9, place });
    for (let frame = 0; frame < 6 * rate; frame++) attempt.advance(1 / rate, { ...NEUTRAL, thrust: 0.7 });
    return [attempt.player.motion.pose.position, windAt(new Vector3(), city, attempt.air, place.at)];
  });
  for (const other of others) expect(other).toEqual(first);
});

describe('who feels it', () => {
  test.each(['trainer', 'aerobat'])(
    'the %s is lifted by a thermal, and rolled away from one under its wing',
    (craft) => {
      const cloud = cumulusIn(city, 0.9);
      const [still, through, beside] = [0, 0, 30].map((aside, i) => {
        const air = airIn(city.geography, i === 0 ? 'clear' : 'fair', 0);
        const flight = flightFrom({ craft, air, at: [cloud.x - aside, 300, cloud.z + 260] });
        let [load, bank] = [0, 0];
        fly(flight, 6, { thrust: flight.levers.throttle }, 'off', ({ pose }) => {
          load = Math.max(load, flight.instruments.load);
          bank = Math.min(bank, pose.bank);
        });
        return { load, bank };
      });
      expect(through.load - still.load).toBeGreaterThan(0.1);
      expect(beside.bank - still.bank).toBeLessThan(-0.02);
    },
  );

  test('the flyer ignores it', () => {
    const [clear, storm] = ['clear', 'storm'].map(
      (weather) =>
        play(attemptAt({ city, weather, wind: 'weather' }), () => ({ thrust: 1, pitch: 0.2 }), 4).player.motion.pose,
    );
    expect(storm.position).toEqual(clear.position);
  });

  test('brakes take half as long again in rain, and longer still on snow', () => {
    const [dry, wet, snowy] = ['clear', 'rain', 'snow'].map((weather) => {
      const flight = flightFrom({ craft: 'trainer', air: airIn(city.geography, weather, 0), at: [0, 1, 0] });
      flight.motion.velocity.z = -20;
      return -fly(flight, 25, { brake: 1 }).pose.position.z;
    });
    expect(wet / dry).toBeGreaterThan(1.3);
    expect(wet / dry).toBeLessThan(1.7);
    expect(snowy).toBeGreaterThan(1.15 * wet);
  });
});

describe('a contest has its own air', () => {
  test('a race’s run is the same in a storm and under cumulus', () => {
    const [clear, ...others] = ['clear', 'storm', 'fair'].map(
      (weather) => raced({ city, craft: 'aerobat', weather, wind: 'weather' }).run,
    );
    expect(clear.result).toBeGreaterThan(45);
    for (const run of others) expect(run).toEqual(clear);
  });

  test.each([
    ['race', 'trainer', 0],
    ['skim', 'trainer', 0],
    ['landing', 'trainer', 7],
  ])('no weather changes the wind, the thermals or the grip of a %s', (mode, craft, wind) => {
    for (const weather of WEATHERS) {
      const attempt = attemptAt({ city, mode, craft, course: mode === 'landing' ? 4 : 1, weather, wind: 3 });
      attempt.setConditions({ assist: 'auto', weather, wind: 'weather' });
      expect(attempt.air).toEqual({ ...STILL_AIR, wind });
    }
  });
});

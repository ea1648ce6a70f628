import { describe, expect, test } from 'vitest';
import { cityMix } from '../../src/audio/mix';
import { outdoorsAt } from '../../src/audio/weather/outdoors';
import { WeatherCues, weatherFiles } from '../../src/audio/weather/weather-cues';
import { weatherMix } from '../../src/audio/weather/weather-mix';
import { AxisCamera } from '../../src/camera/axis-camera';
import { STILL_AIR } from '../../src/world/air/air';
import { middleX, middleZ } from '../../src/world/bounds';
import { City } from '../../src/world/city';
import { deckOver } from '../../src/world/weather/layer';
import { strikeIn } from '../../src/world/weather/lightning';
import { CLIMATES, WEATHERS } from '../../src/world/weather/weathers';
import { skyOf } from '../support/skies';

const city = new City('Northlight');
const STREET = { x: 0, y: 20, z: -300 };
const DECK = deckOver(city.geography);
const FRAME = 0.05;

function momentAt(sky, eye = STREET) {
  const camera = new AxisCamera();
  camera.position.copy(eye);
  return { scene: { city, air: STILL_AIR }, sky, camera: { view: { camera } }, cityTime: 0 };
}

const mixAt = (sky, eye, speed) => weatherMix(outdoorsAt(momentAt(sky, eye)), 0, speed);
const loopsIn = (mix) => [...new Set(Object.keys(mix).map((name) => name.replace(/Left|Right/, '')))];

/** The shots of the frames from one time up to another, each with its time. */
function listen(cues, moment, from, to) {
  const outdoors = outdoorsAt(moment);
  return Array.from({ length: Math.round((to - from) / FRAME) }, (_, i) => from + i * FRAME).flatMap((time) =>
    cues.hear({ ...moment, cityTime: time }, outdoors).map((shot) => ({ ...shot, time })),
  );
}

test('each weather has sounds of its own, and asks for no others', () => {
  const heard = WEATHERS.map((weather) => {
    const moment = momentAt(skyOf(weather));
    const files = [...new Set(listen(new WeatherCues(), moment, 0, 120).map(({ file }) => file))];
    expect(weatherFiles(moment, outdoorsAt(moment))).toEqual(expect.arrayContaining(files));
    return [weather, [...loopsIn(mixAt(moment.sky)), ...new Set(files.map((file) => file.split('-')[0]))].join(' ')];
  });
  expect(Object.fromEntries(heard)).toEqual({
    clear: 'swift',
    fair: 'lark',
    overcast: 'breeze',
    rain: 'rain breeze',
    storm: 'rain breeze howl thunder',
    fog: 'breeze foghorn',
    snow: 'breeze chill',
  });
});

test('rain drums only on a canopy, harder with speed, and its hiss is softer there', () => {
  const [outside, parked, fast] = [undefined, 0, 1].map((speed) => mixAt(skyOf('rain'), STREET, speed));
  expect(outside.canopyLeft).toBeUndefined();
  expect(parked.rainLeft.volume).toBeLessThan(0.6 * outside.rainLeft.volume);
  expect(fast.canopyLeft.volume).toBeGreaterThan(2 * parked.canopyLeft.volume);
  expect(fast.canopyLeft.rate).toBeGreaterThan(parked.canopyLeft.rate);
});

test('there is no rain above the deck, or in a tunnel', () => {
  expect(loopsIn(mixAt(skyOf('rain'), { ...STREET, y: DECK.top + 50 }, 1))).toEqual(['breeze']);
  const tunnel = [-3, -2, -1, 0]
    .flatMap((column) => [-3, -2, -1, 0].flatMap((row) => city.chunk(column, row).openings))
    .find(({ kind }) => kind === 'tunnel');
  const [from, to] = tunnel.axis === 'x' ? [tunnel.minX, tunnel.maxX] : [tunnel.minZ, tunnel.maxZ];
  const middle = { x: middleX(tunnel), y: (tunnel.minY + tunnel.maxY) / 2, z: middleZ(tunnel) };
  // The first ninth of the way is a shaft that is open to the sky.
  const inside = { ...middle, [tunnel.axis]: from + (to - from) / 6 };
  expect(outdoorsAt(momentAt(skyOf('rain'), inside)).rain).toBeLessThan(0.1);
});

test('the sound follows the climate’s numbers, whatever the weather is called', () => {
  const blend = (changes) => mixAt({ ...skyOf('clear'), climate: { ...CLIMATES.storm, ...changes } });
  expect(blend({ rain: 0.5 }).rainLeft.volume).toBeCloseTo(blend({}).rainLeft.volume / 2);
  expect(blend({ wind: 0 }).howlLeft).toBeUndefined();
  expect(blend({ wind: 18 }).howlLeft.volume).toBeGreaterThan(1.5 * blend({ wind: 11 }).howlLeft.volume);
  expect(blend({ wind: 18 }).howlLeft.rate).toBeGreaterThan(blend({ wind: 11 }).howlLeft.rate);
});

test('the howl gusts even where the eye stands still', () => {
  const outdoors = outdoorsAt(momentAt(skyOf('storm')));
  const volumes = Array.from({ length: 40 }, (_, time) => weatherMix(outdoors, time).howlLeft.volume);
  expect(Math.max(...volumes)).toBeGreaterThan(2 * Math.min(...volumes));
});

test('snow, fog and the inside of a cloud muffle the city, and the open air does not', () => {
  const muffle = (weather, y) => outdoorsAt(momentAt(skyOf(weather), { ...STREET, y })).muffle;
  const inDeck = (DECK.base + DECK.top) / 2;
  expect(Math.min(muffle('snow', 20), muffle('fog', 20), muffle('overcast', inDeck))).toBeGreaterThan(0.7);
  expect([muffle('fair', 20), muffle('overcast', 20), muffle('fog', 400), muffle('snow', 900)]).toEqual([0, 0, 0, 0]);
  const [open, muffled] = [0, 1].map((share) => cityMix(20, 1, share).cityLeft);
  expect(muffled.volume).toBeLessThan(0.5 * open.volume);
  expect(muffled.rate).toBeLessThan(0.8 * open.rate);
});

test('crickets take over from the birds by night, and neither is heard from high up', () => {
  const life = (hour, y) => {
    const { larks, crickets } = outdoorsAt(momentAt(skyOf('fair', hour), { ...STREET, y }));
    return [larks, crickets];
  };
  expect([life(12, 20), life(23, 20), life(2, 20)].flat()).toEqual([1, 0, 0, 1, 0, 1]);
  expect([life(12, 400), life(23, 400)].flat()).toEqual([0, 0, 0, 0]);
});

describe('thunder', () => {
  const sky = skyOf('storm');
  const strike = strikeIn(city.geography, sky, 0, STREET);
  /** The eye is in the street as the lightning strikes, and then stands this far from it. */
  function seen(distance) {
    const cues = new WeatherCues();
    const after = strike.time + 2 * FRAME;
    listen(cues, momentAt(sky), after - 1, after);
    return { cues, after, moment: momentAt(sky, { x: strike.x + distance, y: 20, z: strike.z }) };
  }

  test('comes a second late for every 343 m, with a crack when near and only a lower, softer roll when far', () => {
    const [near, far] = [343, 3430].map((distance) => {
      const { cues, after, moment } = seen(distance);
      const due = strike.time + distance / 343;
      return listen(cues, moment, after, due + 1).filter(({ time }) => Math.abs(time - due) < 1.1 * FRAME);
    });
    expect(near.map(({ file }) => file)).toEqual(['thunder-crack', 'thunder-roll', 'thunder-roll']);
    expect(far.map(({ file }) => file)).toEqual(['thunder-roll', 'thunder-roll']);
    expect(far[0].rate).toBeLessThan(near[1].rate);
    expect(far[0].volume).toBeLessThan(near[1].volume);
  });

  test('waits while the clock stands, and then comes once', () => {
    const { cues, after, moment } = seen(343);
    for (let i = 0; i < 500; i++) expect(cues.hear({ ...moment, cityTime: after }, outdoorsAt(moment))).toEqual([]);
    expect(listen(cues, moment, after, after + 2).filter(({ file }) => file === 'thunder-crack')).toHaveLength(1);
  });

  test('is not made up for after a jump of the clock', () => {
    const { cues, after, moment } = seen(343);
    expect(listen(cues, moment, after + 60, after + 60.5)).toEqual([]);
  });

  test('is forgotten when the storm ends, though another follows at once', () => {
    const { cues, after, moment } = seen(343);
    listen(cues, { ...moment, sky: skyOf('rain') }, after, after + 0.2);
    expect(listen(cues, moment, after + 0.2, after + 2)).toEqual([]);
  });

  test('is missed by an eye that jumps to where it has already passed', () => {
    const { cues, after, moment } = seen(3430);
    listen(cues, moment, after, after + 2);
    expect(listen(cues, seen(10).moment, after + 2, after + 2.5)).toEqual([]);
  });
});

import { expect, test } from 'vitest';
import { Cues } from '../../src/audio/cues';
import { isEngine, mixFor } from '../../src/audio/mix';
import { sense } from '../../src/audio/senses';
import { NEUTRAL } from '../../src/flight/controls';
import { addPlayback } from '../../src/sim/pilots/playback';
import { Recorder } from '../../src/sim/recorder';
import { Simulation } from '../../src/sim/simulation';
import { City } from '../../src/world/city';
import { attemptAt } from '../support/playing';

const city = new City('Northlight');
const STEP = 1 / 120;
const quadAt = (y, assist = 'off') => attemptAt({ city, craft: 'quad', assist, place: { at: { x: 0, y, z: -300 } } });
const heard = (scene, replay?) => mixFor(sense({ scene, replay, isPlaying: true }));
const motorsIn = (mix) => [0, 1, 2, 3].map((i) => mix[`motor${i}`]);

function fly(attempt, seconds, controls, each = () => {}) {
  for (let time = 0; time < seconds; time += STEP) {
    attempt.advance(STEP, { ...NEUTRAL, ...controls });
    each();
  }
}

test('at a hover the four motors beat against each other, and a punch takes them up an octave', () => {
  const attempt = quadAt(900);
  const hertz = () => motorsIn(heard(attempt)).map(({ rate }) => 495 * rate);
  fly(attempt, 0.3, { thrust: 0.43 });
  const hovering = hertz();
  const beats = hovering.flatMap((one, i) => hovering.slice(0, i).map((other) => Math.abs(one - other)));
  expect(Math.min(...beats)).toBeGreaterThan(1);
  expect(Math.max(...beats)).toBeLessThan(15);
  fly(attempt, 0.3, { thrust: 1 });
  expect(hertz()[0]).toBeGreaterThan(2 * hovering[0]);
  expect(isEngine('motor3')).toBe(true);
});

test('as a roll to the right begins, the motors in the left ear sing higher', () => {
  const attempt = quadAt(900);
  fly(attempt, 0.03, { thrust: 0.43, roll: 1 });
  const [left, right] = [-1, 1].map((side) => motorsIn(heard(attempt)).find(({ pan }) => pan * side > 0));
  expect(left.rate).toBeGreaterThan(1.5 * right.rate);
});

test('sinking into its own wash rasps', () => {
  const attempt = quadAt(900, 'auto');
  fly(attempt, 0.3, {});
  const [hovering, sinking] = [heard(attempt).strain.volume, []];
  fly(attempt, 2, { lift: -1 }, () => sinking.push(heard(attempt).strain.volume));
  expect(Math.max(...sinking)).toBeGreaterThan(4 * hovering);
});

test('a replay, which holds only poses, sings higher in a punch than at a hover', () => {
  const [attempt, recorder, simulation] = [quadAt(900), new Recorder(), new Simulation(city)];
  for (const thrust of [0.45, 1]) fly(attempt, 1.5, { thrust }, () => recorder.add(attempt.player.motion.pose));
  const subject = addPlayback(simulation, attempt.player.craft, recorder.track());
  const rateAt = (time) => {
    while (simulation.time < time) simulation.step();
    simulation.show(1, STEP);
    return heard({ subject, city, status: {} }, { speed: 1 }).motor0.rate;
  };
  expect(rateAt(0.7)).toBeCloseTo(1, 0);
  expect(rateAt(1.9)).toBeGreaterThan(1.4);
});

test('a longer drop is a louder knock, and it has neither the big crash nor a scrape', () => {
  const [low, high, fatal] = [2, 8, 120].map((height) => {
    const [attempt, cues, shots] = [quadAt(city.groundAt(0, -300) + height), new Cues(), []];
    const listen = () => shots.push(...cues.hear({ scene: attempt, attempt, events: attempt.takeEvents() }).shots);
    expect(heard(attempt).scrape).toBeUndefined();
    while (!shots.some(({ file }) => file !== 'pass') && attempt.time < 12) fly(attempt, STEP, {}, listen);
    return shots.at(-1);
  });
  expect([low, high, fatal].map(({ file }) => file)).toEqual(['knock', 'knock', 'knock']);
  expect(high.volume).toBeGreaterThan(1.3 * low.volume);
  expect(fatal.volume).toBeGreaterThan(high.volume);
});

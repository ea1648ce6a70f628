import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FAULT, FLOURISHES, WIDE } from '../../src/audio/chimes';
import { Cues } from '../../src/audio/cues';
import { Replay } from '../../src/challenges/replay';
import { NEUTRAL } from '../../src/flight/controls';
import { City } from '../../src/world/city';
import { attemptAt, raced } from '../support/playing';

const city = new City('Northlight');
const SKY = { city, place: { at: { x: 0, y: 900, z: 0 } } };
const FRAME = 1 / 60;
const [A4, A6] = [69, 93];

/** Gives a function that hears one frame with these events. */
function listening(attempt, cues = new Cues()) {
  return (...events) => cues.hear({ scene: attempt, attempt, events });
}
const pitchOf = ({ notes }) => notes[0].pitch;

test('gates climb two octaves of A major’s pentatonic scale, and then keep to the upper one', () => {
  const hear = listening(attemptAt(SKY));
  const pitches = Array.from({ length: 60 }, () => pitchOf(hear('gate')));
  expect(pitches.slice(0, 13).map((pitch) => pitch - A4)).toEqual([0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 14, 16]);
  expect(Math.max(...pitches)).toBe(A6);
});

test('a fault, a crash, a practice or a restart brings the scale back down, and a wide gate only holds it', () => {
  const cues = new Cues();
  const hear = listening(attemptAt(SKY), cues);
  for (const event of ['fault', 'crash', 'count']) {
    hear('gate');
    hear(event);
    expect(pitchOf(hear('gate')), event).toBe(A4);
  }
  expect(hear('wide').notes).toEqual(WIDE);
  expect(Math.max(...WIDE.map(({ pitch }) => pitch))).toBeLessThan(A4);
  expect(pitchOf(hear('gate'))).toBe(A4 + 2);
  expect(pitchOf(listening(attemptAt(SKY), cues)('gate'))).toBe(A4);
});

test('each medal has its flourish, grander than the last, and a finish with none is plain', () => {
  const attempt = attemptAt({ city, mode: 'race' });
  const { gold, silver, bronze } = attempt.challenge.medals;
  const heard = [undefined, bronze + 1, bronze, silver, gold].map((result) => {
    attempt.run = result && { result };
    return listening(attempt)('finish').notes;
  });
  expect(heard).toEqual(['none', 'none', 'bronze', 'silver', 'gold'].map((medal) => FLOURISHES[medal]));
  for (let i = 2; i < heard.length; i++) expect(heard[i].length).toBeGreaterThan(heard[i - 1].length);
  const unranked = Object.assign(attemptAt(SKY), { run: { result: 1 } });
  expect(listening(unranked)('finish').notes).toEqual(FLOURISHES.none);
});

test('an attempt that fails says so once', () => {
  const attempt = attemptAt(SKY);
  const hear = listening(attempt);
  attempt.fail('Out of time');
  expect([hear().notes, hear().notes]).toEqual([FAULT, []]);
});

test('a near pass is heard on its side, and louder for a closer one', () => {
  const [faintLeft, closeRight] = [
    { side: new Vector3(-1, 0, 0), strength: 0.2 },
    { side: new Vector3(1, 0, 0), strength: 1 },
  ].map((value) => {
    const attempt = attemptAt(SKY);
    Object.defineProperty(attempt.player, 'nearPass', { value });
    return listening(attempt)('nearPass').shots[0];
  });
  expect(faintLeft.pan).toBeLessThan(-0.5);
  expect(closeRight.pan).toBeGreaterThan(0.5);
  expect(closeRight.volume).toBeGreaterThan(2 * faintLeft.volume);
});

test('a harder crash is louder and deeper', () => {
  const [soft, hard] = [30, 110].map((speed) => {
    const attempt = attemptAt(SKY);
    attempt.player.crash({ normal: new Vector3(0, 1, 0), travelling: new Vector3(0, -speed, 0) });
    return listening(attempt)('crash').shots[0];
  });
  expect(hard.volume).toBeGreaterThan(soft.volume);
  expect(hard.rate).toBeLessThan(soft.rate);
});

test('boost ignites in its first frame, once, and not again for a flutter of the key', () => {
  const attempt = attemptAt(SKY);
  const hear = listening(attempt);
  const shotsIn = (frames, boost) =>
    Array.from({ length: frames }, () => {
      attempt.advance(FRAME, { ...NEUTRAL, thrust: 1, boost });
      return hear().shots.map(({ file }) => file);
    }).flat();
  expect(shotsIn(30, false)).toEqual([]);
  expect(shotsIn(1, true)).toEqual(['flyer-ignition']);
  expect([...shotsIn(60, true), ...shotsIn(2, false), ...shotsIn(60, true), ...shotsIn(60, false)]).toEqual([]);
  expect(shotsIn(1, true)).toEqual(['flyer-ignition']);
});

test('a replay chimes at each gate, a wide one dully, and a seek passes over them in silence', () => {
  const attempt = raced({ city });
  const replay = new Replay(attempt.run, city);
  const cues = new Cues();
  const hear = () => cues.hear({ scene: replay, replay, attempt, events: replay.takeEvents() }).notes;
  const pitchesUntil = (time) => {
    const pitches = [];
    for (; replay.time < time; replay.advance(FRAME)) pitches.push(...hear().map(({ pitch }) => pitch - A4));
    return pitches;
  };
  const { splits } = attempt.run;
  expect(pitchesUntil(splits[2] + 0.1)).toEqual([0, 2, 4]);
  replay.seek(splits[5] + 0.1);
  expect(pitchesUntil(splits[6] + 0.1)).toEqual([14]);
  attempt.run.penalties = splits.map((_, gate) => Number(gate === 7));
  expect(pitchesUntil(splits[7] + 0.1)).toEqual(WIDE.map(({ pitch }) => pitch - A4));
});

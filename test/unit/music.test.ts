import { describe, expect, test } from 'vitest';
import * as chimes from '../../src/audio/chimes';
import { CALM } from '../../src/audio/music/calm';
import { CONTEST } from '../../src/audio/music/contest';
import { moodOf } from '../../src/audio/music/mood';
import { phrase } from '../../src/audio/music/phrase';
import { LOOK_AHEAD, Sequencer } from '../../src/audio/music/sequencer';
import { openGame } from '../support/game';
import { courseIn, racer } from '../support/playing';

const HOURS = { dawn: 6.5, day: 12, dusk: 17.6, night: 23 };
const PIECES = [...Object.entries(HOURS).map(([name, hour]) => [name, CALM, hour]), ['contest', CONTEST, 12]];
const range = (length) => Array.from({ length }, (_, i) => i);
const barsOf = (piece, hour) => range(piece.length).map((index) => piece.bar(index, hour));
const pitchesIn = (notes) => new Set(notes.map(({ pitch }) => pitch));

/** What a sequencer gives out over frames at these times, each note with the time of its frame. */
function played(piece, times, { hour = 12, energy = 1 } = {}) {
  const sequencer = new Sequencer(piece);
  return times.flatMap((now) => sequencer.due(now, hour, energy).map((note) => ({ ...note, now })));
}
const frames = (seconds, rate = 60, from = 0) => range(seconds * rate).map((i) => from + i / rate);

test('a phrase reads notes, chords, holds, rests and the notes of a chord', () => {
  const notes = phrase('keys', 1, 0.5, 'A4 - . C4+F#5 2', [40, 50]);
  expect(notes.map(({ pitch, at, seconds }) => [pitch, at, seconds])).toEqual([
    [69, 0, 1],
    [60, 1.5, 0.5],
    [78, 1.5, 0.5],
    [50, 2, 0.5],
  ]);
  expect(() => phrase('keys', 1, 1, 'H4')).toThrow('H4');
});

describe('the score', () => {
  test('has no semitone, minor ninth or tritone between any two notes of any piece or cue', () => {
    const cues = [
      ...[chimes.COUNT, chimes.GO, chimes.WIDE, chimes.FAULT],
      ...[...Object.values(chimes.FLOURISHES), ...Object.values(chimes.TICKS)],
      ...range(30).map(chimes.gateChime),
      ...range(5).map((step) => chimes.bonusChime(step + 1)),
      ...range(21).map((step) => chimes.sliderTick(step / 20)),
    ];
    const music = PIECES.flatMap(([, piece, hour]) => barsOf(piece, hour).map(({ notes }) => notes));
    const pitches = [...pitchesIn([...cues, ...music].flat())];
    expect(pitches.length).toBeGreaterThan(20);
    const clashes = pitches.flatMap((low) =>
      pitches.filter((high) => [1, 6].includes((high - low) % 12)).map((high) => [low, high]),
    );
    expect(clashes).toEqual([]);
  });

  test.each(PIECES)('%s lasts over a minute, and every note lies within its bar', (_, piece, hour) => {
    const bars = barsOf(piece, hour);
    expect(bars.reduce((sum, { seconds }) => sum + seconds, 0)).toBeGreaterThan(60);
    for (const { seconds, notes } of bars)
      expect(notes.filter((note) => note.at + note.seconds > seconds + 1e-9)).toEqual([]);
  });

  test('is sparse when calm: each time of day has its own pace, and night is the stillest', () => {
    const [dawn, day, dusk, night] = Object.values(HOURS).map(
      (hour) => played(CALM, frames(240, 10), { hour }).length / 240,
    );
    expect(day).toBeLessThan(2.5);
    expect(Math.max(dawn, dusk)).toBeLessThan(day);
    expect(night).toBeLessThan(Math.min(dawn, dusk));
    expect([0, 3, 24].map((hour) => CALM.bar(0, hour))).toEqual(Array(3).fill(CALM.bar(0, HOURS.night)));
  });

  test('gains a layer at a time with a contest’s energy', () => {
    const layers = (energy) => new Set(played(CONTEST, frames(8), { energy }).map(({ voice }) => voice)).size;
    expect([0, 0.25, 0.5, 0.7, 1].map(layers)).toEqual([1, 2, 3, 4, 5]);
  });
});

describe('the sequencer', () => {
  test('gives the same notes at the same times at any frame rate, round and round', () => {
    const [smooth, jerky] = [144, 4].map((rate) => played(CONTEST, frames(141, rate)).filter(({ at }) => at < 140));
    const timed = (notes) => notes.map(({ pitch, at }) => [pitch, at]);
    expect(timed(jerky)).toEqual(timed(smooth));
    const from = (start) => smooth.filter(({ at }) => at >= start && at < start + 10).map(({ pitch }) => pitch);
    expect(from(64)).toEqual(from(0));
  });

  test('after a stall goes on from where it was, with no note late and none piled up', () => {
    const steady = played(CONTEST, frames(20));
    const stalled = played(CONTEST, [...frames(5), ...frames(5, 60, 600)]);
    expect(stalled.filter(({ at, now }) => at < now || at > now + LOOK_AHEAD)).toEqual([]);
    expect(stalled.filter(({ now }) => now === 600).length).toBeLessThan(8);
    expect(stalled.map(({ pitch }) => pitch)).toEqual(steady.slice(0, stalled.length).map(({ pitch }) => pitch));
    expect(stalled.at(-1).at).toBeGreaterThan(604);
  });

  test('takes up a new hour at the next bar', () => {
    const sequencer = new Sequencer(CALM);
    const notes = frames(10).flatMap((now) => sequencer.due(now, now < 1 ? HOURS.day : HOURS.night, 0));
    const tune = notes.filter(({ voice }) => voice === 'keys' || voice === 'glass').map(({ voice }) => voice);
    expect(tune).toEqual(['keys', 'keys', 'keys', 'keys', 'glass']);
  });
});

describe('the mood', () => {
  const mood = (game, streak = 0) => moodOf(game.frame, streak);

  test('is calm on the title and softer in free flight, silent in a pause, and follows a photo’s hour', async () => {
    const game = await openGame('?at=0,900,0', { saved: { hour: 12 } });
    const title = mood(game);
    expect(title).toMatchObject({ piece: CALM, hour: 12 });
    game.key('Enter');
    expect(mood(game)).toMatchObject({ piece: CALM, occasion: title.occasion });
    expect(mood(game).level).toBeLessThan(title.level / 2);
    game.key('Escape');
    expect(mood(game)).toMatchObject({ piece: undefined, level: 0 });
    await game.send('open', 'settings');
    expect(mood(game).piece).toBe(CALM);
    await game.send('close');
    await game.send('openPhoto');
    game.frame.photo.hour = 23;
    expect(mood(game)).toMatchObject({ piece: CALM, hour: 23 });
  });

  test.each([{ muted: true }, { volume: 0 }, { musicVolume: 0 }])('plays nothing with %o', async (saved) => {
    expect(mood(await openGame('', { saved })).piece).toBeUndefined();
  });

  test('of a race waits for the start, rises with speed and gates, and gives way to the flourish and the results', async () => {
    const game = await openGame('?mode=race');
    expect(mood(game).piece).toBe(CALM);
    game.key('Enter', 1);
    expect(mood(game).piece).toBeUndefined();
    game.run(2);
    const start = mood(game);
    expect(start).toMatchObject({ piece: CONTEST, energy: 0 });
    game.pilot = racer(courseIn(game.frame.attempt));
    game.run(4);
    expect(mood(game).energy).toBeGreaterThan(0.4);
    expect(mood(game, 6).energy).toBeGreaterThan(mood(game).energy + 0.25);
    expect(mood(game).occasion).toBe(start.occasion);
    while (!game.frame.attempt.isOver) game.run();
    expect(mood(game).piece).toBeUndefined();
    await game.flyOut();
    expect(mood(game).piece).toBe(CALM);

    await game.send('watch', game.frame.attempt.run);
    expect(mood(game).piece).toBe(CONTEST);
    await game.send('toggleReplay');
    expect(mood(game)).toMatchObject({ piece: undefined, level: 0 });
    await game.send('close');
    await game.send('restart');
    game.pilot = undefined;
    game.run(3);
    expect(mood(game).piece).toBe(CONTEST);
    expect(mood(game).occasion).not.toBe(start.occasion);
  });

  test('of a skim rises with its combo', async () => {
    const game = await openGame('?mode=skim');
    game.key('Enter', 3);
    const alone = mood(game).energy;
    for (const move of ['turn', 'climb', 'dive']) game.frame.attempt.referee.combo.add(move);
    game.run(1 / 60);
    expect(mood(game).energy).toBeGreaterThan(alone + 0.3);
  });
});

// For contests: chords that are always there, and four layers that come in one by one as the energy rises.
import { type Note, phrase } from './phrase';
import { type Bar, barOf, type ChordName, chordNamed, type PartNote, type Piece } from './piece';

/** In seconds: a quaver at 120 beats a minute. */
const STEP = 0.25;
const STEPS = 16;
const LAYERS = {
  pulse: { level: 0.13, from: 0.1 },
  pluck: { level: 0.1, from: 0.35 },
  tap: { level: 0.08, from: 0.55 },
  flute: { level: 0.036, from: 0.82 },
} as const;
const PAD_LEVEL = 0.02;

const PULSE = '1 . . 1 . . 1 . 1 . . 1 . . 1 1';
/** One for each half of the piece. */
const PLUCKS = ['. 5 4 . 6 . 5 . . 5 4 . 6 . 5 4', '. 4 5 . 6 7 . 5 . 4 5 . 6 . 5 .'];
const TAPS = '. . E6 . . . E6 . . . E6 . . . E6 B5';

/** The tune stays low and is held, so that the gates ring out above it. */
// biome-ignore format: a table
const BARS: readonly (readonly [ChordName, tune: string])[] = [
  ['F#m',   'C#5 - - -   - - B4  - A4  - - -  - - .   .'],
  ['Dadd9', 'F#4 - - A4  - - B4  - A4  - - -  - - .   .'],
  ['A',     'C#5 - - -   - - E5  - C#5 - - -  - - .   .'],
  ['Esus',  'B4  - - -   - - -   - .   . . .  . . .   .'],
  ['F#m',   'C#5 - - -   - - B4  - A4  - - -  - - C#5 -'],
  ['Dmaj7', 'F#5 - - E5  - - C#5 - A4  - - -  - - .   .'],
  ['Bsus',  'B4  - - -   - - A4  - F#4 - - -  - - A4  -'],
  ['Esus',  'B4  - - -   - - -   - .   . . .  . . .   .'],
  ['A',     'E5  - - -   - - -   - C#5 - - E5 - - .   .'],
  ['Esus',  'B4  - - -   - - -   - .   . . .  A4 - B4 -'],
  ['F#m',   'C#5 - - -   - - -   - A4  - - C#5 - - .  .'],
  ['Dadd9', 'A4  - - -   - - -   - .   . . .  . . .   .'],
  ['A',     'E5  - - -   - - -   - C#5 - - E5 - - .   .'],
  ['Dmaj7', 'F#5 - - -   - - E5  - C#5 - - -  - - .   .'],
  ['Bsus',  'B4  - - C#5 - - B4  - A4  - - -  - - .   .'],
  ['Esus',  'B4  - - -   - - -   - .   . . .  . . .   .'],
];

/** A note off the beat is played this much softer, so that a pattern has a lilt. */
const OFF_BEAT = 0.75;

function layer(voice: keyof typeof LAYERS, text: string, chord?: readonly number[]): PartNote[] {
  const { level, from } = LAYERS[voice];
  const isOnBeat = ({ at }: Note): boolean => voice === 'flute' || Math.round(at / STEP) % 2 === 0;
  return phrase(voice, level, STEP, text, chord).map((note) => ({
    ...note,
    from,
    level: level * (isOnBeat(note) ? 1 : OFF_BEAT),
  }));
}

function bar(index: number): Bar {
  const [name, tune] = BARS[index];
  const chord = chordNamed(name);
  return barOf(
    STEPS * STEP,
    phrase('pad', PAD_LEVEL, STEPS * STEP, '2+3+4', chord),
    layer('pulse', PULSE, chord),
    layer('pluck', PLUCKS[Math.floor((index * PLUCKS.length) / BARS.length)], chord),
    layer('tap', TAPS),
    layer('flute', tune),
  );
}

export const CONTEST: Piece = { length: BARS.length, bar };

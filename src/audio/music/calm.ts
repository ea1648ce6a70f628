// For the title and free flight: a slow tune in twelve-eight. The hour sets its chords, its pace and its instrument.
import { OCTAVE } from './key';
import { phrase } from './phrase';
import { type Bar, barOf, type ChordName, chordNamed, type Piece } from './piece';

/** Glass rings for longer, and would be the louder at the same peak. */
const TUNE_LEVELS = { keys: 0.08, glass: 0.06 } as const;

interface TimeOfDay {
  /** The hour at which it begins. */
  readonly from: number;
  /** In seconds. */
  readonly step: number;
  readonly voice: keyof typeof TUNE_LEVELS;
  /** The tune keeps only the notes on every so many steps. */
  readonly stride: number;
  readonly chords: readonly ChordName[];
  readonly harp: string;
}

// biome-ignore format: a table
const TIMES = {
  dawn: { from: 5, step: 0.46, voice: 'glass', stride: 1, harp: '. 2 3 . . . . . . . 4 .',
    chords: ['Dmaj7', 'Dadd9', 'A', 'Esus', 'Dmaj7', 'F#m', 'Esus', 'Dadd9'] },
  day: { from: 9, step: 0.38, voice: 'keys', stride: 1, harp: '. 2 3 . 4 3 . 2 . . 3 .',
    chords: ['A', 'Dadd9', 'F#m', 'Esus', 'A', 'Dmaj7', 'Esus', 'A'] },
  dusk: { from: 16.5, step: 0.48, voice: 'keys', stride: 1, harp: '. 2 . . 3 . . 4 . . . .',
    chords: ['A', 'Dmaj7', 'F#m', 'Esus', 'F#m', 'Dadd9', 'Bsus', 'A'] },
  night: { from: 19.5, step: 0.58, voice: 'glass', stride: 6, harp: '. . . 3 . . . . . 2 . .',
    chords: ['F#m', 'Dmaj7', 'F#m', 'Bsus', 'F#m', 'Dadd9', 'Esus', 'F#m'] },
} as const satisfies Record<string, TimeOfDay>;

const THEME = [
  'E5  .  .  C#5 .  .  B4  .  C#5 .   .  .',
  'A4  .  .  .   .  .  .   .  .   .   .  F#4',
  'A4  .  .  C#5 .  .  F#5 .  E5  .   .  .',
  'B4  .  .  .   .  .  .   .  .   .   .  .',
  'E5  .  .  C#5 .  .  B4  .  C#5 .   .  E5',
  'F#5 .  .  .   .  .  E5  .  .   C#5 .  .',
  'B4  .  .  C#5 .  .  B4  .  .   F#4 .  .',
  'A4  .  .  .   .  .  .   .  .   .   .  .',
];
const ANSWER = [
  'A5  .  .  .   .  F#5 E5  .  .  .   .  .',
  'F#5 .  .  .   .  .   .   .  .  .   .  .',
  'E5  .  .  .   .  C#5 A4  .  .  .   .  .',
  'B4  .  .  .   .  .   E5  .  .  .   .  .',
  'A5  .  .  B5  .  .   A5  .  .  .   .  E5',
  'F#5 .  .  .   .  .   A5  .  .  .   .  .',
  'E5  .  .  .   .  .   B4  .  .  C#5 .  .',
  'A4  .  .  .   .  .   .   .  .  .   .  .',
];
/** Each goes once through the chords. The tune rests for a third of the time, so that it does not wear. */
const VERSES: readonly { readonly tune?: readonly string[]; readonly hasHarp?: boolean }[] = [
  { tune: THEME },
  { tune: ANSWER, hasHarp: true },
  { hasHarp: true },
  { tune: THEME, hasHarp: true },
  { tune: ANSWER },
  { hasHarp: true },
];
const STEPS = 12;
const LEVELS = { pad: 0.018, bass: 0.028, harp: 0.06 } as const;
/** The share of a bar for which each is held. The bass is gone before the next comes, since two would growl. */
const HELD = { pad: 0.97, bass: 0.88 } as const;

function timeAt(hour: number): TimeOfDay {
  return Object.values(TIMES).findLast(({ from }) => hour >= from) ?? TIMES.night;
}

function bar(index: number, hour: number): Bar {
  const { step, voice, stride, chords, harp } = timeAt(hour);
  const { tune, hasHarp } = VERSES[Math.floor(index / chords.length)];
  const place = index % chords.length;
  const chord = chordNamed(chords[place]);
  // While the tune rests, the harp rises into its place.
  const harpChord = tune ? chord : chord.map((pitch) => pitch + OCTAVE);
  const seconds = STEPS * step;
  return barOf(
    seconds,
    phrase('pad', LEVELS.pad, HELD.pad * seconds, '2+3+4', chord),
    phrase('bass', LEVELS.bass, HELD.bass * seconds, '1', chord),
    phrase(voice, TUNE_LEVELS[voice], step, tune?.[place] ?? '.').filter(
      ({ at }) => Math.round(at / step) % stride === 0,
    ),
    hasHarp ? phrase('harp', LEVELS.harp, step, harp, harpChord) : [],
  );
}

export const CALM: Piece = { length: VERSES.length * THEME.length, bar };

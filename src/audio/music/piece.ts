// What the two pieces share: their shape, and their chords.
import { OCTAVE, pitchNamed } from './key';
import type { Note } from './phrase';

/** One chord's worth of music. */
export interface Bar {
  readonly seconds: number;
  /** In the order of their times, which count from the bar's start. */
  readonly notes: readonly PartNote[];
}

export interface PartNote extends Note {
  /** The energy at which it begins to be heard. Without one it always is. */
  readonly from?: number;
}

export interface Piece {
  /** It goes round after so many bars. */
  readonly length: number;
  bar(index: number, hour: number): Bar;
}

/** The bass, then three voices. D is the one note outside the pentatonic scale, and stays below every C#. */
const SPELLINGS = {
  A: 'A2 A3 C#4 E4',
  Bsus: 'B2 F#3 A3 E4',
  Dadd9: 'D3 F#3 A3 E4',
  Dmaj7: 'D3 A3 C#4 F#4',
  Esus: 'E2 B3 E4 A4',
  'F#m': 'F#2 A3 C#4 F#4',
} as const;

export type ChordName = keyof typeof SPELLINGS;

/** For a phrase: 1 is the bass, 2 to 4 are the voices, and 5 to 7 are those an octave up. */
export function chordNamed(name: ChordName): number[] {
  const [bass, ...voices] = SPELLINGS[name].split(' ').map(pitchNamed);
  return [bass, ...voices, ...voices.map((pitch) => pitch + OCTAVE)];
}

export function barOf(seconds: number, ...parts: readonly (readonly PartNote[])[]): Bar {
  return { seconds, notes: parts.flat().sort((a, b) => a.at - b.at) };
}

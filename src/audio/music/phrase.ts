import { pitchNamed } from './key';
import type { VoiceName } from './voices';

export interface Note {
  readonly voice: VoiceName;
  /** A MIDI number. */
  readonly pitch: number;
  /** Its peak, where 1 is full scale. */
  readonly level: number;
  /** In seconds: when it starts, and how long it is held. A struck voice rings for its own time. */
  readonly at: number;
  readonly seconds: number;
}

/**
 * Reads a word for each step of `step` seconds: a note such as `F#4`, several joined by `+`, `-` to hold them, or `.`
 * for a rest. A number is that note of `chord`, from 1.
 */
export function phrase(
  voice: VoiceName,
  level: number,
  step: number,
  text: string,
  chord: readonly number[] = [],
): Note[] {
  const words = text.split(/ +/);
  return words.flatMap((word, i) => {
    if (word === '.' || word === '-') return [];
    let steps = 1;
    while (words[i + steps] === '-') steps++;
    return word.split('+').map((name) => {
      const pitch = chord[Number(name) - 1] ?? pitchNamed(name);
      return { voice, pitch, level, at: i * step, seconds: steps * step };
    });
  });
}

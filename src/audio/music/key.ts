// Pitches are MIDI numbers. Every tune and cue keeps to A major's pentatonic scale, in which no two notes clash.

export const OCTAVE = 12;
const A4 = { pitch: 69, hertz: 440 } as const;
/** In semitones above A. */
const SCALE = [0, 2, 4, 7, 9];
export const SCALE_STEPS = SCALE.length;
const NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

export function hertzOf(pitch: number): number {
  return A4.hertz * 2 ** ((pitch - A4.pitch) / OCTAVE);
}

/** The pitch so many steps of the scale above A4. */
export function degreeOf(degree: number): number {
  const octaves = Math.floor(degree / SCALE_STEPS);
  return A4.pitch + OCTAVE * octaves + SCALE[degree - SCALE_STEPS * octaves];
}

/** As in `F#4`. */
export function pitchNamed(name: string): number {
  const pitch = NAMES.indexOf(name.slice(0, -1));
  const octave = Number(name.slice(-1));
  if (pitch < 0 || Number.isNaN(octave)) throw new Error(`There is no note ${name}.`);
  return OCTAVE * (octave + 1) + pitch;
}

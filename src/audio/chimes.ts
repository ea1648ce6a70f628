// The cues that are played from notes. All are in the music's key, so any of them may meet it or each other.
import type { Medal } from '../courses/medals';
import { degreeOf, OCTAVE, SCALE_STEPS } from './music/key';
import { type Note, phrase } from './music/phrase';

/** Gates climb two octaves. After that they go round the upper one, doubled an octave below. */
const TOP_DEGREE = 2 * SCALE_STEPS;
/** The ear is keener higher up, so each degree is played this much softer. */
const SOFTER = 0.965;
const GATE_LEVEL = 0.32;
const BONUS = { degrees: [2, 3, 5, 7], apart: 0.05, level: 0.15 } as const;
const HEIGHT = { lowest: 1, level: 0.15, seconds: 0.09 } as const;

export const COUNT = phrase('bell', 0.24, 0.2, 'A4');
export const GO = phrase('bell', 0.19, 0.2, 'A4+A5');
/** Lower and duller than any gate. */
export const WIDE = phrase('knock', 0.22, 0.1, 'F#3+F#4');
export const FAULT = phrase('reed', 0.15, 0.13, 'B3 F#3 - -');
/** A quick rise, like the nose. No height call has two notes. */
export const FLARE = phrase('reed', 0.13, 0.07, 'A4 E5');

/** Each is longer, fuller and ends higher than the one before it. */
export const FLOURISHES: Record<Medal | 'none', readonly Note[]> = {
  none: phrase('bell', 0.19, 0.16, 'E5 A4+E4'),
  bronze: [...phrase('bell', 0.22, 0.14, 'A4 C#5 E5'), ...phrase('horn', 0.06, 0.14, '. . A3+E4 - -')],
  silver: [
    ...phrase('bell', 0.21, 0.11, 'A4 C#5 E5 F#5 . A5'),
    ...phrase('horn', 0.07, 0.11, '. . . D3+F#4 - A3+C#4+E4 - - - - -'),
  ],
  gold: [
    ...phrase('bell', 0.2, 0.09, 'A4 C#5 E5 A5 . F#5 A5 B5 . . C#6+E6 . . A6'),
    ...phrase('horn', 0.075, 0.09, 'A3+E4 - - - - D3+F#4 - E3+B4 - - A2+E4+A4+C#5 - - - - - - - - - - -'),
  ],
};

export const TICKS = {
  move: phrase('tick', 0.07, 0.03, 'E6'),
  press: phrase('tick', 0.12, 0.04, 'A5 E6'),
  back: phrase('tick', 0.12, 0.04, 'A5 E5'),
} as const;

function bell(pitch: number, level: number, at = 0): Note {
  return { voice: 'bell', pitch, level, at, seconds: 0 };
}

/** `streak` is the number of gates since the last fault, this one left out. */
export function gateChime(streak: number): Note[] {
  const isPastTop = streak > TOP_DEGREE;
  const degree = isPastTop ? SCALE_STEPS + 1 + ((streak - 1) % SCALE_STEPS) : streak;
  const [pitch, level] = [degreeOf(degree), GATE_LEVEL * SOFTER ** degree];
  return isPastTop ? [bell(pitch, level), bell(pitch - OCTAVE, level / 2)] : [bell(pitch, level)];
}

/** It is higher with each step of the multiplier. */
export function bonusChime(multiplier: number): Note[] {
  const { degrees, apart, level } = BONUS;
  return degrees.map((degree, i) => bell(degreeOf(degree + multiplier - 1), level, i * apart));
}

/** `level` counts down to 1 at the lowest call, and the tones come down the scale with it. */
export function heightTone(level: number): Note[] {
  return [
    { voice: 'reed', pitch: degreeOf(level + HEIGHT.lowest - 1), level: HEIGHT.level, at: 0, seconds: HEIGHT.seconds },
  ];
}

/** `share` is how far along its track the slider stands. */
export function sliderTick(share: number): Note[] {
  return TICKS.move.map((note) => ({ ...note, pitch: degreeOf(Math.round(share * TOP_DEGREE)) }));
}

// The instruments, as data. Times are in seconds.

/** One oscillator. */
export interface Tone {
  /** The levels of its harmonics, from the first. */
  readonly harmonics: readonly number[];
  /** Its share of the note's level. */
  readonly share: number;
  /** It dies away by a factor of e in this time, once the note is let go. */
  readonly decay: number;
  readonly cents?: number;
  /** −1 is left. */
  readonly pan?: number;
}

export interface Voice {
  readonly attack: number;
  /** A voice that is not held is let go as soon as it is struck. */
  readonly isHeld?: boolean;
  readonly tones: readonly Tone[];
}

const PURE = [1];
const WARM = [1, 0.35, 0.12, 0.05];
const BRASSY = [1, 0.6, 0.35, 0.2, 0, 0.06];

/** The same tone in each ear, a little out of tune, which makes it wide. */
function pair(harmonics: readonly number[], decay: number, cents: number, pan: number): Tone[] {
  return [-1, 1].map((side) => ({ harmonics, share: 0.7, decay, cents: side * cents, pan: side * pan }));
}

/** A fundamental that rings, under overtones that are soon gone. */
function struck(decay: number, overtones: readonly number[], share: number, pan?: number): Tone[] {
  return [
    { harmonics: PURE, share: 1 - share, decay, pan },
    { harmonics: [0, ...overtones], share, decay: decay / 4, pan },
  ];
}

export const VOICES = {
  pad: { attack: 1.1, isHeld: true, tones: pair(WARM, 0.45, 4, 0.8) },
  bass: { attack: 0.25, isHeld: true, tones: [{ harmonics: [1, 0.4, 0.12], share: 1, decay: 0.2 }] },
  keys: { attack: 0.008, tones: struck(0.8, [1, 0.35, 0.12], 0.3) },
  glass: { attack: 0.012, tones: struck(1.1, [0.3, 0, 1], 0.15) },
  harp: { attack: 0.006, tones: struck(0.45, [1, 0.3], 0.3, -0.35) },
  flute: { attack: 0.07, isHeld: true, tones: [{ harmonics: [1, 0.25, 0.1], share: 1, decay: 0.14 }] },
  // Its overtones last, since an engine hides its fundamental.
  pulse: { attack: 0.008, tones: [{ harmonics: [0.8, 1, 0.6, 0.45, 0, 0.15], share: 1, decay: 0.14 }] },
  pluck: { attack: 0.005, tones: struck(0.15, [1, 0.5, 0.25], 0.35, -0.4) },
  tap: { attack: 0.003, tones: [{ harmonics: [1, 0.4], share: 1, decay: 0.022, pan: 0.5 }] },

  bell: { attack: 0.003, tones: struck(0.22, [0.6, 1], 0.25) },
  horn: { attack: 0.03, isHeld: true, tones: pair(BRASSY, 0.16, 5, 0.6) },
  knock: { attack: 0.006, tones: struck(0.09, [1], 0.3) },
  reed: { attack: 0.008, isHeld: true, tones: [{ harmonics: [1, 0.2, 0.6, 0.1, 0, 0.1], share: 1, decay: 0.04 }] },
  tick: { attack: 0.002, tones: [{ harmonics: PURE, share: 1, decay: 0.012 }] },
} as const satisfies Record<string, Voice>;

export type VoiceName = keyof typeof VOICES;

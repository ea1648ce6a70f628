// The weather's loops. Each is even from end to end, since a swell would give its length away; the mix adds the gusts.
import { band, driven, filter, mix, random, type Signal, shaped, signal, struck, TURN } from './signal';

/** Drops fall at random, so many in a second, and most of them are small. */
function drops(seconds: number, often: number, hertz: [number, number], decay: number): Signal {
  const [lowest, highest] = hertz;
  const blows = Array.from({ length: Math.round(seconds * often) }, () => ({
    at: random.between(0, seconds),
    hertz: lowest * (highest / lowest) ** random.next(),
    level: 0.25 + 0.75 * random.next() ** 2,
  }));
  return struck(seconds, blows, decay);
}

/** A hiss of far drops, with a patter of near ones. */
export function rain(): Signal {
  const seconds = 2.3;
  return mix(
    [band(seconds, 4800, 8500, 0.6), 0.8],
    [band(seconds, 1050, 2900, 0.6), 0.4],
    [drops(seconds, 420, [1600, 5000], 700), 0.6],
  );
}

/** Each drop is a tap on the glass, and a dull note from the whole pane. */
export function canopy(): Signal {
  const seconds = 2.9;
  return driven(mix([drops(seconds, 60, [190, 520], 110), 0.8], [drops(seconds, 110, [700, 2600], 420), 0.75]), 0.25);
}

/** Wind over edges and wires: a few hollow notes that are no chord. */
export function howl(): Signal {
  const seconds = 2.7;
  const note = (hertz: number): Signal => filter(band(seconds, hertz, 2500, 22), 'band', () => hertz, 9);
  return driven(mix([note(410), 1], [note(655), 0.55], [note(1010), 0.25], [band(seconds, 500, 1400), 0.5]), 0.45);
}

/** Three chirps of four strokes each. */
export function crickets(): Signal {
  const [seconds, chirp, stroke] = [1.2, 0.4, 0.03];
  const strokes = (t: number): number => {
    const age = t % chirp;
    return age < 4 * stroke ? Math.sin((Math.PI * age) / stroke) ** 2 * (0.6 + (0.1 * age) / stroke) : 0;
  };
  return shaped(
    signal(seconds, (t) => Math.sin(TURN * 4200 * t)),
    strokes,
  );
}

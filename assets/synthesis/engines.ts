// The layers of the engines. Those of one engine differ in length.
import { band, chord, driven, faded, filter, mix, noise, random, type Signal, shaped, signal, TURN } from './signal';

/** Two fans a little out of step, which beat slowly, under a thin turbine note. */
export function flyer(): Signal {
  const fan = (hertz: number): [number, number][] => [1, 2, 3, 4, 5, 6, 8].map((n) => [n * hertz, n ** -1.15]);
  return mix(
    [chord(2, fan(82.5)), 0.8],
    [chord(2, fan(82)), 0.16],
    [
      chord(2, [
        [990, 1],
        [1320, 0.5],
        [1980, 0.2],
      ]),
      0.05,
    ],
    [
      shaped(
        filter(noise(2), 'band', () => 420),
        (t) => 1 + 0.4 * Math.sin(TURN * 41 * t),
      ),
      0.3,
    ],
  );
}

/** The fans' blades bite: their upper harmonics, and air that is chopped by them. */
export function flyerStrain(): Signal {
  const [seconds, hertz] = [1.2, 82.5];
  const buzz = chord(
    seconds,
    [7, 9, 10, 12, 14, 16, 18, 20].map((n) => [n * hertz, 1 / n]),
  );
  const chopped = shaped(band(seconds, 800, 2200), (t) => 1 + 0.9 * Math.sin(TURN * hertz * t));
  return mix([buzz, 0.7], [chopped, 0.7]);
}

/** A turbine, with enough air about its note that it does not pierce. */
export function flyerWhine(): Signal {
  const seconds = 0.9;
  const note = chord(seconds, [
    [1760, 1],
    [880, 0.5],
    [2640, 0.25],
  ]);
  return mix([note, 0.7], [band(seconds, 1760, 3500, 9), 0.7]);
}

/** A burner: a deep roar that crackles. */
export function flyerBoost(): Signal {
  const seconds = 1.7;
  const roar = filter(driven(band(seconds, 110, 400, 1.2), 0.9), 'low', () => 1400);
  const sparks = signal(seconds, () => (random.chance(0.02) ? random.between(-1, 1) : 0));
  const crackle = filter(
    filter(sparks, 'band', () => 900),
    'low',
    () => 2500,
  );
  return mix([roar, 1], [band(seconds, 420, 1800), 0.45], [crackle, 0.25]);
}

/** The burner catches: a thud, and a breath that opens upward. */
export function flyerIgnition(): Signal {
  const seconds = 0.55;
  const thud = signal(seconds, (t) => Math.sin(TURN * (55 * t + 3 * (1 - Math.exp(-25 * t)))) * Math.exp(-13 * t));
  const breath = shaped(
    filter(
      filter(noise(seconds), 'band', (t) => 350 + 3200 * t, 1.4),
      'low',
      () => 3500,
    ),
    (t) => t * Math.exp(-13 * t),
  );
  return faded(mix([thud, 1], [breath, 0.7]), 0.006, 0.15);
}

/** One firing, `phase` of the way to the next. It takes a moment to rise, since a sheer edge would be a click. */
function firing(phase: number, decay: number): number {
  return Math.exp(-decay * phase) * (1 - Math.exp(-((phase / 0.05) ** 2)));
}

/** Exhaust pulses, uneven from cylinder to cylinder, ring in the pipe, under the beat of the propeller's blades. */
function piston(firings: number, cylinders: number, pipe: number, blades: number, rasp: number): Signal {
  const strengths = Array.from({ length: cylinders }, () => random.between(0.65, 1));
  // The loop joins between two firings.
  const pulse = (t: number): number =>
    strengths[Math.floor(t * firings + 0.6) % cylinders] * firing((t * firings + 0.6) % 1, 7);
  const pulses = signal(1.5, pulse);
  const beat = chord(
    1.5,
    [1, 2, 3, 4].map((n) => [n * blades, 1 / n]),
  );
  const roar = shaped(
    filter(
      filter(noise(1.5), 'band', () => 3 * pipe),
      'low',
      () => 3000,
    ),
    pulse,
  );
  return mix([filter(pulses, 'band', () => pipe, 1.6), 0.8], [beat, 0.5], [roar, rasp]);
}

/** An open throttle: each firing barks, far above the pipe's own note. `seconds` must hold a whole number of them. */
function bark(seconds: number, firings: number, hertz: number): Signal {
  const strengths = Array.from({ length: Math.round(seconds * firings) }, () => random.between(0.6, 1));
  const pulse = (t: number): number =>
    strengths[Math.floor(t * firings + 0.6) % strengths.length] * firing((t * firings + 0.6) % 1, 9);
  const ring = filter(
    filter(signal(seconds, pulse), 'band', () => hertz, 2.5),
    'band',
    () => hertz,
  );
  return driven(mix([ring, 1], [shaped(band(seconds, 1.6 * hertz, 3200), pulse), 0.6]), 0.5);
}

/** Four cylinders and two blades, at 2,400 rpm. */
export const trainer = (): Signal => piston(80, 4, 210, 80, 0.22);
export const trainerStrain = (): Signal => bark(1.1, 80, 620);
/** Six cylinders and three blades, at 2,640 rpm. */
export const aerobat = (): Signal => piston(132, 6, 420, 132, 0.5);
export const aerobatStrain = (): Signal => bark(1, 132, 950);

/** The tips of the blades tear the air. */
export function propeller(): Signal {
  return shaped(band(1.3, 1300, 3200, 2.5), (t) => 1 + 0.6 * Math.sin(TURN * 90 * t) + 0.15 * Math.sin(TURN * 10 * t));
}

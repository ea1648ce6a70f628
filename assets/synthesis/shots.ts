// The sounds that are played once.
import { band, driven, faded, filter, mix, noise, random, type Signal, shaped, signal, struck, TURN } from './signal';

/** A deep blow, a crunch, and a few heavy pieces landing. It is soon over, which leaves the wreck a moment of stillness. */
export function crash(): Signal {
  const seconds = 0.8;
  const blow = driven(
    signal(seconds, (t) => Math.sin(TURN * (44 * t + 4.5 * (1 - Math.exp(-24 * t)))) * Math.exp(-9 * t)),
    0.6,
  );
  const crunch = shaped(
    filter(noise(seconds), 'low', (t) => 250 + 4500 * Math.exp(-13 * t)),
    (t) => Math.exp(-10 * t),
  );
  const knocks = Array.from({ length: 18 }, () => ({
    at: 0.05 + 0.5 * random.next() ** 1.4,
    hertz: 130 * 8 ** random.next(),
  }));
  const pieces = signal(seconds, (t) =>
    knocks.reduce((sum, { at, hertz }) => {
      const age = t - at;
      const tone = Math.sin(TURN * hertz * age) + 0.5 * Math.sin(TURN * 2.76 * hertz * age);
      return age < 0 ? sum : sum + tone * (1 - Math.exp(-900 * age)) * Math.exp(-42 * age - 3 * at);
    }, 0),
  );
  return faded(driven(mix([blow, 1], [crunch, 0.7], [pieces, 0.4]), 0.3), 0.002, 0.3);
}

/** Two tyres spin up, one just after the other, over the thump of the springs. */
export function touchdown(): Signal {
  const chirp = (age: number): number =>
    age < 0
      ? 0
      : Math.sin(TURN * (1250 * age - 900 * age * age) + 2 * Math.sin(TURN * 170 * age)) * age * Math.exp(-30 * age);
  const thump = signal(0.5, (t) => Math.sin(TURN * 62 * t) * Math.exp(-15 * t));
  return mix([signal(0.5, (t) => chirp(t) + 0.7 * chirp(t - 0.07)), 0.6], [thump, 1]);
}

/** Something goes by: a gust that is there at once, and falls in pitch as it is left behind. */
export function pass(): Signal {
  const seconds = 0.55;
  const falling = (from: number, to: number) => (t: number) => to + (from - to) * Math.exp(-8 * t);
  const tear = filter(filter(noise(seconds), 'band', falling(2600, 450), 1.8), 'low', falling(6000, 1200));
  const push = filter(filter(noise(seconds), 'band', falling(300, 90), 1.5), 'low', () => 600);
  const gust = shaped(mix([tear, 1], [push, 0.6]), (t) => t * Math.exp(-17 * t));
  return faded(driven(gust, 0.25), 0.004, 0.15);
}

/** Something small and stiff is struck: a carbon frame rings for a moment, and a blade ticks twice against the wall. */
export function knock(): Signal {
  const seconds = 0.22;
  const blows = [
    { at: 0, hertz: 310, level: 1 },
    { at: 0, hertz: 740, level: 0.7 },
    { at: 0, hertz: 1630, level: 0.4 },
    { at: 0.03, hertz: 2100, level: 0.25 },
    { at: 0.055, hertz: 1850, level: 0.15 },
  ];
  const slap = shaped(band(seconds, 1300, 3500), (t) => Math.exp(-55 * t));
  return faded(driven(mix([struck(seconds, blows, 34), 1], [slap, 0.5]), 0.35), 0.001, 0.08);
}

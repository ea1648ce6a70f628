// The quad's loops.
import { band, chord, driven, filter, mix, type Signal, shaped, TURN } from './signal';

/** In turns a second: a motor near a hover. Its three blades then sing B, which is in the music's key. */
const SHAFT = 165;
const BLADES = 3 * SHAFT;

/** One motor: the blades' note and its overtones, the lesser ones of an uneven shaft, and the whine of its magnets. */
export function quadMotor(): Signal {
  const blades = [1, 2, 3, 4, 5, 6, 7].map((n): [number, number] => [n * BLADES, n ** -1.25]);
  const shaft = [1, 2, 4, 5].map((n): [number, number] => [n * SHAFT, 0.3 / Math.sqrt(n)]);
  // A brief lull in each turn gives the loop a place to join, which at full throttle would otherwise click.
  const lull = (t: number): number => (1 - Math.cos(Math.PI * SHAFT * t) ** 40) ** 2;
  return shaped(chord(0.2, [...blades, ...shaft, [14 * SHAFT, 0.1]]), lull);
}

/** The air that the propellers throw down. */
export function quadAir(): Signal {
  return mix([band(0.7, 700, 2400), 1], [band(0.7, 240, 700), 0.5]);
}

/** Blades that meet rough air: a flutter, which comes and goes unevenly. */
export function quadRasp(): Signal {
  const seconds = 0.8;
  const flutter = (t: number): number =>
    (1 + 0.9 * Math.sin(TURN * SHAFT * t)) * (1 + 0.45 * Math.sin(TURN * 11.25 * t) + 0.35 * Math.sin(TURN * 17.5 * t));
  // At full throttle the drive's sharp edges would be clicks.
  return filter(driven(shaped(band(seconds, 1100, 2600, 1.3), flutter), 0.5), 'low', () => 3500);
}

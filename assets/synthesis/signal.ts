// Signals, and the ways to make and shape them.
import { hashText, Random } from '../../src/world/random';

export type Signal = Float64Array;

export const RATE = 22050;
export const TURN = 2 * Math.PI;
export let random = new Random(1);

/** Each sound has chances of its own, so that a change to one leaves the others as they were. */
export function seedFor(name: string): void {
  random = new Random(hashText(name));
}

export function signal(seconds: number, sample: (time: number, index: number) => number): Signal {
  return Float64Array.from({ length: Math.round(seconds * RATE) }, (_, i) => sample(i / RATE, i));
}

export function noise(seconds: number): Signal {
  return signal(seconds, () => random.between(-1, 1));
}

/** A state-variable filter. It runs twice round, so that a loop's end leads into its start. */
export function filter(input: Signal, kind: 'low' | 'band', hertz: (time: number) => number, resonance = 0.7): Signal {
  const output = new Float64Array(input.length);
  let [bandState, lowState] = [0, 0];
  for (let n = 0; n < 2 * input.length; n++) {
    const i = n % input.length;
    const gain = Math.tan((Math.PI * hertz(i / RATE)) / RATE);
    const band = (bandState + gain * (input[i] - lowState)) / (1 + gain * (gain + 1 / resonance));
    const low = lowState + gain * band;
    [bandState, lowState] = [2 * band - bandState, 2 * low - lowState];
    output[i] = kind === 'low' ? low : band;
  }
  return output;
}

function loudness(input: Signal): number {
  return Math.sqrt(input.reduce((sum, value) => sum + value * value, 0) / input.length);
}

/** Adds signals, each scaled to the RMS level given with it. */
export function mix(...parts: [Signal, number][]): Signal {
  const gains = parts.map(([part, level]) => level / loudness(part));
  return parts[0][0].map((_, i) => parts.reduce((sum, [part], p) => sum + part[i] * gains[p], 0));
}

export function shaped(input: Signal, envelope: (time: number) => number): Signal {
  return input.map((value, i) => value * envelope(i / RATE));
}

/** Partials as [hertz, level]. Each must fit the loop a whole number of times. */
export function chord(seconds: number, partials: [number, number][]): Signal {
  const phases = partials.map(() => random.between(0, TURN));
  return signal(seconds, (t) =>
    partials.reduce((sum, [hertz, level], i) => sum + level * Math.sin(TURN * hertz * t + phases[i]), 0),
  );
}

/** Noise in a band about `hertz`, with nothing left of it far above `ceiling`. */
export function band(seconds: number, hertz: number, ceiling: number, resonance?: number): Signal {
  return filter(
    filter(noise(seconds), 'band', () => hertz, resonance),
    'low',
    () => ceiling,
  );
}

/** Drives it into a soft limit, which adds the overtones by which a small speaker tells of a low sound. */
export function driven(input: Signal, drive: number): Signal {
  const gain = drive / loudness(input);
  return input.map((value) => Math.tanh(gain * value));
}

/** For a sound that is played once: it starts from silence over `attack` seconds, and returns to it over `release`. */
export function faded(input: Signal, attack: number, release: number): Signal {
  const seconds = input.length / RATE;
  return shaped(input, (t) => Math.min(1, t / attack) * Math.min(1, (seconds - t) / release) ** 2);
}

/** Blows that ring and die away at `decay`, in 1/s. One near the end rings on into the start, as a loop needs. */
export function struck(seconds: number, blows: { at: number; hertz: number; level: number }[], decay: number): Signal {
  const output = signal(seconds, () => 0);
  for (const { at, hertz, level } of blows) {
    for (let i = 0; i < (7 * RATE) / decay; i++) {
      const age = i / RATE;
      const envelope = Math.exp(-decay * age) * (1 - Math.exp(-6 * decay * age));
      output[(Math.round(at * RATE) + i) % output.length] += level * envelope * Math.sin(TURN * hertz * age);
    }
  }
  return output;
}

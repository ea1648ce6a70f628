// Synthesises every sound of the game into assets/sounds/. Run it with `npm run sounds`.
import { writeFileSync } from 'node:fs';
import wavefile from 'wavefile';
import { Random } from '../src/world/random';

type Signal = Float64Array;

const RATE = 22050;
const TURN = 2 * Math.PI;
const random = new Random(1);

function signal(seconds: number, sample: (time: number, index: number) => number): Signal {
  return Float64Array.from({ length: Math.round(seconds * RATE) }, (_, i) => sample(i / RATE, i));
}

function noise(seconds: number): Signal {
  return signal(seconds, () => random.between(-1, 1));
}

/** A state-variable filter. It runs twice round, so that a loop's end leads into its start. */
function filter(input: Signal, kind: 'low' | 'band', hertz: (time: number) => number, resonance = 0.7): Signal {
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
function mix(...parts: [Signal, number][]): Signal {
  const gains = parts.map(([part, level]) => level / loudness(part));
  return parts[0][0].map((_, i) => parts.reduce((sum, [part], p) => sum + part[i] * gains[p], 0));
}

function shaped(input: Signal, envelope: (time: number) => number): Signal {
  return input.map((value, i) => value * envelope(i / RATE));
}

/** Partials as [hertz, level]. Each must fit the loop a whole number of times. */
function chord(seconds: number, partials: [number, number][]): Signal {
  const phases = partials.map(() => random.between(0, TURN));
  return signal(seconds, (t) =>
    partials.reduce((sum, [hertz, level], i) => sum + level * Math.sin(TURN * hertz * t + phases[i]), 0),
  );
}

/** Two fans a little out of step, which beat slowly, under a thin turbine note. */
function flyer(): Signal {
  const fan = (hertz: number): [number, number][] => [1, 2, 3, 4, 5, 6, 8].map((n) => [n * hertz, n ** -1.15]);
  return mix(
    [chord(2, fan(82)), 0.8],
    [chord(2, fan(82.5)), 0.35],
    [
      chord(2, [
        [984, 1],
        [1312.5, 0.5],
        [1968, 0.2],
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

function wind(): Signal {
  const gust = (t: number): number => Math.sin((TURN * t) / 4) + 0.6 * Math.sin((TURN * 3 * t) / 4 + 1);
  return mix(
    [filter(noise(4), 'low', () => 220), 0.7],
    [
      filter(
        filter(noise(4), 'band', (t) => 620 + 110 * gust(t), 1.1),
        'low',
        () => 2400,
      ),
      0.7,
    ],
    [filter(noise(4), 'band', (t) => 1500 + 140 * gust(t + 1), 7), 0.1],
  );
}

/** Air torn between the craft and a wall, fluttering as the windows go by. */
function rush(): Signal {
  const flutter = (t: number): number => 1 + 0.3 * Math.sin(TURN * 17 * t) + 0.15 * Math.sin(TURN * 7.5 * t);
  const hiss = filter(
    filter(noise(2), 'band', () => 1500, 0.8),
    'low',
    () => 4200,
  );
  return shaped(mix([hiss, 1], [filter(noise(2), 'band', () => 330, 1.5), 0.5]), flutter);
}

function scrape(): Signal {
  const grit = signal(1.5, () => (random.chance(0.03) ? random.between(-1, 1) : random.between(-0.08, 0.08)));
  const ring = (hertz: number): Signal => filter(grit, 'band', (t) => hertz * (1 + 0.03 * Math.sin(TURN * 6 * t)), 16);
  return mix(
    [filter(grit, 'low', () => 500), 0.7],
    [filter(grit, 'band', () => 2400), 0.4],
    [ring(1130), 0.4],
    [ring(2870), 0.3],
  );
}

/** A thump, a burst, and then cubes clattering down. */
function crash(): Signal {
  const length = 1.4;
  const thump = signal(length, (t) => Math.sin(TURN * (46 * t + 5 * (1 - Math.exp(-22 * t)))) * Math.exp(-6 * t));
  const burst = shaped(
    filter(noise(length), 'low', (t) => 300 + 5000 * Math.exp(-8 * t)),
    (t) => Math.exp(-6 * t),
  );
  const knocks = Array.from({ length: 34 }, () => ({
    at: 0.06 + random.next() ** 1.6,
    hertz: random.between(500, 2400),
  }));
  const clatter = signal(length, (t) =>
    knocks.reduce((sum, { at, hertz }) => {
      const age = t - at;
      const tone = Math.sin(TURN * hertz * age) + 0.4 * Math.sin(TURN * 2.76 * hertz * age);
      return age < 0 ? sum : sum + tone * Math.exp(-55 * age - 2 * at);
    }, 0),
  );
  return shaped(mix([thump, 1], [burst, 0.8], [clatter, 0.4]), (t) => Math.min(1, t / 0.002, (length - t) / 0.2));
}

/** Exhaust pulses, uneven from cylinder to cylinder, ring in the pipe, under the beat of the propeller's blades. */
function piston(firings: number, cylinders: number, pipe: number, blades: number, rasp: number): Signal {
  const strengths = Array.from({ length: cylinders }, () => random.between(0.65, 1));
  // The loop joins between two firings.
  const pulse = (t: number): number =>
    strengths[Math.floor(t * firings + 0.6) % cylinders] * Math.exp(-7 * ((t * firings + 0.6) % 1));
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

/** Four cylinders and two blades, at 2,400 rpm. */
const trainer = (): Signal => piston(80, 4, 210, 80, 0.22);
/** Six cylinders and three blades, at 2,640 rpm. */
const aerobat = (): Signal => piston(132, 6, 420, 132, 0.5);

/** A reed that the air blows. */
function horn(): Signal {
  return mix(
    [
      chord(0.5, [
        [880, 1],
        [1760, 0.45],
        [2640, 0.3],
        [884, 0.25],
      ]),
      1,
    ],
    [filter(noise(0.5), 'band', () => 1760, 5), 0.1],
  );
}

function buffet(): Signal {
  const shudder = (t: number): number => 1 + 0.7 * Math.sin(TURN * 11 * t) + 0.3 * Math.sin(TURN * 7 * t);
  return shaped(
    mix(
      [filter(noise(1), 'band', () => 70, 1.2), 1],
      [
        filter(
          filter(noise(1), 'band', () => 240),
          'low',
          () => 600,
        ),
        0.5,
      ],
    ),
    shudder,
  );
}

/** A rumble, with the joints between the slabs. */
function tyres(): Signal {
  const rumble = filter(
    filter(noise(1.5), 'band', () => 130),
    'low',
    () => 900,
  );
  return shaped(rumble, (t) => 1 + 1.1 * Math.exp(-16 * ((4 * t + 0.5) % 1)));
}

/** Two tyres spin up, one just after the other, over the thump of the springs. */
function touchdown(): Signal {
  const chirp = (age: number): number =>
    age < 0
      ? 0
      : Math.sin(TURN * (1250 * age - 900 * age * age) + 2 * Math.sin(TURN * 170 * age)) * age * Math.exp(-30 * age);
  const thump = signal(0.5, (t) => Math.sin(TURN * 62 * t) * Math.exp(-15 * t));
  return mix([signal(0.5, (t) => chirp(t) + 0.7 * chirp(t - 0.07)), 0.6], [thump, 1]);
}

/** Struck glass: each note as [hertz, when], dying away at `decay` a second. */
function chime(seconds: number, decay: number, notes: [number, number][]): Signal {
  const strike = (hertz: number, age: number): number =>
    Math.min(1, age / 0.003) *
    Math.exp(-decay * age) *
    (Math.sin(TURN * hertz * age) + 0.3 * Math.exp(-12 * age) * Math.sin(TURN * 3 * hertz * age));
  return signal(
    seconds,
    (t) =>
      Math.min(1, (seconds - t) / 0.05) ** 2 *
      notes.reduce((sum, [hertz, at]) => sum + (t < at ? 0 : strike(hertz, t - at)), 0),
  );
}

// The cues share one key, A major, so that any two that meet sound well together.
const count = (): Signal => chime(0.3, 11, [[440, 0]]);
const go = (): Signal =>
  chime(0.7, 6, [
    [880, 0],
    [440, 0],
  ]);
const gate = (): Signal =>
  chime(0.4, 13, [
    [880, 0],
    [1318.5, 0.055],
  ]);
const bonus = (): Signal =>
  chime(0.5, 12, [
    [880, 0],
    [1108.7, 0.05],
    [1318.5, 0.1],
    [1760, 0.15],
  ]);
const fault = (): Signal =>
  chime(0.6, 9, [
    [233, 0],
    [220, 0],
    [155.6, 0.13],
    [146.8, 0.13],
  ]);
const finish = (): Signal =>
  chime(1.5, 4, [
    [440, 0],
    [554.4, 0.11],
    [659.3, 0.22],
    [880, 0.36],
    [1108.7, 0.36],
  ]);

/** A taut, trembling fifth, for as long as a skim is scoring. */
function heat(): Signal {
  return shaped(
    chord(0.5, [
      [440, 1],
      [660, 0.6],
      [880, 0.25],
      [1320, 0.12],
    ]),
    (t) => 1 + 0.5 * Math.sin(TURN * 14 * t),
  );
}

for (const [name, make] of Object.entries({
  flyer,
  wind,
  rush,
  scrape,
  crash,
  trainer,
  aerobat,
  horn,
  buffet,
  tyres,
  touchdown,
  count,
  go,
  gate,
  bonus,
  fault,
  finish,
  heat,
})) {
  const samples = make();
  const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const file = new wavefile.WaveFile();
  file.fromScratch(
    1,
    RATE,
    '16',
    Int16Array.from(samples, (value) => Math.round((value / peak) * 0.89 * 32767)),
  );
  writeFileSync(new URL(`sounds/${name}.wav`, import.meta.url), file.toBuffer());
}

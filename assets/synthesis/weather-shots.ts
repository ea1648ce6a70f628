// Thunder, the foghorn and the birds.
import {
  band,
  chord,
  driven,
  faded,
  filter,
  mix,
  noise,
  RATE,
  random,
  type Signal,
  shaped,
  signal,
  TURN,
} from './signal';

/** Each bend of the channel is heard by itself, so thunder comes in claps. Later ones are weaker. */
function claps(count: number, within: number, rise: number, fall: number): (time: number) => number {
  const times = Array.from({ length: count }, (_, i) => (i === 0 ? 0 : within * ((i + random.next()) / count) ** 1.4));
  const levels = times.map((at, i) => (i === 0 ? 1 : random.between(0.35, 1)) * Math.exp((-1.7 * at) / within));
  return (t) =>
    times.reduce(
      (sum, at, i) => (t < at ? sum : sum + levels[i] * (1 - Math.exp((at - t) / rise)) * Math.exp((at - t) / fall)),
      0,
    );
}

/** The air tears, and a blow follows. */
export function thunderCrack(): Signal {
  const seconds = 1.1;
  const tear = shaped(
    filter(noise(seconds), 'low', (t) => 900 + 5500 * Math.exp(-5 * t)),
    claps(16, 0.7, 0.001, 0.03),
  );
  const blow = shaped(band(seconds, 130, 600), claps(3, 0.4, 0.02, 0.2));
  return faded(driven(mix([tear, 1], [blow, 0.8]), 0.4), 0.002, 0.4);
}

export function thunderRoll(): Signal {
  const seconds = 4;
  const rumble = shaped(band(seconds, 85, 240), claps(7, 2.8, 0.14, 0.55));
  const tumble = shaped(band(seconds, 250, 650), claps(15, 2.6, 0.04, 0.16));
  return faded(driven(mix([rumble, 1], [tumble, 0.6]), 0.35), 0.03, 1.4);
}

/** A low F♯: it is in the music's key, and the flyer's fans do not hide it. The distance has softened its start. */
export function foghorn(): Signal {
  const [seconds, blast] = [3.2, 1.5];
  const levels = [0.7, 1, 0.7, 0.4, 0, 0.15];
  const reed = (hertz: number): Signal =>
    chord(
      seconds,
      levels.map((level, i) => [(i + 1) * hertz, level]),
    );
  const swell = (t: number): number => (1 - Math.exp(-((t / 0.2) ** 2))) * Math.exp(-2.4 * Math.max(0, t - blast));
  return faded(shaped(mix([reed(92.5), 1], [reed(92.9), 0.25]), swell), 0.01, 0.6);
}

/** So many notes in a row. `hertz` is given how far through its note, and through the whole call, the bird is. */
function whistled(seconds: number, notes: number, hertz: (inNote: number, inCall: number) => number): Signal {
  let phase = 0;
  return signal(seconds, (t) => {
    const inCall = t / seconds;
    const inNote = Math.min(1, ((notes * inCall) % 1) / 0.8);
    phase += (TURN * hertz(inNote, inCall)) / RATE;
    return Math.sin(phase) * Math.sin(Math.PI * inNote) ** 2 * Math.sin(Math.PI * inCall) ** 0.5;
  });
}

export const larkTrill = (): Signal => whistled(0.42, 9, (note, call) => 4500 - 1100 * note - 300 * call);
export const larkSlur = (): Signal => whistled(0.4, 3, (note) => 2900 + 1300 * note * note);
export const larkWarble = (): Signal =>
  whistled(0.44, 5, (note, call) => 3500 + 600 * Math.cos(TURN * 2.5 * call) + 300 * Math.sin(TURN * note));

/** A thin scream that buzzes, and falls as the bird goes by. */
export const swift = (): Signal =>
  whistled(0.55, 1, (note) => 5200 + 700 * Math.sin(Math.PI * note) - 600 * note + 380 * Math.sin(TURN * 42 * note));

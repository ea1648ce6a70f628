// Loudness, peaks and clicks of a stereo signal.

/** The two stages of ITU-R BS.1770's K-weighting at 48 kHz, as [b0, b1, b2, a1, a2]. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
/** In seconds. */
export const BLOCK = { length: 0.4, hop: 0.1 };
const GATE = { absolute: -70, relative: -10 };
/** A click stands `times` above the treble in the `around` seconds before it and after it, and is no fainter than `least`. */
const CLICK = { differences: 12, times: 10, around: 0.01, gap: 0.001, least: 0.0001 };

export const decibels = (amplitude) => 20 * Math.log10(amplitude);
const lufs = (power) => -0.691 + 10 * Math.log10(power);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function biquad(samples, [b0, b1, b2, a1, a2]) {
  let [first, second] = [0, 0];
  return samples.map((value) => {
    const output = b0 * value + first;
    first = b1 * value - a1 * output + second;
    second = b2 * value - a2 * output;
    return output;
  });
}

/** Gives the mean square of any stretch of the samples. */
function powerMeter(samples) {
  const sums = new Float64Array(samples.length + 1);
  for (let i = 0; i < samples.length; i++) sums[i + 1] = sums[i] + samples[i] * samples[i];
  return (from, length) => (sums[from + length] - sums[from]) / length;
}

function blockPowers(ears, rate) {
  if (rate !== 48_000) throw new Error('The K-weighting is for 48 kHz.');
  const meters = ears.map((ear) => powerMeter(K_WEIGHTING.reduce(biquad, Float64Array.from(ear))));
  const [length, hop] = [BLOCK.length * rate, BLOCK.hop * rate];
  return Array.from({ length: Math.floor((ears[0].length - length) / hop) + 1 }, (_, i) =>
    meters.reduce((sum, meter) => sum + meter(i * hop, length), 0),
  );
}

/** The times of sudden steps. Only they reach far above the files' 11 kHz, and each difference leaves less of the rest. */
function clicksIn(samples, rate) {
  let treble = Float64Array.from(samples);
  for (let n = 0; n < CLICK.differences; n++) treble = treble.map((value, i, all) => (value - (all[i - 1] ?? 0)) / 2);
  const meter = powerMeter(treble);
  const [around, gap] = [CLICK.around * rate, CLICK.gap * rate];
  const times = [];
  for (let i = around + gap; i < samples.length - around - gap; i++) {
    if (Math.abs(treble[i]) < CLICK.least) continue;
    const background = Math.sqrt(Math.max(meter(i - gap - around, around), meter(i + gap, around)));
    if (Math.abs(treble[i]) < CLICK.times * background) continue;
    times.push(i / rate);
    i += around;
  }
  return times;
}

/** Loudness counts from `from` seconds; peaks and clicks count throughout. */
export function measure(ears, rate, from = 0) {
  const powers = blockPowers(ears, rate);
  const heard = powers.slice(Math.round(from / BLOCK.hop)).filter((power) => lufs(power) > GATE.absolute);
  const gate = lufs(mean(heard)) + GATE.relative;
  return {
    loudness: lufs(mean(heard.filter((power) => lufs(power) > gate))),
    loudest: lufs(Math.max(...heard)),
    momentary: powers.map(lufs),
    peak: decibels(Math.max(...ears.map((ear) => ear.reduce((most, value) => Math.max(most, Math.abs(value)), 0)))),
    clicks: ears.flatMap((ear) => clicksIn(ear, rate)),
  };
}

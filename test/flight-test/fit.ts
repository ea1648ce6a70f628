// Least-squares fits of a free motion to samples of it, each `[seconds, value, ...]`.

/** The least of `cost`, by a pattern search from `start`. */
function minimum(cost, start) {
  let [best, least] = [start, cost(start)];
  for (let step = 0.3; step > 1e-4; ) {
    const tries = best.flatMap((_, i) => [1, -1].map((way) => best.with(i, best[i] + way * step * start[i])));
    const costs = tries.map(cost);
    const lowest = Math.min(...costs);
    if (lowest < least) [best, least] = [tries[costs.indexOf(lowest)], lowest];
    else step /= 2;
  }
  return best;
}

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** The squares left over once the best mix of `shapes`, each a function of time, is taken from every column. */
function misfit(samples, shapes) {
  const without = (values, unit) => {
    const share = dot(values, unit);
    return values.map((value, i) => value - share * unit[i]);
  };
  const units = [];
  for (const shape of shapes) {
    const rest = units.reduce(
      without,
      samples.map(([time]) => shape(time)),
    );
    const length = Math.sqrt(dot(rest, rest));
    units.push(rest.map((value) => value / length));
  }
  const columns = samples[0].slice(1).map((_, i) => samples.map((sample) => sample[i + 1]));
  return columns.map((column) => units.reduce(without, column)).reduce((sum, rest) => sum + dot(rest, rest), 0);
}

const DRIFT = [() => 1, (time) => time];
const swings = (decay, rate) => [Math.cos, Math.sin].map((wave) => (t) => Math.exp(-decay * t) * wave(rate * t));

/** A damped sine over a slow drift. `roughPeriod` only starts the search. */
export function oscillationIn(samples, roughPeriod) {
  const rough = (2 * Math.PI) / roughPeriod;
  const [decay, rate] = minimum((mode) => misfit(samples, [...DRIFT, ...swings(...mode)]), [0.3 * rough, rough]);
  const frequency = Math.hypot(decay, rate);
  return { period: (2 * Math.PI) / rate, frequency, damping: decay / frequency, shapes: swings(decay, rate) };
}

/** Of an exponential decay, beside `others` that are known to be there. */
export function timeConstantIn(samples, rough, others = []) {
  return minimum(([time]) => misfit(samples, [...others, (t) => Math.exp(-t / time)]), [rough])[0];
}

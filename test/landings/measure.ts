// npm run landings [count] [craft] [delay in ms] [first seed]
import { trial } from './trial';

const [count = 120, craft = 'trainer', delay = 200, first = 1] = process.argv.slice(2);
const GRADES = { perfect: [90, 100], good: [75, 89], fair: [50, 74], rough: [0, 49] };

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

for (const isByKeys of [false, true]) {
  const trials = Array.from({ length: Number(count) }, (_, i) => {
    const { attempt: _flown, ...result } = trial(Number(first) + i, { craft, delay: Number(delay) / 1000, isByKeys });
    return result;
  });
  const landed = trials.filter(({ isLanded }) => isLanded).map(({ touchdown }) => touchdown);
  const [scores, sinks] = [landed.map(({ score }) => score), landed.map(({ sinkRate }) => sinkRate)];
  const flaws = {};
  for (const { flaw = 'none' } of landed) flaws[flaw] = (flaws[flaw] ?? 0) + 1;
  const grades = Object.entries(GRADES).map(
    ([name, [least, most]]) => `${scores.filter((score) => score >= least && score <= most).length} ${name}`,
  );
  console.log(`${craft}, by ${isByKeys ? 'keys' : 'stick'}, ${delay} ms late: landed ${landed.length} of ${count}`);
  console.log(`  grades: ${grades.join(', ')}; median ${quantile(scores, 0.5)}, lowest ${quantile(scores, 0)}`);
  console.log(`  sink: median ${quantile(sinks, 0.5)?.toFixed(2)} m/s, hardest ${quantile(sinks, 1)?.toFixed(2)}`);
  console.log(`  flaws: ${JSON.stringify(flaws)}`);
  for (const { seed, land, wind, isLanded } of trials)
    if (!isLanded) console.log(`  failed: seed ${seed}, ${land}, wind ${wind}`);
  if (landed.length < 0.9 * trials.length) process.exitCode = 1;
}

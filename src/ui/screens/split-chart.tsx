import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { benchmarkOf, gapText } from '../../app/wording';

/** In seconds: the least that the chart's height stands for, so that trifles look small. */
const LEAST_SCALE = 0.6;
const WORTH_TELLING = 0.1;

/** A bar for the stretch to each gate: up where time was won, and down where it was lost. */
export function SplitChart({ attempt }: Pick<Frame, 'attempt'>): JSX.Element | null {
  const against = benchmarkOf(attempt, attempt.run?.result);
  const noun = attempt.kind.contest?.gates?.noun.toLowerCase();
  if (!against || !noun) return null;
  const gaps = attempt.splits.map((split, i) => split - against.splits[i]);
  const changes = gaps.map((gap, i) => gap - (gaps[i - 1] ?? 0));
  const [won, lost] = [Math.min(...changes), Math.max(...changes)];
  // Roots keep small gains in sight beside a crash.
  const height = (change: number): number => 50 * Math.sqrt(Math.abs(change) / Math.max(LEAST_SCALE, -won, lost));
  const isFaulty = (gate: number): boolean => attempt.faults.includes(gate) || attempt.penalties[gate] > 0;
  const place = (change: number): string => `${noun} ${changes.indexOf(change) + 1} (${gapText(change)} s)`;
  const extremes = [
    won < -WORTH_TELLING && `most won at ${place(won)}`,
    lost > WORTH_TELLING && `most lost at ${place(lost)}`,
  ];
  return (
    <figure class="split-chart">
      <div class="bars" aria-hidden="true">
        {changes.map((change, i) => (
          <span key={i} class={change < 0 ? 'won' : 'lost'} style={{ '--height': `${height(change)}%` }}>
            {isFaulty(i) && '×'}
          </span>
        ))}
      </div>
      <figcaption>
        Against {against.name}: {extremes.filter(Boolean).join(', and ') || 'level all the way'}.
        {changes.some((_, i) => isFaulty(i)) && ' × is a crash or a miss.'}
      </figcaption>
    </figure>
  );
}

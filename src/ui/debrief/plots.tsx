// The approach from the side and from above, on one scale of distance. Each stretches to whatever room it has.
import type { JSX } from 'preact';
import { GLIDE_SLOPE } from '../../sim/final';
import { RUNWAY_WIDTH } from '../../world/airfields';
import { distanceText, offsetText, UNITS } from '../hud/readouts';
import type { Point, Trace } from './trace';

/** In metres: the least that is shown past the aiming point, above the runway, and to each side. */
const LEAST = { past: 350, up: 30, aside: 45 } as const;
const MARGIN = 1.1;
const ROUND = 100;

interface PlotsProps {
  readonly trace: Trace;
  readonly units: keyof typeof UNITS;
}

function mostOf(points: readonly Point[], least: number, measure: (point: Point) => number): number {
  return Math.max(least, ...points.map(measure));
}

/** The flight, in the accent, and a dot where it met the ground. */
function Flight({ trace, down }: { trace: Trace; down: (point: Point) => number }): JSX.Element {
  const { points, end, ending } = trace;
  const place = (point: Point): string => `${point.long.toFixed(1)} ${down(point).toFixed(1)}`;
  return (
    <>
      <path class="flown" d={`M${points.map(place).join('L')}`} />
      {ending !== 'none' &&
        ['touch-rim', 'touch'].map((name) => <path key={name} class={name} d={`M${place(points[end])}h0.01`} />)}
    </>
  );
}

/** The same in words, for one who cannot see it. */
export function describe({ points, end, ending, runway }: Trace, units: PlotsProps['units']): string {
  const off = (metres: number, more: string, less: string): string => offsetText(metres, units, more, less);
  const flown = points.slice(0, end + 1);
  const where = (point: Point): string =>
    `${off(point.long, 'past', 'before')} the ${runway ? 'bars' : 'touchdown'}, ${off(point.right, 'right', 'left')}`;
  const along = [flown[0], flown[flown.length >> 1]].map(
    (point) => `${where(point)}, ${off(point.high, 'high', 'low')}`,
  );
  const ended = { touchdown: 'Touched down', crash: 'Crashed', none: 'Ended in the air' }[ending];
  return `The approach against the 3° path and the centreline: ${along.join('; then ')}. ${ended}${runway ? ` ${where(points[end])}` : ''}.`;
}

export function Plots({ trace, units }: PlotsProps): JSX.Element {
  const { points, runway, end } = trace;
  // A round number, in the player's units.
  const step = ROUND / UNITS[units].height.factor;
  const from = -step * Math.ceil(mostOf(points, LEAST.past, ({ long }) => -long) / step);
  const to = MARGIN * mostOf(points, LEAST.past, ({ long }) => long);
  const top = MARGIN * mostOf(points, Math.max(LEAST.up, -from * GLIDE_SLOPE), ({ up }) => up);
  const bottom = mostOf(points, 0, ({ up }) => -up);
  const aside = MARGIN * mostOf(points, LEAST.aside, ({ right }) => Math.abs(right));
  const tarmac = runway && `M${runway.from} 0H${Math.min(to, runway.to)}`;
  const edge = RUNWAY_WIDTH / 2;
  const box = (y: number, height: number): string => `${from} ${y} ${to - from} ${height}`;
  const bars = `${(100 * -from) / (to - from)}%`;
  return (
    <div class="plots" role="img" aria-label={describe(trace, units)}>
      <div class="plot side">
        <svg viewBox={box(-top, top + bottom)} preserveAspectRatio="none" aria-hidden="true">
          <path class="ground" d={`M${from} 0H${to}`} />
          {tarmac && <path class="tarmac" d={tarmac} />}
          <path class="ideal" d={`M${from} ${from * GLIDE_SLOPE}L0 0`} />
          <Flight trace={trace} down={({ up }) => -up} />
        </svg>
        <span>From the side · 3° path</span>
      </div>
      <div class="plot above">
        <svg viewBox={box(-aside, 2 * aside)} preserveAspectRatio="none" aria-hidden="true">
          {runway && <rect x={runway.from} y={-edge} width={Math.min(to, runway.to) - runway.from} height={2 * edge} />}
          {runway && <path class="tarmac" d={`M0 ${-0.7 * edge}v${0.4 * edge}M0 ${0.7 * edge}v${-0.4 * edge}`} />}
          <path class="ideal" d={`M${from} 0H${to}`} />
          <Flight trace={trace} down={({ right }) => right} />
        </svg>
        <span>From above</span>
      </div>
      <p class="distances" translate={false}>
        <span>{distanceText(-from, units)} out</span>
        <span style={{ left: bars }}>{runway ? 'Bars' : points[end].isOnGround && 'Touchdown'}</span>
      </p>
    </div>
  );
}

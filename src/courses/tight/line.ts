// A small craft's line, and the points of it that must have a gate.
import type { Vector3 } from 'three';
import { around, raised } from '../../world/bounds';
import type { Core } from '../../world/geography';
import { sweep } from '../../world/sweep';
import { moved, straight } from '../legs';
import { Line } from '../line';
import { speedsAlong, timesAlong } from '../pace';
import { siteNear } from './sites';
import type { TightStyle } from './styles';
import { lineage, type Move, POINTS_IN_A_MOVE, type Weaving, weave } from './weave';

/** The first line with so many gaps is taken, or else the best of so many lines. */
const DRAFTS = { gaps: 14, most: 3 } as const;
/** In metres: the least way from one gap's gate to the next. */
const GATES_APART = 20;
/** In metres: over the highest roof of a block, and the most that such a roof may stand above the street. */
const ALOFT = { over: 3, highest: 30 } as const;
/** Each start that fails is followed by one this many metres higher, after so many, so that planning ends. */
const LIFT = { after: 30, step: 2 } as const;

/** A line is planned this much longer than it usually needs to be, and then cut to its time. */
const SPARE = 1.2;

type Brief = Omit<Weaving, 'home'>;

function draft(style: TightStyle, downtown: Core, brief: Brief, lift: number): Move | undefined {
  const { city, handling, random } = brief;
  const { runIn, spacing, margin, typicalSpeed } = handling;
  const site = siteNear(city, downtown, style, random);
  const home = site.position;
  if (brief.isAloft) {
    const block = city.boxesIn(raised(around(home.x, home.z, runIn), home.y, home.y + ALOFT.highest));
    home.y = Math.max(home.y, ...block.map(({ maxY }) => maxY + ALOFT.over));
  }
  home.y += lift;
  const start = moved(site, -runIn);
  if (sweep(city, start.position, home.clone().sub(start.position), 1.5 * margin)) return undefined;
  const points = [start.position, ...straight(start, site, spacing)];
  const first = { ...site, points, mouths: points.slice(-1), turn: 0, slope: 0, inside: 0, worth: 0 };
  const metres = SPARE * style.seconds * typicalSpeed;
  return weave(first, Math.ceil(metres / spacing / POINTS_IN_A_MOVE), { ...brief, home });
}

export function tightLine(style: TightStyle, downtown: Core, brief: Brief): { line: Line; fixed: number[] } {
  let [moves, mouths]: [Move[], Vector3[]] = [[], []];
  for (let tries = 0, drafts = 0; drafts < DRAFTS.most && mouths.length < DRAFTS.gaps; tries++) {
    const end = draft(style, downtown, brief, LIFT.step * Math.max(0, tries - LIFT.after));
    const found = [...lineage(end)].reverse();
    const gaps = found.flatMap((move) => move.mouths);
    if (end) drafts++;
    if (gaps.length > mouths.length) [moves, mouths] = [found, gaps];
  }
  const whole = new Line(moves.flatMap(({ points }) => points));
  const times = timesAlong(whole, speedsAlong(whole, brief.city, brief.handling));
  // What is cut off leaves the finish a way on.
  const line = new Line(whole.points.filter((_, i) => times[i] < style.seconds));
  const fixed = [line.points.length - 1];
  for (const mouth of mouths.reverse()) {
    const i = line.points.indexOf(mouth);
    if (i > 0 && line.distances[fixed[0]] - line.distances[i] > GATES_APART) fixed.unshift(i);
  }
  return { line, fixed };
}

import { MathUtils, Vector3, type Vector3Tuple } from 'three';
import type { Part } from '../../crafts/model';
import { VAPOUR, type VapourMark } from '../../sim/figure';
import type { Batch } from '../batch';
import type { DrawnActor } from '../picture';
import { type Brush, FAINTEST } from '../sprites';
import { scatter } from './scatter';

const { smoothstep } = MathUtils;

/** In metres: a thread's radius, and what a second and a hard turn each add to it. */
const THREAD = { radius: 0.05, spreading: 0.2, pulling: 0.16 } as const;
/** The vapour's strength at which a turn counts as hard. */
const HARD = { from: 0.55, full: 0.95 } as const;
const WISPS = { count: 4, length: 1.3, radius: 0.05, scatter: 0.1, opacity: 0.4, perSecond: 24 } as const;
/** In metres. It has faded away this near the eye, so that following a ghost blinds nobody. */
const GHOST_TRAIL = { radius: 0.35, opacity: 0.55, clear: 6, whole: 30 } as const;
const VAPOUR_BRUSH: Brush = { kind: 'matter', colour: 0xffffff };

const [from, to] = [new Vector3(), new Vector3()];

function placeOn({ pose }: Pick<VapourMark, 'pose'>, at: Readonly<Vector3Tuple>, out: Vector3): Vector3 {
  return pose.toWorld(out.fromArray(at)).add(pose.position);
}

/** A thread of vapour from each wing tip. The pilot sees wisps of it in a hard turn, at the edges that lie in view. */
export function addTrails({ sprites, speedEffects }: Batch, { craft, figure }: DrawnActor, side: Part['only']): void {
  const { marks, time } = figure;
  const { wingTip, wisps } = craft.model;
  if (!wingTip || !wisps) return;
  const hardness = ({ strength }: VapourMark): number => smoothstep(strength, HARD.from, HARD.full);
  const sides = ([x, y, z]: Readonly<Vector3Tuple>): Vector3Tuple[] => [
    [x, y, z],
    [-x, y, z],
  ];
  if (marks.every(({ strength }) => strength === 0)) return;
  for (const tip of sides(wingTip))
    for (let i = 1; i < marks.length; i++) {
      const opacity = figure.vapourAt(marks[i]) ** 1.5;
      if (opacity < FAINTEST) continue;
      const age = marks[0].time - marks[i].time;
      const radius = THREAD.radius + THREAD.spreading * age + THREAD.pulling * hardness(marks[i]);
      sprites.line(placeOn(marks[i - 1], tip, from), placeOn(marks[i], tip, to), radius, VAPOUR_BRUSH, opacity);
    }
  if (side !== 'inside') return;
  for (const [j, edge] of sides(wisps).entries())
    for (let i = 0; i < WISPS.count; i++) {
      const seed = Math.floor(time * WISPS.perSecond) * 7 + 2 * i + j;
      placeOn(figure, edge, from).addScaledVector(scatter(seed), WISPS.scatter);
      to.copy(figure.velocity).setLength(-WISPS.length).add(from);
      sprites.line(from, to, WISPS.radius, VAPOUR_BRUSH, speedEffects * WISPS.opacity * hardness(marks[0]));
    }
}

/** A ribbon of its colour, by which it can be found from far off. */
export function addGhostTrail({ sprites, eye, scale }: Batch, { figure: { marks } }: DrawnActor, colour: number): void {
  const brush: Brush = { kind: 'light', colour };
  for (let i = 1; i < marks.length; i++) {
    const [newer, older] = [marks[i - 1].pose.position, marks[i].pose.position];
    const left = 1 - (marks[0].time - marks[i].time) / VAPOUR.life;
    const presence = smoothstep(older.distanceTo(eye) / scale, GHOST_TRAIL.clear, GHOST_TRAIL.whole);
    sprites.line(newer, older, GHOST_TRAIL.radius * scale, brush, GHOST_TRAIL.opacity * left * presence);
  }
}

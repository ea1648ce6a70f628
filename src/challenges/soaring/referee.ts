import { Vector3 } from 'three';
import { depthPast, type Gate } from '../../courses/gates';
import { WRECK_SHOWN } from '../approach/referee';
import type { Arena, Referee } from '../challenge';
import { markersFrom, type Phrase, type Status } from '../status';

/** In metres beside a ring. A wing through it counts. */
const GRACE = 9;
/** Tuned. A climb is advised once the best glide cannot reach the next ring, until a safe one does with metres to spare. */
const GLIDES = { best: { ratio: 30, spare: 0 }, safe: { ratio: 21, spare: 20 } } as const;
/** Tuned. In metres from a core, and in m/s: any faster, and a circle is too wide for the thermal. */
const CIRCLING = { within: 250, most: 27.5 } as const;
const SLOW: Phrase = ['Slow to ', { speed: 23 }, ', and circle'];

/**
 * A gate counts from either side, through its ring or anywhere over it. Nothing puts the craft back, since that could
 * give it height: after a miss it has to go round again, and a crash or a landing is the end.
 */
export class SoaringReferee implements Referee {
  private passedAt?: number;
  private isLow = false;

  constructor(
    private readonly gates: readonly Gate[],
    private readonly thermals: readonly (Vector3 | undefined)[],
    private readonly arena: Arena,
  ) {
    arena.player.recovery.seconds = Infinity;
  }

  get status(): Status {
    const { gates, arena, passedAt } = this;
    const next = arena.splits.length;
    const gate = gates[next];
    const passed = passedAt === undefined ? undefined : { age: arena.time - passedAt, isWide: false };
    const markers = markersFrom('ring', gates, next, passed);
    if (!gate) return { markers };
    const ring = new Vector3(...gate.position);
    if (!this.isLow) return { markers, target: ring };
    const { position } = arena.player.motion.pose;
    const { airspeed = 0 } = arena.player.instruments ?? {};
    const thermal = this.thermals[next]?.clone().setY(position.y);
    const metres = Math.ceil(this.lackOn(GLIDES.safe));
    const phrase: Phrase = ['Climb ', { metres }, thermal ? ' in the marked thermal' : ' to the next ring'];
    const isTooFast = thermal && thermal.distanceTo(position) < CIRCLING.within && airspeed > CIRCLING.most;
    return { markers, target: thermal ?? ring, advice: { phrase: isTooFast ? SLOW : phrase } };
  }

  judge(): void {
    const { arena } = this;
    const { previous, motion, wreck, arrival } = arena.player;
    if (wreck && wreck.age > WRECK_SHOWN) arena.fail('Crashed');
    else if (arrival?.isOver || (!wreck && motion.velocity.length() < 1)) arena.fail('Landed out');
    this.isLow = this.lackOn(this.isLow ? GLIDES.safe : GLIDES.best) > 0;
    const gate = this.gates[arena.splits.length];
    const { position } = motion.pose;
    const [before, after] = [depthPast(gate, previous.position), depthPast(gate, position)];
    const { x, y, z } = new Vector3(...gate.position).sub(position);
    const aside = Math.hypot(x, z);
    if (before < 0 === after < 0 || aside > 4 * gate.radius) return;
    if (aside > gate.radius + GRACE || y > gate.radius) {
      arena.call('fault', y > gate.radius ? 'Too low: climb, and come back' : 'Wide: turn back to it');
      return;
    }
    this.passedAt = arena.time;
    this.isLow = false;
    arena.split(before / (before - after));
  }

  /** In metres: how far under the next ring it would arrive. Along a ridge, the lift is on the way. */
  private lackOn({ ratio, spare }: { ratio: number; spare: number }): number {
    const { splits, player } = this.arena;
    const { position, radius } = this.gates[splits.length];
    const { x, y, z } = new Vector3(...position).sub(player.motion.pose.position);
    return y - radius + spare + (this.thermals[splits.length] ? Math.hypot(x, z) / ratio : 0);
  }
}

import { Vector3 } from 'three';
import { depthPast, type Gate } from '../../courses/gates';
import { WRECK_SHOWN } from '../approach/referee';
import type { Arena, Referee } from '../challenge';
import { markersFrom, type Phrase, type Status } from '../status';

/** In metres beside a ring. A wing through it counts. */
const GRACE = 9;
/** The glide that the advice counts on. Tuned: it leaves room for a turn, and for the sink round a thermal. */
const GLIDE = 19;

/**
 * A gate counts from either side, through its ring or anywhere over it. Nothing puts the craft back, since that could
 * give it height: after a miss it has to go round again, and a crash or a landing is the end.
 */
export class SoaringReferee implements Referee {
  private passedAt?: number;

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
    const { position } = arena.player.motion.pose;
    const thermal = this.thermals[next]?.clone().setY(position.y);
    const { x, y, z } = ring.clone().sub(position);
    // Along a ridge or a street, the lift is on the way.
    const lack = y - gate.radius + (thermal ? Math.hypot(x, z) / GLIDE : 0);
    if (lack <= 0) return { markers, target: ring };
    const phrase: Phrase = [
      'Climb ',
      { metres: Math.ceil(lack) },
      thermal ? ' in the marked thermal' : ' to the next ring',
    ];
    return { markers, target: thermal ?? ring, advice: { phrase } };
  }

  judge(): void {
    const { arena } = this;
    const { previous, motion, wreck, arrival } = arena.player;
    if (wreck && wreck.age > WRECK_SHOWN) arena.fail('Crashed');
    else if (arrival?.isOver || (!wreck && motion.velocity.length() < 1)) arena.fail('Landed out');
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
    arena.split(before / (before - after));
  }
}

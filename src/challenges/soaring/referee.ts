import { Vector3 } from 'three';
import { depthPast, type Gate } from '../../courses/gates';
import { WRECK_SHOWN } from '../approach/referee';
import type { Arena, Referee } from '../challenge';
import { markersFrom, type Phrase, type Status } from '../status';

/** In metres beside a ring. A wing through it counts. */
const GRACE = 9;

/**
 * A gate counts from either side, through its ring or anywhere over it. Nothing puts the craft back, since that could
 * give it height: after a miss it has to go round again, and a crash or a landing is the end.
 */
export class SoaringReferee implements Referee {
  private passedAt?: number;

  constructor(
    private readonly gates: readonly Gate[],
    private readonly arena: Arena,
  ) {
    arena.player.recovery.seconds = Infinity;
  }

  get status(): Status {
    const { gates, arena, passedAt } = this;
    const next = arena.splits.length;
    const gate = gates[next];
    const target = gate && new Vector3(...gate.position);
    const lack = target ? target.y - gate.radius - arena.player.motion.pose.position.y : 0;
    const phrase: Phrase = ['Find lift: you are ', { metres: Math.ceil(lack) }, ' under the next ring'];
    const passed = passedAt === undefined ? undefined : { age: arena.time - passedAt, isWide: false };
    return { target, markers: markersFrom('ring', gates, next, passed), advice: lack > 0 ? { phrase } : undefined };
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

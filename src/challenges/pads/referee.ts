import { Vector3 } from 'three';
import { STEP } from '../../core/constants';
import type { Gate } from '../../courses/gates';
import { scaleOf } from '../../courses/handling';
import { around, distanceToRect } from '../../world/bounds';
import type { Arena, Referee } from '../challenge';
import { type ControlName, markersFrom, type Phrase, type Status } from '../status';

/** How a craft lands. */
interface Manner {
  /** To count as down: the hull this near the deck, in metres, and this slow, in m/s, for this many seconds. */
  readonly down: { readonly height: number; readonly speed: number; readonly seconds: number };
  /** From this many metres over the deck, it is told to set down. */
  readonly above: number;
  /** In radians. With more pitch, it is told to level its nose first. */
  readonly mostPitch: number;
  readonly slowDown: Phrase;
  readonly sink: ControlName;
}

/** It sinks along its own axis, so with its nose off the level it would slide off the pad. */
const FLOATING: Manner = {
  down: { height: 1.5, speed: 5, seconds: 0.4 },
  above: 1,
  mostPitch: 0.2,
  slowDown: ['. Slow down'],
  sink: 'sink',
};
/** It must stand on the deck. */
const ON_ROTORS: Manner = {
  down: { height: 0.1, speed: 1, seconds: 0.4 },
  above: 0.1,
  mostPitch: Infinity,
  slowDown: ['. Tilt back to slow down ', { control: 'noseUp' }],
  sink: 'reverse',
};
/** In metres. Close in, the pad is under the floor and out of sight, so it is talked down to. */
const TALK_DOWN_FROM = 110;
/** In m/s, and m/s for each metre to go. The craft coasts a little less than a second's travel. */
const OVERSHOOTING = { speed: 12, perMetre: 1.2 } as const;

/** Where the craft is from a pad: metres outside its edge on the plan, and from the hull down to its deck. */
interface Offset {
  readonly outside: number;
  readonly height: number;
}

export class PadReferee implements Referee {
  /** 0..1: how far the landing on the next pad has got. */
  private settled = 0;
  private readonly manner: Manner;

  constructor(
    private readonly pads: readonly Gate[],
    private readonly arena: Arena,
    private readonly onLanding: () => void,
  ) {
    this.manner = arena.player.craft.scheme.rotors ? ON_ROTORS : FLOATING;
  }

  get status(): Status {
    const next = this.arena.splits.length;
    const pad = this.pads[next];
    const markers = markersFrom('pad', this.pads, next);
    if (!pad) return { markers };
    const offset = this.offsetFrom(pad);
    const advice =
      offset.outside > TALK_DOWN_FROM * scaleOf(this.arena.player.craft)
        ? undefined
        : { phrase: this.talkDown(offset), settled: this.settled };
    return { target: new Vector3(...pad.position), markers, advice };
  }

  judge(): void {
    const { player, splits } = this.arena;
    const { outside, height } = this.offsetFrom(this.pads[splits.length]);
    const { down } = this.manner;
    const isDown =
      !player.wreck && outside === 0 && Math.abs(height) < down.height && player.motion.velocity.length() < down.speed;
    this.settled = isDown ? this.settled + STEP / down.seconds : 0;
    if (this.settled < 1) return;
    this.settled = 0;
    this.onLanding();
  }

  private offsetFrom({ position: [x, y, z], radius }: Gate): Offset {
    const { motion, physics } = this.arena.player;
    const { position } = motion.pose;
    return {
      outside: distanceToRect(around(x, z, radius), position.x, position.z),
      height: position.y - physics.standingHeight - y,
    };
  }

  private talkDown({ outside, height }: Offset): Phrase {
    const { motion, craft } = this.arena.player;
    const { x, z } = motion.velocity;
    const { above, mostPitch, slowDown, sink } = this.manner;
    const drop = { metres: Math.abs(height) };
    const where =
      outside > 0
        ? ['Pad: ', { metres: outside }, ' away, ', drop, height < 0 ? ' up' : ' down']
        : ['Over the pad, ', drop, height < -1 ? ' under its deck' : ' above its deck'];
    if (Math.hypot(x, z) > OVERSHOOTING.speed * scaleOf(craft) + OVERSHOOTING.perMetre * outside)
      return [...where, ...slowDown];
    if (outside > 0 || height <= above) return where;
    const { pitch } = motion.pose;
    if (Math.abs(pitch) > mostPitch)
      return [...where, '. Level the nose ', { control: pitch < 0 ? 'noseUp' : 'noseDown' }];
    return [...where, '. Set down ', { control: sink }];
  }
}

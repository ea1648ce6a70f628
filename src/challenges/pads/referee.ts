import { Vector3 } from 'three';
import { STEP } from '../../core/constants';
import type { Gate } from '../../courses/gates';
import { scaleOf } from '../../courses/handling';
import { around, distanceToRect } from '../../world/bounds';
import type { Arena, Referee } from '../challenge';
import { markersFrom, type Phrase, type Status } from '../status';

/** To count as down: the hull this near the deck, in metres, and this slow, in m/s, for this many seconds. */
const DOWN = { height: 1.5, speed: 5, seconds: 0.4 } as const;
/** A craft with rotors must stand on it. */
const STANDING = { height: 0.1, speed: 1, seconds: 0.4 } as const;
/** In metres. Close in, the pad is under the floor and out of sight, so it is talked down to. */
const TALK_DOWN_FROM = 110;
/** In m/s, and m/s for each metre to go. The craft coasts a little less than a second's travel. */
const OVERSHOOTING = { speed: 12, perMetre: 1.2 } as const;

/** In radians of pitch. */
const LEVEL = 0.2;

/** Where the craft is from a pad: metres outside its edge on the plan, and from the hull down to its deck. */
interface Offset {
  readonly outside: number;
  readonly height: number;
}

export class PadReferee implements Referee {
  /** 0..1: how far the landing on the next pad has got. */
  private settled = 0;

  constructor(
    private readonly pads: readonly Gate[],
    private readonly arena: Arena,
    private readonly onLanding: () => void,
  ) {}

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
    const down = player.craft.scheme.rotors ? STANDING : DOWN;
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
    const { rotors } = craft.scheme;
    const drop = { metres: Math.abs(height) };
    const where =
      outside > 0
        ? ['Pad: ', { metres: outside }, ' away, ', drop, height < 0 ? ' up' : ' down']
        : ['Over the pad, ', drop, height < -1 ? ' under its deck' : ' above its deck'];
    if (Math.hypot(x, z) > OVERSHOOTING.speed * scaleOf(craft) + OVERSHOOTING.perMetre * outside)
      return rotors ? [...where, '. Tilt back to slow down ', { control: 'noseUp' }] : [...where, '. Slow down'];
    const isAbove = outside === 0 && height > (rotors ? STANDING.height : 1);
    // The flyer sinks along its own axis, so with its nose off the level it would slide off the pad.
    const { pitch } = motion.pose;
    if (isAbove && !rotors && Math.abs(pitch) > LEVEL)
      return [...where, '. Level the nose ', { control: pitch < 0 ? 'noseUp' : 'noseDown' }];
    return isAbove ? [...where, '. Set down ', { control: rotors ? 'reverse' : 'sink' }] : where;
  }
}

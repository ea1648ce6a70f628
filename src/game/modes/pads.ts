import { Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import { around, distanceToRect } from '../../city/bounds';
import type { Assist, Controls } from '../../flight/controls';
import { type Gate, isSameGates } from '../courses/gates';
import type { Medals } from '../courses/medals';
import { planRound } from '../courses/pad-round';
import { STEP } from '../flight';
import { poseAt } from '../track';
import { Contest } from './contest';
import { gatesFrom, type Markers, type Setup } from './mode';

/** To count as down: the hull this near the deck, in metres, and this slow, in m/s, for this many seconds. */
const DOWN = { height: 1.5, speed: 5, seconds: 0.4 } as const;

/** The flyer's landing contest: a round of rooftop pads against the clock. */
export class PadRound extends Contest {
  readonly name = 'landing';
  readonly medals?: Medals;
  override readonly gates: readonly Gate[];
  declare readonly goldSplits?: readonly number[];
  /** 0..1: how far the landing on the next pad has got. */
  settled = 0;

  constructor(setup: Setup) {
    const { challenge } = setup;
    const round = planRound(setup.city, setup.course);
    const isRebuilt = challenge && !isSameGates(challenge.gates, round.pads);
    const level = new Vector3(...round.pads[0].position).setY(round.start.y);
    super(setup, {
      pose: isRebuilt ? poseAt(challenge.track, 0) : new AxisCamera().lookAt(round.start, level, WORLD_UP),
    });
    this.gates = isRebuilt ? challenge.gates : round.pads;
    if (isRebuilt) return;
    this.medals = round.medals;
    this.goldSplits = round.goldSplits;
  }

  override get target(): Vector3 | undefined {
    const pad = this.gates[this.splits.length];
    return pad && new Vector3(...pad.position);
  }

  override get markers(): Markers {
    return gatesFrom(this.gates, this.splits.length);
  }

  /** Where the craft is from the next pad: metres outside its edge on the plan, and from the hull down to its deck. */
  get offset(): { outside: number; height: number } {
    const {
      position: [x, y, z],
      radius,
    } = this.gates[Math.min(this.splits.length, this.gates.length - 1)];
    const { motion, craft } = this.flight;
    const { position } = motion.pose;
    return {
      outside: distanceToRect(around(x, z, radius), position.x, position.z),
      height: position.y - craft.radius - y,
    };
  }

  protected compete(controls: Controls, assist: Assist): number | undefined {
    const { flight } = this;
    flight.step(controls, assist);
    const { outside, height } = this.offset;
    const isDown =
      !flight.wreck && outside === 0 && Math.abs(height) < DOWN.height && flight.motion.velocity.length() < DOWN.speed;
    this.settled = isDown ? this.settled + STEP / DOWN.seconds : 0;
    if (this.settled < 1) return undefined;
    this.settled = 0;
    return this.split(1, 'Landed');
  }
}

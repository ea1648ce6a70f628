import { Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../../camera/axis-camera';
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

  /** Whether the craft is above the next pad, where it can no longer see it. */
  get isOverPad(): boolean {
    const pad = this.gates[this.splits.length];
    const { x, y, z } = this.flight.motion.pose.position;
    return (
      pad && y > pad.position[1] && Math.max(Math.abs(x - pad.position[0]), Math.abs(z - pad.position[2])) <= pad.radius
    );
  }

  protected compete(controls: Controls, assist: Assist): number | undefined {
    const { flight } = this;
    flight.step(controls, assist);
    const { pose, velocity } = flight.motion;
    const height = pose.position.y - flight.craft.radius - this.gates[this.splits.length].position[1];
    const isDown = !flight.wreck && this.isOverPad && height < DOWN.height && velocity.length() < DOWN.speed;
    this.settled = isDown ? this.settled + STEP / DOWN.seconds : 0;
    if (this.settled < 1) return undefined;
    this.settled = 0;
    return this.split(1);
  }
}

import type { Line } from '../../courses/line';
import type { Controls } from '../../flight/controls';
import type { Actor, Pilot } from '../actor';

/** Follows a line, by the craft's own way of doing so. */
export class Autopilot implements Pilot {
  readonly assist = 'auto';
  /** How far along the line the craft is. */
  distance = 0;

  /** `speed` is in m/s. */
  constructor(
    private readonly line: Line,
    public speed: number,
  ) {}

  fly(actor: Actor): void {
    actor.steer(this.controlsFor(actor));
  }

  controlsFor({ craft, motion }: Actor): Controls {
    const { line, speed } = this;
    const { position } = motion.pose;
    this.distance = line.locate(position, this.distance);
    const error = line.pointAt(this.distance).sub(position);
    return craft.autopilot(motion, { line, distance: this.distance, error, speed });
  }
}

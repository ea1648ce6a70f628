import { Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Assist, Controls } from '../../flight/controls';
import type { Route } from '../courses/course';
import { crossing } from '../courses/gates';
import { type Flight, STEP } from '../flight';
import { gatesFrom, type Markers } from './mode';

/** In metres. A crossing further out than the first is no attempt at the gate; past the second, the way is lost. */
const MISS = { beside: 160, beyond: 450 } as const;
/** In seconds: the craft is held at the last gate, for the pilot to look ahead. A wreck has had its own time. */
const HOLD = { miss: 1.5, crash: 0.5 } as const;
/** A wing through the ring counts. */
const GRACE = 1.5;
const GUIDE = { spacing: 14, count: 26 } as const;

export function startOf({ line }: Route): AxisCamera {
  return new AxisCamera().lookAt(line.points[0], line.directionAt(0).add(line.points[0]));
}

/** Takes a flight through a route's gates in order, and back to the last one after a miss or a crash. */
export class GateRun {
  next = 0;
  /** How far along the line the craft is. */
  private distance = 0;
  private held = 0;

  constructor(
    private readonly route: Route,
    private readonly flight: Flight,
  ) {
    flight.resumeAt = (): AxisCamera => this.fallBack(HOLD.crash);
  }

  get target(): Vector3 | undefined {
    const gate = this.route.gates[this.next];
    return gate && new Vector3(...gate.position);
  }

  get markers(): Markers {
    const { gates, line, distances } = this.route;
    const first = Math.ceil(this.distance / GUIDE.spacing) + 1;
    const guide = Array.from({ length: GUIDE.count }, (_, i) => (first + i) * GUIDE.spacing)
      .filter((along) => along < distances[distances.length - 1])
      .map((along) => line.pointAt(along));
    return { ...gatesFrom(gates, this.next), guide };
  }

  /** A number is the share of this step at which the next gate was passed. */
  step(controls: Controls, assist: Assist): number | 'missed' | undefined {
    const { flight, next } = this;
    const { gates, line, distances } = this.route;
    this.held -= STEP;
    if (this.held > 0) return undefined;
    const wasWrecked = flight.wreck !== undefined;
    flight.step(controls, assist);
    if (wasWrecked) return undefined;

    const { position } = flight.motion.pose;
    const [from, to] = [distances[next - 1] ?? 0, distances[next]];
    this.distance = Math.min(to, Math.max(from, line.locate(position, this.distance)));
    const { share = 0, offCentre = Infinity } = crossing(gates[next], flight.previous.position, position) ?? {};
    if (offCentre <= gates[next].radius + GRACE) {
      this.next++;
      return share;
    }
    const isLost = position.distanceTo(line.pointAt(this.distance)) > MISS.beyond;
    if (flight.wreck || (offCentre > MISS.beside && !isLost)) return undefined;
    flight.place(this.fallBack(HOLD.miss));
    return 'missed';
  }

  private fallBack(hold: number): AxisCamera {
    const gate = this.route.gates[this.next - 1];
    this.held = hold;
    this.distance = this.route.distances[this.next - 1] ?? 0;
    if (!gate) return startOf(this.route);
    const position = new Vector3(...gate.position);
    return new AxisCamera().lookAt(position, new Vector3(...gate.facing).add(position));
  }
}

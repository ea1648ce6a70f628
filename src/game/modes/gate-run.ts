import { Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Solids } from '../../city/city';
import type { Assist, Controls } from '../../flight/controls';
import type { Route } from '../courses/course';
import { crossing } from '../courses/gates';
import { type Flight, STEP } from '../flight';
import { raised } from '../start';
import { gatesFrom, type Markers } from './mode';

/** In metres. A crossing further out than the first is no attempt at the gate; past the second, the way is lost. */
const MISS = { beside: 160, beyond: 450 } as const;
/** In seconds: the craft is held at the last gate, for the pilot to look ahead. A wreck has had its own time. */
const HOLD = { miss: 1.5, crash: 0.5 } as const;
/** A wing through the ring counts. */
const GRACE = 1.5;
/** In metres along the line: the places that are tried behind a gate which faces a wall. */
const RUN_UP = { step: 30, longest: 330 } as const;
const GUIDE = { spacing: 14, count: 26 } as const;

function facing(position: Vector3, way: Vector3): AxisCamera {
  return new AxisCamera().lookAt(position, way.add(position));
}

export function startOf({ line }: Route): AxisCamera {
  return facing(line.points[0], line.directionAt(0));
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
    private readonly solids: Solids,
  ) {
    flight.resume = (assist): void => this.fallBack(HOLD.crash, assist);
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
    this.fallBack(HOLD.miss, assist);
    return 'missed';
  }

  private fallBack(hold: number, assist: Assist): void {
    this.held = hold;
    this.distance = this.route.distances[this.next - 1] ?? 0;
    this.flight.placeSafely(this.resumptions(), assist);
  }

  /** The last gate. An aeroplane sets off at speed, so where a bend follows, it may have to be further back. */
  private *resumptions(): Generator<AxisCamera> {
    const { route, distance, solids, flight } = this;
    const gate = route.gates[this.next - 1];
    const atGate = gate ? facing(new Vector3(...gate.position), new Vector3(...gate.facing)) : startOf(route);
    yield atGate;
    for (let back = RUN_UP.step; back <= Math.min(RUN_UP.longest, distance); back += RUN_UP.step)
      yield facing(route.line.pointAt(distance - back), route.line.directionAt(distance - back));
    yield* raised(atGate, solids, flight.craft);
  }
}

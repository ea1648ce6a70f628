import { Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { Route } from '../courses/course';
import { crossing } from '../courses/gates';
import { raised } from '../sim/start';
import type { Solids } from '../world/city';
import type { Arena, Referee } from './challenge';
import { markersFrom, type Status } from './status';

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

/** Takes the player through a route's gates in order, and back to the last one after a miss or a crash. */
export class GateRun implements Referee {
  next = 0;
  /** How far along the line the craft is. */
  private distance = 0;

  /** `onGate` is given the share of the step at which a gate was passed. */
  constructor(
    private readonly route: Route,
    private readonly arena: Arena,
    private readonly solids: Solids,
    private readonly onGate: (share: number) => void,
  ) {
    arena.player.resume = (): void => this.fallBack(HOLD.crash);
  }

  get status(): Status {
    const { gates, line, distances } = this.route;
    const gate = gates[this.next];
    const first = Math.ceil(this.distance / GUIDE.spacing) + 1;
    const guide = Array.from({ length: GUIDE.count }, (_, i) => (first + i) * GUIDE.spacing)
      .filter((along) => along < distances[distances.length - 1])
      .map((along) => line.pointAt(along));
    return {
      target: gate && new Vector3(...gate.position),
      markers: { ...markersFrom('ring', gates, this.next), guide },
    };
  }

  judge(): void {
    const { arena, next } = this;
    const { previous, motion, wreck } = arena.player;
    const { gates, line, distances } = this.route;
    const { position } = motion.pose;
    const [from, to] = [distances[next - 1] ?? 0, distances[next]];
    this.distance = Math.min(to, Math.max(from, line.locate(position, this.distance)));
    const { share = 0, offCentre = Infinity } = crossing(gates[next], previous.position, position) ?? {};
    if (offCentre <= gates[next].radius + GRACE) {
      this.next++;
      this.onGate(share);
      return;
    }
    // A craft that is held at a gate may stand well behind it, and is not lost.
    const isLost =
      !position.equals(previous.position) && position.distanceTo(line.pointAt(this.distance)) > MISS.beyond;
    if (wreck || (offCentre > MISS.beside && !isLost)) return;
    this.fallBack(HOLD.miss);
    arena.miss();
  }

  private fallBack(seconds: number): void {
    const { player } = this.arena;
    this.distance = this.route.distances[this.next - 1] ?? 0;
    player.placeSafely(this.resumptions());
    player.hold(seconds);
  }

  /** The last gate. An aeroplane sets off at speed, so where a bend follows, it may have to be further back. */
  private *resumptions(): Generator<AxisCamera> {
    const { route, distance, solids, arena } = this;
    const gate = route.gates[this.next - 1];
    const atGate = gate ? facing(new Vector3(...gate.position), new Vector3(...gate.facing)) : startOf(route);
    yield atGate;
    for (let back = RUN_UP.step; back <= Math.min(RUN_UP.longest, distance); back += RUN_UP.step)
      yield facing(route.line.pointAt(distance - back), route.line.directionAt(distance - back));
    yield* raised(atGate, solids, arena.player.physics);
  }
}

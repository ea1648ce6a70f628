import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { Route } from '../courses/course';
import { type Crossing, crossing, depthPast, type Gate } from '../courses/gates';
import { raised } from '../sim/start';
import { CRASH_TIME } from '../sim/wreck';
import type { Solids } from '../world/city';
import type { Arena, Referee } from './challenge';
import { assisted } from './course-assist';
import { guideAlong } from './guide-line';
import { NEAR_MISS, type NearMiss, nearMiss } from './near-miss';
import { markersFrom, type Status } from './status';

/** In metres. A crossing further out than the first is no attempt at the gate; past the second, the way is lost. */
const MISS = { beside: 160, beyond: 450 } as const;
/** In seconds: after a wide miss the craft is held at the last gate, for the pilot to look ahead. */
const HOLD = 0.5;
/** A wing through the ring counts. */
const GRACE = 1.5;
/** In metres along the line: the places that are tried behind a gate which faces a wall. */
const RUN_UP = { step: 30, longest: 330 } as const;
/** Of the course's typical speed, for a craft that would otherwise set off from rest. */
const RESUME_PACE = 0.7;

function facing(position: Vector3, way: Vector3): AxisCamera {
  return new AxisCamera().lookAt(position, way.add(position));
}

export function startOf({ line }: Route): AxisCamera {
  return facing(line.points[0], line.directionAt(0));
}

/** Takes the player through a route's gates in order, and back to the last one after a wide miss or a crash. */
export class GateRun implements Referee {
  next = 0;
  /** How far along the line the craft is. */
  private distance = 0;
  private wasReset = false;
  private lastPass?: { readonly time: number; readonly isWide: boolean };

  /** `onGate` is given the share of the step at which a gate was passed. */
  constructor(
    private readonly route: Route,
    private readonly arena: Arena,
    private readonly solids: Solids,
    private readonly onGate: (share: number, miss?: NearMiss) => void,
  ) {
    arena.player.recovery = { seconds: CRASH_TIME.onCourse, resume: () => this.reset() };
  }

  get status(): Status {
    const { route, next, lastPass } = this;
    const gate = route.gates[next];
    const passed = lastPass && { age: this.arena.time - lastPass.time, isWide: lastPass.isWide };
    return {
      target: gate && new Vector3(...gate.position),
      markers: { ...markersFrom('ring', route.gates, next, passed), guide: guideAlong(route, this.distance) },
    };
  }

  /** Only after a reset, so that a clean run is all the player's own. */
  get help(): Referee['help'] {
    const { motion, craft } = this.arena.player;
    if (!this.wasReset || !('slide' in craft.scheme.axes)) return undefined;
    return (controls) => assisted(controls, motion, this.route, this.distance);
  }

  judge(): void {
    const { arena, next } = this;
    const { previous, motion, wreck, craft } = arena.player;
    const { gates, line, distances } = this.route;
    const { position } = motion.pose;
    // A craft that is held at a gate may stand well behind it, and is not lost.
    if (position.equals(previous.position)) return;
    const [from, to] = [distances[next - 1] ?? 0, distances[next]];
    this.distance = MathUtils.clamp(line.locate(position, this.distance), from, to);
    const passing = this.passing(gates[next], this.distance === to);
    const outside = (passing?.offCentre ?? Infinity) - gates[next].radius - GRACE;
    if (passing && outside <= NEAR_MISS) {
      this.next++;
      this.lastPass = { time: arena.time, isWide: outside > 0 };
      this.onGate(passing.share, outside > 0 ? nearMiss(outside, motion.velocity.length(), craft.handling) : undefined);
    } else if (!wreck && (passing || position.distanceTo(line.pointAt(this.distance)) > MISS.beyond)) {
      this.reset();
      arena.player.hold(HOLD);
      arena.miss();
    }
  }

  toLastGate(): void {
    const { player } = this.arena;
    this.distance = this.route.distances[this.next - 1] ?? 0;
    this.lastPass = undefined;
    player.placeSafely(this.resumptions(), { speed: RESUME_PACE * player.craft.handling.typicalSpeed });
  }

  /** A craft that went wide of one gate may be past the next without ever crossing it. */
  private passing(gate: Gate, isAbreast: boolean): Crossing | undefined {
    const { previous, motion } = this.arena.player;
    const { position } = motion.pose;
    const crossed = crossing(gate, previous.position, position);
    if (crossed && crossed.offCentre <= MISS.beside) return crossed;
    const offCentre = position.distanceTo(new Vector3(...gate.position));
    return isAbreast && depthPast(gate, position) >= 0 ? { share: 1, offCentre } : undefined;
  }

  private reset(): void {
    this.wasReset = true;
    this.toLastGate();
  }

  /** The last gate, facing the next, since the straight way between them is clear. Failing that, further back. */
  private *resumptions(): Generator<AxisCamera> {
    const { route, distance, solids, arena } = this;
    const { line, gates } = route;
    const last = gates[this.next - 1];
    const position = last ? new Vector3(...last.position) : line.points[0];
    const atGate = new AxisCamera().lookAt(position, new Vector3(...gates[this.next].position));
    yield atGate;
    for (let back = 0; back <= Math.min(RUN_UP.longest, distance); back += RUN_UP.step)
      yield facing(line.pointAt(distance - back), line.directionAt(distance - back));
    yield* raised(atGate, solids, arena.player.physics);
  }
}

import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { Route } from '../courses/course';
import { type Crossing, crossing, depthPast, type Gate } from '../courses/gates';
import { scaleOf } from '../courses/handling';
import type { Line } from '../courses/line';
import { raised } from '../sim/start';
import { CRASH_TIME } from '../sim/wreck';
import type { Solids } from '../world/city';
import type { Arena, Referee } from './challenge';
import { assisted } from './course-assist';
import { guideAlong } from './guide-line';
import { NEAR_MISS, type NearMiss, nearMiss } from './near-miss';
import { markersFrom, type Status } from './status';

// Every length here shrinks by the craft's scale.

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

/** So far along a line, and facing its way. */
export function poseOn(line: Line, along: number): AxisCamera {
  const position = line.pointAt(along);
  return new AxisCamera().lookAt(position, line.directionAt(along).add(position));
}

function* chained<T>(...lists: Iterable<T>[]): Generator<T> {
  for (const list of lists) yield* list;
}

export function startOf({ line }: Route): AxisCamera {
  return poseOn(line, 0);
}

/** Takes the player through a route's gates in order, and back to the last one after a wide miss or a crash. */
export class GateRun implements Referee {
  next = 0;
  /** How far along the line the craft is. */
  private distance = 0;
  private readonly scale: number;
  private wasReset = false;
  private lastPass?: { readonly time: number; readonly isWide: boolean };

  /** `onGate` is given the share of the step at which a gate was passed. */
  constructor(
    private readonly route: Route,
    private readonly arena: Arena,
    private readonly solids: Solids,
    private readonly onGate: (share: number, miss?: NearMiss) => void,
    /** An aeroplane is put back at its approach speed, and not at its cruise. */
    private readonly isSlow = false,
  ) {
    this.scale = scaleOf(arena.player.craft);
    arena.player.recovery = { seconds: CRASH_TIME.onCourse, isAtSpeed: true, resume: () => this.reset() };
  }

  get status(): Status {
    const { route, next, lastPass } = this;
    const gate = route.gates[next];
    const passed = lastPass && { age: this.arena.time - lastPass.time, isWide: lastPass.isWide };
    return {
      target: gate && new Vector3(...gate.position),
      markers: {
        ...markersFrom('ring', route.gates, next, passed),
        guide: guideAlong(route, this.distance, this.scale),
      },
    };
  }

  /** Only after a reset, so that a clean run is all the player's own. */
  get help(): Referee['help'] {
    const { motion, craft } = this.arena.player;
    if (!this.wasReset || !('slide' in craft.scheme.axes)) return undefined;
    return (controls) => assisted(controls, motion, this.route, this.distance);
  }

  judge(): void {
    const { arena, next, scale } = this;
    const { previous, motion, wreck, craft } = arena.player;
    const { gates, line, distances } = this.route;
    const { position } = motion.pose;
    // A craft that is held at a gate may stand well behind it, and is not lost.
    if (position.equals(previous.position)) return;
    const [from, to] = [Math.min(this.distance, distances[next - 1] ?? 0), distances[next]];
    this.distance = MathUtils.clamp(line.locate(position, this.distance), from, to);
    const passing = this.passing(gates[next], this.distance === to);
    const outside = (passing?.offCentre ?? Infinity) - gates[next].radius - GRACE * scale;
    if (passing && outside <= NEAR_MISS * scale) {
      this.next++;
      this.lastPass = { time: arena.time, isWide: outside > 0 };
      this.onGate(passing.share, outside > 0 ? nearMiss(outside, motion.velocity.length(), craft.handling) : undefined);
    } else if (!wreck && (passing || position.distanceTo(line.pointAt(this.distance)) > MISS.beyond * scale)) {
      this.reset();
      arena.player.hold(HOLD);
      arena.miss();
    }
  }

  backTo(passed: number): void {
    const { player } = this.arena;
    const { line, gates, distances } = this.route;
    const atGate = distances[passed - 1] ?? 0;
    // An aeroplane cannot stop, so where a bend follows, it may have to start further back.
    const step = RUN_UP.step * this.scale;
    const tries = Math.floor(Math.min(RUN_UP.longest * this.scale, atGate) / step) + 1;
    const poses = Array.from({ length: tries }, (_, i) => poseOn(line, atGate - i * step));
    if (passed > 0) poses[0].position.fromArray(gates[passed - 1].position);
    // The way to the next gate is clear, where the line may bend at once. Pointed there, a craft that keeps its throttle
    // would fly the whole course by resets.
    if (!player.craft.scheme.hasLevers)
      poses[0].lookAt(poses[0].position.clone(), new Vector3(...gates[passed].position));
    const speed = RESUME_PACE * player.craft.handling.typicalSpeed * this.scale;
    const placed = player.placeSafely(chained(poses, raised(poses[0], this.solids, player.physics)), {
      speed,
      isLanding: this.isSlow,
    });
    this.next = passed;
    this.distance = atGate - Math.max(0, poses.indexOf(placed)) * step;
    this.lastPass = undefined;
  }

  /** A craft that went wide of one gate may be past the next without ever crossing it. */
  private passing(gate: Gate, isAbreast: boolean): Crossing | undefined {
    const { previous, motion } = this.arena.player;
    const { position } = motion.pose;
    const crossed = crossing(gate, previous.position, position);
    if (crossed && crossed.offCentre <= MISS.beside * this.scale) return crossed;
    const offCentre = position.distanceTo(new Vector3(...gate.position));
    return isAbreast && depthPast(gate, position) >= 0 ? { share: 1, offCentre } : undefined;
  }

  private reset(): void {
    this.wasReset = true;
    this.backTo(this.next);
  }
}

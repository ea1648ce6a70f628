// Turns, climbs and dives are read from the path and never from the nose, so no wiggle of the stick makes one.
import { MathUtils, type Vector3 } from 'three';

export const MOVES = ['turn', 'climb', 'dive', 'opening'] as const;
export type Move = (typeof MOVES)[number];

/** The least change of course, in radians, and of height, in metres, that makes a move. */
export const LEAST = { turn: MathUtils.degToRad(45), height: 30 } as const;
/** In metres. The course is the bearing over the last `length` of the plan, which a weave within a road hardly moves. */
export const CHORD = { length: 120, spacing: 4 } as const;

/** How far a value has risen from its lowest and fallen from its highest. */
class Swing {
  private now = 0;
  private low = Infinity;
  private high = -Infinity;

  get rise(): number {
    return Math.max(0, this.now - this.low);
  }

  get fall(): number {
    return Math.max(0, this.high - this.now);
  }

  follow(value: number): void {
    this.now = value;
    this.low = Math.min(this.low, value);
    this.high = Math.max(this.high, value);
  }

  restart(): void {
    this.low = this.high = this.now;
  }
}

/** Watches one unbroken path. A jump, such as the one after a crash, needs a new watch. */
export class MoveWatch {
  private readonly turning = new Swing();
  private readonly height = new Swing();
  private readonly trail: Vector3[] = [];
  /** It counts on past a full circle. */
  private course = 0;

  follow(position: Vector3): void {
    const { trail } = this;
    const { x, y, z } = position;
    this.height.follow(y);
    const last = trail.at(-1);
    if (last && Math.hypot(x - last.x, z - last.z) < CHORD.spacing) return;
    trail.push(position.clone());
    if (trail.length <= CHORD.length / CHORD.spacing) return;
    const [first] = trail.splice(0, 1);
    const change = Math.atan2(x - first.x, z - first.z) - this.course;
    this.course += Math.atan2(Math.sin(change), Math.cos(change));
    this.turning.follow(this.course);
  }

  /** The move is made at 1. No part of an opening can be. */
  progressOf(move: Move): number {
    if (move === 'turn') return Math.max(this.turning.rise, this.turning.fall) / LEAST.turn;
    if (move === 'opening') return 0;
    return (move === 'climb' ? this.height.rise : this.height.fall) / LEAST.height;
  }

  /** The moves that have been made. The next of each is measured from here. */
  take(): Move[] {
    const made = MOVES.filter((move) => this.progressOf(move) >= 1);
    for (const move of made) (move === 'turn' ? this.turning : this.height).restart();
    return made;
  }
}

// The assist's meaning of a pull, a push and a released stick, as a load factor.
import { MathUtils } from 'three';
import { GRAVITY } from '../../core/constants';
import type { Controls } from '../controls';

const { clamp, degToRad } = MathUtils;

export interface Path {
  /** Above the horizon. */
  readonly angle: number;
  readonly speed: number;
  /** In g, square to the path. */
  readonly load: number;
  /** How much of the load's direction is up: 1 in level flight, 0 at the vertical or on a wing tip, −1 inverted. */
  readonly upward: number;
  /** It is a few metres from the ground, where speed is meant to be lost and the nose must not drop. */
  readonly isFlaring: boolean;
}

/** In 1/s. */
const GAIN = 0.9;
/** A released path this close to level is taken to mean level. */
const NEARLY_LEVEL = degToRad(1);
/** In seconds. The path held is the one about to be reached, so that letting go does not spring back. */
const LEAD = 0.3;
/** The path may be `angle` steeper for each m/s over `margin` times the stall speed. */
const SPEED_GUARD = { margin: 1.2, angle: degToRad(2.5) } as const;
/** The guard never forces a lower path than the engine can hold: a glide at idle, a shallow climb at full throttle. */
const SUSTAINED = { idle: degToRad(-7), full: degToRad(2) } as const;
/** A flare, or the climb after take-off, is shallower than this and is left to the pilot. */
const GUARDED_FROM = degToRad(6);
/** What a loop needs, in stall speeds. */
const LOOP_SPEED = { level: 2.25, moreAtIdle: 0.4, lostByVertical: 0.85 } as const;
export const LOCKED_PATH = degToRad(15);

/** The load that keeps the path's angle as it is. Banked, that takes more lift; past about 80° it is given up. */
export function steadyLoad({ angle, upward }: Path): number {
  const level = Math.max(Math.cos(angle), 0.05);
  return upward > 0 ? (level * level * upward) / Math.max(upward ** 2, (0.2 * level) ** 2) : upward;
}

/** The further load that bends the path toward `target`. */
export function toward(target: number, { angle, speed, upward }: Path): number {
  return (GAIN * (target - angle) * speed) / GRAVITY / Math.max(upward, 0.25);
}

function canLoop({ angle, speed, upward }: Path, thrust: number, stallSpeed: number): boolean {
  const { level, moreAtIdle, lostByVertical } = LOOP_SPEED;
  return (
    upward < 0.1 || speed > stallSpeed * (level + moreAtIdle * (1 - thrust) ** 2 - lostByVertical * Math.sin(angle))
  );
}

export class PathHolder {
  private held?: number;

  constructor(private readonly mostLoad: number) {}

  release(): void {
    this.held = undefined;
  }

  /** On the ground: so that a bounce, with the stick left alone, comes down again. */
  settle(): void {
    this.held = -NEARLY_LEVEL;
  }

  loadFor(path: Path, { pitch, thrust }: Controls, stallSpeed: number, isLocked: boolean): number {
    const { mostLoad } = this;
    const sustained = MathUtils.lerp(SUSTAINED.idle, SUSTAINED.full, Math.max(0, thrust) ** 2);
    const steepest = Math.max(
      sustained,
      path.isFlaring ? -NEARLY_LEVEL : -Infinity,
      (path.speed - SPEED_GUARD.margin * stallSpeed) * SPEED_GUARD.angle,
    );
    this.held = pitch !== 0 || path.upward < 0 ? undefined : Math.min(this.held ?? this.capture(path), steepest);

    // Slow, a full pull asks only for what the wing has, so that the stick stays gentle for landing.
    const fullPull = Math.max(0.4, Math.min(mostLoad, 0.9 * (path.speed / stallSpeed) ** 2 + 0.2) - 1);
    const asked = this.held === undefined ? pitch * fullPull : toward(this.held, path);
    const allowed = isLocked ? clamp(asked, toward(-LOCKED_PATH, path), toward(LOCKED_PATH, path)) : asked;
    // In a loop gravity is left to help, so a pull is never less than its own g.
    const load = allowed + Math.max(steadyLoad(path), pitch > 0 ? Math.min(1, 2 * pitch) : -1);

    // Too slow to get over the top, a climb is kept to what the speed can bear, so that it never ends in a tail slide.
    const isGuarded = path.angle > GUARDED_FROM && !canLoop(path, thrust, stallSpeed);
    const most = isGuarded ? steadyLoad(path) + toward(Math.max(GUARDED_FROM, steepest), path) : mostLoad;
    return clamp(Math.min(load, most), 1 - mostLoad / 1.5, mostLoad);
  }

  private capture({ angle, speed, load, upward }: Path): number {
    const coming = angle + (LEAD * GRAVITY * (load * upward - Math.cos(angle) ** 2)) / speed;
    return Math.abs(coming) < NEARLY_LEVEL ? 0 : coming;
  }
}

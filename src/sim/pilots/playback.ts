// A track holds only poses. All else that a ghost or a replay shows is worked out from them, so old runs show it too.
import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import { STEP, STEPS_A_SECOND } from '../../core/constants';
import type { Craft } from '../../crafts/craft';
import { deflectBySpin } from '../../flight/surfaces';
import type { Actor, Pilot } from '../actor';
import type { Simulation } from '../simulation';
import { cutsIn, poseAt, readerOf, type Track } from '../track';
import { CRASH_TIME } from '../wreck';

type Clock = Pick<Simulation, 'steps'>;

/** In metres. A link's ghost may stray by half of this, so a wreck may seem to move by as much. */
const STILL = 2;
/** In seconds before a crash: the stretch that gives its velocity, which the curve has not yet rounded off. */
const RUN_IN = { from: 0.15, to: 0.05 } as const;
/** The engine is taken to be at full power from this speed, in m/s. */
const FULL_POWER_SPEED = 73;
/** In 1/s. A track's turns are rounded, and would make the surfaces twitch. */
const SMOOTHING = 10;

/** A wreck lies still for its time, and then the craft is put somewhere else. Nothing but a crash does both. */
function crashBefore(track: Track, cut: number): number[] {
  const last = poseAt(track, (cut - 1) * STEP).position;
  const isStillFrom = (crash: number): boolean =>
    crash > 0 &&
    [crash, (crash + cut) / 2].every((step) => poseAt(track, step * STEP).position.distanceTo(last) < STILL);
  return [CRASH_TIME.inTheOpen, CRASH_TIME.onCourse]
    .map((seconds) => cut - Math.round(seconds * STEPS_A_SECOND))
    .filter(isStillFrom)
    .slice(0, 1);
}

class Playback implements Pilot {
  readonly assist = 'auto';
  private readonly cuts: readonly number[];
  private readonly crashes: readonly number[];
  private readonly read: ReturnType<typeof readerOf>;
  private steps: number;
  private readonly pose = new AxisCamera();
  private readonly spin = new Vector3();

  constructor(
    private readonly track: Track,
    private readonly clock: Clock,
  ) {
    this.read = readerOf(track);
    this.cuts = cutsIn(track);
    this.crashes = this.cuts.flatMap((cut) => crashBefore(track, cut));
    this.steps = clock.steps;
  }

  fly(actor: Actor): void {
    const { track } = this;
    const { steps } = this.clock;
    const { motion, physics } = actor;
    const isCut = this.isReached(this.cuts, steps);
    const isCrash = this.isReached(this.crashes, steps);
    this.steps = steps;
    if (isCut || !actor.wreck) actor.moveTo(this.read(steps * STEP, this.pose), isCut);
    if (isCrash) {
      const [from, to] = [RUN_IN.from, RUN_IN.to].map((before) => poseAt(track, steps * STEP - before).position);
      const travelling = to.sub(from).divideScalar(RUN_IN.from - RUN_IN.to);
      actor.crash({ travelling, normal: travelling.clone().normalize().negate() });
    }
    this.spin.lerp(motion.spin, SMOOTHING * STEP);
    deflectBySpin(physics.surfaces, this.spin, physics.fullSpin);
    physics.surfaces.power = MathUtils.clamp(motion.velocity.length() / FULL_POWER_SPEED, 0, 1);
  }

  /** One of `moments` lies after the last step, and no later than `now`. */
  private isReached(moments: readonly number[], now: number): boolean {
    for (const step of moments) if (step > this.steps && step <= now) return true;
    return false;
  }
}

/** Adds an actor that flies `track` by a clock, from wherever that now stands. */
export function addPlayback(simulation: Simulation, craft: Craft, track: Track, clock: Clock = simulation): Actor {
  const pose = poseAt(track, clock.steps * STEP);
  const actor = simulation.add(craft, { pose }, new Playback(track, clock));
  actor.moveTo(pose, true);
  return actor;
}

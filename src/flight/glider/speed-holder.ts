// The assist's meaning of the stick in a glider. Letting go holds the airspeed, so that rising air lifts the craft.
import { MathUtils } from 'three';
import { GRAVITY } from '../../core/constants';
import type { Airframe } from '../aeroplane/airframe';
import { LOCKED_PATH, type Path, PathHolder, steadyLoad, toward } from '../aeroplane/path-holder';
import type { Holder, Situation } from '../aeroplane/pilot-assist';
import type { Controls } from '../controls';

const { clamp } = MathUtils;

/** In radians of climb for each m/s too fast. Tuned, like all of these. */
const GAIN = 0.035;
/** In seconds. The speed held is the one about to be reached, so that letting go does not spring back. */
const LEAD = 1.2;
/** In stall speeds: the slowest, which a bank raises, the fastest, and on and after a winch launch. */
const SPEEDS = { slowest: 1.18, fastest: 3.6, onCable: 1.7, released: 1.45 } as const;
/** In radians: a launch climbs gently until there is height to recover from a broken cable. */
const LAUNCH = { atGround: 0.12, perMetre: 0.025, byStick: 0.3 } as const;

export class SpeedHolder implements Holder {
  isOnCable = false;
  private held?: number;
  /** Close to the ground speed is meant to be lost, so there the path is held, as in an aeroplane. */
  private readonly flare: PathHolder;

  constructor(private readonly frame: Airframe) {
    this.flare = new PathHolder(frame.assist.load);
  }

  release(): void {
    this.held = undefined;
    this.flare.release();
  }

  settle(): void {
    this.flare.settle();
  }

  loadFor(overGround: Path, controls: Controls, stall: number, isLocked: boolean, situation: Situation): number {
    const { speed, isFlaring } = overGround;
    if (isFlaring && !this.isOnCable) {
      this.held = undefined;
      return this.flare.loadFor(overGround, { ...controls, thrust: 0 }, stall, isLocked);
    }
    this.flare.release();
    const { mass, assist } = this.frame;
    const { aero, motion, height } = situation;
    const { pose } = motion;
    const { pitch } = controls;
    const [cos, sin] = [Math.cos(aero.alpha), Math.sin(aero.alpha)];
    const path = { ...overGround, angle: Math.asin(clamp(-pose.n.y * cos - pose.v.y * sin, -1, 1)) };
    // The path through the air on which drag and the cable would leave the speed as it is.
    const steady = Math.asin(clamp(-(aero.force.y * sin + aero.force.z * cos) / (mass * GRAVITY), -1, 1));
    const pathFor = (wanted: number): number => steady + GAIN * (speed - wanted);
    const slowest = (SPEEDS.slowest * stall) / Math.sqrt(Math.max(0.5, Math.cos(pose.bank)));
    const limit = isLocked ? LOCKED_PATH : 1;
    let asked = pitch * (assist.load - 1);
    if (this.isOnCable) {
      const climb = Math.min(pathFor(SPEEDS.onCable * stall), LAUNCH.atGround + LAUNCH.perMetre * height);
      asked = toward(climb + LAUNCH.byStick * pitch, path);
      this.held = SPEEDS.released * stall;
    } else {
      this.held = pitch === 0 ? (this.held ?? speed + LEAD * GRAVITY * (steady - path.angle)) : undefined;
      if (this.held !== undefined) asked = toward(pathFor(this.held), path);
      asked = clamp(asked, toward(Math.max(-limit, pathFor(SPEEDS.fastest * stall)), path), toward(limit, path));
    }
    return clamp(steadyLoad(path) + Math.min(asked, toward(pathFor(slowest), path)), 0, 2 * assist.load);
  }
}

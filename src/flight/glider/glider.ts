import type { AxisCamera } from '../../camera/axis-camera';
import { GRAVITY } from '../../core/constants';
import type { Air } from '../../world/air/air';
import type { Solids } from '../../world/city';
import { Aeroplane, moveToward } from '../aeroplane/aeroplane';
import type { Airframe } from '../aeroplane/airframe';
import type { Assist, Controls } from '../controls';
import type { Drive, Motion } from '../integrator';
import type { Instruments, Launch, Levers } from '../physics';
import { SpeedHolder } from './speed-holder';
import { Winch } from './winch';

/** How far open the airbrakes are: for a launch to begin, on a 3° path, to drop the cable, and to work the wheel's brake. Tuned. */
const OPENING = { shut: 0.1, approach: 0.35, dropsCable: 0.5, braking: 0.95 } as const;
/** Full travels a second. Estimated. */
const AIRBRAKE_RATE = 1.5;
/** Someone holds the wing level until this speed, in m/s, as firmly as this, in N·m for each radian and rad/s. Tuned. */
const WING_RUNNER = { until: 10, spring: 30_000, damping: 15_000 } as const;
/** In N·m. No two wings weigh the same, so one goes down when the ailerons stop working. Estimated. */
const IMBALANCE = 60;

/** An aeroplane with no engine. The throttle's lever works its airbrakes, which are shut when it is forward, like real ones. */
export class Glider extends Aeroplane {
  private winch?: Winch;

  constructor(
    frame: Airframe,
    solids: Solids,
    private readonly holder = new SpeedHolder(frame),
  ) {
    super(frame, solids, holder);
  }

  override get instruments(): Instruments {
    const { winch, surfaces } = this;
    const cable = winch && { drum: winch.drum, isTaut: winch.seconds > 0 };
    return Object.assign(super.instruments, { airbrakes: surfaces.flaps, cable });
  }

  /** Parked, it is on a winch's cable, and shutting the airbrakes is the signal to launch. */
  override place(motion: Motion, pose: AxisCamera, air: Air, launch: Launch): Levers {
    this.winch = undefined;
    const { flaps } = super.place(motion, pose, air, launch);
    if (this.isParked) this.winch = new Winch(motion.pose);
    return { throttle: 1 - flaps, flaps: 0 };
  }

  override drive(motion: Motion, controls: Controls, assist: Assist, air: Air, dt: number): Drive {
    const { winch, surfaces } = this;
    if (winch?.seconds && (surfaces.flaps > OPENING.dropsCable || controls.brake > OPENING.dropsCable))
      this.winch = undefined;
    this.holder.isOnCable = this.winch !== undefined;
    const brake = surfaces.flaps > OPENING.braking ? 1 : controls.brake;
    return super.drive(motion, { ...controls, brake }, assist, air, dt);
  }

  protected override flapsFor(isLanding?: boolean): number {
    if (this.isParked) return 1;
    return isLanding ? OPENING.approach : 0;
  }

  protected override moveLevers({ thrust }: Controls, dt: number): void {
    this.surfaces.flaps = moveToward(this.surfaces.flaps, 1 - Math.max(0, thrust), AIRBRAKE_RATE * dt);
  }

  /** What else acts on it is added to the air's forces, so that the assist allows for that too. */
  protected override meetAir(motion: Motion, air: Air, dt: number): void {
    super.meetAir(motion, air, dt);
    const { winch, aero, gear } = this;
    if (gear.isDown) aero.moment.z += IMBALANCE;
    if (!winch) return;
    if (gear.isDown && motion.velocity.length() < WING_RUNNER.until)
      aero.moment.z += WING_RUNNER.spring * motion.pose.bank - WING_RUNNER.damping * motion.spin.z;
    if (winch.seconds === 0 && this.surfaces.flaps > OPENING.shut) return;
    const pull = winch.pullOn(motion, dt);
    if (pull) aero.force.addScaledVector(pull, this.frame.mass * GRAVITY);
    else this.winch = undefined;
  }
}

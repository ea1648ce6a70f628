import { MathUtils } from 'three';
import type { Look } from '../camera/rigs/rig';
import type { Action, AxisName } from '../core/actions';
import type { Controls } from '../flight/controls';
import { stickFor } from '../flight/quad/rates';
import type { Context, Device } from './device';
import { CockpitLevers } from './levers';
import { ThrottleStick } from './throttle-stick';

type Moves = Omit<Controls, 'pitch' | 'yaw' | 'roll'>;

const STILL: Moves = { thrust: 0, slide: 0, lift: 0, boost: false, flaps: 0, trim: 0, brake: 0 };
/** This much of a control is meant, and is no worn trigger or resting thumb. */
const MEANT = 0.2;

function sum(devices: readonly Device[], axis: AxisName): number {
  let total = 0;
  for (const device of devices) total += device.axes[axis].shaped;
  return MathUtils.clamp(total, -1, 1);
}

/** The controls with nothing kept, for a camera or a map, so that the craft's levers stay as they were. */
export function framing(devices: readonly Device[], context: Context): { controls: Controls; look: Look } {
  // A throttle lever that was left open would dolly for ever.
  const sprung = devices.filter((device) => !device.hasLever(context));
  const axes = (['pitch', 'yaw', 'roll', 'slide', 'lift'] as const).map((axis) => [axis, sum(devices, axis)]);
  const boost = devices.some((device) => device.isHeld('boost'));
  return {
    controls: { ...STILL, ...Object.fromEntries(axes), thrust: sum(sprung, 'thrust'), boost },
    look: { right: 0, up: 0 },
  };
}

/** Adds the devices up into one `Controls` value, and keeps what stays set: cruise, and an aeroplane's levers. */
export class Mixer {
  readonly levers = new CockpitLevers();
  readonly throttle = new ThrottleStick();
  isCruising = false;

  mix(
    devices: readonly Device[],
    context: Context,
    pressed: readonly Action[],
    dt: number,
  ): { controls: Controls; look: Look } {
    // While free look is held, that device's steering turns the head and not the craft.
    const looking = devices.filter((device) => device.isHeld('freeLook'));
    const steering = devices.filter((device) => !looking.includes(device));
    const turn = context.scheme.turnsBy;
    const turning = (axis: AxisName): number => sum(axis === turn ? steering : devices, axis);
    const moves = this.moves(devices, context, pressed, dt);
    const held = (action: Action): number => Number(devices.some((device) => device.isHeld(action)));
    return {
      controls: { pitch: sum(steering, 'pitch'), yaw: turning('yaw'), roll: turning('roll'), ...moves },
      look: {
        right: sum(devices, 'lookX') + sum(looking, turn),
        up: sum(devices, 'lookY') + sum(looking, 'pitch'),
        glance: held('glance'),
        zoom: held('zoom'),
      },
    };
  }

  private moves(devices: readonly Device[], context: Context, pressed: readonly Action[], dt: number): Moves {
    const { hasLevers, rotors } = context.scheme;
    if (!rotors) return hasLevers ? this.leverMoves(devices, context, pressed, dt) : this.sprungMoves(devices, pressed);
    const levers = devices.map((device) => device.leverPosition(context));
    const sprung = devices.filter((_, i) => levers[i] === undefined);
    const lever = levers.find((position) => position !== undefined);
    // A stick with no throttle of its own is flown together with the lever.
    const rivals = sprung.filter((device) => device.bindings(context).forward?.length);
    const isFlownElsewhere = Math.hypot(sum(rivals, 'pitch'), sum(rivals, 'roll'), sum(rivals, 'thrust')) > MEANT;
    const hover = stickFor(context.settings.rates, rotors.hover);
    return { ...STILL, ...this.throttle.read(sum(sprung, 'thrust'), lever, hover, isFlownElsewhere) };
  }

  private sprungMoves(devices: readonly Device[], pressed: readonly Action[]): Moves {
    const thrust = sum(devices, 'thrust');
    this.isCruising = this.isCruising !== pressed.includes('cruise') && thrust >= -MEANT;
    // A tap on the shutter may begin and end between two frames.
    const boost = pressed.includes('boost') || devices.some((device) => device.isHeld('boost'));
    return {
      ...STILL,
      thrust: this.isCruising ? 1 : thrust,
      slide: sum(devices, 'slide'),
      lift: sum(devices, 'lift'),
      boost,
    };
  }

  private leverMoves(devices: readonly Device[], context: Context, pressed: readonly Action[], dt: number): Moves {
    const { levers } = this;
    const lever = devices.find((device) => device.hasLever(context));
    const sprung = devices.filter((device) => device !== lever);
    this.isCruising = false;
    levers.move(
      sum(sprung, 'thrust'),
      lever && Math.max(0, lever.axes.thrust.shaped),
      sum(devices, 'trim'),
      pressed,
      dt,
    );
    const brake = Math.max(0, ...devices.map((device) => device.strengthOf('brake')));
    return { ...STILL, thrust: levers.throttle, flaps: levers.flaps, trim: levers.trim, brake };
  }
}

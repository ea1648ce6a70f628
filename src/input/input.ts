import { MathUtils } from 'three';
import type { Look } from '../camera/rigs/cockpit';
import type { Controls } from '../flight/controls';
import type { Levers } from '../flight/craft';
import type { Senses } from '../game/senses';
import { type Action, type AxisName, DIRECTIONS } from './actions';
import { Desk } from './desk/desk';
import { type Context, type Device, TURNS_BY } from './device';
import { CockpitLevers } from './levers';
import { Controllers } from './pads/controllers';
import { Touch } from './touch';

/** Everything that the player did in one frame. */
export interface Intent {
  readonly controls: Controls;
  readonly look: Look;
  readonly pressed: readonly Action[];
  /** The window lost focus or the pointer, or a controller in use was unplugged. */
  readonly interruption?: 'focus' | 'gamepad';
}

/** Restart must be held this long in flight, in seconds, so that a slip loses nothing. */
const RESTART_HOLD = 0.4;
/** This much reverse is meant, and not a worn trigger. */
const CANCELS_CRUISE = 0.2;
const MENU_REPEAT = { after: 0.4, every: 0.09 } as const;

/** Merges every device into one `Controls` value. */
export class Input {
  readonly desk: Desk;
  readonly touch: Touch;
  readonly controllers = new Controllers();
  /** The one last used, which the screens are worded for. */
  device: Device;
  /** The one that "invert pitch" means, whatever then opened the menu. */
  lastToSteer?: Device;
  isCruising = false;
  private readonly levers = new CockpitLevers();
  private restartHeld = 0;
  private untilRepeat = Infinity;
  private hasLostFocus = false;
  private crashesFelt = 0;

  constructor(picture: HTMLElement) {
    this.desk = new Desk(picture);
    this.touch = new Touch(picture);
    this.device = matchMedia('(pointer: coarse)').matches ? this.touch : this.desk;
    const loseFocus = (): void => {
      this.hasLostFocus = true;
    };
    addEventListener('blur', loseFocus);
    document.addEventListener('visibilitychange', () => document.hidden && loseFocus());
  }

  get devices(): Device[] {
    return [this.desk, this.touch, ...this.controllers.all];
  }

  /** 0..1. */
  get restartProgress(): number {
    return Math.max(0, this.restartHeld) / RESTART_HOLD;
  }

  read(context: Context, placement: Levers, dt: number): Intent {
    const gone = this.controllers.poll();
    if (gone.some((controller) => controller === this.device)) this.device = this.desk;
    if (gone.some((controller) => controller === this.lastToSteer)) this.lastToSteer = undefined;
    const { devices, desk } = this;
    const isFlying = context.situation === 'flight';
    // The desk comes last, so that it can give way to what the others did in this frame.
    for (const device of devices.toReversed()) {
      device.read(context, dt);
      if (device.wasStirred) this.device = device;
      const { pitch, [TURNS_BY[context.scheme]]: turn } = device.axes;
      const isSteering = isFlying && (pitch.shaped !== 0 || turn.shaped !== 0);
      if (isSteering) this.lastToSteer = device;
      if (device !== desk && (isFlying ? isSteering : device.wasStirred)) desk.pointer.rest();
    }

    const pressed = devices.flatMap((device) => device.pressed).filter((action) => action !== 'restart') as Action[];
    if (this.holdRestart(dt)) pressed.push('restart');
    if (!isFlying) pressed.push(...this.repeatDirections(pressed, dt));
    if (pressed.includes('cruise')) this.isCruising = !this.isCruising;

    const hasLostFocus = this.hasLostFocus || desk.hasEscaped;
    this.hasLostFocus = desk.hasEscaped = false;
    const interruption = gone.some((controller) => controller.isActive)
      ? 'gamepad'
      : hasLostFocus
        ? 'focus'
        : undefined;
    this.levers.follow(placement);
    return { ...this.merge(isFlying ? devices : [], context, pressed, dt), pressed, interruption };
  }

  /** After a crash or a restart, nothing from before should carry the craft off. */
  settle(): void {
    this.isCruising = false;
    this.desk.pointer.rest();
  }

  rumble({ crashes, scrape, isUnderWay }: Senses, isWanted: boolean): void {
    const hasCrashed = crashes > this.crashesFelt;
    this.crashesFelt = crashes;
    const inHand = this.controllers.all.find((controller) => isWanted && controller === this.device);
    if (hasCrashed) inHand?.rumble(1, 1, 450);
    else if (isUnderWay && scrape > 0.05) inHand?.rumble(0.35 * scrape, 0.2 + 0.6 * scrape, 80);
  }

  private isHeld(action: Action): boolean {
    return this.devices.some((device) => device.isHeld(action));
  }

  private holdRestart(dt: number): boolean {
    this.restartHeld = this.isHeld('restart') ? this.restartHeld + dt : 0;
    if (this.restartHeld < RESTART_HOLD) return false;
    this.restartHeld = -Infinity;
    return true;
  }

  /** A direction held in a menu repeats, but not one that was already held when the menu opened. */
  private repeatDirections(pressed: readonly Action[], dt: number): Action[] {
    const held = DIRECTIONS.filter((direction) => this.isHeld(direction));
    if (held.length === 0) this.untilRepeat = Infinity;
    else if (held.some((direction) => pressed.includes(direction))) this.untilRepeat = MENU_REPEAT.after;
    else this.untilRepeat -= dt;
    if (this.untilRepeat > 0) return [];
    this.untilRepeat = MENU_REPEAT.every;
    return held;
  }

  private merge(
    devices: readonly Device[],
    context: Context,
    pressed: readonly Action[],
    dt: number,
  ): Pick<Intent, 'controls' | 'look'> {
    const sum = (name: AxisName, from = devices): number =>
      MathUtils.clamp(
        from.reduce((total, device) => total + device.axes[name].shaped, 0),
        -1,
        1,
      );
    // While free look is held, that device's steering turns the head and not the craft.
    const looking = devices.filter((device) => device.isHeld('freeLook'));
    const steering = devices.filter((device) => !looking.includes(device));
    const turn = TURNS_BY[context.scheme];
    const look = { right: sum('lookX') + sum(turn, looking), up: sum('lookY') + sum('pitch', looking) };
    const attitude = { pitch: sum('pitch', steering), yaw: sum('yaw'), roll: sum('roll'), [turn]: sum(turn, steering) };

    if (context.scheme === 'flyer') {
      if (sum('thrust') < -CANCELS_CRUISE) this.isCruising = false;
      const moves = { thrust: this.isCruising ? 1 : sum('thrust'), slide: sum('slide'), lift: sum('lift') };
      return {
        look,
        controls: {
          ...attitude,
          ...moves,
          boost: devices.some((device) => device.isHeld('boost')),
          flaps: 0,
          trim: 0,
          brake: 0,
        },
      };
    }
    const lever = devices.find((device) => device.hasLever(context));
    const sprung = devices.filter((device) => device !== lever);
    this.isCruising = false;
    this.levers.move(sum('thrust', sprung), lever && Math.max(0, sum('thrust', [lever])), sum('trim'), pressed, dt);
    const { throttle: thrust, flaps, trim } = this.levers;
    const brake = Math.max(0, ...devices.map((device) => device.strengthOf('brake')));
    return { look, controls: { ...attitude, thrust, flaps, trim, brake, slide: 0, lift: 0, boost: false } };
  }
}

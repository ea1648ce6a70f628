import type { Look } from '../camera/rigs/rig';
import type { Controls } from '../flight/controls';
import type { Levers } from '../flight/craft';
import type { Senses } from '../game/senses';
import { type Action, DIRECTIONS } from './actions';
import { Desk } from './desk/desk';
import { type Context, type Device, TURNS_BY } from './device';
import { framing, Mixer } from './mixer';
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
const MENU_REPEAT = { after: 0.4, every: 0.09 } as const;

/** Reads every device once a frame, and follows which of them the player is using. */
export class Input {
  readonly desk: Desk;
  readonly touch: Touch;
  readonly mixer = new Mixer();
  readonly controllers = new Controllers();
  /** The one last used, which the screens are worded for. */
  device: Device;
  private lastToSteer?: Device;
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

  /** The one that "invert pitch" means, whatever then opened the menu. */
  get steering(): Device {
    return this.lastToSteer ?? this.device;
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

    const hasLostFocus = this.hasLostFocus || desk.hasEscaped;
    this.hasLostFocus = desk.hasEscaped = false;
    const wasUnplugged = gone.some((controller) => controller.isActive);
    const interruption = wasUnplugged ? 'gamepad' : hasLostFocus ? 'focus' : undefined;
    this.mixer.levers.follow(placement);
    const mixed =
      context.situation === 'framing'
        ? framing(devices, context)
        : this.mixer.mix(isFlying ? devices : [], context, pressed, dt);
    return { ...mixed, pressed, interruption };
  }

  /** After a crash or a restart, nothing from before should carry the craft off. */
  settle(): void {
    this.mixer.isCruising = false;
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
}

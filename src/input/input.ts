import type { Look } from '../camera/rigs/rig';
import { type Action, DIRECTIONS } from '../core/actions';
import type { Bearing } from '../flight/aim';
import type { Controls } from '../flight/controls';
import type { Context, Device } from './device';
import { KeyboardMouse } from './keyboard/keyboard-mouse';
import { framing, Mixer } from './mixer';
import { Controllers } from './pads/controllers';
import { TouchScreen } from './touch-screen';

/** Everything that the player did in one frame. */
export interface Intent {
  readonly controls: Controls;
  readonly look: Look;
  /** How far the mouse has moved its aim. Without it, nothing is aimed. */
  readonly aimMove?: Bearing;
  readonly pressed: readonly Action[];
  /** The window lost focus or the pointer, or a controller in use was unplugged. */
  readonly interruption?: 'focus' | 'gamepad';
}

/** These throw a result away, so they must be held for `HOLD` seconds, and a slip loses nothing. */
export const HELD: readonly Action[] = ['restart', 'practise'];
const HOLD = 0.4;
/** Levels are 0..1. A scrape's are at its hardest, and its weak motor starts from `least`. */
const RUMBLE = { crashMs: 450, scrapeMs: 80, strong: 0.35, weak: 0.6, least: 0.2 } as const;
const MENU_REPEAT = { after: 0.4, every: 0.09 } as const;

/** Reads every device once a frame, and follows which of them the player is using. */
export class Input {
  readonly keyboard: KeyboardMouse;
  readonly touch: TouchScreen;
  readonly mixer = new Mixer();
  readonly controllers = new Controllers();
  devices: readonly Device[];
  /** The one last used, which the screens are worded for. */
  device: Device;
  private lastToSteer?: Device;
  private hold?: { readonly action: Action; seconds: number };
  private untilRepeat = Infinity;
  private hasLostFocus = false;

  constructor(picture: HTMLElement) {
    this.keyboard = new KeyboardMouse(picture);
    this.touch = new TouchScreen(picture);
    this.devices = [this.keyboard, this.touch];
    this.device = matchMedia('(pointer: coarse)').matches ? this.touch : this.keyboard;
    const loseFocus = (): void => {
      this.hasLostFocus = true;
    };
    addEventListener('blur', loseFocus);
    document.addEventListener('visibilitychange', () => document.hidden && loseFocus());
  }

  /** The one that "invert pitch" means, whatever then opened the menu. */
  get steering(): Device {
    return this.lastToSteer ?? this.device;
  }

  /** What is being held, and how far it has got, 0..1. */
  get holding(): { action: Action; progress: number } | undefined {
    const { hold } = this;
    return hold && hold.seconds > 0 ? { action: hold.action, progress: hold.seconds / HOLD } : undefined;
  }

  read(context: Context, dt: number): Intent {
    const wasUnplugged = this.followControllers();
    const { devices, keyboard } = this;
    const isFlying = context.situation === 'flight';
    // The keyboard comes last, so that it can give way to what the others did in this frame.
    for (const device of devices.toReversed()) {
      device.read(context, dt);
      if (device.wasUsed) this.device = device;
      const { pitch, [context.scheme.turnsBy]: turn } = device.axes;
      const isSteering = isFlying && (pitch.shaped !== 0 || turn.shaped !== 0);
      if (isSteering) this.lastToSteer = device;
      if (device !== keyboard && (isFlying ? isSteering : device.wasUsed)) keyboard.mouse.rest();
    }

    if (keyboard.aimMove?.heading || keyboard.aimMove?.pitch) this.lastToSteer = keyboard;

    const pressed = devices.flatMap((device) => device.pressed).filter((action) => !HELD.includes(action));
    pressed.push(...this.finishedHolds(dt));
    if (!isFlying) pressed.push(...this.repeatDirections(pressed, dt));

    const hasLostFocus = this.hasLostFocus || keyboard.hasEscaped;
    this.hasLostFocus = keyboard.hasEscaped = false;
    let interruption: Intent['interruption'];
    if (wasUnplugged) interruption = 'gamepad';
    else if (hasLostFocus) interruption = 'focus';
    const { controls, look } =
      context.situation === 'framing'
        ? framing(devices, context)
        : this.mixer.mix(isFlying ? devices : [], context, pressed, dt);
    return { controls, look, aimMove: keyboard.aimMove, pressed, interruption };
  }

  /** After a crash or a restart, nothing from before should carry the craft off, unless it is to go on at speed. */
  settle({ keepsCruise = false } = {}): void {
    this.mixer.isCruising &&= keepsCruise;
    this.keyboard.mouse.rest();
  }

  /** `scrape` is 0..1. */
  rumble(hasCrashed: boolean, scrape: number): void {
    if (!hasCrashed && scrape === 0) return;
    const inHand = this.controllers.all.find((controller) => controller === this.device);
    if (hasCrashed) inHand?.rumble(1, 1, RUMBLE.crashMs);
    else inHand?.rumble(RUMBLE.strong * scrape, RUMBLE.least + RUMBLE.weak * scrape, RUMBLE.scrapeMs);
  }

  /** Returns whether one that was in use has gone. */
  private followControllers(): boolean {
    const { controllers } = this;
    const before = controllers.all;
    const gone = controllers.poll();
    if (controllers.all === before) return false;
    this.devices = [this.keyboard, this.touch, ...controllers.all];
    if (!this.devices.includes(this.device)) this.device = this.keyboard;
    if (gone.some((controller) => controller === this.lastToSteer)) this.lastToSteer = undefined;
    return gone.some((controller) => controller.isActive);
  }

  private isHeld(action: Action): boolean {
    return this.devices.some((device) => device.isHeld(action));
  }

  private finishedHolds(dt: number): Action[] {
    const action = HELD.find((each) => this.isHeld(each));
    if (action !== this.hold?.action) this.hold = action && { action, seconds: 0 };
    if (!this.hold) return [];
    this.hold.seconds += dt;
    if (this.hold.seconds < HOLD) return [];
    this.hold.seconds = -Infinity;
    return [this.hold.action];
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

import { MathUtils } from 'three';
import type { Controls } from '../flight/controls';
import { type Action, type AxisName, axisOf, type Reading, type Situation } from './actions';
import type { Report } from './buttons';
import { Gamepads } from './gamepads';
import { Keyboard } from './keyboard';
import { Mouse } from './mouse';

export type DeviceKind = 'keyboard' | 'gamepad';

/** Everything that the player did in one frame. */
export interface Intent {
  readonly controls: Controls;
  readonly pressed: readonly Action[];
  /** The window lost focus, or the pad in use was unplugged. */
  readonly interruption?: 'focus' | 'gamepad';
}

/** Restart must be held this long in flight, in seconds, so that a slip loses nothing. */
const RESTART_HOLD = 0.4;

const isUsed = ({ reading, pressed }: Report): boolean => pressed.length > 0 || Object.keys(reading).length > 0;
const isSteering = ({ reading }: Report): boolean => axisOf(reading, 'pitch') !== 0 || axisOf(reading, 'yaw') !== 0;

/** Merges every device into one `Controls` value. */
export class Input {
  readonly keyboard = new Keyboard();
  /** The one last used, which help is worded for. */
  device: DeviceKind = 'keyboard';
  isCruising = false;
  private readonly mouse: Mouse;
  private readonly gamepads = new Gamepads();
  private restartHeld = 0;
  private hasLostFocus = false;

  constructor(picture: HTMLElement) {
    this.mouse = new Mouse(picture);
    const loseFocus = (): void => {
      this.hasLostFocus = true;
    };
    addEventListener('blur', loseFocus);
    document.addEventListener('visibilitychange', () => document.hidden && loseFocus());
  }

  /** 0..1. */
  get restartProgress(): number {
    return Math.max(0, this.restartHeld) / RESTART_HOLD;
  }

  read(situation: Situation, isAssisted: boolean, dt: number): Intent {
    const keys = this.keyboard.read(situation);
    const pad = this.gamepads.read(situation, isAssisted);
    if (this.mouse.takeStirred() || isUsed(keys)) this.device = 'keyboard';
    if (isUsed(pad)) this.device = 'gamepad';
    // A mouse left lying off-centre must not fight the device in the player's hands.
    if (isSteering(keys) || isUsed(pad) || (situation === 'menu' && keys.pressed.length > 0)) this.mouse.rest();
    const readings = [keys, pad, this.mouse.read(situation, dt)].map((report) => report.reading);

    let pressed = [...keys.pressed, ...pad.pressed];
    if (situation === 'flight') {
      pressed = pressed.filter((action) => action !== 'restart');
      if (this.holdRestart(readings, dt)) pressed.push('restart');
    } else {
      this.restartHeld = 0;
    }
    if (pressed.includes('cruise')) this.isCruising = !this.isCruising;

    const interruption = this.gamepads.wasUnplugged ? 'gamepad' : this.hasLostFocus ? 'focus' : undefined;
    this.hasLostFocus = false;
    return { controls: this.merge(readings), pressed, interruption };
  }

  /** After a crash or a restart, nothing from before should carry the craft off. */
  settle(): void {
    this.isCruising = false;
    this.mouse.refade();
  }

  private holdRestart(readings: readonly Reading[], dt: number): boolean {
    this.restartHeld = readings.some((reading) => reading.restart) ? this.restartHeld + dt : 0;
    if (this.restartHeld < RESTART_HOLD) return false;
    this.restartHeld = -Infinity;
    return true;
  }

  private merge(readings: readonly Reading[]): Controls {
    const axis = (name: AxisName): number =>
      MathUtils.clamp(
        readings.reduce((sum, reading) => sum + axisOf(reading, name), 0),
        -1,
        1,
      );
    if (axis('thrust') < 0) this.isCruising = false;
    return {
      pitch: axis('pitch'),
      yaw: axis('yaw'),
      roll: axis('roll'),
      thrust: this.isCruising ? 1 : axis('thrust'),
      slide: axis('slide'),
      lift: axis('lift'),
      boost: readings.some((reading) => reading.boost),
    };
  }
}

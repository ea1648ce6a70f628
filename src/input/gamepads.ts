import { pushAxis, type Situation } from './actions';
import { PAD, PAD_BUTTONS, type PadButton } from './bindings';
import { Buttons, type Report } from './buttons';
import { roundDeadZone } from './shaping';

/** Covers a worn stick that rests at 0.12 on both axes. */
const STICK_DEAD_ZONE = 0.18;
const TRIGGER_DEAD_ZONE = 0.05;
const MENU_NUDGE = 0.5;

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter(
      (pad): pad is Gamepad => pad?.connected !== false && pad?.mapping === 'standard',
    );
  } catch {
    // A frame that may not use gamepads throws, and an insecure page has no such function.
    return [];
  }
}

function pressOf(button: GamepadButton | undefined): number {
  return roundDeadZone(button?.value || Number(button?.pressed), 0, TRIGGER_DEAD_ZONE)[0];
}

/** Every standard pad, in any slot, as one device. */
export class Gamepads {
  /** The pad last used has just gone. */
  wasUnplugged = false;
  private readonly buttons = new Buttons<PadButton>();
  private usedSlot?: number;

  read(situation: Situation, isAssisted: boolean): Report {
    const pads = connectedPads();
    this.wasUnplugged = this.usedSlot !== undefined && pads.every((pad) => pad.index !== this.usedSlot);
    if (this.wasUnplugged) this.usedSlot = undefined;

    const presses = Object.fromEntries(PAD_BUTTONS.map((name) => [name, 0]));
    const sticks = [0, 0, 0, 0];
    for (const { axes, buttons, index } of pads) {
      const own = [0, 2].flatMap((axis) => roundDeadZone(axes[axis], axes[axis + 1], STICK_DEAD_ZONE));
      const pressed = PAD_BUTTONS.map((_, i) => pressOf(buttons[i]));
      for (const [i, value] of own.entries()) sticks[i] += value;
      for (const [i, name] of PAD_BUTTONS.entries()) presses[name] = Math.max(presses[name], pressed[i]);
      if ([...own, ...pressed].some((value) => value !== 0)) this.usedSlot = index;
    }
    const [leftX, leftY, rightX, rightY] = sticks;
    for (const name of PAD_BUTTONS) {
      const isNudged = (name === 'Up' && leftY < -MENU_NUDGE) || (name === 'Down' && leftY > MENU_NUDGE);
      this.buttons.set(name, isNudged ? 1 : presses[name]);
    }
    if (situation === 'menu') return this.buttons.read(PAD.menu, situation);

    const layout = isAssisted ? PAD.assisted : PAD.unassisted;
    const report = this.buttons.read(layout.buttons, situation);
    pushAxis(report.reading, layout.leftX, leftX);
    pushAxis(report.reading, 'pitch', leftY);
    pushAxis(report.reading, layout.rightX, rightX);
    pushAxis(report.reading, 'lift', -rightY);
    return report;
  }
}

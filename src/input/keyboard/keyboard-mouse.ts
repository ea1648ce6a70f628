import { MathUtils } from 'three';
import { type AxisName, actionsBoundTo, type Bindings, isCommand } from '../../core/actions';
import type { Scheme } from '../../crafts/scheme';
import type { Bearing } from '../../flight/aim';
import { type Context, Device } from '../device';
import { shape } from '../shaping';
import { flightKeys, MENU_KEYS, mouseAxes } from './bindings';
import { KeyNames } from './key-names';
import { MouseStick } from './mouse-stick';

const MOUSE_DEAD_ZONE = 0.07;
/** In radians for each pixel. */
const AIM_RATE = MathUtils.degToRad(0.12);
/** Full travels a second. */
const RAMP = { outward: 1.6, back: 5 } as const;
const TURNS = ['pitch', 'roll', 'yaw'] as const;
/** The bit of `PointerEvent.buttons` for each button number. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
/** Left to the browser, and never bound. */
const RESERVED = /^(Control|Alt|Meta|OS|Tab$|F\d+$|$)/;

/** These still work the menu from inside a text field. */
const LEAVING = ['Escape', 'ArrowUp', 'ArrowDown'];

function isTyping({ target, code, isComposing }: KeyboardEvent): boolean {
  return (
    (isComposing || !LEAVING.includes(code) || !(target as Element).closest?.('.menu')) &&
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('input:not([type=range]), textarea, select'))
  );
}

/** The two Shift keys are one source. */
const sourceOf = ({ code }: KeyboardEvent): string => code.replace(/^Shift.*/, 'Shift');

/** The keyboard and the mouse, which are played together. */
export class KeyboardMouse extends Device {
  /** Its settings are saved under this. */
  readonly key = 'desk';
  readonly kind = 'keyboard';
  readonly name = 'Keyboard and mouse';
  readonly mouse: MouseStick;
  /** The player let a captured pointer go, which the browser does on Esc. */
  hasEscaped = false;
  /** How far the mouse has just moved its aim. Nothing, while it does not aim. */
  aimMove?: Bearing;
  private readonly names = new KeyNames();
  private readonly ramped = { pitch: 0, roll: 0, yaw: 0 };
  private context?: Context;
  private wantsCapture = false;

  constructor(private readonly picture: HTMLElement) {
    super();
    this.mouse = new MouseStick(picture);
    addEventListener('keydown', (event) => this.press(event));
    addEventListener('keyup', (event) => {
      // macOS sends no keyup for a key released while Cmd is down.
      if (event.key === 'Meta') this.releaseAll();
      else this.set(sourceOf(event), Number(sourceOf(event) === 'Shift' && event.shiftKey), false);
    });
    addEventListener('blur', () => this.releaseAll());
    for (const type of ['pointermove', 'pointerdown', 'pointerup'] as const)
      addEventListener(type, (event) => this.point(event));
    // The right button would open a menu, and the side ones leave the page.
    addEventListener('contextmenu', (event) => this.takesMouse(event) && event.preventDefault());
    addEventListener('mouseup', (event) => event.button > 2 && this.takesMouse(event) && event.preventDefault());
    document.addEventListener('pointerlockchange', () => {
      this.hasEscaped = this.wantsCapture && !this.mouse.isCaptured;
    });
  }

  nameOf(source: string): string {
    return this.names.of(source);
  }

  override read(context: Context, dt: number): void {
    const { situation, scheme, settings } = context;
    const { mouse, axes } = this;
    this.context = context;
    super.read(context, dt);
    if ((situation === 'flight' || situation === 'framing') && this.pressedSources.includes('Escape'))
      this.pressed = ['pause'];
    if (this.pressed.includes('recentre')) mouse.recentre();
    // A mouse left lying off-centre must not fight the keys.
    const [sideways, upward] = this.isHeld('freeLook') ? ([scheme.turnsBy, 'pitch'] as const) : mouseAxes(context);
    const rivals = upward === 'pitch' ? [axes.pitch, axes[scheme.turnsBy]] : [axes[sideways]];
    const isByKeys = situation === 'flight' ? rivals.some(({ raw }) => raw !== 0) : this.pressed.length > 0;
    if (isByKeys) mouse.rest();
    mouse.guard(context.autopilot === 'flying');
    if (context.autopilot === 'waiting') mouse.restIfLeft();
    mouse.update(situation === 'flight' || situation === 'tuning', dt);
    if (scheme.rampsKeys && situation === 'flight' && !this.isHeld('freeLook')) this.rampKeys(dt);
    else this.ramped.pitch = this.ramped.roll = this.ramped.yaw = 0;
    this.readAim(context);
    if (settings.mouse !== 'off' && (settings.mouse !== 'aim' || this.isHeld('freeLook')))
      this.addMouse(context, sideways, upward);
    if (scheme.rotors && settings.assist === 'off' && !this.aimMove)
      for (const name of TURNS) axes[name].shaped *= scheme.rotors.reachInAcro;
  }

  private addMouse({ settings }: Context, sideways: AxisName, upward: AxisName): void {
    const { mouse, axes } = this;
    const { x, y } = mouse.offset;
    const { strength } = mouse;
    if (strength === 0) return;
    const steer = (name: AxisName, raw: number, across: number): void => {
      const shaped = shape(raw, across, this.shaping(name, settings)) * strength;
      axes[name].raw = MathUtils.clamp(axes[name].raw + raw * strength, -1, 1);
      axes[name].shaped = MathUtils.clamp(axes[name].shaped + shaped, -1, 1);
    };
    steer(sideways, x, y);
    // The throttle's keys outrank the pointer, which is seldom quite level.
    if (upward === 'pitch' || axes[upward].raw === 0) steer(upward, y, x);
  }

  /** Call once the presses have been acted on, since one of them may have begun the flight. */
  holdPointer({ situation, settings }: Context): void {
    const wantsCapture = situation === 'flight' && (settings.mouse === 'captured' || settings.mouse === 'aim');
    // A browser may refuse, as it does just after Esc. The free pointer steers until the next press asks again.
    const shouldAsk = wantsCapture && (!this.wantsCapture || this.pressedSources.length > 0);
    this.wantsCapture = wantsCapture;
    if (shouldAsk && !this.mouse.isCaptured) this.picture.requestPointerLock?.()?.catch(() => {});
    if (!wantsCapture && this.mouse.isCaptured) document.exitPointerLock();
  }

  protected defaultBindings(scheme: Scheme): Bindings {
    return flightKeys(scheme);
  }

  protected menuBindings(): Bindings {
    return MENU_KEYS;
  }

  protected defaultDeadZone(): number {
    return MOUSE_DEAD_ZONE;
  }

  private readAim({ situation, scheme, settings }: Context): void {
    const { mouse } = this;
    const travel = mouse.takeTravel();
    this.aimMove = undefined;
    if (settings.mouse !== 'aim') return;
    // Free look borrows the mouse, and begins from straight ahead. The aim stays where it was.
    const isLooking = this.isHeld('freeLook');
    if (!isLooking) mouse.recentre();
    if (!travel) return;
    const angle = (axis: AxisName, pixels: number): number => {
      const { invert, sensitivity } = this.shaping(axis, settings);
      return situation !== 'flight' || isLooking ? 0 : (invert ? -pixels : pixels) * sensitivity * AIM_RATE;
    };
    this.aimMove = { heading: angle(scheme.turnsBy, travel.x), pitch: angle('pitch', travel.y) };
  }

  /** A key is all or nothing, and an aeroplane's stick must not be, so a press builds up and a tap is gentle. */
  private rampKeys(dt: number): void {
    for (const name of TURNS) {
      const [now, wanted] = [this.ramped[name], this.axes[name].shaped];
      const step = dt * (wanted * now >= 0 && Math.abs(wanted) > Math.abs(now) ? RAMP.outward : RAMP.back);
      this.axes[name].shaped = this.ramped[name] = now + MathUtils.clamp(wanted - now, -step, step);
    }
  }

  private press(event: KeyboardEvent): void {
    const source = sourceOf(event);
    if (event.key === 'Meta') this.releaseAll();
    if (event.ctrlKey || event.altKey || event.metaKey || isTyping(event) || RESERVED.test(source)) return;
    // After a fault no frame will read this key, so the browser must work the button.
    if (document.querySelector('.menu.fault')) return;
    const { context } = this;
    // While the arrows turn the camera, a slider that has the focus keeps two of them.
    const isForSlider = event.target instanceof HTMLInputElement && /^Arrow(Left|Right)$/.test(source);
    if (context?.situation === 'framing' && isForSlider) return;
    const isBound = [MENU_KEYS, context ? this.bindings(context) : {}].some(
      (keys) => actionsBoundTo(keys, source).length > 0,
    );
    if (isBound || context?.situation === 'listening') event.preventDefault();
    this.names.learn(event);
    this.set(source, 1, !event.repeat);
    this.markUsed();
  }

  /** Over a menu the left button clicks, but another may be bound to a command. */
  private isCommandButton(button: number): boolean {
    const bindings = button > 0 && this.context ? this.bindings(this.context) : {};
    return actionsBoundTo(bindings, `Mouse${button}`).some(isCommand);
  }

  private takesMouse({ target, button }: MouseEvent): boolean {
    return (
      this.isCommandButton(button) ||
      target === this.picture ||
      (this.context?.situation === 'listening' && !(target as Element).closest?.('button'))
    );
  }

  private point(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    if (this.mouse.follow(event)) this.markUsed();
    const isOurs = this.takesMouse(event);
    if (event.type === 'pointerup' && !isOurs) this.mouse.rest('afterClick');
    for (const [button, bit] of BUTTON_BITS.entries()) {
      this.set(`Mouse${button}`, Number(isOurs && (event.buttons & bit) !== 0), event.button === button);
    }
  }
}

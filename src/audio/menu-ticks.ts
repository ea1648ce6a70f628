// Keys, pads and pointers all work a menu through the page's own focus and clicks, so those are what is listened to.
import type { Frame } from '../app/frame';
import type { Screen, ScreenName } from '../app/screens/screen';
import { sliderTick, TICKS } from './chimes';
import type { Note } from './music/phrase';

const ITEMS = 'button:enabled, input:enabled';
/** The game opens these by itself. */
const UNASKED: readonly ScreenName[] = ['results', 'epilogue', 'question', 'graphicsLost'];
/** In seconds. A dragged slider or a swept list would buzz. */
const LEAST_APART = 0.045;

function itemAt({ target }: Event): Element | undefined {
  return (target instanceof Element && target.closest('.menu') && target.closest(ITEMS)) || undefined;
}

export class MenuTicks {
  private readonly seen = new WeakSet<Screen>();
  private shown?: { readonly screen: Screen; readonly label?: string };
  private hovered?: Element;
  private isPressed = false;
  private moved?: readonly Note[];
  /** What the last frame's press did to the focus is not the player's move. */
  private isSettling = false;
  private movedAt = -Infinity;

  constructor() {
    const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
      addEventListener(type, hear, { capture: true });
    listen('click', (event) => {
      this.isPressed ||= itemAt(event) !== undefined;
    });
    listen('focusin', (event) => {
      const item = itemAt(event);
      if (item && item !== this.hovered && event.relatedTarget) this.moved = TICKS.move;
    });
    listen('pointerdown', (event) => {
      this.hovered = itemAt(event);
    });
    // Not `pointerover`, which also comes when a menu opens under a mouse at rest.
    listen('pointermove', (event) => {
      const item = itemAt(event);
      if (item && item !== this.hovered && event.pointerType === 'mouse') this.moved = TICKS.move;
      this.hovered = item;
    });
    listen('keydown', () => {
      this.hovered = undefined;
    });
    listen('input', ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type !== 'range') return;
      const [least, most] = [Number(target.min), Number(target.max)];
      if (most > least) this.moved = sliderTick((target.valueAsNumber - least) / (most - least));
    });
  }

  /** The one tick for this frame, if any. */
  take(frame: Pick<Frame, 'screen' | 'rules'>, clock: Pick<BaseAudioContext, 'currentTime'>): readonly Note[] {
    const { moved, isSettling } = this;
    const pressed = this.changeIn(frame) ?? (this.isPressed ? TICKS.press : undefined);
    this.moved = undefined;
    this.isPressed = false;
    this.isSettling = pressed !== undefined;
    if (pressed) return pressed;
    if (!moved || isSettling || clock.currentTime - this.movedAt < LEAST_APART) return [];
    this.movedAt = clock.currentTime;
    return moved;
  }

  /** Confirm and Back click nothing, and are known by what they change: the screen, or its main button. */
  private changeIn({ screen, rules }: Pick<Frame, 'screen' | 'rules'>): readonly Note[] | undefined {
    const { shown, seen } = this;
    const label = rules.main?.label;
    if (screen === shown?.screen && label === shown.label) return undefined;
    const isReturn = screen !== shown?.screen && seen.has(screen);
    this.shown = { screen, label };
    seen.add(screen);
    if (isReturn) return TICKS.back;
    return !shown || UNASKED.includes(screen.name) ? [] : TICKS.press;
  }
}

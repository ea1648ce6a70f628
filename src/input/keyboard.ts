import type { Situation } from './actions';
import { KEYS } from './bindings';
import { Buttons, type Report } from './buttons';

interface LayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  Escape: 'Esc',
};

const BOUND = new Set(Object.values(KEYS).flatMap((bindings) => Object.values(bindings).flat()));

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
}

export class Keyboard {
  private readonly keys = new Buttons<string>();
  /** What each key prints on this keyboard. */
  private readonly printed = new Map<string, string>();

  constructor() {
    addEventListener('keydown', (event) => this.press(event));
    addEventListener('keyup', ({ code, key }) => {
      // macOS sends no keyup for a key released while Cmd is down.
      if (key === 'Meta') this.keys.releaseAll();
      else this.keys.set(code, 0);
    });
    addEventListener('blur', () => this.keys.releaseAll());
    (navigator as LayoutSource).keyboard?.getLayoutMap().then(
      (layout) => {
        for (const [code, key] of layout) if (!this.printed.has(code)) this.printed.set(code, key);
      },
      // A frame may be refused the layout. Key presses tell it too.
      () => {},
    );
  }

  read(situation: Situation): Report {
    return this.keys.read(KEYS[situation], situation);
  }

  nameOf(code: string): string {
    return NAMES[code] ?? this.printed.get(code)?.trim().toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
  }

  private press(event: KeyboardEvent): void {
    const { code, key } = event;
    if (key === 'Meta') this.keys.releaseAll();
    if (event.ctrlKey || event.altKey || event.metaKey || isTyping(event) || !BOUND.has(code)) return;
    event.preventDefault();
    if (/^\S$/u.test(key) && !event.shiftKey) this.printed.set(code, key);
    if (event.repeat) this.keys.resume(code);
    else this.keys.set(code, 1);
  }
}

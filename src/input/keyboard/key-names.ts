interface LayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Mouse0: 'Left button',
  Mouse1: 'Middle button',
  Mouse2: 'Right button',
  Mouse3: 'Back button',
  Mouse4: 'Forward button',
};

/** What each key prints on this keyboard, as far as the browser tells. */
export class KeyNames {
  private readonly printed = new Map<string, string>();

  constructor() {
    (navigator as LayoutSource).keyboard?.getLayoutMap().then(
      (layout) => {
        for (const [code, key] of layout) if (!this.printed.has(code)) this.printed.set(code, key);
      },
      // A frame may be refused the layout. Key presses tell it too.
      () => {},
    );
  }

  learn({ code, key, shiftKey }: KeyboardEvent): void {
    if (/^\S$/u.test(key) && !shiftKey && !code.startsWith('Numpad')) this.printed.set(code, key);
  }

  of(code: string): string {
    if (Object.hasOwn(NAMES, code)) return NAMES[code];
    return (
      this.printed.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')
    );
  }
}

import type { Screen, ScreenName } from './screen';

/** The open screens. The title is always at the bottom, and only the top one is shown. */
export class ScreenStack {
  screens: readonly Screen[] = [{ name: 'title' }];

  get top(): Screen {
    return this.screens[this.screens.length - 1];
  }

  /** The topmost of that name. */
  find<Name extends ScreenName>(name: Name): Screen<Name> | undefined {
    // Each frame asks dozens of times, and a callback would be made anew for each.
    for (let i = this.screens.length - 1; i >= 0; i--)
      if (this.screens[i].name === name) return this.screens[i] as Screen<Name>;
    return undefined;
  }

  open(screen: Screen): void {
    this.screens = [...this.screens, screen];
  }

  /** Closes it, with whatever lies over it. */
  close(screen = this.top): void {
    const index = this.screens.indexOf(screen);
    if (index < 1) return;
    const closed = this.screens.slice(index);
    this.screens = this.screens.slice(0, index);
    for (const each of closed) each.onClose?.();
  }

  /** Leaves a fresh title, under these. */
  reset(...screens: Screen[]): void {
    this.close(this.screens[1] ?? this.top);
    this.screens = [{ name: 'title' }, ...screens];
  }
}

// A screen that is covered is taken out of the page, so its focus and its scrolling are kept here until it is back.
import type { Screen } from '../app/screens/screen';
import { focused, focusFirst, menuItems, swapByPointer } from './focus';

interface Place {
  /** The focused item's name, and how many of that name come before it. */
  readonly focus?: { readonly name: string; readonly nth: number };
  readonly isByPointer: boolean;
  readonly scrolls: readonly number[];
}

const scrollers = (): Element[] => [...document.querySelectorAll('.menu, .menu .scroller')];
const nameOf = (item: Element): string => item.getAttribute('aria-label') ?? item.textContent;
const named = (name: string): HTMLElement[] => menuItems().filter((item) => nameOf(item) === name);

/** The next screen begins with a focus that no click has left. */
function leave(): Place {
  const item = focused();
  return {
    focus: item && { name: nameOf(item), nth: named(nameOf(item)).indexOf(item) },
    isByPointer: swapByPointer(false),
    scrolls: scrollers().map(({ scrollTop }) => scrollTop),
  };
}

function returnTo({ focus, isByPointer, scrolls }: Place): void {
  swapByPointer(isByPointer);
  if (focus) named(focus.name)[focus.nth]?.focus({ preventScroll: true });
  for (const [i, scroller] of scrollers().entries()) scroller.scrollTop = scrolls[i] ?? 0;
}

export class PlaceKeeper {
  private readonly places = new WeakMap<Screen, Place>();
  private shown?: Screen;

  /** `render` puts `screen` in the page. */
  show(screen: Screen, render: () => void): void {
    const { shown, places } = this;
    const isChange = shown !== undefined && shown !== screen;
    this.shown = screen;
    if (isChange) places.set(shown, leave());
    render();
    if (!isChange) return;
    const place = places.get(screen);
    if (place) returnTo(place);
    // A fresh screen of the same kind keeps the old one's elements, and would keep its focus.
    else if (screen.name === shown.name) focusFirst();
  }
}

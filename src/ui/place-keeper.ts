// A screen that is covered is taken out of the page, so its focus and its scrolling are kept here until it is back.
import { menuItems } from './focus';

interface Place {
  /** The focused item's name, and how many of that name come before it. */
  readonly focus?: { readonly name: string; readonly nth: number };
  readonly scrolls: readonly number[];
}

const scrollers = (): Element[] => [...document.querySelectorAll('.menu, .menu .scroller')];
const nameOf = (item: Element): string => item.getAttribute('aria-label') ?? item.textContent;
const named = (name: string): HTMLElement[] => menuItems().filter((item) => nameOf(item) === name);

function placeNow(): Place {
  const item = menuItems().find((each) => each === document.activeElement);
  return {
    focus: item && { name: nameOf(item), nth: named(nameOf(item)).indexOf(item) },
    scrolls: scrollers().map(({ scrollTop }) => scrollTop),
  };
}

function returnTo({ focus, scrolls }: Place): void {
  if (focus) named(focus.name)[focus.nth]?.focus({ preventScroll: true });
  for (const [i, scroller] of scrollers().entries()) scroller.scrollTop = scrolls[i] ?? 0;
}

export class PlaceKeeper {
  private readonly places = new WeakMap<object, Place>();
  private shown?: object;

  /** `render` puts `screen` in the page. */
  show(screen: object, render: () => void): void {
    const { shown, places } = this;
    if (shown && shown !== screen) places.set(shown, placeNow());
    render();
    const place = shown !== screen && places.get(screen);
    if (place) returnTo(place);
    this.shown = screen;
  }
}

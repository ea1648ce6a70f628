// Lets keys and controllers work the open menu, by moving the browser's own focus to what lies that way on screen.
import './focus.css';
import type { Direction } from '../core/actions';

/** Straying across the direction of travel counts this much against a candidate. */
const DRIFT_COST = 0.05;

/** A click leaves the focus on what it pressed, though the player has not moved it there to press it again. */
let isByPointer = false;

export function watchPointer(): void {
  addEventListener('pointerdown', () => {
    isByPointer = true;
  });
  addEventListener('keydown', ({ key }) => {
    isByPointer &&= key !== 'Tab';
  });
}

/** Gives what it was before, so that a screen can keep its own. */
export function swapByPointer(is: boolean): boolean {
  const was = isByPointer;
  isByPointer = is;
  return was;
}

const ITEMS = '.menu :is(button, input, textarea, [tabindex="0"])';
const TABS = '.tab, .tabs > button, .chapters > button';
const ROWED = `${TABS}, .cards > [aria-pressed]`;
/** What these tabs show must be that of the one that has the focus, or a choice is made under the wrong one. */
const OPENED_BY_FOCUS = '.tab[aria-expanded="false"], .lessons .tabs > [aria-current="false"]';
const CHOSEN = '[aria-expanded="true"], [aria-current="true"], [aria-pressed="true"]';

export function menuItems(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(ITEMS)];
}

export function focused(): HTMLElement | undefined {
  const item = document.activeElement;
  return item instanceof HTMLElement && item.matches(ITEMS) ? item : undefined;
}

function nearestToward(from: HTMLElement, direction: Direction): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const scroller = from.closest('.scroller');
  let best: { item: HTMLElement; cost: number } | undefined;
  for (const item of menuItems()) {
    const there = item.getBoundingClientRect();
    const gap = {
      up: here.top - there.bottom,
      down: there.top - here.bottom,
      left: here.left - there.right,
      right: there.left - here.right,
    }[direction];
    const isVertical = direction === 'up' || direction === 'down';
    const isInRow = there.top < here.bottom && there.bottom > here.top;
    if (item === from || gap < -1 || !(isVertical || isInRow)) continue;
    // What has scrolled out of sight lies behind the things outside its list, but still comes before them.
    const leaving = item.closest('.scroller') === scroller ? 0 : 1e5;
    const cost = leaving + gap + (isVertical ? DRIFT_COST * Math.abs(there.left - here.left) : 0);
    if (!best || cost < best.cost) best = { item, cost };
  }
  return best?.item;
}

/** A row of tabs or of pictures is entered at the one that is chosen, and not at whichever lies nearest. */
function wayInto(item: HTMLElement, from: HTMLElement): HTMLElement {
  const row = item.parentElement;
  if (!item.matches(ROWED) || row?.contains(from)) return item;
  return row?.querySelector<HTMLElement>(CHOSEN) ?? item;
}

export function moveFocus(direction: Direction): void {
  const from = focused();
  isByPointer = false;
  const step = direction === 'down' || direction === 'right' ? 1 : -1;
  const isSideways = direction === 'left' || direction === 'right';
  const isStepped = from instanceof HTMLInputElement && (from.type === 'range' || from.type === 'number');
  if (isStepped && isSideways) {
    from.stepUp(step);
    from.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const all = menuItems();
  const inOrder = from ? all.at((all.indexOf(from) + step) % all.length) : all[0];
  // Left and right change a number, so up and down must reach every one in a table.
  const nearest = from && !from.matches('td > input') ? nearestToward(from, direction) : undefined;
  const next = nearest ?? inOrder;
  const entersRow = (nearest && !isSideways) || next?.matches('.tabs > button');
  const to = from && next && entersRow ? wayInto(next, from) : next;
  // Out of a scrolled list's reach, the way in is at its near end.
  const list = to?.closest('.scroller');
  const inList = all.filter((item) => list?.contains(item));
  const target = list && !list.contains(from ?? null) ? inList.at(step > 0 ? 0 : -1) : to;
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: 'nearest' });
  if (target?.matches(OPENED_BY_FOCUS)) target.click();
}

export function turnTab(step: number): void {
  const tabs = menuItems().filter((item) => item.matches(TABS));
  const tab = tabs.at((tabs.findIndex((each) => each.matches(CHOSEN)) + step) % tabs.length);
  if (!tab) return;
  isByPointer = false;
  tab.focus();
  tab.click();
}

/** A menu's first item is its way on. A panel beside the picture has none. */
export function focusFirst(): void {
  menuItems()
    .find((item) => !item.closest('.panel, .inspector'))
    ?.focus({ preventScroll: true });
}

/** The button that the confirm key presses in place of the main one. */
function buttonMovedTo(): HTMLElement | undefined {
  const item = focused();
  return !isByPointer && item?.matches('button:not(.primary)') ? item : undefined;
}

export function pressFocused(): boolean {
  const button = buttonMovedTo();
  button?.click();
  return button !== undefined;
}

/** The confirm key would not press the main button. On a keyboard, a text field keeps Enter for itself. */
export function isFocusElsewhere(isByKeyboard: boolean): boolean {
  return buttonMovedTo() !== undefined || (isByKeyboard && focused()?.matches('input[type=text]') === true);
}

// Lets keys and controllers work the open menu, by moving the browser's own focus to what lies that way on screen.
import './focus.css';
import type { Direction } from '../input/actions';

/** Straying across the direction of travel counts this much against a candidate. */
const DRIFT_COST = 0.05;

function items(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('.menu :is(button, input, [tabindex="0"])')];
}

function focused(): HTMLElement | undefined {
  return items().find((item) => item === document.activeElement);
}

function nearestToward(from: HTMLElement, direction: Direction): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const scroller = from.closest('.scroller');
  let best: { item: HTMLElement; cost: number } | undefined;
  for (const item of items()) {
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

export function moveFocus(direction: Direction): void {
  const from = focused();
  const step = direction === 'down' || direction === 'right' ? 1 : -1;
  if (from instanceof HTMLInputElement && from.type === 'range' && (direction === 'left' || direction === 'right')) {
    from.stepUp(step);
    from.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const all = items();
  const inOrder = from ? all.at((all.indexOf(from) + step) % all.length) : all[0];
  const to = (from && nearestToward(from, direction)) ?? inOrder;
  // Out of a scrolled list's reach, the way in is at its near end.
  const list = to?.closest('.scroller');
  const inList = all.filter((item) => list?.contains(item));
  const target = list && !list.contains(from ?? null) ? inList.at(step > 0 ? 0 : -1) : to;
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: 'nearest' });
}

/** A menu's first item is its way on. A panel beside the picture has none. */
function wayOn(): HTMLElement | undefined {
  return items().find((item) => !item.closest('.panel, .inspector'));
}

export function pressFirst(): void {
  wayOn()?.click();
}

export function focusFirst(): void {
  wayOn()?.focus({ preventScroll: true });
}

/** `mayBeLeftByClick` is for Enter: a click leaves the focus on the mode or craft that it chose, and Enter then means Fly. */
export function pressFocused(mayBeLeftByClick: boolean): void {
  const item = focused();
  if (!item || (mayBeLeftByClick && item.matches('.choices [aria-pressed="true"]'))) pressFirst();
  else item.click();
}

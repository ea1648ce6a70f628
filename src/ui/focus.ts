// Lets keys and pads work the open menu, by moving the browser's own focus.

function items(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('.menu button')];
}

export function moveFocus(step: 1 | -1): void {
  const all = items();
  const at = all.indexOf(document.activeElement as HTMLElement);
  all.at(at < 0 ? 0 : (at + step) % all.length)?.focus();
}

/** Presses the focused item, or the first if focus has strayed. */
export function pressFocused(): void {
  const all = items();
  (all.find((item) => item === document.activeElement) ?? all[0])?.click();
}

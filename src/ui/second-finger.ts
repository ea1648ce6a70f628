/** In pixels. A finger that moves further has slid off. */
const TAP_SLACK = 16;

/** A browser makes no click of a tap while another finger is down, and in flight one usually is. */
export function clickWithSecondFinger(root: HTMLElement): void {
  const landings = new Map<number, Touch>();
  let hasCompany = false;
  root.ownerDocument.addEventListener('touchstart', ({ touches, changedTouches }) => {
    if (touches.length === changedTouches.length) landings.clear();
    for (const touch of changedTouches) landings.set(touch.identifier, touch);
    hasCompany = landings.size > 1;
  });
  root.addEventListener('touchend', (event) => {
    for (const { identifier, target, clientX, clientY } of hasCompany ? event.changedTouches : []) {
      const landing = landings.get(identifier);
      const button = (target as Element).closest('button');
      if (!landing || !button || Math.hypot(clientX - landing.clientX, clientY - landing.clientY) > TAP_SLACK) continue;
      if (event.cancelable) event.preventDefault();
      button.click();
    }
  });
}

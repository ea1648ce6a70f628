import { connectedPads } from './controllers';

/** In ms. A hand that was flying may still be pressing buttons, and the message must be seen. */
const DEAF_FOR = 1000;

/** For when the game's own loop has stopped: calls back on a new press of any controller's first button. */
export function watchForConfirm(onPress: () => void): void {
  let start: number | undefined;
  let wasDown = true;
  requestAnimationFrame(function poll(now): void {
    start ??= now;
    const isDown = connectedPads().some(({ buttons }) => buttons[0]?.pressed);
    if (isDown && !wasDown && now - start > DEAF_FOR) onPress();
    wasDown = isDown;
    requestAnimationFrame(poll);
  });
}

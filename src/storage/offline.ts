// The service worker keeps one whole version of the game. A newer one waits until no open tab can need the old files.
const OPEN_TAB = 'cubewing-tab';

/** In ms. A takeover needs a small part of this, and the game must open even if the browser never carries it out. */
const PATIENCE = 3000;
/** In ms. The browser fetches the icon and the manifest just after the page has loaded. */
const LAST_FETCHES = 400;

/**
 * Call before the game starts. If a newer version is waiting and this is the only tab, it takes over, and the page
 * reloads. Otherwise this settles, and the game may start.
 */
export async function takeWaitingVersion(): Promise<void> {
  try {
    // Every tab holds this until it closes, which lets each count the others.
    navigator.locks.request(OPEN_TAB, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
    const waiting = navigator.serviceWorker.controller && (await navigator.serviceWorker.getRegistration())?.waiting;
    if (!waiting) return;
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === OPEN_TAB).length > 1) return;
    // A fetch wakes the old worker as it is being stopped, and Chromium then puts the takeover off until it next idles.
    await document.fonts.ready;
    await new Promise((resolve) => setTimeout(resolve, LAST_FETCHES));
    const hasTakenOver = await new Promise((settle) => {
      navigator.serviceWorker.addEventListener('controllerchange', () => settle(true));
      setTimeout(() => settle(false), PATIENCE);
      waiting.postMessage({ type: 'SKIP_WAITING' });
    });
    if (hasTakenOver) await new Promise(() => location.reload());
  } catch {
    // Over plain HTTP, and in some frames, there is no service worker, and so nothing waiting.
  }
}

/** Fetches the rest of the game in the background, for playing offline. `onUpdate` is told of a newer version. */
export async function keepOffline(onUpdate: () => void): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('./sw.js');
    const check = (): unknown => registration.waiting && navigator.serviceWorker.controller && onUpdate();
    check();
    registration.addEventListener('updatefound', () => registration.installing?.addEventListener('statechange', check));
  } catch {
    // The game still plays online.
  }
}

// The service worker keeps one whole version of the game. A newer one waits until no open tab can need the old files.
const OPEN_TAB = 'cubewing-tab';

/** Call at the start. If a newer version is waiting and this is the only tab, it takes over, and an idle page reloads. */
export async function takeWaitingVersion(isIdle: () => boolean): Promise<void> {
  try {
    // Every tab holds this until it closes, which lets each count the others.
    await new Promise((held, refused) =>
      navigator.locks.request(OPEN_TAB, { mode: 'shared' }, () => new Promise(held)).catch(refused),
    );
    const [registration, { held = [] }] = await Promise.all([
      navigator.serviceWorker.getRegistration(),
      navigator.locks.query(),
    ]);
    if (!registration?.waiting || held.filter(({ name }) => name === OPEN_TAB).length > 1) return;
    navigator.serviceWorker.addEventListener('controllerchange', () => isIdle() && location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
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

// Runs in the page before the game. Frames happen only when a test asks, each with the length that it chooses.
(() => {
  let callbacks = new Map();
  let nextId = 1;
  let now = 0;
  let hasLateCode = false;
  window.requestAnimationFrame = (callback) => {
    callbacks.set(nextId, callback);
    return nextId++;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  window.runFrame = (seconds) => {
    now += seconds * 1000;
    const due = callbacks;
    callbacks = new Map();
    for (const callback of due.values()) callback(now);
  };
  /** Waits until what was asked for has been fetched and planned, with no game time passing. */
  window.catchUp = async () => {
    if (!window.cubewing?.telemetry().isWaiting) return;
    while (window.cubewing.telemetry().isWaiting) await new Promise((resolve) => setTimeout(resolve, 2));
    window.runFrame(0);
  };
  /** Waits for the workers, with no game time passing. */
  window.settle = async () => {
    let state;
    do {
      await new Promise((resolve) => setTimeout(resolve, state?.phase === 'loading' ? 20 : 60));
      window.runFrame(0);
      state = window.cubewing?.telemetry();
    } while (!state || state.phase === 'loading' || state.isWaiting || state.pendingChunks > 0 || state.isCompiling);
    // Most screens and modes are fetched once the game can be played. Importing them here too waits until they have run.
    if (hasLateCode) return;
    const fetched = () =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /\/(late-screens|late-parts|list)-.*js$/.test(name));
    // There is a list of the crafts, and one of the kinds of challenge.
    while (new Set(fetched().map(({ name }) => name)).size < 4) await new Promise((resolve) => setTimeout(resolve, 20));
    await Promise.allSettled(fetched().map(({ name }) => import(name)));
    await new Promise((resolve) => setTimeout(resolve, 30));
    hasLateCode = true;
  };
})();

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
  /** Waits for the worker, with no game time passing. */
  window.settle = async () => {
    let state;
    do {
      await new Promise((resolve) => setTimeout(resolve, state?.phase === 'loading' ? 20 : 60));
      window.runFrame(0);
      state = window.cubewing?.telemetry();
    } while (!state || state.phase === 'loading' || state.pendingChunks > 0 || state.isCompiling);
    // Most screens and modes are fetched once the game can be played. Importing them here too waits until they have run.
    const fetched = (pattern) => performance.getEntriesByType('resource').find(({ name }) => pattern.test(name));
    if (hasLateCode) return;
    for (const pattern of [/late-screens.*js$/, /\/list-.*js$/]) {
      while (!fetched(pattern)) await new Promise((resolve) => setTimeout(resolve, 20));
      await import(fetched(pattern).name).catch(() => {});
    }
    await new Promise((resolve) => setTimeout(resolve, 30));
    hasLateCode = true;
  };
})();

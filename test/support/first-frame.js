// Runs in the page before the game. Notes the first frame that can be played, and what had been asked for by then.
window.firstFrame = new Promise((resolve) => {
  const check = () => {
    if ((window.cubewing?.telemetry().phase ?? 'loading') === 'loading') return;
    const playable = performance.now();
    watcher.disconnect();
    // What was still on its way counts too.
    setTimeout(() => {
      const files = ['navigation', 'resource']
        .flatMap((type) => performance.getEntriesByType(type))
        .filter(({ startTime }) => startTime < playable);
      const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
      resolve({
        playable,
        bytes,
        files: files.map(({ name }) => name),
        paint: performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
      });
    }, 1500);
  };
  const watcher = new MutationObserver(check);
  watcher.observe(document, { subtree: true, attributes: true, childList: true });
});

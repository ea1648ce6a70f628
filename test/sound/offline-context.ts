// Gives howler an OfflineAudioContext that passes for a running one, with timers that follow its clock.
export const SAMPLE_RATE = 48_000;

export function useOfflineContext(seconds) {
  const context = new OfflineAudioContext(2, Math.round(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const resume = context.resume.bind(context);
  Object.defineProperties(context, { state: { value: 'running' }, resume: { value: async () => {} } });
  window.AudioContext = new Proxy(AudioContext, { construct: () => context });

  const timers = new Map();
  const { setTimeout: realTimeout, clearTimeout: realClear } = window;
  let lastTimer = 0;
  window.setTimeout = (call, delay = 0) => {
    if (delay <= 0) return realTimeout(call);
    timers.set(--lastTimer, { call, at: context.currentTime + delay / 1000 });
    return lastTimer;
  };
  window.clearTimeout = (id) => timers.delete(id) || realClear(id);

  /** Renders it all, and stops at each of `times` for `onFrame`. */
  function render(times, onFrame) {
    const frames = times.map(async (time, i) => {
      await context.suspend(time);
      for (const [id, { call, at }] of [...timers]) if (at <= time && timers.delete(id)) call();
      try {
        await onFrame(time, time - (times[i - 1] ?? 0));
      } finally {
        await resume();
      }
    });
    return Promise.all([context.startRendering(), ...frames]).then(([buffer]) => buffer);
  }
  return { render };
}

/** Runs in the page before the game. It counts what WebGL is asked to do, apart from the game's own figures. */
export function probe() {
  const gl = WebGL2RenderingContext.prototype;
  const counts = { calls: 0, triangles: 0, buffers: 0, isShortened: false };
  for (const [name, at] of [
    ['drawArrays', 2],
    ['drawElements', 1],
    ['drawElementsInstanced', 1],
  ]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      counts.calls++;
      if (args[0] === this.TRIANGLES) counts.triangles += (args[at] / 3) * (args[4] ?? 1);
      // Where only the script is timed, every call is still made, but with next to nothing to draw.
      if (counts.isShortened) args[at] = Math.min(args[at], 2);
      draw.apply(this, args);
    };
  }
  for (const [name, change] of [
    ['createBuffer', 1],
    ['deleteBuffer', -1],
  ]) {
    const call = gl[name];
    gl[name] = function (...args) {
      counts.buffers += change;
      return call.apply(this, args);
    };
  }
  window.counts = counts;

  /** One whole frame: the read-back waits until it is drawn. */
  window.timeFrame = (seconds) => {
    const context = document.querySelector('canvas').getContext('webgl2');
    Object.assign(counts, { calls: 0, triangles: 0 });
    const start = performance.now();
    window.runFrame(seconds);
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    return { ms: performance.now() - start, calls: counts.calls, triangles: counts.triangles };
  };

  /** Boosts, by a scripted pad, with the left stick at [x, y]. */
  window.steer = (stick) => {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === 5, value: Number(i === 5) }));
    navigator.getGamepads = () => [
      { id: 'bench', index: 0, connected: true, mapping: 'standard', axes: [...stick, 0, 0], buttons },
    ];
  };
}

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
  const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

  /** One whole frame: the read-back waits until it is drawn. */
  window.timeFrame = (seconds) => {
    const context = document.querySelector('canvas').getContext('webgl2');
    Object.assign(counts, { calls: 0, triangles: 0 });
    const start = performance.now();
    window.runFrame(seconds);
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    // The browser puts off painting a 2D canvas until it is used.
    const minimap = document.querySelector('.minimap canvas');
    if (minimap) {
      copy.drawImage(minimap, 0, 0);
      copy.getImageData(0, 0, 1, 1);
    }
    return { ms: performance.now() - start, calls: counts.calls, triangles: counts.triangles };
  };

  window.countFrames = async (count) => {
    const frames = [];
    counts.isShortened = true;
    while (frames.length < count) {
      Object.assign(counts, { calls: 0, triangles: 0 });
      window.runFrame(1 / 60);
      frames.push({ calls: counts.calls, triangles: counts.triangles });
      // The worker's answers arrive only between tasks.
      if (frames.length % 14 === 0) await new Promise((resolve) => setTimeout(resolve, 100));
    }
    counts.isShortened = false;
    return frames;
  };

  /** Resolves to the number of frames in which a chunk was missing. */
  window.boostInRealTime = (count) =>
    new Promise((resolve) => {
      const begun = performance.now();
      let [frames, holes] = [0, 0];
      window.steer([0, 0]);
      setTimeout(function benchFrame() {
        window.runFrame(1 / 60);
        if (window.cubewing.telemetry().pendingChunks > 0) holes++;
        if (++frames === count) resolve(holes);
        else setTimeout(benchFrame, begun + (frames * 1000) / 60 - performance.now());
      });
    });

  /** Boosts, by a scripted pad, with the left stick at [x, y]. In an aeroplane that button is the rudder, so it cruises. */
  window.steer = (stick) => {
    const boost = window.cubewing.telemetry().aeroplane ? undefined : 5;
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === boost, value: Number(i === boost) }));
    navigator.getGamepads = () => [
      { id: 'bench', index: 0, connected: true, mapping: 'standard', axes: [...stick, 0, 0], buttons },
    ];
  };
}

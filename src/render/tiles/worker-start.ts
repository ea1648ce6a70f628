// A worker cannot start while the page is busy, and the page is busy from when its script arrives until its first frames.
// So the build makes this a script of its own, which runs while the rest is still being fetched.

function create(): Worker {
  return new Worker(new URL('./chunk-worker.ts', import.meta.url), { type: 'module' });
}

let early: Worker | undefined;

// If it fails, whoever needs a worker tries again and deals with the failure.
try {
  early = create();
  early.onerror = (event): void => {
    event.preventDefault();
    early = undefined;
  };
} catch {}

/** The first is already running. */
export function takeChunkWorker(): Worker {
  const worker = early ?? create();
  early = undefined;
  return worker;
}

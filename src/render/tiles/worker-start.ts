// A worker cannot start while the page is busy, and the page is busy from when its script arrives until its first frames.
// So the build makes this a script of its own, which runs while the rest is still being fetched.

function create(): Worker {
  return new Worker(new URL('./chunk-worker.ts', import.meta.url), { type: 'module' });
}

let early: Worker | undefined;

function startEarly(): void {
  early = create();
  early.onerror = (event): void => {
    event.preventDefault();
    early = undefined;
  };
}

// If it fails, whoever needs a worker tries again and deals with the failure.
try {
  // A kept game has no download to wait for, and the worker's fetches would put off an update: see storage/offline.ts.
  if (!navigator.serviceWorker?.controller) startEarly();
} catch {}

/** The first may already be running. */
export function takeChunkWorker(): Worker {
  const worker = early ?? create();
  early = undefined;
  return worker;
}

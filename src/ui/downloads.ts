import type { Run } from '../game/run';
import { runFile } from '../storage/files';

/** In ms. The browser needs the address until it has begun to save. */
const SAVING_TIME = 60_000;

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

export function saveRun(run: Run): void {
  save(runFile(run));
}

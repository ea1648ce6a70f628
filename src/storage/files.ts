// The two files that a player can save: one run, or all progress. Progress is written a little at a time.
import type { Run } from '../challenges/run';
import { type Destination, landUnlessRiver } from '../world/lands';
import type { LedgerEntry } from './ledger';
import type { Progress } from './progress';
import { storedRun } from './run-format';

export const PROGRESS_FORMAT = { format: 'cubewing-progress', version: 2 } as const;
/** Few enough runs to handle between two frames. */
const BATCH = 16;
/** Joining a blob to others costs a call to the browser, so they are joined as they come, this many at a time. */
const MOST_PARTS = 16;

interface Backup {
  readonly file: File;
  /** It lacks what is damaged, or from a later release, and so would stop the file from opening. */
  readonly isIncomplete: boolean;
}

function jsonFile(name: string, parts: BlobPart[]): File {
  return new File(parts, `cubewing-${name}.json`, { type: 'application/json' });
}

export function runFile(run: Run): File {
  const city = run.city.replace(/[^\p{L}\p{N}]+/gu, '-');
  const name = [city, landUnlessRiver(run.land), run.craft, run.mode, run.course].filter(Boolean).join('-');
  return jsonFile(name, [JSON.stringify(storedRun(run))]);
}

/**
 * `runs` is their JSON, with commas between. Format 2 adds only the ledger, and favourites off the river, so a file with
 * neither is written in format 1.
 */
function progressFile(
  name: string,
  destinations: readonly Destination[],
  log: readonly LedgerEntry[],
  runs: BlobPart,
): File {
  const favourites = destinations.map(({ city, land }) => (land === 'river' ? city : { city, land }));
  const isFirst = log.length === 0 && destinations.every(({ land }) => land === 'river');
  const opening = JSON.stringify({
    ...PROGRESS_FORMAT,
    ...(isFirst ? { version: 1 } : { log }),
    favourites,
    runs: [],
  }).slice(0, -']}'.length);
  return jsonFile(name, [opening, runs, ']}']);
}

/** Nothing if any read fails, since a backup that is short would be trusted. */
export async function backUp(progress: Progress): Promise<Backup | undefined> {
  const { records, favourites, ledger } = progress;
  if (!(await progress.load())) return undefined;
  const { keys } = records;
  let parts: Blob[] = [];
  let isIncomplete = ledger.isDamaged || (await progress.hasNewer());
  for (let first = 0; first < keys.length; first += BATCH) {
    const runs = await records.runsOn(keys.slice(first, first + BATCH));
    if (records.isUnreadable) return undefined;
    const texts = runs.flatMap((run) => (run ? JSON.stringify(storedRun(run)) : []));
    isIncomplete ||= texts.length < runs.length;
    // A blob takes the text off the heap.
    if (texts.length > 0) parts.push(new Blob([(parts.length > 0 ? ',' : '') + texts.join()]));
    if (parts.length === MOST_PARTS) parts = [new Blob(parts)];
  }
  return { file: progressFile('progress', favourites.all, ledger.entries(), new Blob(parts)), isIncomplete };
}

/** What storage would not take, for when there can be no backup. */
export function unsavedFile({ records, favourites, ledger }: Progress): File {
  const runs = records.unsavedRuns.map((run) => JSON.stringify(run));
  return progressFile('this-visit-only', favourites.unsaved, ledger.unsaved, runs.join());
}

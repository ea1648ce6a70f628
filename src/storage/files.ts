// The two files that a player can save: one run, or all progress.
import * as v from 'valibot';
import type { Run } from '../game/run';
import { CITY_NAME } from './link';
import { checkFormat, MOST_BYTES, parsed, Refusal, readRun, storedRun, tooLarge } from './run-format';

export interface Progress {
  readonly runs: readonly Run[];
  readonly favourites: readonly string[];
}

const PROGRESS_FORMAT = { format: 'cubewing-progress', version: 1 } as const;
const MOST_PROGRESS_BYTES = 64_000_000;
const PROGRESS = v.object({ runs: v.array(v.unknown()), favourites: v.array(CITY_NAME) });

function jsonFile(name: string, data: object): File {
  return new File([JSON.stringify(data)], `cubewing-${name}.json`, { type: 'application/json' });
}

export function runFile(run: Run): File {
  const city = run.city.replace(/[^\p{L}\p{N}]+/gu, '-');
  return jsonFile(`${city}-${run.craft}-${run.mode}-${run.course}`, storedRun(run));
}

export function progressFile({ runs, favourites }: Progress): File {
  return jsonFile('progress', { ...PROGRESS_FORMAT, favourites, runs: runs.map(storedRun) });
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(
      text.includes('"cubewing-') ? 'is cut off or damaged.' : 'is not a Cubewing run or progress file.',
    );
  }
}

export async function readFile(file: Blob): Promise<Run | Progress> {
  if (file.size > MOST_PROGRESS_BYTES) throw tooLarge(MOST_PROGRESS_BYTES);
  const data = jsonIn(await file.text());
  if (!v.is(v.object({ format: v.literal(PROGRESS_FORMAT.format) }), data)) {
    if (file.size > MOST_BYTES) throw tooLarge();
    return readRun(data);
  }
  checkFormat(data, PROGRESS_FORMAT);
  const { runs, favourites } = parsed(PROGRESS, data);
  if (runs.some((run) => JSON.stringify(run).length > MOST_BYTES))
    throw new Refusal(`holds a run that ${tooLarge().message}`);
  return { runs: runs.map(readRun), favourites };
}

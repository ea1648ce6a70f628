// Opens a run or a progress file. Progress has no limit to its size, so it is read as a stream.
import { JSONParser, TokenType } from '@streamparser/json';
import * as v from 'valibot';
import type { Run } from '../challenges/run';
import { type Destination, destinationKey } from '../world/lands';
import { PROGRESS_FORMAT } from './files';
import { DESTINATION, STORED_NAME } from './link';
import type { Progress } from './progress';
import { checkFormat, damaged, foreign, MOST_BYTES, Refusal, RUN_FORMAT, readRun, tooLarge } from './run-format';

export interface Imported {
  /** In the file. */
  readonly runs: number;
  readonly newRecords: number;
  readonly newFavourites: number;
}

interface Batch {
  readonly runs: Run[];
  readonly favourites: Destination[];
  /** Of the file, read so far. */
  readonly share: number;
}

/** In bytes: little enough to handle between two frames. */
const SLICE = 65_536;
/** A gate's numbers lie five deep. */
const DEEPEST = 8;
const LISTS = ['runs', 'favourites'] as const;
const OPENINGS = [TokenType.LEFT_BRACE, TokenType.LEFT_BRACKET];
const CLOSINGS = [TokenType.RIGHT_BRACE, TokenType.RIGHT_BRACKET];

/** A name alone is on the river. */
const FAVOURITE = v.union([
  DESTINATION,
  v.pipe(
    STORED_NAME,
    v.transform((city): Destination => ({ city, land: 'river' })),
  ),
]);

const cutOff = (): Refusal => new Refusal('is cut off or damaged.');

/** Only one run is ever held half read, so no file can fill the memory. */
async function* batchesIn(file: Blob): AsyncGenerator<Batch> {
  const parser = new JSONParser({ paths: ['$.format', '$.version', '$.runs.*', '$.favourites.*'], keepStack: false });
  const header: Record<string, unknown> = {};
  const lists = new Set<unknown>();
  const [runs, favourites]: [Run[], Destination[]] = [[], []];
  let [depth, tokens] = [0, 0];
  let lastText: unknown;

  parser.onToken = ({ token, value }): void => {
    if (depth === 0 && token !== TokenType.LEFT_BRACE) throw header.format ? cutOff() : foreign();
    if (depth === 1 && token === TokenType.STRING) lastText = value;
    if (depth === 1 && token === TokenType.LEFT_BRACKET) lists.add(lastText);
    depth += Number(OPENINGS.includes(token)) - Number(CLOSINGS.includes(token));
    if (depth > DEEPEST) throw header.format ? damaged('layout') : foreign();
    // Each token is a byte or more, and counting them leaves out the indents that an editor may have added.
    if (++tokens > MOST_BYTES) throw header.format ? tooLarge() : foreign();
  };
  parser.onValue = ({ value, key, stack }): void => {
    tokens = 0;
    if (stack.length === 1) header[String(key)] = value;
    else if (stack[1].key === 'runs') runs.push(readRun(value));
    else if (v.is(FAVOURITE, value)) favourites.push(v.parse(FAVOURITE, value));
    else throw damaged('favourites');
    if (header.format === RUN_FORMAT.format) throw tooLarge();
    if (stack.length === 1 && 'format' in header && 'version' in header) checkFormat(header, PROGRESS_FORMAT);
  };
  parser.onError = (error): void => {
    if (error instanceof Refusal) throw error;
    throw header.format ? cutOff() : foreign();
  };

  for (let start = 0; start < file.size; start += SLICE) {
    parser.write(new Uint8Array(await file.slice(start, start + SLICE).arrayBuffer()));
    yield { runs: runs.splice(0), favourites: favourites.splice(0), share: start / file.size };
  }
  if (!parser.isEnded) parser.end();
  checkFormat(header, PROGRESS_FORMAT);
  for (const list of LISTS) if (!lists.has(list)) throw damaged(list);
}

/** The run, if the file holds just one. */
export async function runIn(file: Blob): Promise<Run | undefined> {
  if (file.size > MOST_BYTES) return undefined;
  const text = await file.text();
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw text.includes('"cubewing-') ? cutOff() : foreign();
  return v.is(v.object({ format: v.literal(PROGRESS_FORMAT.format) }), json.output) ? undefined : readRun(json.output);
}

/** The whole file is checked before any of it is kept. `onShare` is told how far it has got, 0..1. */
export async function importProgress(
  file: Blob,
  progress: Progress,
  onShare: (share: number) => void = () => {},
): Promise<Imported> {
  const favourites = new Map<string, Destination>();
  for await (const batch of batchesIn(file)) {
    for (const each of batch.favourites) {
      if (!favourites.has(destinationKey(each))) favourites.set(destinationKey(each), each);
    }
    onShare(batch.share / 2);
  }
  let [runs, newRecords] = [0, 0];
  for await (const batch of batchesIn(file)) {
    runs += batch.runs.length;
    if (batch.runs.length > 0) newRecords += await progress.records.merge(batch.runs);
    onShare(0.5 + batch.share / 2);
  }
  await progress.load();
  return { runs, newRecords, newFavourites: await progress.favourites.add([...favourites.values()]) };
}

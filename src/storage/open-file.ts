// Opens a run or a progress file. Progress has no limit to its size, so it is read as a stream.
import { JSONParser, TokenType } from '@streamparser/json';
import * as v from 'valibot';
import type { Run } from '../challenges/run';
import { MEDALS, rankOf } from '../courses/medals';
import { type Destination, destinationKey } from '../world/lands';
import { PROGRESS_FORMAT } from './files';
import { isEntry, type LedgerEntry } from './ledger';
import { DESTINATION, STORED_NAME } from './link';
import type { Progress } from './progress';
import { checkFormat, damaged, foreign, MOST_BYTES, Refusal, RUN_FORMAT, readRun, tooLarge } from './run-format';

export interface Imported {
  /** In the file. */
  readonly runs: number;
  readonly newRecords: number;
  readonly newFavourites: number;
  /** What has risen in the ledger, each with the amount that it rose by. */
  readonly gains: readonly LedgerEntry[];
}

interface Batch {
  readonly runs: Run[];
  readonly favourites: Destination[];
  readonly log: LedgerEntry[];
  /** Of the file, read so far. */
  readonly share: number;
}

/** In bytes: little enough to handle between two frames. */
const SLICE = 65_536;
/** Of the ledger's entries: as many are stored between two frames. */
const MERGED_AT_ONCE = 250;
/** A gate's numbers lie five deep. */
const DEEPEST = 8;
/** Of a ledger, which is held in memory: its entries, and the letters of all their names. A lifetime's is a tenth of this. */
const MOST = { entries: 500_000, letters: 40_000_000 } as const;
/** Nothing can lower a number again, so one that no flight could have earned is kept out. */
const RANKED = { names: /^(stage|medal)\//, values: MEDALS.map(rankOf) } as const;
const SHOWN_LETTERS = 40;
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

function entryOf(data: unknown): LedgerEntry {
  if (!v.is(v.strictTuple([v.string(), v.unknown()]), data)) throw damaged('log');
  const [name, value] = data;
  if (isEntry(name, value) && (!RANKED.names.test(name) || RANKED.values.includes(value))) return [name, value];
  throw damaged(`log: ${name.slice(0, SHOWN_LETTERS)}`);
}

/** Only one run is ever held half read, so no file can fill the memory. */
async function* batchesIn(file: Blob): AsyncGenerator<Batch> {
  const parser = new JSONParser({
    paths: ['$.format', '$.version', '$.runs.*', '$.favourites.*', '$.log.*'],
    keepStack: false,
    // Decoded a letter at a time, a name would lose any U+FEFF, and so come back as another city.
    stringBufferSize: SLICE,
  });
  const header: Record<string, unknown> = {};
  const lists = new Set<unknown>();
  const [runs, favourites, log]: [Run[], Destination[], LedgerEntry[]] = [[], [], []];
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
    else if (stack[1].key === 'log') log.push(entryOf(value));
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
    yield { runs: runs.splice(0), favourites: favourites.splice(0), log: log.splice(0), share: start / file.size };
  }
  if (!parser.isEnded) parser.end();
  checkFormat(header, PROGRESS_FORMAT);
  for (const list of ['runs', 'favourites', ...(header.version === 1 ? [] : ['log'])])
    if (!lists.has(list)) throw damaged(list);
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
  const log: LedgerEntry[] = [];
  let letters = 0;
  for await (const batch of batchesIn(file)) {
    log.push(...batch.log);
    for (const [name] of batch.log) letters += name.length;
    if (log.length > MOST.entries || letters > MOST.letters)
      throw new Refusal('has a logbook that is too large to keep.');
    for (const each of batch.favourites) {
      if (!favourites.has(destinationKey(each))) favourites.set(destinationKey(each), each);
    }
    onShare(batch.share / 2);
  }
  const { ledger } = progress;
  await progress.load();
  const before = new Map(ledger.entries());
  // It goes first, since it says which of the runs have been given their medals.
  for (let first = 0; first < log.length; first += MERGED_AT_ONCE)
    await ledger.merge(log.slice(first, first + MERGED_AT_ONCE));
  let [runs, newRecords] = [0, 0];
  for await (const batch of batchesIn(file)) {
    runs += batch.runs.length;
    if (batch.runs.length > 0) newRecords += await progress.records.merge(batch.runs);
    onShare(0.5 + batch.share / 2);
  }
  const gains = ledger.entries().flatMap(([name, value]): LedgerEntry[] => {
    const gain = value - (before.get(name) ?? 0);
    return gain > 0 ? [[name, gain]] : [];
  });
  const newFavourites = await progress.favourites.add([...favourites.values()]);
  await progress.load();
  return { runs, newRecords, newFavourites, gains };
}

// A run as JSON, for files, links and records alike. docs/saved-data.md describes it.
import * as v from 'valibot';
import type { Run } from '../game/run';
import type { Track } from '../game/track';
import { CITY_NAME, FURTHEST, LAST_COURSE } from './link';
import { CRAFT_NAMES } from './settings';

export const RUN_FORMAT = { format: 'cubewing-run', version: 1 } as const;
export const MOST_BYTES = 2_000_000;
const MOST_MINUTES = 30;
const STEPS_A_SECOND = 120;
const MOST_GATES = 500;
const COLUMNS = ['step', 'x', 'y', 'z', 'qx', 'qy', 'qz', 'qw'] as const;

/** Why something cannot be opened, worded to follow "It", as in "It is cut off". */
export class Refusal extends Error {}

export function tooLarge(bytes = MOST_BYTES): Refusal {
  return new Refusal(`is over the limit of ${bytes / 1e6} MB.`);
}

/** What a column's next value is expected to be. Only the surprise is stored, which is a small number. */
function expected(track: Track, key: number, column: number, step: number): number {
  const [before, last] = [track[key - 2], track[key - 1]];
  if (!last) return 0;
  if (!before || column < 1 || column > 3) return last[column];
  return last[column] + Math.round(((last[column] - before[column]) * (step - last[0])) / (last[0] - before[0]));
}

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const whole = (low: number, high: number): v.GenericSchema<number> => v.pipe(between(low, high), v.integer());
const [place, unit] = [between(-FURTHEST, FURTHEST), between(-1, 1)];

const STORED = v.object({
  city: CITY_NAME,
  mode: v.picklist(['race', 'skim', 'landing']),
  craft: v.picklist(CRAFT_NAMES),
  course: whole(1, LAST_COURSE),
  generator: whole(0, 1e6),
  result: between(0, 1e9),
  gates: v.pipe(
    v.array(v.strictTuple([place, place, place, unit, unit, unit, between(1, 100)])),
    v.maxLength(MOST_GATES),
  ),
  splits: v.array(between(0, 1e9)),
  track: v.object(v.entriesFromList(COLUMNS, v.array(v.pipe(v.number(), v.safeInteger())))),
});

export function storedRun({ city, mode, craft, course, generator, result, gates, splits, track }: Run): object {
  const surprises = (column: number): number[] =>
    track.map((key, i) => key[column] - expected(track, i, column, key[0]));
  return {
    ...RUN_FORMAT,
    ...{ city, mode, craft, course, generator, result, splits },
    gates: gates.map(({ position, facing, radius }) => [...position, ...facing, radius]),
    track: Object.fromEntries(COLUMNS.map((name, column) => [name, surprises(column)])),
  };
}

/** Refuses whatever is not this format, at this version or an earlier one. */
export function checkFormat(data: unknown, { format, version }: { format: string; version: number }): void {
  const header = v.safeParse(v.object({ format: v.literal(format), version: whole(1, Infinity) }), data);
  if (!header.success) throw new Refusal('is not a Cubewing run or progress file.');
  if (header.output.version > version) {
    throw new Refusal(`was made by a newer Cubewing (format ${header.output.version}). Reload to update the game.`);
  }
}

export function parsed<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? 'layout');
  return result.output;
}

function damaged(part: string): Refusal {
  return new Refusal(`is damaged: “${part}” is not right.`);
}

function trackOf(columns: Record<(typeof COLUMNS)[number], number[]>): Track {
  const { step: gaps } = columns;
  if (gaps.length < 2 || gaps[0] !== 0 || COLUMNS.some((name) => columns[name].length !== gaps.length))
    throw damaged('track');
  const track: number[][] = [];
  for (const [i, gap] of gaps.entries()) {
    const step = gap + (track[i - 1]?.[0] ?? 0);
    if (step > MOST_MINUTES * 60 * STEPS_A_SECOND)
      throw new Refusal(`is longer than the limit of ${MOST_MINUTES} minutes.`);
    const key = COLUMNS.map((name, column) => columns[name][i] + expected(track, i, column, step));
    const isTurn = Math.abs(Math.hypot(...key.slice(4)) - 100) < 5;
    if ((i > 0 && gap < 1) || !isTurn || key.some((value) => Math.abs(value) > 8 * FURTHEST)) throw damaged('track');
    track.push(key);
  }
  return track;
}

export function readRun(data: unknown): Run {
  checkFormat(data, RUN_FORMAT);
  const stored = parsed(STORED, data);
  const { mode, craft, splits, result } = stored;
  const track = trackOf(stored.track);
  const gates = stored.gates.map(([x, y, z, fx, fy, fz, radius]): Run['gates'][number] => ({
    position: [x, y, z],
    facing: [fx, fy, fz],
    radius,
  }));
  const isTimed = mode === 'race' || (mode === 'landing' && craft === 'flyer');
  if (isTimed !== gates.length > 0 || gates.some(({ facing }) => Math.abs(Math.hypot(...facing) - 1) > 0.05))
    throw damaged('gates');
  if (splits.length !== gates.length || splits.some((split, i) => split < splits[i - 1])) throw damaged('splits');
  const flown = track[track.length - 1][0] / STEPS_A_SECOND;
  if (isTimed && (result !== splits.at(-1) || Math.abs(result - flown) > 0.02)) throw damaged('result');
  return { ...stored, gates, track };
}

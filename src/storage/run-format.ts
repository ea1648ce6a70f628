// A run as JSON, for files and records. docs/maintainers/saved-data.md describes it.
import * as v from 'valibot';
import { MOST_MINUTES } from '../challenges/attempt';
import { allModes, type Entrant, kindOf } from '../challenges/catalogue';
import type { Contest } from '../challenges/challenge';
import { passingTimes, type Run } from '../challenges/run';
import { STEPS_A_SECOND } from '../core/constants';
import { CRAFT_NAMES } from '../crafts/catalogue';
import { PER_METRE, PER_UNIT, type Track } from '../sim/track';
import { LANDS, landUnlessRiver } from '../world/lands';
import { FURTHEST, LAST_COURSE, STORED_NAME } from './link';
import { between, whole } from './number-schemas';

export const RUN_FORMAT = { format: 'cubewing-run', version: 2 } as const;
export const MOST_BYTES = 2_000_000;
export const COLUMNS = ['step', 'x', 'y', 'z', 'qx', 'qy', 'qz', 'qw'] as const;
const MOST_GATES = 500;

/** Why something cannot be opened, worded to follow "It", as in "It is cut off". */
export class Refusal extends Error {}

export const tooLarge = (): Refusal => new Refusal(`is over the limit of ${MOST_BYTES / 1e6} MB for one run.`);
export const foreign = (): Refusal => new Refusal('is not a Cubewing run or progress file.');
export const damaged = (part: string): Refusal => new Refusal(`is damaged: “${part}” is not right.`);

/** A run without its track, which is nearly all of its size. */
export type RunSummary = Omit<Run, 'track'>;

/** What a column's next value is expected to be. Only the difference is stored, which is a small number. */
export function expected(track: Track, key: number, column: number, step: number): number {
  const before = track[key - 2];
  const last = track[key - 1];
  if (!last) return 0;
  if (!before || column < 1 || column > 3) return last[column];
  return last[column] + Math.round(((last[column] - before[column]) * (step - last[0])) / (last[0] - before[0]));
}

const [place, unit] = [between(-FURTHEST, FURTHEST), between(-1, 1)];

/** What every form of a run holds. */
export const HEADING = {
  city: STORED_NAME,
  land: v.optional(v.picklist(LANDS), 'river'),
  mode: v.lazy(() => v.picklist(allModes())),
  craft: v.picklist(CRAFT_NAMES),
  course: whole(1, LAST_COURSE),
  generator: whole(0, 1e6),
  rules: v.optional(whole(1, 1e6), 1),
  result: between(0, 1e9),
};

const SUMMARY = v.object({
  ...HEADING,
  gates: v.pipe(
    v.array(
      v.pipe(
        v.strictTuple([place, place, place, unit, unit, unit, between(1, 100)]),
        v.transform(([x, y, z, fx, fy, fz, radius]): Run['gates'][number] => ({
          position: [x, y, z],
          facing: [fx, fy, fz],
          radius,
        })),
      ),
    ),
    v.maxLength(MOST_GATES),
  ),
  splits: v.array(between(0, 1e9)),
  penalties: v.optional(v.array(between(0, 1e3))),
});
const WHOLE_NUMBERS = v.custom<number[]>((data) => Array.isArray(data) && data.every(Number.isSafeInteger));
const TRACK = v.object({ track: v.object(v.entriesFromList(COLUMNS, WHOLE_NUMBERS)) });

/** Format 2 adds only `land`, `rules` and `penalties`, so a run that needs none of them is written in format 1. */
export function storedRun(run: Run): object {
  const { city, mode, craft, course, generator, rules, result, gates, splits, penalties, track } = run;
  const land = landUnlessRiver(run.land);
  const residuals = (column: number): number[] =>
    track.map((key, i) => key[column] - expected(track, i, column, key[0]));
  return {
    ...RUN_FORMAT,
    ...(!land && rules === 1 && !penalties ? { version: 1 } : { land, rules, penalties }),
    ...{ city, mode, craft, course, generator, result, splits },
    gates: gates.map(({ position, facing, radius }) => [...position, ...facing, radius]),
    track: Object.fromEntries(COLUMNS.map((name, column) => [name, residuals(column)])),
  };
}

/** Refuses whatever is not this format, at this version or an earlier one. */
export function checkFormat(data: unknown, { format, version }: { format: string; version: number }): void {
  const header = v.safeParse(v.object({ format: v.literal(format), version: whole(1, Infinity) }), data);
  if (!header.success) throw foreign();
  if (header.output.version > version) {
    throw new Refusal(`was made by a newer Cubewing (format ${header.output.version}). Reload to update the game.`);
  }
}

export function parsed<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? 'layout');
  return result.output;
}

/** Refuses a track that could not be played. */
export function checkTrack(track: Track): void {
  if (track.length < 2 || track[0][0] !== 0) throw damaged('track');
  for (const [i, key] of track.entries()) {
    if (key[0] > MOST_MINUTES * 60 * STEPS_A_SECOND)
      throw new Refusal(`is longer than the limit of ${MOST_MINUTES} minutes.`);
    const isTurn = Math.abs(Math.hypot(key[4], key[5], key[6], key[7]) - PER_UNIT) < 0.05 * PER_UNIT;
    const isInWorld = key.every((value) => Math.abs(value) <= PER_METRE * FURTHEST);
    if ((i > 0 && key[0] <= track[i - 1][0]) || !isTurn || !isInWorld) throw damaged('track');
  }
}

/** Refuses a run whose mode is no contest for its craft. */
export function contestIn(run: Entrant): Contest {
  const { contest } = kindOf(run);
  if (!contest) throw damaged('mode');
  return contest;
}

/** Refuses a run whose parts do not agree. */
export function checkRun(run: Run): void {
  const { gates, splits, penalties = splits, result, track } = run;
  const contest = contestIn(run);
  if (
    (contest.gates !== undefined) !== gates.length > 0 ||
    gates.some(({ facing }) => Math.abs(Math.hypot(...facing) - 1) > 0.05)
  )
    throw damaged('gates');
  const times = passingTimes(run);
  if (penalties.length !== splits.length) throw damaged('penalties');
  if (splits.length !== gates.length || times.some((time, i) => time < (times[i - 1] ?? 0))) throw damaged('splits');
  const flown = track[track.length - 1][0] / STEPS_A_SECOND;
  const isAsFlown = result === (splits.at(-1) ?? result) && Math.abs((times.at(-1) ?? result) - flown) <= 0.02;
  if (contest.measure === 'seconds' && !isAsFlown) throw damaged('result');
}

function trackOf(stored: Record<(typeof COLUMNS)[number], number[]>): Track {
  const columns = COLUMNS.map((name) => stored[name]);
  if (columns.some((column) => column.length !== stored.step.length)) throw damaged('track');
  const track: number[][] = [];
  for (const [i, gap] of stored.step.entries()) {
    const step = gap + (track[i - 1]?.[0] ?? 0);
    track.push(columns.map((residuals, column) => residuals[i] + expected(track, i, column, step)));
  }
  checkTrack(track);
  return track;
}

export function readSummary(data: unknown): RunSummary {
  checkFormat(data, RUN_FORMAT);
  const summary = parsed(SUMMARY, data);
  contestIn(summary);
  return summary;
}

export function readRun(data: unknown): Run {
  const run = { ...readSummary(data), track: trackOf(parsed(TRACK, data).track) };
  checkRun(run);
  return run;
}

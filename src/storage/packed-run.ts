// A run as link format 2 holds it: no gates, and its numbers as letters. docs/maintainers/saved-data.md describes it.
import * as v from 'valibot';
import type { Run } from '../challenges/run';
import type { Precision } from '../sim/recorder';
import type { Track } from '../sim/track';
import { landUnlessRiver } from '../world/lands';
import { whole } from './number-schemas';
import { COLUMNS, checkFormat, checkTrack, damaged, expected, HEADING, parsed, RUN_FORMAT } from './run-format';

/** The course can be planned again, so only the print of its gates is sent. */
export interface PackedRun extends Omit<Run, 'gates'> {
  readonly print: string;
  /** Every number of the track is a multiple of its grain. */
  readonly grain: Precision['grain'];
}

/** Most keys lie a multiple of this many steps apart. */
const BEAT = 8;

/** A number ends with one of the `last` letters. Any before it are `more`: four bits each, the lowest first. */
const LETTERS = { last: { first: 63, count: 64 }, more: { first: 35, count: 16 } } as const;
const NUMBER = /[#-2]{0,8}[?-~]/g;

const PACKED = v.object({
  land: HEADING.land,
  packed: v.strictTuple([
    HEADING.city,
    HEADING.mode,
    HEADING.craft,
    HEADING.course,
    HEADING.generator,
    HEADING.rules,
    HEADING.result,
    v.string(),
    v.strictTuple([whole(1, 100), whole(1, 100)]),
    v.string(),
    v.string(),
    v.optional(v.string()),
  ]),
});

/** The sign is the lowest bit, so that small numbers of either sign take one letter. */
function lettersOf(numbers: readonly number[]): string {
  const { last, more } = LETTERS;
  let letters = '';
  for (const number of numbers) {
    let rest = number < 0 ? -2 * number - 1 : 2 * number;
    for (; rest >= last.count; rest = Math.floor(rest / more.count))
      letters += String.fromCharCode(more.first + (rest % more.count));
    letters += String.fromCharCode(last.first + rest);
  }
  return letters;
}

function numbersIn(letters: string): number[] {
  const { last, more } = LETTERS;
  return (letters.match(NUMBER) ?? []).map((word) => {
    const [top, ...lower] = [...word].reverse().map((letter) => letter.charCodeAt(0));
    const folded = lower.reduce((sum, code) => sum * more.count + code - more.first, top - last.first);
    return folded % 2 ? -(folded + 1) / 2 : folded / 2;
  });
}

/** As in a file, but a position does not run on from two keys one step apart, which may be a cut. */
function predicted(keys: Track, i: number, column: number, step: number): number {
  const isAfterCut = i > 1 && keys[i - 1][0] - keys[i - 2][0] < 2;
  return isAfterCut ? keys[i - 1][column] : expected(keys, i, column, step);
}

/** For each column. */
function grainsOf([position, turn]: PackedRun['grain']): number[] {
  return [1, position, position, position, turn, turn, turn, turn];
}

export function packedRun(run: PackedRun): object {
  const { city, mode, craft, course, generator, rules, result, print, grain, splits, penalties, track } = run;
  const grains = grainsOf(grain);
  const keys = track.map((key) => key.map((value, column) => value / grains[column]));
  const [steps, ...poses] = COLUMNS.map((_, column) =>
    keys.map((key, i) => key[column] - predicted(keys, i, column, key[0])),
  );
  const residuals = [steps.map((gap) => (gap % BEAT === 0 ? gap / BEAT : -gap)), ...poses].flat();
  const gaps = splits.map((split, i) => Math.round(1000 * split) - Math.round(1000 * (splits[i - 1] ?? 0)));
  const numbers = [lettersOf(gaps), lettersOf(residuals)];
  if (penalties) numbers.push(lettersOf(penalties.map((seconds) => Math.round(10 * seconds))));
  const packed = [city, mode, craft, course, generator, rules, result, print, grain, ...numbers];
  return { ...RUN_FORMAT, land: landUnlessRiver(run.land), packed };
}

function trackOf(residuals: readonly number[], grain: PackedRun['grain']): Track {
  const count = residuals.length / COLUMNS.length;
  if (!Number.isInteger(count)) throw damaged('track');
  const keys: number[][] = [];
  for (let i = 0; i < count; i++) {
    const step = (keys[i - 1]?.[0] ?? 0) + (residuals[i] < 0 ? -residuals[i] : BEAT * residuals[i]);
    keys.push(
      COLUMNS.map((_, column) =>
        column === 0 ? step : residuals[column * count + i] + predicted(keys, i, column, step),
      ),
    );
  }
  const grains = grainsOf(grain);
  return keys.map((key) => {
    const [step, x, y, z, ...turn] = key.map((value, column) => value * grains[column]);
    // Coarse rounding leaves a quaternion too far from a unit for a file.
    const length = Math.hypot(...turn) / 100;
    return [step, x, y, z, ...(grain[1] > 1 ? turn.map((value) => Math.round(value / length) + 0) : turn)];
  });
}

export function readPackedRun(data: unknown): PackedRun {
  checkFormat(data, RUN_FORMAT);
  const { land, packed } = parsed(PACKED, data);
  const [city, mode, craft, course, generator, rules, result, print, grain, gaps, residuals, tenths] = packed;
  const track = trackOf(numbersIn(residuals), grain);
  checkTrack(track);
  let milliseconds = 0;
  const splits = numbersIn(gaps).map((gap) => {
    milliseconds += gap;
    return milliseconds / 1000;
  });
  const added = tenths && { penalties: numbersIn(tenths).map((count) => count / 10) };
  return { city, land, mode, craft, course, generator, rules, result, print, grain, splits, ...added, track };
}

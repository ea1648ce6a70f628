import * as v from 'valibot';

/** Both ends included. */
export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(between(least, most), v.integer());
}

// The line of the railway, and of each region's highway.
import { grown, type Rect } from '../bounds';
import { BORE, deckAt, type Way } from '../scenery';
import type { Country } from './land-plan';
import { wayLine } from './shapes';

/** A way is planned, bored and built in lengths of this. */
export const SEGMENT = 32;
/** In metres past each bank: the highway stays level for at least the first, and seeks a hillside as far as the second. */
const REACH = { least: 192, most: 1700 } as const;
const SHORTEST_SPAN = 320;

/** It runs from east to west without end. */
export function railwayOf({ plan, relief }: Country): Way {
  const { x, z } = relief.cityOf(0);
  const line = wayLine(z + plan.railway.behind * Math.sign(z - relief.banksAt(x).north));
  const level = relief.level + plan.railway.height;
  return { kind: 'railway', axis: 'x', line, from: -Infinity, to: Infinity, level, levelPart: [-Infinity, Infinity] };
}

export function highwayOf(
  { plan, relief }: Country,
  column: number,
  railway: Way,
  heightAt: (x: number, z: number) => number,
): Way {
  const line = relief.cityOf(column).crossing;
  const level = relief.level + plan.highway.height;
  const { north, south } = relief.banksAt(line);
  const middle = 2 * SEGMENT * Math.round((north + south) / (4 * SEGMENT));

  const toward = (sign: number): { abutment: number; levelTo: number; end: number } => {
    const at = (out: number): number => middle + sign * out;
    const ground = (out: number): number => heightAt(line, at(out));
    let abutment = SHORTEST_SPAN / 2;
    while (abutment < (south - north) / 2 || (abutment < 640 && ground(abutment) < relief.level - 60))
      abutment += SEGMENT;
    const toRailway = sign * (railway.line - middle);
    let levelTo = abutment + REACH.least;
    for (let out = abutment; out < abutment + REACH.most; out += SEGMENT) {
      if (ground(out) >= level && ground(out - SEGMENT) < level) levelTo = out;
    }
    // A ramp must not come down through the railway.
    if (toRailway > levelTo - 2 * SEGMENT && toRailway < levelTo + 8 * level && ground(levelTo) < level)
      levelTo = toRailway + 2 * SEGMENT;
    let end = levelTo;
    while (deckAt({ level, levelPart: [0, levelTo] }, end) > Math.max(8, ground(end))) end += SEGMENT;
    return { abutment: at(abutment), levelTo: at(levelTo), end: at(end) };
  };
  const [before, after] = [toward(-1), toward(1)];
  return {
    kind: 'highway',
    axis: 'z',
    line,
    level,
    from: before.end,
    to: after.end,
    levelPart: [before.levelTo, after.levelTo],
    span: [before.abutment, after.abutment],
  };
}

/** A length of a way, so far to each side of its middle line. */
export function stretchOf({ axis, line }: Way, from: number, to: number, half: number): Rect {
  return axis === 'x'
    ? { minX: from, maxX: to, minZ: line - half, maxZ: line + half }
    : { minX: line - half, maxX: line + half, minZ: from, maxZ: to };
}

/** The ground that it takes up. */
export function corridorOf(way: Way, margin = 0): Rect {
  return grown(stretchOf(way, way.from, way.to, BORE.halfWidth), margin);
}

// A controller's sources are named as docs/maintainers/saved-data.md lists: B3, A1+, L6-, H9up.
import { DIRECTIONS, type Direction } from '../../core/actions';

export const button = (index: number): string => `B${index}`;
/** One side of an axis that springs back to its middle. */
export const half = (axis: number, sign: number): string => `A${axis}${sign > 0 ? '+' : '-'}`;
/** The whole travel of an axis, as 0 to 1 toward `sign`. */
export const lever = (axis: number, sign: number): string => `L${axis}${sign > 0 ? '+' : '-'}`;
export const hat = (axis: number, direction: Direction): string => `H${axis}${direction}`;

export interface Source {
  readonly kind: 'B' | 'A' | 'L' | 'H';
  readonly index: number;
  readonly way: string;
}

export function parseSource(source: string): Source | undefined {
  const match = /^([BALH])(\d+)(.*)$/.exec(source);
  return match ? { kind: match[1] as Source['kind'], index: Number(match[2]), way: match[3] } : undefined;
}

/** The same lever or side of an axis, the other way. */
export function reversed(source: string): string {
  return source.replace(/[+-]$/, (way) => (way === '+' ? '-' : '+'));
}

/** 0..1: how far a side of an axis, or a lever, is worked when its axis is at `position`. */
export function levelOf({ kind, way }: Source, position: number): number {
  const toward = way === '+' ? position : -position;
  return kind === 'L' ? (1 + toward) / 2 : Math.max(0, toward);
}

/** A hat on one axis reads −1 for up, and 2/7 more for each eighth of a turn. Anything else is its rest. */
export function hatDirections(value: number): Direction[] {
  const eighths = (value + 1) * 3.5;
  const step = Math.round(eighths);
  if (step < 0 || step > 7 || Math.abs(eighths - step) > 0.2) return [];
  const home = { up: 0, right: 2, down: 4, left: 6 };
  return DIRECTIONS.filter((direction) => (step - home[direction] + 9) % 8 <= 2);
}

const NOUNS = { B: 'Button', L: 'Lever', A: 'Axis' } as const;

export function plainName(source: string): string {
  const { kind, index = 0, way } = parseSource(source) ?? {};
  if (kind === 'H') return `Hat ${way}`;
  return kind ? `${NOUNS[kind]} ${index + 1}${way && ` ${way.replace('-', '−')}`}` : source;
}

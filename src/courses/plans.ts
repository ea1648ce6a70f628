// Keeps what is slow to work out for a city, in a form that a worker can work out instead and send.
import { Vector3, type Vector3Tuple } from 'three';
import type { City } from '../world/city';
import { Line } from './line';

/** A message between threads keeps no classes, so vectors and lines are marked. */
export type Packed = number | { vector: Vector3Tuple } | { line: Vector3Tuple[] } | { plain: unknown };

const kept = new WeakMap<City, Map<string, unknown>>();

function plansFor(city: City): Map<string, unknown> {
  const plans = kept.get(city) ?? new Map<string, unknown>();
  kept.set(city, plans);
  return plans;
}

/** `key` names all that the plan follows from, besides the city. A plan is plain data, vectors and lines, and never changes. */
export function planned<T>(city: City, key: string, plan: () => T): T {
  const plans = plansFor(city);
  if (!plans.has(key)) plans.set(key, plan());
  return plans.get(key) as T;
}

/** Maps the items of a list or the fields of an object. Any other value stays as it is. */
function mapParts<From, To>(value: unknown, map: (part: From) => To): unknown {
  if (Array.isArray(value)) return value.map(map);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, map(part)]));
}

export function packed(value: unknown): Packed {
  if (typeof value === 'number') return value;
  if (value instanceof Vector3) return { vector: value.toArray() };
  if (value instanceof Line) return { line: value.points.map((point) => point.toArray()) };
  return { plain: mapParts(value, packed) };
}

export function unpacked(value: Packed): unknown {
  if (typeof value === 'number') return value;
  if ('vector' in value) return new Vector3(...value.vector);
  if ('line' in value) return new Line(value.line.map((point) => new Vector3(...point)));
  return mapParts(value.plain, unpacked);
}

/** Gives up all that has been planned for a city, by key. */
export function takePlans(city: City): [string, unknown][] {
  const plans = [...plansFor(city)];
  kept.delete(city);
  return plans;
}

/** They were taken from another `City` of the same name and land. */
export function addPlans(city: City, plans: readonly [string, unknown][]): void {
  for (const [key, plan] of plans) planned(city, key, () => plan);
}

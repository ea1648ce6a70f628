import type { Vector3 } from 'three';

/** In seconds. Each repeat starts the wait again, so going round and round never becomes new. */
const FORGOTTEN = { trick: 45, place: 120 } as const;
/** What a trick is worth the first, second and third time running. */
const SHARES = [1, 0.5, 0.25];

/** Remembers what has been done lately, and where, so that doing it again does not pay. */
export class Habits {
  private readonly done = new Map<string, { readonly count: number; readonly time: number }>();
  private spots: { readonly kind: string; readonly at: Vector3; readonly time: number }[] = [];

  /** Notes a trick that can be done anywhere, and returns the share of its points that it earns. */
  shareFor(trick: string, time: number): number {
    return SHARES[this.repeats(trick, time, FORGOTTEN.trick)] ?? 0;
  }

  /** Notes a visit to something that has a key of its own. */
  isNew(key: string, time: number): boolean {
    return this.repeats(key, time, FORGOTTEN.place) === 0;
  }

  /** Notes a visit to a point. It is new if none of its kind was within `apart` metres. */
  isNewSpot(kind: string, at: Vector3, apart: number, time: number): boolean {
    this.spots = this.spots.filter((spot) => time - spot.time < FORGOTTEN.place);
    const isNew = !this.spots.some((spot) => spot.kind === kind && spot.at.distanceTo(at) < apart);
    this.spots.push({ kind, at: at.clone(), time });
    return isNew;
  }

  private repeats(key: string, time: number, forgotten: number): number {
    const last = this.done.get(key);
    const count = last && time - last.time < forgotten ? last.count + 1 : 0;
    this.done.set(key, { count, time });
    return count;
  }
}

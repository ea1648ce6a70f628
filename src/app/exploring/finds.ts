import type { Vector3 } from 'three';
import type { Cube } from '../../challenges/free/cubes';
import { type Hoard, hoardOf, type Pending } from '../../challenges/free/hoard';
import type { RaceGate } from '../../challenges/free/race-gates';
import type { Ledger } from '../../storage/ledger';
import type { City } from '../../world/city';
import { canonicalName } from '../../world/name';
import type { Nameable } from '../../world/place-names';

/** In metres on the plan. Within these, a place is worked out, so that it is ready before it can be seen. */
const READY_WITHIN = { cube: 1500, gate: 3200 } as const;

/** Where something was taken, for the picture to answer. */
export interface Burst {
  readonly of: Cube | RaceGate;
  /** In seconds. */
  age: number;
}

/** What a city holds for a free flight, and what of it the player has found. */
export class Finds {
  burst?: Burst;
  private readonly hoard: Hoard;
  private readonly owner: string;
  /** In the ledger. */
  private readonly cubeNames: readonly string[];
  private listed?: {
    readonly revision: number;
    readonly hidden: Cube[];
    readonly taken: Cube[];
    readonly count: number;
  };
  private stood?: RaceGate[];

  constructor(
    readonly city: City,
    private readonly ledger: Ledger,
  ) {
    this.hoard = hoardOf(city);
    this.owner = canonicalName(city.name);
    this.cubeNames = this.hoard.cubes.map((_, index) => `cube/${city.land}/${index}/${this.owner}`);
  }

  get total(): number {
    return this.hoard.cubes.length;
  }

  /** Of the cubes that have been taken, on any visit. */
  get count(): number {
    return this.cubes.count;
  }

  /** Those whose places have been worked out so far, as with `taken` and `gates`. */
  get hidden(): readonly Cube[] {
    return this.cubes.hidden;
  }

  get taken(): readonly Cube[] {
    return this.cubes.taken;
  }

  get gates(): readonly RaceGate[] {
    this.stood ??= this.hoard.gates.flatMap(({ value }) => value ?? []);
    return this.stood;
  }

  take(cube: Cube): void {
    void this.ledger.raise(this.cubeNames[this.hoard.cubes.findIndex(({ value }) => value === cube)]);
    this.burst = { of: cube, age: 0 };
  }

  hasSeen(place: Nameable): boolean {
    return this.ledger.get(this.placeKey(place)) > 0;
  }

  see(place: Nameable): void {
    void this.ledger.raise(this.placeKey(place));
  }

  placeKey({ kind, x, z }: Nameable): string {
    return `place/${this.city.land}/${kind}/${Math.round(x)},${Math.round(z)}/${this.owner}`;
  }

  nearestHidden(to: Vector3): Cube | undefined {
    const distance = ({ position }: Cube): number => position.distanceToSquared(to);
    return this.hidden.toSorted((a, b) => distance(a) - distance(b))[0];
  }

  /** Does a few milliseconds of the work on whatever is nearest and still unplaced. A map wants all of them. */
  workOut(near: Vector3, wantsAll: boolean): void {
    const { cubes, gates } = this.hoard;
    let next: { pending: Pending<unknown>; share: number } | undefined;
    const offer = (pending: Pending<unknown>, within: number, isWanted: boolean): void => {
      const share = pending.value ? Infinity : pending.distanceTo(near) / within;
      if (share < (next?.share ?? Infinity) && (share < 1 || isWanted)) next = { pending, share };
    };
    const isBare = this.hidden.length === 0;
    for (const gate of gates) offer(gate, READY_WITHIN.gate, wantsAll || this.gates.length === 0);
    for (const [i, cube] of cubes.entries()) {
      if (!cube.value) offer(cube, READY_WITHIN.cube, wantsAll || (isBare && this.ledger.get(this.cubeNames[i]) === 0));
    }
    next?.pending.step();
    if (next?.pending.value) this.listed = this.stood = undefined;
  }

  private get cubes(): NonNullable<Finds['listed']> {
    const { revision } = this.ledger;
    if (this.listed?.revision === revision) return this.listed;
    const areTaken = this.cubeNames.map((name) => this.ledger.get(name) > 0);
    const [hidden, taken] = [false, true].map((isTaken) =>
      this.hoard.cubes.flatMap(({ value }, i) => (value && areTaken[i] === isTaken ? value : [])),
    );
    this.listed = { revision, hidden, taken, count: areTaken.filter(Boolean).length };
    return this.listed;
  }
}

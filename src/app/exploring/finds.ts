import type { Vector3 } from 'three';
import type { Cube } from '../../challenges/free/cubes';
import type { Items } from '../../challenges/free/items';
import { CUBE_COUNT } from '../../challenges/free/lots';
import type { RaceGate } from '../../challenges/free/race-gates';
import type { Ledger } from '../../storage/ledger';
import type { City } from '../../world/city';
import { canonicalName } from '../../world/name';
import type { Nameable } from '../../world/place-names';

/** Where something was taken, for the picture to answer. */
export interface Burst {
  readonly of: Cube | RaceGate;
  /** In seconds. */
  age: number;
}

/** What a city holds for a free flight, and what of it the player has found. */
export class Finds {
  burst?: Burst;
  /** It has none until they have been placed. */
  private items: Items = { cubes: [], gates: [] };
  private readonly owner: string;
  /** In the ledger. */
  private readonly cubeNames: readonly string[];
  private listed?: {
    readonly revision: number;
    readonly hidden: Cube[];
    readonly taken: Cube[];
    readonly count: number;
  };

  constructor(
    readonly city: City,
    private readonly ledger: Ledger,
  ) {
    this.owner = canonicalName(city.name);
    this.cubeNames = Array.from({ length: CUBE_COUNT }, (_, index) => `cube/${city.land}/${index}/${this.owner}`);
  }

  get total(): number {
    return CUBE_COUNT;
  }

  /** Of the cubes that have been taken, on any visit. */
  get count(): number {
    return this.cubes.count;
  }

  get hidden(): readonly Cube[] {
    return this.cubes.hidden;
  }

  get taken(): readonly Cube[] {
    return this.cubes.taken;
  }

  get gates(): readonly RaceGate[] {
    return this.items.gates;
  }

  place(items: Items): void {
    this.items = items;
    this.listed = undefined;
  }

  take(cube: Cube): void {
    void this.ledger.raise(this.cubeNames[this.items.cubes.indexOf(cube)]);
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

  private get cubes(): NonNullable<Finds['listed']> {
    const { revision } = this.ledger;
    if (this.listed?.revision === revision) return this.listed;
    const areTaken = this.cubeNames.map((name) => this.ledger.get(name) > 0);
    const [hidden, taken] = [false, true].map((isTaken) => this.items.cubes.filter((_, i) => areTaken[i] === isTaken));
    this.listed = { revision, hidden, taken, count: areTaken.filter(Boolean).length };
    return this.listed;
  }
}

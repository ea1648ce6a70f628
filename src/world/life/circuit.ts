// A closed track over the ground plan. What goes round one never has to appear or vanish.
import type { Rect } from '../bounds';

export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** In metres, at the most. */
const MARKS_APART = 4;

export class Circuit {
  readonly length: number;
  readonly bounds: Rect;
  /** The x and z of marks at even steps along it, so that a place is found with no search. The first two come again. */
  private readonly marks: Float64Array;
  private readonly count: number;

  /** Its corners, in order. The last is joined to the first. */
  constructor(corners: readonly Spot[]) {
    const legs = corners.map((from, i) => {
      const to = corners[(i + 1) % corners.length];
      const [east, south] = [to.x - from.x, to.z - from.z];
      return { from, east, south, length: Math.sqrt(east * east + south * south) };
    });
    this.length = legs.reduce((sum, { length }) => sum + length, 0);
    const step = this.length / Math.ceil(this.length / MARKS_APART);
    const marks: number[] = [];
    let along = 0;
    for (const { from, east, south, length } of legs) {
      for (; along < length - 1e-6; along += step)
        marks.push(from.x + (east * along) / length, from.z + (south * along) / length);
      along -= length;
    }
    this.count = marks.length / 2;
    this.marks = new Float64Array([...marks, ...marks.slice(0, 4)]);
    const [xs, zs] = [corners.map(({ x }) => x), corners.map(({ z }) => z)];
    this.bounds = { minX: Math.min(...xs), maxX: Math.max(...xs), minZ: Math.min(...zs), maxZ: Math.max(...zs) };
  }

  /** Puts in `out` the place so many metres round it, which may be any number of laps, or negative. */
  place<T extends { x: number; z: number }>(along: number, out: T): T {
    const { marks } = this;
    const laps = along / this.length;
    const at = (laps - Math.floor(laps)) * this.count;
    const index = Math.floor(at);
    const from = 2 * index;
    out.x = marks[from] + (marks[from + 2] - marks[from]) * (at - index);
    out.z = marks[from + 1] + (marks[from + 3] - marks[from + 1]) * (at - index);
    return out;
  }
}

/** Points round a circle of radius 1, from due east by way of south. The half-angle form needs no trigonometry. */
export function ring(perQuarter: number): Spot[] {
  const quarter = Array.from({ length: perQuarter }, (_, i) => {
    const t = i / perQuarter;
    return { x: (1 - t * t) / (1 + t * t), z: (2 * t) / (1 + t * t) };
  });
  const half = [...quarter, ...quarter.map(({ x, z }) => ({ x: -z, z: x }))];
  return [...half, ...half.map(({ x, z }) => ({ x: -x, z: -z }))];
}

const ROUND = ring(8);

export function oval({ x, z }: Spot, halfX: number, halfZ: number): Spot[] {
  return ROUND.map((unit) => ({ x: x + unit.x * halfX, z: z + unit.z * halfZ }));
}

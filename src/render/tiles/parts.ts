// The parts of a tile that a sight has chosen. In each frame, the near buildings may hide some or all of one.
import type { Mesh } from 'three';
import type { Bounds } from '../../world/bounds';
import type { Horizon } from '../horizon';
import type { Prism } from '../sight';

export interface Part {
  /** Set to draw all that may be seen past the horizon, if anything may. */
  past(horizon: Horizon): Mesh | undefined;
}

export class Whole implements Part {
  constructor(
    private readonly mesh: Mesh,
    private readonly bounds: Bounds,
  ) {}

  past(horizon: Horizon): Mesh | undefined {
    return horizon.hides(this.bounds, this.bounds.maxY) ? undefined : this.mesh;
  }
}

/** The stretch of an index that one wedge has. In a tile that is too near to sort, it has no prism. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly prism?: Prism;
}

/** Runs that follow each other in the mesh's index. None is nearer than `near`, along the ground. */
export class Runs implements Part {
  constructor(
    readonly mesh: Mesh,
    private readonly runs: readonly Run[],
    private readonly near: number,
  ) {
    this.keep(0, runs.length - 1);
  }

  past(horizon: Horizon): Mesh | undefined {
    let first = 0;
    let last = this.runs.length - 1;
    while (first <= last && this.isBehind(first, horizon)) first++;
    while (last > first && this.isBehind(last, horizon)) last--;
    return first <= last ? this.keep(first, last) : undefined;
  }

  private isBehind(run: number, horizon: Horizon): boolean {
    const { prism } = this.runs[run];
    return prism !== undefined && horizon.hidesPlan(prism.corners, prism.top, this.near);
  }

  private keep(first: number, last: number): Mesh {
    const { start } = this.runs[first];
    this.mesh.geometry.setDrawRange(start, this.runs[last].end - start);
    return this.mesh;
  }
}

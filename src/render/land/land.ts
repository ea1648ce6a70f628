// The ground of one city, from under the eye to the horizon.
import type { Vector3 } from 'three';
import type { Geography } from '../../world/geography';
import { BORE } from '../../world/scenery';
import { HORIZON as LEAST_HORIZON } from '../../world/weather/sky';
import type { Coverage } from '../coverage';
import type { Sight } from '../sight';
import { PERIOD, type Uniforms } from '../uniforms';
import { type Clipmap, TEXELS } from './clipmap';
import type { PageAddress, PageData } from './page';
import { type Detail, Pager } from './pager';
import type { Outlook } from './patches';
import { Skyline } from './skyline';

/** In metres from the ground, and what each metre of height adds. From any height, haze has closed in by then. */
const HORIZON = { least: LEAST_HORIZON, perMetre: 9, most: 95_000 } as const;
/** On flat land, the far city is painted over the built one from this share of its reach. */
export const PAINTED_FROM = 0.6;
const FLAT_CELLS = 56;
/** Pages in a frame: after a change of light, and under a sun that keeps creeping. */
const SHADED = { changed: 48, creeping: 6 } as const;

export class Land {
  readonly pager: Pager;
  readonly skyline: Skyline;

  constructor(
    readonly geography: Geography,
    readonly clipmap: Clipmap,
    build: (address: PageAddress) => Promise<PageData>,
  ) {
    this.pager = new Pager(clipmap, build);
    this.skyline = new Skyline(geography);
  }

  outlook(coverage: Coverage, sight: Sight): Outlook {
    const eye = coverage.centre;
    return { ...this.detailFor(coverage), eye, sight, above: this.heightOver(eye), finest: this.pager.finest };
  }

  private detailFor({ tier, centre, reach, parallel }: Coverage): Detail {
    const to = parallel ? reach : Math.min(HORIZON.most, HORIZON.least + HORIZON.perMetre * Math.max(0, centre.y));
    return this.geography.isFlat
      ? { cells: FLAT_CELLS, from: PAINTED_FROM * reach, to }
      : { cells: tier.land.cells, from: 0, to };
  }

  /** Height over all the land counts as distance from it. */
  private heightOver({ y }: Vector3): number {
    return this.geography.isFlat ? 0 : Math.max(0, y - this.geography.highest);
  }

  update(coverage: Coverage, toLight: Vector3, isCreeping: boolean, home?: Vector3): void {
    this.pager.update(coverage.centre, this.detailFor(coverage), home);
    if (!this.geography.isFlat) this.clipmap.shade(toLight, SHADED[isCreeping ? 'creeping' : 'changed']);
  }

  publish(uniforms: Uniforms, coverage: Coverage, origin: Vector3): void {
    const { geography, clipmap } = this;
    const { centre } = coverage;
    const { cells, to } = this.detailFor(coverage);
    uniforms.setLook(geography.look, geography.character.palette, geography.isFlat);
    uniforms.uHeights.value = clipmap.heights;
    uniforms.uColours.value = clipmap.colours;
    uniforms.uCovers.value = clipmap.covers;
    uniforms.uLandDistance.value = to;
    uniforms.uLand.value.set(cells, this.heightOver(centre), this.pager.finest);
    uniforms.uLandOrigin.value.set((origin.x / PERIOD) & (TEXELS - 1), (origin.z / PERIOD) & (TEXELS - 1));
    const { ways } = geography.fixturesNear(centre.x, centre.z);
    for (const [i, bore] of uniforms.uBores.value.entries()) {
      const way = ways.find(({ axis }) => axis === 'xz'[i]);
      const [along, across] = i === 0 ? [origin.x, origin.z] : [origin.z, origin.x];
      const [from, until] = way?.levelPart.map((end) => Math.max(-1e6, Math.min(1e6, end - along))) ?? [0, 0];
      bore.set((way?.line ?? 0) - across, (way?.level ?? 0) - BORE.deck, from, until);
    }
  }
}

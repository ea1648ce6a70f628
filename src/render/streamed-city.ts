import { Vector3 } from 'three';
import type { City } from '../world/city';
import type { Coverage } from './coverage';
import type { Clipmap } from './land/clipmap';
import { Land } from './land/land';
import type { Picture } from './picture';
import type { Tier } from './quality';
import { Streamer } from './tiles/streamer';
import type { Builder } from './tiles/worker-builder';

const look = new Vector3();

/** What is built of one city: its tiles and its land. */
export class StreamedCity {
  readonly streamer: Streamer;
  readonly land: Land;
  /** The land's shade then always lags a little. */
  private isDayPassing = false;

  constructor(
    readonly city: City,
    tier: Tier,
    private readonly clipmap: Clipmap,
    build: Builder,
  ) {
    const { name, land } = city;
    this.streamer = new Streamer(tier, (tile) => build({ name, land, tile }));
    this.land = new Land(city.geography, clipmap, (page) => build({ name, land, page }));
  }

  /** Chunks and pages of land that are in range and not yet built, or not yet in the present light. */
  get pending(): number {
    return this.streamer.pendingChunks + this.pendingLand;
  }

  get isBuiltAhead(): boolean {
    return this.streamer.pendingAhead + this.pendingLand === 0;
  }

  /** Nothing is missing, and no tile is a coarser stand-in. */
  get isSettled(): boolean {
    return this.streamer.isSettled && this.pendingLand === 0;
  }

  update({ view, home, isDayPassing }: Picture, coverage: Coverage, toLight: Vector3): void {
    const { overTowers, centre, tier } = coverage;
    this.isDayPassing = isDayPassing;
    this.land.update(coverage, toLight, isDayPassing, home);
    const lowered = home?.clone().setY(home.y + overTowers.y - centre.y);
    this.streamer.update(overTowers, look.copy(view.camera.n).negate(), tier, lowered);
  }

  free(): void {
    this.streamer.free();
    this.land.pager.free();
  }

  private get pendingLand(): number {
    return this.land.pager.missing + Number(!this.clipmap.isRelit && !this.isDayPassing);
  }
}

import { type BufferGeometry, type Material, Mesh, type Object3D, Points, type Vector3 } from 'three';
import type { View } from '../../camera/view';
import { distanceToRect } from '../../world/bounds';
import type { Built } from '../built';
import { type Coverage, eyeOf } from '../coverage';
import { Towers } from '../land/skyline';
import type { Materials } from '../materials';
import type { Movers } from '../movers';
import { Occlusion } from '../occlusion';
import { SUNK_FROM, type Tier } from '../quality';
import { Sight } from '../sight';
import { DETAILS, type Ranges } from '../tiles/box-choice';
import { Joined } from '../tiles/joined';
import type { Part } from '../tiles/parts';
import { rangesFor, sharpnessOf } from '../tiles/ranges';
import { nearestFirst, type Pass, type Tile } from '../tiles/tile';
import type { Uniforms } from '../uniforms';
import { CloudPass } from './clouds';
import { GroundPass } from './ground';
import { SkyPass } from './sky';

/** What one view sees of the world. The lists are kept from frame to frame, for as long as its sight holds. */
export class ScenePass {
  /** Along the ground, to the nearest water in sight. */
  toWater = Infinity;
  private readonly sight = new Sight();
  private readonly occlusion = new Occlusion();
  private readonly sky: SkyPass;
  private readonly clouds: CloudPass;
  private readonly ground: GroundPass;
  private readonly towers = new Towers();
  private readonly water = new Joined(new Mesh<BufferGeometry, Material>(), (tile) => tile.water.corners);
  private readonly lamps = new Joined(new Points<BufferGeometry, Material>(), (tile) => tile.lamps);
  private ranges?: Ranges;
  private city: Part[] = [];
  private unhidden: (Object3D | undefined)[] = [];
  /** The water, the far towers and the land. */
  private surroundings: (Object3D | undefined)[] = [];
  private lights?: Object3D;

  constructor(
    private readonly pass: Pass,
    private readonly uniforms: Uniforms,
    private readonly tier: Tier,
    isFlat: boolean,
  ) {
    this.sky = new SkyPass(tier.isParallel);
    this.clouds = new CloudPass(tier);
    this.ground = new GroundPass(tier, isFlat);
  }

  aim(view: View, coverage: Coverage, built: Built, materials: Materials, origin: Vector3): void {
    const { land, tiles, isWhole, atmosphere } = built;
    const { centre } = coverage;
    const ranges = rangesFor(coverage, sharpnessOf(view, this.uniforms.uViewport.value.y), this.ranges);
    this.ranges = ranges;
    const keys = [land, land.pager.finest, tiles, ranges, materials, atmosphere.variant, origin.x, origin.z];
    const isNew = this.sight.follow(view, eyeOf(coverage), keys);
    if (isNew) this.choose(coverage, built, ranges, materials, origin);
    const horizon = this.occlusion.from(view);
    this.unhidden = this.city.map((part) => part.past(horizon));
    this.clouds.aim(land.geography, atmosphere, this.sight, isNew, materials, origin);
    // The ground has pinholes, which under a deck or a fog would be dark specks with no sky behind them.
    const isCovered = isWhole && centre.y > 0 && !atmosphere.variant.VEILED;
    this.sky.trim(isCovered ? Math.atan(centre.y / (0.9 * this.uniforms.uLandDistance.value)) : Math.PI);
  }

  /** Near things come first and the sky last, so that hidden pixels are never shaded. */
  drawn({ atmosphere }: Built, movers: Movers, materials: Materials): (Object3D | undefined)[] {
    const heavens = this.uniforms.uHeavens.value > 0 ? this.tier.particles : 0;
    return [
      ...movers.solid(materials),
      ...this.unhidden,
      ...this.surroundings,
      this.clouds.cores,
      ...this.sky.drawn(materials, atmosphere.daylight.night, heavens),
      ...movers.shading(materials),
      this.lights,
      ...movers.runwayLights(materials),
      ...this.clouds.seeThrough(materials, atmosphere.wisps > 0),
      ...movers.seeThrough(materials),
    ];
  }

  dispose(): void {
    for (const part of [this.sky, this.clouds, this.ground, this.towers, this.water, this.lamps]) part.dispose();
  }

  private choose(coverage: Coverage, built: Built, ranges: Ranges, materials: Materials, origin: Vector3): void {
    const { sight, tier, ground, towers } = this;
    const { centre, reach, parallel } = coverage;
    const { land, atmosphere } = built;
    // The land comes first, for its hills hide some of the rest.
    ground.aim(land, coverage, sight, origin);
    const tiles = nearestFirst(
      built.tiles.filter(({ bounds }) => sight.sees(bounds)),
      centre,
    );
    const wet = tiles.filter(({ water }) => water.corners.length > 0 && sight.sees(water.bounds));
    this.toWater = Math.min(ground.toSea, ...wet.map(({ water }) => distanceToRect(water.bounds, centre.x, centre.z)));
    towers.clear();
    if (!parallel) land.skyline.list(towers, sight, SUNK_FROM * reach, tier.skylineRange, origin);

    const byDetail = [materials.closeBoxes, materials.distantBoxes, materials.farBoxes];
    const boxes = tiles.map((tile) =>
      tile.boxesSeen(this.pass, sight, parallel ? Infinity : reach, ranges, byDetail, origin),
    );
    const groundOf = ({ order }: Tile): Material => (order.level > 0 ? materials.distantGround : materials.ground);
    this.city = [
      ...DETAILS.flatMap((_, detail) => boxes.map((meshes) => meshes[detail])),
      ...tiles
        .filter((tile) => tile.distanceTo(centre) < tier.trafficDistance)
        .map((tile) => tile.layer('traffic', sight, materials.traffic, origin)),
      ...tiles.map((tile) => tile.layer('ground', sight, groundOf(tile), origin)),
      ...tiles.map((tile) => tile.layer('airfield', sight, materials.airfield, origin)),
    ].filter((part) => part !== undefined);
    this.occlusion.choose(parallel ? [] : tiles.flatMap((tile) => tile.occluders), sight);
    this.surroundings = [
      this.water.drawn(wet, materials.water, origin),
      towers.drawn(materials.skyline),
      ...ground.drawn(materials),
    ];
    this.lights = atmosphere.variant.NIGHT ? this.lamps.drawn(tiles, materials.lamps, origin) : undefined;
  }
}

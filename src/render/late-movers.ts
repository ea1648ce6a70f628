import type { Frustum, Vector3 } from 'three';
import { Airfields } from './airfield/airfields';
import type { Batch } from './batch';
import type { Built } from './built';
import { addProps } from './course/props';
import type { Coverage } from './coverage';
import { addEffects } from './effects/effects';
import { addFinds } from './finds';
import { Grain } from './grain/grain';
import { Life } from './life/life';
import { Viewer } from './life/viewer';
import type { Picture } from './picture';
import { addSection } from './section';
import type { Stage } from './stage';
import type { Uniforms } from './uniforms';
import { WeatherEffects } from './weather/effects';

/** The movers that the first frame can do without. */
export class LateMovers {
  readonly grain: Grain;
  readonly airfields: Airfields;
  readonly addEffects = addEffects;
  private readonly life = new Life();
  private readonly weather = new WeatherEffects();

  constructor(stage: Stage, uniforms: Uniforms, origin: Vector3) {
    this.grain = new Grain(stage, uniforms, origin);
    this.airfields = new Airfields(uniforms, origin);
  }

  /** Sprites are drawn in the order that they are added, so the furthest come first. */
  addScenery(
    batch: Batch,
    frustum: Frustum,
    picture: Picture,
    coverage: Coverage,
    built: Built,
    elapsed: number,
  ): void {
    const { city, view, isStill } = picture;
    const viewer = new Viewer(batch, frustum, coverage);
    this.life.add(viewer, city, isStill ? 0 : elapsed);
    this.weather.add(viewer, picture, built);
    this.airfields.add(viewer, picture, built.tiles);
    this.grain.update(picture);
    addSection(batch, view, city.geography);
    addFinds(viewer, picture);
    addProps(batch, picture);
  }
}

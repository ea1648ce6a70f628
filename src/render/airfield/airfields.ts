// All that is drawn for a landing, beyond the ground itself.
import type { Material, Object3D, Vector3 } from 'three';
import type { Batch } from '../batch';
import type { Coverage } from '../coverage';
import { Easel } from '../life/easel';
import type { Picture } from '../picture';
import type { Tile } from '../tiles/tile';
import type { Uniforms } from '../uniforms';
import { addLandingLight } from './landing-light';
import { brightnessOf, RunwayLights } from './lights';
import { addPads } from './pads';

export class Airfields {
  private readonly lights: RunwayLights;

  constructor(
    private readonly uniforms: Uniforms,
    private readonly origin: Vector3,
  ) {
    this.lights = new RunwayLights(origin);
  }

  add(batch: Batch, picture: Picture, coverage: Coverage, tiles: readonly Tile[]): void {
    const { city, view, sky, isGentle } = picture;
    const easel = new Easel(batch, view, coverage, 1);
    this.uniforms.uRunwayLights.value.set(brightnessOf(batch.night, sky.climate), Number(!isGentle));
    this.lights.update(easel, city);
    addPads(easel, tiles);
    addLandingLight(batch, picture, this.uniforms, this.origin);
  }

  drawnLights(material: Material): Object3D[] {
    return this.lights.drawn(material);
  }
}

// All that is drawn for a landing, beyond the ground itself.
import type { Material, Object3D, Vector3 } from 'three';
import type { Viewer } from '../life/viewer';
import type { Picture } from '../picture';
import type { Tile } from '../tiles/tile';
import type { Uniforms } from '../uniforms';
import { addLandingLight } from './landing-light';
import { brightnessOf, RunwayLights } from './lights';
import { Pads } from './pads';

export class Airfields {
  private readonly lights: RunwayLights;
  private readonly pads = new Pads();

  constructor(
    private readonly uniforms: Uniforms,
    private readonly origin: Vector3,
  ) {
    this.lights = new RunwayLights(origin);
  }

  add(viewer: Viewer, picture: Picture, tiles: readonly Tile[]): void {
    const { city, sky, isGentle } = picture;
    const { batch } = viewer;
    this.uniforms.uRunwayLights.value.set(brightnessOf(batch.night, sky.climate), Number(!isGentle));
    this.lights.update(viewer, city);
    this.pads.add(viewer, tiles);
    addLandingLight(batch, picture, this.uniforms, this.origin);
  }

  drawnLights(material: Material): Object3D[] {
    return this.lights.drawn(material);
  }
}

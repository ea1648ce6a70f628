import { Frustum, type Object3D, type Vector3 } from 'three';
import { scaleOf } from '../courses/handling';
import type { Batch } from './batch';
import type { Built } from './built';
import { addMarkers } from './course/markers';
import type { Coverage } from './coverage';
import { addModel, GHOST_COLOURS } from './craft-model';
import { CraftShadow } from './craft-shadow';
import type { Cabin } from './late';
import type { LateMovers } from './late-movers';
import { LooseBoxes } from './loose-boxes';
import type { Materials } from './materials';
import type { Picture } from './picture';
import { Sprites } from './sprites';
import type { Uniforms } from './uniforms';

/** The ghosts' are enough for eight aeroplanes. The scenery is gates, debris, life and an elevation's cut face. */
const MOST_BOXES = { craft: 128, scenery: 2560, ghosts: 640 } as const;

/** Everything in the picture that is not the city. */
export class Movers {
  /** Once their code has loaded. */
  late?: LateMovers;
  /** Without one, only the craft's own boxes are seen. */
  cabin?: Cabin;
  private readonly model: LooseBoxes;
  private readonly shadow: CraftShadow;
  private readonly scenery: LooseBoxes;
  private readonly ghosts: LooseBoxes;
  private readonly sprites: Sprites;
  private readonly frustum = new Frustum();
  private isInside = false;
  private shownCabin?: Cabin;

  constructor(
    private readonly uniforms: Uniforms,
    private readonly origin: Vector3,
  ) {
    this.model = new LooseBoxes(origin, MOST_BOXES.craft);
    this.shadow = new CraftShadow(uniforms, origin, MOST_BOXES.craft);
    this.scenery = new LooseBoxes(origin, MOST_BOXES.scenery);
    this.ghosts = new LooseBoxes(origin, MOST_BOXES.ghosts);
    this.sprites = new Sprites(origin);
  }

  /** `elapsed` is the real time since the last frame, in seconds. */
  update(picture: Picture, coverage: Coverage, built: Built, elapsed: number): void {
    const density = coverage.tier.particles;
    const { subject, side, city, ghosts, markers, time, view, speedEffects } = picture;
    const { scenery: boxes, sprites, frustum } = this;
    const night = this.uniforms.uNight.value;
    const scale = scaleOf(subject.craft);
    this.uniforms.uCourseScale.value = scale;
    const batch: Batch = { boxes, sprites, eye: view.camera.position, scale, time, night, density, speedEffects };
    this.isInside = side === 'inside';
    this.shownCabin = this.isInside ? this.cabin : undefined;
    this.model.clear();
    this.shadow.clear();
    this.ghosts.clear();
    boxes.clear();
    sprites.clear();
    frustum.setFromProjectionMatrix(view.matrix);

    this.late?.addScenery(batch, frustum, picture, coverage, built, elapsed);
    if (markers) addMarkers(batch, markers);
    for (const { label, actor } of ghosts) addModel(this.ghosts, actor, 'outside', () => GHOST_COLOURS[label]);
    this.late?.addEffects(batch, picture);
    if (!side) return;
    if (this.shownCabin) this.shownCabin.update(picture, this.origin);
    else addModel(this.model, subject, side, picture.livery);
    this.shadow.cast(subject, city, batch.eye, frustum);
  }

  solid(materials: Materials): (Object3D | undefined)[] {
    const craft = this.shownCabin?.solid() ?? this.model.drawn(this.isInside ? materials.cockpit : materials.craft);
    return [craft, this.scenery.drawn(materials.loose)];
  }

  /** What multiplies the picture. */
  shading(materials: Materials): (Object3D | undefined)[] {
    return [this.late?.grain.drawn(), this.shadow.drawn(materials.looseShadow)];
  }

  runwayLights(materials: Materials): Object3D[] {
    return this.late?.airfields.drawnLights(materials.runwayLights) ?? [];
  }

  seeThrough(materials: Materials): (Object3D | undefined)[] {
    return [this.ghosts.drawn(materials.ghost), this.sprites.drawn(materials.sprites), this.shownCabin?.seeThrough()];
  }
}

import type { Object3D, Vector3 } from 'three';
import { scaleOf } from '../courses/handling';
import type { Batch } from './batch';
import type { Built } from './built';
import { addMarkers } from './course/markers';
import type { Coverage } from './coverage';
import { addModel, GHOST_COLOURS } from './craft-model';
import { CraftShadow } from './craft-shadow';
import type { Airfields, addEffects, addFinds, addProps, addSection, addWeather, Cabin, Grain, Life } from './late';
import { LooseBoxes } from './loose-boxes';
import type { Materials } from './materials';
import type { Picture } from './picture';
import { Sprites } from './sprites';
import type { Uniforms } from './uniforms';

/** The ghosts' are enough for eight aeroplanes. The scraps are gates, debris, life and an elevation's cut face. */
const MOST_BOXES = { craft: 128, scraps: 2560, ghosts: 640 } as const;

/** Everything in the picture that is not the city. */
export class Movers {
  /** Once their code has loaded. */
  late?: {
    readonly life: Life;
    readonly grain: Grain;
    readonly airfields: Airfields;
    readonly addWeather: typeof addWeather;
    readonly addEffects: typeof addEffects;
    readonly addFinds: typeof addFinds;
    readonly addProps: typeof addProps;
    readonly addSection: typeof addSection;
  };
  /** Without one, only the craft's own boxes are seen. */
  cabin?: Cabin;
  private readonly model: LooseBoxes;
  private readonly caster: CraftShadow;
  private readonly scraps: LooseBoxes;
  private readonly ghosts: LooseBoxes;
  private readonly sprites: Sprites;
  private isInside = false;
  private shownCabin?: Cabin;

  constructor(
    private readonly uniforms: Uniforms,
    private readonly origin: Vector3,
  ) {
    this.model = new LooseBoxes(origin, MOST_BOXES.craft);
    this.caster = new CraftShadow(uniforms, origin, MOST_BOXES.craft);
    this.scraps = new LooseBoxes(origin, MOST_BOXES.scraps);
    this.ghosts = new LooseBoxes(origin, MOST_BOXES.ghosts);
    this.sprites = new Sprites(origin);
  }

  /** `elapsed` is the real time since the last frame, in seconds. */
  update(picture: Picture, coverage: Coverage, { atmosphere, tiles }: Built, elapsed: number): void {
    const density = coverage.tier.particles;
    const { subject, side, city, ghosts, markers, time, view, speedEffects } = picture;
    const { scraps: boxes, sprites } = this;
    const night = this.uniforms.uNight.value;
    const scale = scaleOf(subject.craft);
    this.uniforms.uCourseScale.value = scale;
    const batch: Batch = { boxes, sprites, eye: view.camera.position, scale, time, night, density, speedEffects };
    this.isInside = side === 'inside';
    this.shownCabin = this.isInside ? this.cabin : undefined;
    for (const list of [this.model, this.caster, boxes, this.ghosts, sprites]) list.clear();

    // Sprites are drawn in this order, so the furthest come first.
    this.late?.life.add(batch, city, view, coverage, picture.isStill ? 0 : elapsed);
    this.late?.addWeather(batch, picture, coverage, atmosphere, tiles);
    this.late?.airfields.add(batch, picture, coverage, tiles);
    this.late?.grain.update(picture);
    this.late?.addSection(batch, view, city.geography);
    this.late?.addFinds(batch, picture);
    this.late?.addProps(batch, picture);
    if (markers) addMarkers(batch, markers);
    for (const { label, actor } of ghosts) addModel(this.ghosts, actor, 'outside', () => GHOST_COLOURS[label]);
    this.late?.addEffects(batch, picture);
    if (!side) return;
    if (this.shownCabin) this.shownCabin.update(picture, this.origin);
    else addModel(this.model, subject, side, picture.livery);
    this.caster.cast(subject, city, batch.eye);
  }

  solid(materials: Materials): (Object3D | undefined)[] {
    const craft = this.shownCabin?.solid() ?? this.model.drawn(this.isInside ? materials.cockpit : materials.craft);
    return [craft, this.scraps.drawn(materials.loose)];
  }

  /** What multiplies the picture. */
  shading(materials: Materials): (Object3D | undefined)[] {
    return [this.late?.grain.drawn(), this.caster.drawn(materials.looseShadow)];
  }

  runwayLights(materials: Materials): Object3D[] {
    return this.late?.airfields.drawnLights(materials.runwayLights) ?? [];
  }

  seeThrough(materials: Materials): (Object3D | undefined)[] {
    return [this.ghosts.drawn(materials.ghost), this.sprites.drawn(materials.sprites), this.shownCabin?.seeThrough()];
  }
}

import type { Object3D, Vector3 } from 'three';
import type { Ghost } from '../challenges/scene';
import { grown } from '../world/bounds';
import type { Solids } from '../world/city';
import { CELL } from '../world/scenery';
import { sweep } from '../world/sweep';
import type { Batch } from './batch';
import type { Built } from './built';
import { addMarkers } from './course/markers';
import type { Coverage } from './coverage';
import { addModel } from './craft-model';
import { addCrash } from './effects/crash';
import { addDisplaySmoke } from './effects/display-smoke';
import { addLamps } from './effects/lamps';
import { addMotes, addNearPass } from './effects/streaks';
import { addGhostTrail, addTrails } from './effects/trails';
import { addWash } from './effects/wash';
import type { addWeather, Cabin, Life } from './late';
import { LooseBoxes } from './loose-boxes';
import type { Materials } from './materials';
import type { Picture } from './picture';
import { addSection } from './section';
import { Sprites } from './sprites';
import type { Uniforms } from './uniforms';

/** The shadow has faded out this many metres from the craft, along the light. */
const SHADOW_REACH = 220;
/** The ghosts' are enough for eight aeroplanes. The scraps are gates, debris, life and an elevation's cut face. */
const MOST_BOXES = { craft: 256, scraps: 2560, ghosts: 640 } as const;
const GHOST_COLOURS: Record<Ghost['label'], number> = {
  rival: 0x50f090,
  best: 0xb070ff,
  gold: 0xffd030,
  silver: 0xdde8f8,
  bronze: 0xff8a40,
};

/** Everything in the picture that is not the city. */
export class Movers {
  /** Once their code has loaded. */
  late?: { readonly life: Life; readonly addWeather: typeof addWeather };
  /** Until it is ready, the cockpit is plain boxes. */
  cabin?: Cabin;
  private readonly model: LooseBoxes;
  /** The whole craft, whichever side the eye is on. */
  private readonly caster: LooseBoxes;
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
    this.caster = new LooseBoxes(origin, MOST_BOXES.craft);
    this.scraps = new LooseBoxes(origin, MOST_BOXES.scraps);
    this.ghosts = new LooseBoxes(origin, MOST_BOXES.ghosts);
    this.sprites = new Sprites(origin);
  }

  /** `elapsed` is the real time since the last frame, in seconds. */
  update(picture: Picture, coverage: Coverage, { atmosphere, tiles }: Built, elapsed: number): void {
    const density = coverage.tier.particles;
    const { subject, side, wreck, city, ghosts, markers, time, view, speedEffects, rush } = picture;
    const { scraps: boxes, sprites } = this;
    const night = this.uniforms.uNight.value;
    const batch: Batch = { boxes, sprites, eye: view.camera.position, time, night, density, speedEffects };
    this.isInside = side === 'inside';
    this.shownCabin = this.isInside && this.cabin?.isReady ? this.cabin : undefined;
    for (const list of [this.model, this.caster, boxes, this.ghosts, sprites]) list.clear();

    // Sprites are drawn in this order, so the furthest come first.
    this.late?.life.add(batch, city, view, coverage, picture.isStill ? 0 : elapsed);
    this.late?.addWeather(batch, picture, coverage, atmosphere, tiles);
    addSection(batch, view, city.geography);
    if (markers) addMarkers(batch, markers);
    for (const { label, actor } of ghosts) {
      addModel(this.ghosts, actor, 'outside', GHOST_COLOURS[label]);
      addGhostTrail(batch, actor, GHOST_COLOURS[label]);
    }
    addDisplaySmoke(batch, subject);
    if (wreck) addCrash(batch, wreck, subject);
    if (!side) return;
    if (this.shownCabin) this.shownCabin.update(picture, this.origin);
    else addModel(this.model, subject, side);
    if (this.placeShadow(subject.figure.pose.position, city)) addModel(this.caster, subject, 'outside');
    addWash(batch, subject, city);
    addTrails(batch, subject, side);
    addLamps(batch, subject, side);
    if (!rush) return;
    addMotes(batch, rush, subject.figure.boost);
    addNearPass(batch, subject);
  }

  solid(materials: Materials): (Object3D | undefined)[] {
    const craft = this.shownCabin?.solid() ?? this.model.drawn(this.isInside ? materials.cockpit : materials.craft);
    return [craft, this.scraps.drawn(materials.loose)];
  }

  shadow(materials: Materials): Object3D | undefined {
    return this.caster.drawn(materials.looseShadow);
  }

  seeThrough(materials: Materials): (Object3D | undefined)[] {
    return [this.ghosts.drawn(materials.ghost), this.sprites.drawn(materials.sprites), this.shownCabin?.seeThrough()];
  }

  /** The shadow is the model, flattened onto the one face that the light meets beyond the craft. */
  private placeShadow(position: Vector3, solids: Solids): boolean {
    const { origin } = this;
    const ray = this.uniforms.uToLight.value.clone().multiplyScalar(-SHADOW_REACH);
    const hit = sweep(solids, position, ray, 0.01);
    if (!hit) return false;
    const { normal, share } = hit;
    // Level ground is many boxes, and the shadow must not end at a seam.
    const box = hit.box.isGround && normal.y === 1 ? { ...hit.box, ...grown(hit.box, CELL / 2) } : hit.box;
    this.uniforms.uCatcherMin.value.set(box.minX, box.minY, box.minZ).sub(origin);
    this.uniforms.uCatcherMax.value.set(box.maxX, box.maxY, box.maxZ).sub(origin);
    const point = ray.multiplyScalar(share).add(position).sub(origin);
    this.uniforms.uCatcherPlane.value.set(normal.x, normal.y, normal.z, normal.dot(point));
    this.uniforms.uCatcherShade.value = 1 - share * share;
    return true;
  }
}

// A craft's shadow is its model, flattened along the light onto the one plane that the light meets beyond it.
import {
  Box3,
  type Camera,
  type Frustum,
  type Material,
  Matrix4,
  type Object3D,
  Sphere,
  type Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { scaleFor } from '../core/scale';
import type { Solids } from '../world/city';
import { solidsAlong, sweep } from '../world/sweep';
import { addModel } from './craft-model';
import { LooseBoxes } from './loose-boxes';
import type { DrawnActor } from './picture';
import type { Uniforms } from './uniforms';

/** The shadow has faded out this many metres from the craft, along the light. */
const REACH = 220;
/** In metres from its middle: as far as a low sun draws it out. */
const SPREAD = 32;
/** In metres: faces this close to one plane count as one. */
const FLUSH = 0.05;
/** In metres, for a craft of full size. */
const SWELLING = 0.07;
/** It lies this far off its face, in metres, and further for each metre from the eye, so that depth can tell them apart. */
const LIFT = { least: 0.02, byDistance: 0.0005 } as const;

/** In the craft's radii: all of its model lies within this of its middle. */
const MODEL_REACH = 2;

const extent = new Sphere();
const [face, whole] = [new Box3(), new Box3()];
const [plane, area] = [new Vector4(), new Vector4()];
const [toWindow, across] = [new Matrix4(), new Matrix4()];

/** Around all the faces near `point` that lie in its plane. Ground and decks are many boxes, and a seam must not cut it. */
export function catcherAt(solids: Solids, point: Vector3, normal: Vector3): Box3 {
  whole.makeEmpty();
  for (const { minX, minY, minZ, maxX, maxY, maxZ } of solidsAlong(solids, point, point, SPREAD)) {
    face.min.set(minX, minY, minZ);
    face.max.set(maxX, maxY, maxZ);
    const outermost = Math.max(normal.dot(face.min), normal.dot(face.max));
    if (Math.abs(outermost - normal.dot(point)) < FLUSH) whole.union(face);
  }
  return whole;
}

export class CraftShadow {
  /** The whole craft, whichever side the eye is on. */
  private readonly caster: LooseBoxes;
  private lift = 0;

  constructor(
    private readonly uniforms: Uniforms,
    private readonly origin: Vector3,
    mostBoxes: number,
  ) {
    this.caster = new LooseBoxes(origin, mostBoxes);
  }

  clear(): void {
    this.caster.clear();
  }

  cast(actor: DrawnActor, solids: Solids, eye: Vector3, inView: Frustum): void {
    const { uniforms, origin } = this;
    const { position } = actor.figure.pose;
    const ray = uniforms.uToLight.value.clone().multiplyScalar(-REACH);
    const hit = sweep(solids, position, ray, 0.01);
    if (!hit) return;
    const { normal, share } = hit;
    const point = ray.multiplyScalar(share).add(position);
    // A slanting light draws it out.
    extent.set(point, (MODEL_REACH * actor.physics.radius) / Math.abs(normal.dot(uniforms.uToLight.value)));
    if (!inView.intersectsSphere(extent)) return;
    const { min, max } = catcherAt(solids, point, normal);
    const scale = scaleFor(actor.physics.radius);
    uniforms.uCasterSwelling.value = SWELLING * scale * scale;
    this.lift = LIFT.least * scale + LIFT.byDistance * point.distanceTo(eye);
    uniforms.uCatcherMin.value.subVectors(min, origin).addScalar(-2 * this.lift);
    uniforms.uCatcherMax.value.subVectors(max, origin).addScalar(2 * this.lift);
    uniforms.uCatcherPlane.value.set(normal.x, normal.y, normal.z, normal.dot(point.sub(origin)));
    uniforms.uCatcherShade.value = 1 - share * share;
    addModel(this.caster, actor, 'outside');
  }

  drawn(material: Material): Object3D | undefined {
    const mesh = this.caster.drawn(material);
    if (mesh) mesh.onBeforeRender = (gl, _, camera): void => this.mapPixels(gl, camera);
    return mesh;
  }

  /** Tells the shader where each pixel's ray meets the plane. It depends on the pass's own viewport and camera. */
  private mapPixels(gl: WebGLRenderer, { projectionMatrix, matrixWorldInverse }: Camera): void {
    const { uCatcherPlane, uCatcherDepth, uCatcherPixels } = this.uniforms;
    const { x, y, z: width, w: height } = gl.getCurrentViewport(area);
    toWindow.makeScale(width / 2, height / 2, 0.5).setPosition(x + width / 2, y + height / 2, 0.5);
    const toWorld = toWindow.multiply(projectionMatrix).multiply(matrixWorldInverse).invert();
    plane.copy(uCatcherPlane.value).w = -uCatcherPlane.value.w - this.lift;
    plane.applyMatrix4(across.copy(toWorld).transpose());
    const depth = uCatcherDepth.value.set(plane.x, plane.y, plane.w).divideScalar(-plane.z);
    across.set(1, 0, 0, 0, 0, 1, 0, 0, depth.x, depth.y, 0, depth.z, 0, 0, 0, 1);
    uCatcherPixels.value.multiplyMatrices(toWorld, across);
  }
}

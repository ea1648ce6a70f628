import {
  Camera,
  type InstancedBufferGeometry,
  Material,
  type Matrix4,
  type Mesh,
  type Object3D,
  Scene,
  type Vector3,
  type WebGLRenderer,
} from 'three';
import { nextTask } from '../app/next-task';
import { type AxisCamera, invertRigid } from '../camera/axis-camera';
import type { Point } from '../world/bounds';
import { screenTriangle } from './screen-triangle';

/**
 * A software renderer sets up triangles on one core, and fills their pixels on the rest only once it is flushed. So it is
 * flushed after each batch, and does both at once. A graphics card is not, since a phone's would store the whole picture each time.
 * The batches grow, to keep them few: once llvmpipe has had 64 in its queue, it never again works on two at a time.
 */
const SOFTWARE_BATCH = { triangles: 3000, growth: 2 } as const;

function trianglesOf(object: Object3D): number {
  const { index, drawRange, instanceCount = 1 } = (object as Mesh<InstancedBufferGeometry>).geometry;
  return (instanceCount * Math.min(drawRange.count, index?.count ?? 0)) / 3;
}

/** In milliseconds, on the graphics card, before a frame is let in. */
const LONGEST_WAIT = 12;

const BLACK = { x: 0, y: 0, z: 0 };
const UNSEEN = Object.assign(new Material(), { visible: false });

/** Draws plain lists of objects, in the order given, with a view matrix that we computed. */
export class Stage {
  private readonly scene = new Scene();
  private readonly camera = new Camera();

  constructor(
    readonly gl: WebGLRenderer,
    readonly isSoftware: boolean,
  ) {
    this.scene.matrixWorldAutoUpdate = false;
    this.camera.matrixAutoUpdate = false;
    this.camera.matrixWorldAutoUpdate = false;
    gl.autoClear = false;
    gl.sortObjects = false;
    gl.info.autoReset = false;
  }

  /** The world is drawn relative to `origin`, which keeps it within the reach of 32-bit floats. */
  aim(camera: AxisCamera, projection: Matrix4, origin: Vector3): void {
    invertRigid(camera.viewMatrix(this.camera.matrixWorldInverse, origin), this.camera.matrixWorld);
    this.camera.projectionMatrix.copy(projection);
  }

  /** A raw shader's program does not depend on what it draws, so any mesh will do to carry each. */
  async compile(materials: readonly Material[]): Promise<void> {
    const known = new Set(this.gl.info.programs);
    await this.gl.compileAsync(new Scene().add(...materials.map(screenTriangle)), this.camera);
    // To list a program's uniforms waits on the graphics card, which would hold up the frame that first draws with it.
    let rested = performance.now();
    for (const program of this.gl.info.programs?.filter((each) => !known.has(each)) ?? []) {
      if (program.program) program.getUniforms();
      if (performance.now() - rested < LONGEST_WAIT) continue;
      await nextTask();
      rested = performance.now();
    }
  }

  /** Sends their vertices to the graphics card, and draws nothing. */
  upload(meshes: readonly Mesh[]): void {
    if (meshes.length === 0) return;
    for (const mesh of meshes) mesh.material = UNSEEN;
    this.scene.children.push(...meshes);
    this.render();
  }

  /** To a colour as it is shown, with nothing in alpha. three's own setting would multiply it by that. */
  clear({ x, y, z }: Point = BLACK): void {
    this.gl.state.buffers.color.setClear(x, y, z, 0, false);
    this.gl.clear();
  }

  draw(objects: readonly (Object3D | undefined)[]): void {
    for (const object of objects) if (object) this.scene.children.push(object);
    if (this.scene.children.length > 0) this.render();
  }

  /** For the one long list of a frame. */
  drawInBatches(objects: readonly (Object3D | undefined)[]): void {
    let triangles = 0;
    let batch = this.isSoftware ? SOFTWARE_BATCH.triangles : Infinity;
    for (const object of objects) {
      if (!object) continue;
      this.scene.children.push(object);
      triangles += trianglesOf(object);
      if (triangles < batch) continue;
      this.render();
      this.gl.getContext().flush();
      triangles = 0;
      batch *= SOFTWARE_BATCH.growth;
    }
    if (this.scene.children.length > 0) this.render();
  }

  private render(): void {
    this.gl.render(this.scene, this.camera);
    this.scene.children.length = 0;
  }
}

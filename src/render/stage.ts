import {
  Camera,
  Material,
  type Matrix4,
  type Mesh,
  type Object3D,
  Scene,
  type Vector3,
  type WebGLRenderer,
} from 'three';
import { type AxisCamera, invertRigid } from '../camera/axis-camera';
import { screenTriangle } from './screen-triangle';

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
    await this.gl.compileAsync(new Scene().add(...materials.map(screenTriangle)), this.camera);
    // This asks the graphics card and waits for its answer, which would otherwise hold up the frame that first draws with each.
    for (const program of this.gl.info.programs ?? []) program.getUniforms();
  }

  /** Sends their vertices to the graphics card, and draws nothing. */
  upload(meshes: readonly Mesh[]): void {
    for (const mesh of meshes) mesh.material = UNSEEN;
    if (meshes.length > 0) this.draw(meshes);
  }

  draw(objects: readonly (Object3D | undefined)[]): void {
    this.scene.children = objects.filter((object) => object !== undefined);
    this.gl.render(this.scene, this.camera);
  }
}

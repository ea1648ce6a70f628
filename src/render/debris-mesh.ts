import { BoxGeometry, InstancedMesh, type Material, Matrix4, Quaternion, Vector3 } from 'three';
import type { Cube } from '../flight/debris';

const MOST_CUBES = 64;

const matrix = new Matrix4();
const position = new Vector3();
const orientation = new Quaternion();
const scale = new Vector3();

export class DebrisMesh {
  private readonly mesh = new InstancedMesh<BoxGeometry, Material>(new BoxGeometry(), undefined, MOST_CUBES);

  prepare(cubes: readonly Cube[], material: Material, origin: Vector3): InstancedMesh | undefined {
    if (cubes.length === 0) return undefined;
    const { mesh } = this;
    cubes.forEach((cube, i) => {
      position.copy(cube.position).sub(origin);
      mesh.setMatrixAt(i, matrix.compose(position, orientation.copy(cube.quaternion), scale.setScalar(cube.size)));
    });
    mesh.count = cubes.length;
    mesh.material = material;
    mesh.frustumCulled = false;
    mesh.instanceMatrix.needsUpdate = true;
    return mesh;
  }
}

import { BufferAttribute, BufferGeometry, type Material, Mesh } from 'three';

const geometry = new BufferGeometry().setAttribute(
  'position',
  new BufferAttribute(new Float32Array([-1, -1, 3, -1, -1, 3]), 2),
);

export type ScreenTriangle = Mesh<BufferGeometry, Material>;

/** One triangle that covers the whole picture. */
export function screenTriangle(material?: Material): ScreenTriangle {
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  return mesh;
}

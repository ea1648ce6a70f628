// Which of a tile's faces one pass draws. Choosing them in script, every so many metres, halves the triangles.
import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Mesh, type Vector3 } from 'three';
import { FACES } from './faces';
import { BOX_RECORD, LEAST_RANGE } from './tile-data';

const { minX, minY, minZ, maxX, maxY, maxZ, size, faces, firstQuad, length: STRIDE } = BOX_RECORD;
/** A choice holds while the eye stays within this of where it was made: a floor, plus a share of the tile's distance. */
const SLACK = { metres: 30, share: 0.08 } as const;
const ORDER_STEP = 16;
const ORDER_STEPS = 512;

/** The boxes at each distance, as linked lists: a sort with no comparisons. */
const firstAt = new Int32Array(ORDER_STEPS);
let next = new Int32Array(0);
let facing = new Uint8Array(0);

export class FaceList {
  readonly mesh: Mesh;
  private readonly index: BufferAttribute;
  private count = 0;
  private chosenFor?: { eye: Vector3; slack: number; boxRange: number };

  constructor(
    attributes: Record<string, BufferAttribute>,
    private readonly boxes: Float32Array,
  ) {
    const vertices = attributes.position.count;
    this.index = new BufferAttribute(new (vertices < 0xffff ? Uint16Array : Uint32Array)(1.5 * vertices), 1);
    const geometry = new BufferGeometry().setIndex(this.index.setUsage(DynamicDrawUsage));
    geometry.attributes = { ...attributes };
    this.mesh = new Mesh(geometry);
    this.mesh.frustumCulled = false;
  }

  get triangles(): number {
    return this.count / 3;
  }

  /** The faces turned to `eye`, of the boxes within their range, nearest first. `eye` is from the tile's middle. */
  chooseSeenFrom(eye: Vector3, distance: number, boxRange: number): void {
    const last = this.chosenFor;
    if (last?.boxRange === boxRange && last.eye.distanceTo(eye) < last.slack) return;
    const slack = SLACK.metres + SLACK.share * distance;
    this.chosenFor = { eye: eye.clone(), slack, boxRange };

    const { boxes } = this;
    const { x, y, z } = eye;
    if (next.length < boxes.length / STRIDE)
      [next, facing] = [new Int32Array(boxes.length), new Uint8Array(boxes.length)];
    firstAt.fill(-1);
    for (let box = 0, at = 0; at < boxes.length; box++, at += STRIDE) {
      const range = LEAST_RANGE + boxes[at + size] * boxRange + slack;
      // The boxes come largest first.
      if (range < distance) break;
      const dx = (boxes[at + minX] + boxes[at + maxX]) / 2 - x;
      const dy = boxes[at + minY] - y;
      const dz = (boxes[at + minZ] + boxes[at + maxZ]) / 2 - z;
      if (dx * dx + dy * dy + dz * dz > range * range) continue;
      facing[box] =
        (x + slack > boxes[at + maxX] ? 1 : 0) |
        (x - slack < boxes[at + minX] ? 2 : 0) |
        (z + slack > boxes[at + maxZ] ? 4 : 0) |
        (z - slack < boxes[at + minZ] ? 8 : 0) |
        (y + slack > boxes[at + maxY] ? 16 : 0) |
        (y - slack < boxes[at + minY] ? 32 : 0);
      const step = Math.min(ORDER_STEPS - 1, Math.floor(Math.sqrt(dx * dx + dz * dz) / ORDER_STEP));
      next[box] = firstAt[step];
      firstAt[step] = box;
    }
    this.count = 0;
    for (const first of firstAt) for (let box = first; box >= 0; box = next[box]) this.add(box * STRIDE, facing[box]);
    this.upload();
  }

  /** The faces that a light from above falls on, of the boxes that are at least `smallest` large. */
  chooseLitFrom(toLight: Vector3, smallest: number): void {
    const lit = (toLight.x > 0 ? 1 : 2) | (toLight.z > 0 ? 4 : 8) | 16;
    this.count = 0;
    for (let at = 0; at < this.boxes.length && this.boxes[at + size] >= smallest; at += STRIDE) this.add(at, lit);
    this.upload();
  }

  private add(at: number, wanted: number): void {
    const { array } = this.index;
    const present = this.boxes[at + faces];
    let vertex = 4 * this.boxes[at + firstQuad];
    for (let face = 0; face < FACES.length; face++) {
      if (!(present & (1 << face))) continue;
      if (wanted & (1 << face)) {
        const i = this.count;
        array[i] = array[i + 3] = vertex;
        array[i + 1] = vertex + 1;
        array[i + 2] = array[i + 4] = vertex + 2;
        array[i + 5] = vertex + 3;
        this.count += 6;
      }
      vertex += 4;
    }
  }

  private upload(): void {
    this.mesh.geometry.setDrawRange(0, this.count);
    if (this.count === 0) return;
    this.index.clearUpdateRanges();
    this.index.addUpdateRange(0, this.count);
    this.index.needsUpdate = true;
  }
}

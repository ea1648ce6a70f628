// Which of a tile's faces one pass draws, and with which shader. Choosing them in script, every so many metres, leaves
// a third of the triangles.
import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Mesh, type Vector3 } from 'three';
import { type Bounds, distanceToBounds, distanceToRect, middleX, middleZ, widthOf } from '../../world/bounds';
import { LEEWAY, type Sight } from '../sight';
import { BoxChoice, DETAILS, type Ranges } from './box-choice';
import { FACES } from './faces';
import { type Run, Runs } from './parts';
import { BOX_RECORD } from './tile-data';
import { WEDGES, Wedges } from './wedges';

const { minX, minZ, maxX, maxY, maxZ, size, faces, firstQuad, length: STRIDE } = BOX_RECORD;
/** Boxes are ordered by distance in so many steps, which together are a little longer than the tile's diagonal. */
const STEPS = 64;
const DIAGONAL = 1.5;
/** In metres. Nearer than this, to draw strictly from front to back saves more than to leave out wedges. */
const SORTED_FROM = 250;

/** The boxes of each detail, wedge and distance, as linked lists: a sort with no comparisons. */
const firstAt = new Int32Array(DETAILS.length * WEDGES * STEPS);
let next = new Int32Array(0);
let facing = new Uint8Array(0);

export class FaceList {
  private readonly meshes: Mesh[] = [];
  private readonly index: BufferAttribute;
  private count = 0;
  /** For each detail. */
  private runs: Run[][] = [];
  private choice?: BoxChoice;

  /** `boxes` are their records, which are measured from the middle of the tile's `bounds`. */
  constructor(
    private readonly attributes: BufferGeometry['attributes'],
    private readonly boxes: Float32Array,
    private readonly bounds: Bounds,
  ) {
    const vertices = attributes.position.count;
    this.index = new BufferAttribute(new (vertices < 0xffff ? Uint16Array : Uint32Array)(1.5 * vertices), 1);
    this.index.setUsage(DynamicDrawUsage);
  }

  /** For each detail, the faces that are turned to the eye, of the boxes within their range and its sight, nearest first. */
  seenBy(sight: Sight, reach: number, ranges: Ranges): (Runs | undefined)[] {
    const { eye } = sight;
    const local = eye.clone().sub({ x: middleX(this.bounds), y: 0, z: middleZ(this.bounds) });
    if (!this.choice?.holdsFor(local, LEEWAY.metres, reach, ranges)) this.choose(eye, local, reach, ranges);
    const near = distanceToRect(this.bounds, eye.x, eye.z);
    const isSeen = ({ prism }: Run): boolean => !prism || sight.seesPrism(prism, near);
    return this.runs.map((runs, detail) => {
      const first = runs.findIndex(isSeen);
      if (first < 0) return undefined;
      return new Runs(this.meshOf(detail), runs.slice(first, runs.findLastIndex(isSeen) + 1), near - LEEWAY.metres);
    });
  }

  /** The faces that a light from above falls on, of the boxes that are at least `smallest` large. */
  litFrom(toLight: Vector3, smallest: number): Mesh | undefined {
    const lit = (toLight.x > 0 ? 1 : 2) | (toLight.z > 0 ? 4 : 8) | 16;
    this.count = 0;
    for (let at = 0; at < this.boxes.length && this.boxes[at + size] >= smallest; at += STRIDE) this.add(at, lit);
    this.upload();
    if (this.count === 0) return undefined;
    const mesh = this.meshOf(0);
    mesh.geometry.setDrawRange(0, this.count);
    return mesh;
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh?.geometry.dispose();
  }

  /** `local` is the eye from the tile's middle. */
  private choose(eye: Vector3, local: Vector3, reach: number, ranges: Ranges): void {
    const { boxes, bounds } = this;
    const nearest = distanceToRect(bounds, eye.x, eye.z);
    const distance = distanceToBounds(bounds, eye);
    const choice = new BoxChoice(boxes, local, distance, reach, ranges);
    const wedges = DETAILS.map(() => new Wedges(local, widthOf(bounds) / 2));
    const isSorted = wedges[0].nearest > SORTED_FROM + choice.slack;
    const step = (DIAGONAL * widthOf(bounds)) / STEPS;
    if (next.length < boxes.length / STRIDE) {
      next = new Int32Array(boxes.length / STRIDE);
      facing = new Uint8Array(next.length);
    }
    firstAt.fill(-1);
    // The boxes come largest first.
    for (let box = 0, at = 0; at < boxes.length && choice.rangeOf(at) + choice.slack > distance; box++, at += STRIDE) {
      const halfX = (boxes[at + maxX] - boxes[at + minX]) / 2;
      const halfZ = (boxes[at + maxZ] - boxes[at + minZ]) / 2;
      const dx = boxes[at + minX] + halfX - local.x;
      const dz = boxes[at + minZ] + halfZ - local.z;
      facing[box] = choice.facesOf(at, dx, dz) & boxes[at + faces];
      if (facing[box] === 0) continue;
      const detail = choice.detailOf(at);
      const wedge = isSorted ? wedges[detail].add(dx, dz, halfX, halfZ, boxes[at + maxY]) : 0;
      const away = Math.sqrt(Math.max(0, Math.abs(dx) - halfX) ** 2 + Math.max(0, Math.abs(dz) - halfZ) ** 2);
      const place = (detail * WEDGES + wedge) * STEPS + Math.floor(Math.max(0, away - nearest) / step);
      next[box] = firstAt[place];
      firstAt[place] = box;
    }
    this.choice = choice;
    this.count = 0;
    this.runs = wedges.map((each, detail) => this.addRuns(detail, each, eye));
    this.upload();
  }

  private addRuns(detail: number, wedges: Wedges, eye: Vector3): Run[] {
    const runs: Run[] = [];
    for (let wedge = 0; wedge < WEDGES; wedge++) {
      const start = this.count;
      for (let step = 0, place = (detail * WEDGES + wedge) * STEPS; step < STEPS; step++, place++) {
        for (let box = firstAt[place]; box >= 0; box = next[box]) this.add(box * STRIDE, facing[box]);
      }
      if (this.count > start) runs.push({ start, end: this.count, prism: wedges.prismOf(wedge, eye) });
    }
    return runs;
  }

  private meshOf(detail: number): Mesh {
    if (!this.meshes[detail]) {
      const geometry = Object.assign(new BufferGeometry().setIndex(this.index), { attributes: this.attributes });
      this.meshes[detail] = Object.assign(new Mesh(geometry), { frustumCulled: false });
    }
    return this.meshes[detail];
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
    if (this.count === 0) return;
    this.index.clearUpdateRanges();
    this.index.addUpdateRange(0, this.count);
    this.index.needsUpdate = true;
  }
}

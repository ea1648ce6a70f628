import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Part } from '../../crafts/model';
import type { Figure } from '../../sim/figure';
import type { Solids } from '../../world/city';
import { sweep } from '../../world/sweep';
import type { Materials } from '../materials';
import type { DrawnActor, Picture } from '../picture';
import type { Uniforms } from '../uniforms';
import { LooseBoxes } from './loose-boxes';
import { addMarkers } from './markers';
import { addTrails } from './trails';

/** The shadow has faded out this many metres from the craft, along the light. */
const SHADOW_REACH = 220;
/** Enough for eight aeroplanes. */
const MOST_GHOST_BOXES = 512;
const DEBRIS_COLOURS = [0xff7a1a, 0xf08a28, 0xf4f2ec, 0xf4f2ec];
const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) };

const [matrix, body] = [new Matrix4(), new Matrix4()];
const [place, pivot, size] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Quaternion();

/** Everything in the picture that is not the city. */
export class Movers {
  private readonly model = new LooseBoxes();
  private readonly scraps = new LooseBoxes();
  private readonly ghosts = new LooseBoxes(MOST_GHOST_BOXES);
  private isInside = false;
  private hasShadow = false;

  constructor(private readonly uniforms: Uniforms) {}

  update({ subject, side, cubes, city, ghosts, markers, time }: Picture, origin: Vector3): void {
    const { position } = subject.figure.pose;
    this.isInside = side === 'inside';
    for (const boxes of [this.model, this.scraps, this.ghosts]) boxes.clear();
    if (side) this.addCraft(this.model, subject, side, origin);
    for (const ghost of ghosts) this.addCraft(this.ghosts, ghost, 'outside', origin);
    if (markers) addMarkers(this.scraps, markers, time, position, origin);
    this.hasShadow = side !== undefined && this.placeShadow(position, city, origin);

    if (side === 'outside') addTrails(this.scraps, subject.figure, subject.craft.model.wingTip, origin);
    cubes.forEach((cube, i) => {
      matrix.compose(place.copy(cube.position).sub(origin), turn.copy(cube.quaternion), size.setScalar(cube.size));
      this.scraps.add(matrix, DEBRIS_COLOURS[i % DEBRIS_COLOURS.length], i % DEBRIS_COLOURS.length === 0);
    });
  }

  solid(materials: Materials): (Object3D | undefined)[] {
    return [this.model.drawn(this.isInside ? materials.cockpit : materials.loose), this.scraps.drawn(materials.loose)];
  }

  shadow(materials: Materials): Object3D | undefined {
    return this.hasShadow ? this.model.drawn(materials.looseShadow, true) : undefined;
  }

  seeThrough(materials: Materials): Object3D | undefined {
    return this.ghosts.drawn(materials.ghost);
  }

  private addCraft(boxes: LooseBoxes, { craft, figure }: DrawnActor, side: Part['only'], origin: Vector3): void {
    body.compose(place.subVectors(figure.pose.position, origin), figure.pose.orientation, size.setScalar(1));
    for (const part of craft.model.parts.filter(({ only = side }) => only === side)) {
      boxes.add(this.matrixOf(part, figure).premultiply(body), part.colour, part.glows);
    }
  }

  private matrixOf({ size: lengths, at, hinge }: Part, { surfaces, propeller }: Figure): Matrix4 {
    place.fromArray(at);
    turn.identity();
    if (hinge) {
      const { axis, from = [0, 0, 0], angle, by } = hinge;
      turn.setFromAxisAngle(AXES[axis], by === 'propeller' ? angle + propeller : by ? angle * surfaces[by] : angle);
      place.add(pivot.fromArray(from)).sub(pivot.applyQuaternion(turn));
    }
    return matrix.compose(place, turn, size.fromArray(lengths));
  }

  /** The shadow is the model, flattened onto the one face that the light meets beyond the craft. */
  private placeShadow(position: Vector3, solids: Solids, origin: Vector3): boolean {
    const ray = this.uniforms.uToLight.value.clone().multiplyScalar(-SHADOW_REACH);
    const hit = sweep(solids, position, ray, 0.01);
    if (!hit) return false;
    const { box, normal, share } = hit;
    this.uniforms.uCatcherMin.value.set(box.minX, box.minY, box.minZ).sub(origin);
    this.uniforms.uCatcherMax.value.set(box.maxX, box.maxY, box.maxZ).sub(origin);
    const point = ray.multiplyScalar(share).add(position).sub(origin);
    this.uniforms.uCatcherPlane.value.set(normal.x, normal.y, normal.z, normal.dot(point));
    this.uniforms.uCatcherShade.value = 1 - share * share;
    return true;
  }
}

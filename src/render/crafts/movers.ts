import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import type { City, Solids } from '../../city/city';
import { sweep } from '../../city/sweep';
import type { CraftName } from '../../flight/craft';
import type { Cube } from '../../flight/debris';
import type { Appearance } from '../../game/appearance';
import type { Markers } from '../../game/modes/mode';
import type { Materials } from '../materials';
import type { Uniforms } from '../uniforms';
import { LooseBoxes } from './loose-boxes';
import { addMarkers } from './markers';
import { MODELS } from './models';
import type { Part } from './part';
import { addTrails } from './trails';

/** The craft, or what is left of it. */
export interface CraftPicture {
  readonly craft: CraftName;
  readonly appearance: Appearance;
  readonly pose: AxisCamera;
  readonly side?: 'inside' | 'outside';
  readonly cubes: readonly Cube[];
  readonly city: City;
  readonly ghost?: AxisCamera;
  readonly markers?: Markers;
}

/** The shadow has faded out this many metres from the craft, along the light. */
const SHADOW_REACH = 220;
const DEBRIS_COLOURS = [0xff7a1a, 0xf08a28, 0xf4f2ec, 0xf4f2ec];
const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) };

const [matrix, body] = [new Matrix4(), new Matrix4()];
const [place, pivot, size] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Quaternion();

/** Everything in the picture that is not the city. */
export class Movers {
  private readonly model = new LooseBoxes();
  private readonly scraps = new LooseBoxes();
  private readonly ghost = new LooseBoxes();
  private isInside = false;
  private hasShadow = false;

  constructor(private readonly uniforms: Uniforms) {}

  update(
    { craft, appearance, pose, side, cubes, city, ghost, markers }: CraftPicture,
    time: number,
    origin: Vector3,
  ): void {
    const { parts, wingTip } = MODELS[craft];
    this.isInside = side === 'inside';
    for (const boxes of [this.model, this.scraps, this.ghost]) boxes.clear();

    const build = (boxes: LooseBoxes, { position, orientation }: AxisCamera, from: CraftPicture['side']): void => {
      body.compose(place.subVectors(position, origin), orientation, size.setScalar(1));
      for (const part of parts.filter(({ only = from }) => only === from)) {
        boxes.add(this.matrixOf(part, appearance).premultiply(body), part.colour, part.glows);
      }
    };
    if (side) build(this.model, pose, side);
    if (ghost) build(this.ghost, ghost, 'outside');
    if (markers) addMarkers(this.scraps, markers, time, pose.position, origin);
    this.hasShadow = side !== undefined && this.placeShadow(pose.position, city, origin);

    if (side === 'outside') addTrails(this.scraps, appearance, wingTip, origin);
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
    return this.ghost.drawn(materials.ghost);
  }

  private matrixOf({ size: lengths, at, hinge }: Part, { surfaces, propeller }: Appearance): Matrix4 {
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

// The city's surfaces are made to be seen from metres away. A small craft's eye comes within centimetres, so a grain is laid over them.
import { DstColorFactor, type Material, type Object3D, Quaternion, SrcColorFactor, Vector3 } from 'three';
import { scaleFor } from '../../core/scale';
import { isOnWater } from '../../flight/water';
import { solidsAlong } from '../../world/sweep';
import { LooseBoxes } from '../loose-boxes';
import { blend } from '../materials';
import type { Picture } from '../picture';
import { addSources, shader } from '../shader';
import type { Stage } from '../stage';
import type { Uniforms } from '../uniforms';
import grain from './grain.glsl?raw';

addSources({ grain });

/** In metres: how far from the eye it shows, and how far it stands off a solid, to be in front of it. */
const REACH = 6;
const LIFT = 0.003;
const MOST_BOXES = 48;

const placing = { position: new Vector3(), orientation: new Quaternion() };
const [least, most, corner] = [new Vector3(), new Vector3(), new Vector3()];

export class Grain {
  private readonly boxes: LooseBoxes;
  private readonly material: Material;

  constructor(stage: Stage, uniforms: Uniforms, origin: Vector3) {
    this.boxes = new LooseBoxes(origin, MOST_BOXES);
    this.material = shader('grain', uniforms, {
      defines: { REACH: REACH.toFixed(1) },
      depthWrite: false,
      ...blend(DstColorFactor, SrcColorFactor),
    });
    void stage.compile([this.material]);
  }

  /** Only the part of each solid that is within reach is drawn, which keeps down the pixels to fill. */
  update({ subject, view, city }: Picture): void {
    const eye = view.camera.position;
    this.boxes.clear();
    if (scaleFor(subject.physics.radius) === 1 || view.isParallel) return;
    for (const box of solidsAlong(city, eye, eye, REACH)) {
      least.set(box.minX, box.minY, box.minZ).max(corner.copy(eye).subScalar(REACH));
      most.set(box.maxX, box.maxY, box.maxZ).min(corner.copy(eye).addScalar(REACH));
      placing.position.lerpVectors(least, most, 0.5);
      if (isOnWater(city, corner.copy(placing.position).setY(box.maxY))) continue;
      this.boxes.add(placing, most.sub(least).addScalar(2 * LIFT), 0);
    }
  }

  drawn(): Object3D | undefined {
    return this.boxes.drawn(this.material);
  }
}

// The light that a craft gives off: its lamps, and the plume of its jets.
import { MathUtils, Vector3 } from 'three';
import { scaleFor } from '../../core/scale';
import type { Part } from '../../crafts/model';
import type { Batch } from '../batch';
import type { DrawnActor } from '../picture';
import type { Brush } from '../sprites';
import { scatter } from './scatter';

const { lerp } = MathUtils;

/** A halo's radius is in metres, and at least `leastAngle` radians, so that it shows from far off. */
const HALO = { day: 0.3, night: 0.65, leastAngle: 0.008, opacity: 0.9 } as const;
/** In seconds. */
const BEACON = { period: 1.3, lit: 0.18 } as const;
/** In nozzle widths. Its radius runs from core to tip, and its opacity from no boost to full. */
const PLUME = {
  idle: 0.8,
  power: 3,
  boost: 9,
  swelling: 0.4,
  radii: [0.8, 0.55],
  opacities: [0.3, 0.55],
  flicker: 0.18,
  perSecond: 30,
} as const;
/** From its tip to its core. */
const FLAME = [0x5a8cff, 0x40c8ff, 0x40c8ff, 0xffffff].map((colour): Brush => ({ kind: 'light', colour }));

const [from, to] = [new Vector3(), new Vector3()];

function addPlume(
  { sprites, time, speedEffects }: Batch,
  { figure }: DrawnActor,
  nozzle: Vector3,
  width: number,
): void {
  const { pose, surfaces, boost } = figure;
  const flicker = 1 + PLUME.flicker * speedEffects * scatter(Math.floor(time * PLUME.perSecond)).x;
  const length = width * flicker * (PLUME.idle + PLUME.power * surfaces.power + PLUME.boost * boost);
  for (const [i, brush] of FLAME.entries()) {
    const share = 1 - i / FLAME.length;
    to.copy(nozzle).addScaledVector(pose.n, length * share);
    sprites.line(
      nozzle,
      to,
      width * (1 + PLUME.swelling * boost) * lerp(...PLUME.radii, share),
      brush,
      lerp(...PLUME.opacities, boost),
    );
  }
}

export function addLamps(batch: Batch, actor: DrawnActor, side: Part['only']): void {
  const { sprites, eye, time, night } = batch;
  const { pose } = actor.figure;
  for (const { at, size, colour, glows, only = side } of actor.craft.model.parts) {
    if (only !== side || !glows || glows === 'panel') continue;
    pose.toWorld(from.fromArray(at)).add(pose.position);
    if (glows === 'jet') {
      addPlume(batch, actor, from, size[1]);
    } else if (glows === 'lamp' || time % BEACON.period < BEACON.lit) {
      const radius = Math.max(
        lerp(HALO.day, HALO.night, night) * scaleFor(actor.physics.radius),
        HALO.leastAngle * from.distanceTo(eye),
      );
      sprites.spot(from, radius, { kind: 'light', colour }, HALO.opacity);
    }
  }
}

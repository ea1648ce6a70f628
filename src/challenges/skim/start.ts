import { Vector3 } from 'three';
import type { Place } from '../../sim/start';
import type { City } from '../../world/city';
import { sweep } from '../../world/sweep';

/** In metres from the river city's own start, which brings the first walls near. */
const START_AHEAD = 330;
/** In metres: from the city's heart, the clear run ahead and the room about it, and the least height over the ground. */
const RUN = { from: 800, length: 420, room: 16, height: 45, step: 15 } as const;
const BEARINGS = 16;

/** Outside downtown and facing it, on the side where the way in is lowest. */
export function skimStart(city: City): Place {
  const { start, isFlat, downtownNear } = city.geography;
  if (isFlat) return { at: { ...start.position, z: start.position.z - START_AHEAD } };
  const { x, z } = downtownNear(0, 0);
  const lowest = city.groundAt(x, z) + RUN.height;
  const [best] = Array.from({ length: BEARINGS }, (_, i) => {
    const heading = (2 * Math.PI * i) / BEARINGS;
    const way = new Vector3(Math.sin(heading), 0, -Math.cos(heading));
    const at = new Vector3(x, lowest, z).addScaledVector(way, -RUN.from).round();
    way.multiplyScalar(RUN.length);
    while (sweep(city, at, way, RUN.room)) at.y += RUN.step;
    return { at, heading };
  }).sort((a, b) => a.at.y - b.at.y);
  return best;
}

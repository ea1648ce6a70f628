import { MathUtils, Vector3 } from 'three';
import { City } from '../../src/world/city';
import { DEFAULT_CITY } from '../../src/world/name';
import { sweep } from '../../src/world/sweep';

/** Seconds and left stick: over the river, up the avenue through downtown, out above it, and round, looking down. */
const RIVER = [
  [16, [0, 0]],
  [1, [0, 0.4]],
  [8, [0, 0]],
  [1, [0, -0.5]],
  [8, [0.6, 0]],
];
/** In metres. It is long enough for 40 s at boost. */
const LINE = { before: 2200, length: 4600, aside: [-250, 0, 250], room: 12 };

/** With relief it is 34 s on the lowest level line that passes within 250 m of the city's heart, and meets nothing. */
export function routeIn(land) {
  const city = new City(DEFAULT_CITY, land);
  const { isFlat, highest } = city.geography;
  const aloft = `land=${land}&at=0,${highest + 20},0`;
  if (isFlat) return { query: `land=${land}`, aloft, legs: RIVER };
  const { x, z } = city.geography.downtownNear(0, 0);
  for (let y = city.groundAt(x, z) + 60; ; y += 30) {
    for (let heading = 0; heading < 360; heading += 15) {
      const way = new Vector3().setFromCylindricalCoords(1, MathUtils.degToRad(180 - heading), 0);
      for (const aside of LINE.aside) {
        const from = new Vector3(x - way.z * aside, y, z + way.x * aside).addScaledVector(way, -LINE.before).round();
        const stretches = Array.from({ length: LINE.length / 100 }, (_, i) =>
          from.clone().addScaledVector(way, 100 * i),
        );
        const isOpen = stretches.every((at) => city.groundAt(at.x, at.z) < y - LINE.room);
        if (isOpen && stretches.every((at) => !sweep(city, at, way.clone().multiplyScalar(100), LINE.room))) {
          return { query: `land=${land}&at=${from.toArray()}&heading=${heading}`, aloft, legs: [[34, [0, 0]]] };
        }
      }
    }
  }
}

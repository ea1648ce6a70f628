// The six kinds of course in the flat river city.
import { Vector3 } from 'three';
import { CHUNK_SIZE } from '../world/chunk';
import type { Core } from '../world/geography';
import { turned, type Waypoint } from './legs';
import type { Brief } from './search';
import type { Style } from './style';
import { onRiver } from './targets';

/** So many of the downtown's radii around it. */
const within =
  (radii: number): Style['areaOf'] =>
  (_, downtown) => ({ ...downtown, radius: downtown.radius * radii });

/** Outside downtown, heading in along an avenue. */
function onAvenue({ random }: Brief, { x, z, radius }: Core): Waypoint {
  const direction = random.pick([
    new Vector3(0, 0, -1),
    new Vector3(0, 0, 1),
    new Vector3(1, 0, 0),
    new Vector3(-1, 0, 0),
  ]);
  const line = (coordinate: number): number =>
    CHUNK_SIZE * Math.round(coordinate / CHUNK_SIZE + random.between(-0.7, 0.7));
  const position = new Vector3(line(x), random.whole(36, 52), line(z));
  return { position: position.addScaledVector(direction, -radius * random.between(0.6, 1)), direction };
}

function upRiver({ city, random }: Brief, { x, z }: Core): Waypoint {
  const sign = random.sign();
  const start = onRiver(city, x - sign * random.between(1700, 2300), z, 0.5, sign);
  start.position.y = random.whole(24, 50);
  return start;
}

function overRoofs({ random }: Brief, { x, z, radius }: Core): Waypoint {
  const inward = turned(new Vector3(random.sign(), 0, 0), random.between(-1, 1));
  const position = new Vector3(x, random.whole(150, 260), z).addScaledVector(inward, -1.1 * radius);
  return { position, direction: turned(inward, random.between(-0.4, 0.4)) };
}

export const RIVER_STYLES: readonly Style[] = [
  {
    name: 'Avenues',
    grade: 'easy',
    seconds: 52,
    ease: 1.3,
    likes: { opening: 4.4, avenue: 4, river: 2, roof: 0.5, air: 0 },
    narrowest: 36,
    ceiling: 130,
    areaOf: within(1.5),
    start: onAvenue,
  },
  {
    name: 'River run',
    grade: 'easy',
    seconds: 56,
    ease: 1.3,
    likes: { river: 5, opening: 4, roof: 3, air: 2 },
    keepsToRiver: true,
    narrowest: 36,
    ceiling: 80,
    areaOf: within(8),
    start: upRiver,
  },
  {
    name: 'Skyline',
    grade: 'medium',
    seconds: 66,
    ease: 1.15,
    likes: { opening: 4, roof: 2.6, air: 1.6, avenue: 1, street: 1, river: 1 },
    narrowest: 24,
    ceiling: 380,
    areaOf: within(1.3),
    start: overRoofs,
  },
  {
    name: 'Bridges',
    grade: 'medium',
    seconds: 62,
    ease: 1.05,
    likes: { opening: 7, river: 3, roof: 2, air: 0 },
    keepsToRiver: true,
    narrowest: 16,
    ceiling: 70,
    areaOf: within(8),
    start: upRiver,
  },
  {
    name: 'Canyons',
    grade: 'hard',
    seconds: 78,
    ease: 1,
    likes: { opening: 4.6, street: 3.4, avenue: 2.4, river: 1, roof: 1, air: 0 },
    narrowest: 16,
    ceiling: 140,
    areaOf: within(1.1),
    start: onAvenue,
  },
  {
    name: 'Needle’s eye',
    grade: 'hard',
    seconds: 90,
    ease: 1,
    likes: { opening: 8, roof: 1.6, street: 1.6, avenue: 1.6, air: 1.2, river: 1.2 },
    narrowest: 9,
    ceiling: 300,
    areaOf: within(1.1),
    start: overRoofs,
  },
];

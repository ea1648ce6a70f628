// Rain and snow. They fall through cubes that repeat through all the air, and each is drawn out along its way past the eye.
import { MathUtils, Vector3 } from 'three';
import type { View } from '../../camera/view';
import { unitHash } from '../../world/random';
import type { Sky } from '../../world/weather/sky';
import { DOWNWIND } from '../../world/weather/weathers';
import type { Batch } from '../batch';
import type { Brush } from '../sprites';

const { smoothstep, euclideanModulo } = MathUtils;

/** In metres and seconds. */
interface Fall {
  readonly speed: number;
  /** The side of each cube, which holds `PER_CUBE` of them, and their radius there. */
  readonly cubes: readonly (readonly [side: number, radius: number])[];
  readonly exposure: number;
  readonly longest: number;
  /** How far it wanders from side to side. */
  readonly flutter: number;
  readonly opacity: number;
  readonly brush: Brush;
}

const PER_CUBE = 340;
/** Of its side: how far ahead of the eye a cube's middle lies, so that little of it is out of sight. */
const AHEAD = 0.4;
const PLACES = Array.from({ length: PER_CUBE }, (_, i) => new Vector3(unitHash(0, i), unitHash(1, i), unitHash(2, i)));
// biome-ignore format: a table
const RAIN: Fall = { speed: 9, cubes: [[16, 0.006], [34, 0.012], [70, 0.026]], exposure: 0.085, longest: 4.5, flutter: 0, opacity: 0.5, brush: { kind: 'pale', colour: 0xe4efff } };
// biome-ignore format: a table
const SNOW: Fall = { speed: 1.3, cubes: [[13, 0.028], [24, 0.04], [42, 0.06], [74, 0.1]], exposure: 0.014, longest: 1.4, flutter: 0.35, opacity: 1, brush: { kind: 'pale', colour: 0xffffff } };
/** In metres from the eye. Nothing falls in the cabin. */
const SHELTER = { from: 1.2, to: 2.6 } as const;

/** They lie this many metres ahead. In m/s, the air begins to move them, and sweeps them off. */
const DROPS = { count: 64, ahead: 0.9, seconds: 2.6, radius: [0.004, 0.011], moved: 4, swept: 60 } as const;
const DROP: Brush = { kind: 'drop', colour: 0xf0f6ff };

const [head, tail, velocity, streak, middle] = Array.from({ length: 5 }, () => new Vector3());
const AT_REST = new Vector3();

function addFall(batch: Batch, { camera }: View, fall: Fall, amount: number, sky: Sky, own: Vector3): void {
  const { sprites, eye, time, density } = batch;
  const falling = (wind: number): Vector3 => velocity.set(DOWNWIND.x * wind, -fall.speed, DOWNWIND.z * wind);
  streak.subVectors(own, falling(sky.climate.wind)).multiplyScalar(fall.exposure).clampLength(0, fall.longest);
  // Placed by a wind that was still changing, they would scramble.
  falling(sky.wind);
  const count = PER_CUBE * amount * density;
  for (const [side, radius] of fall.cubes) {
    middle.copy(eye).addScaledVector(camera.n, -AHEAD * side);
    const wrapped = (share: number, speed: number, from: number): number =>
      euclideanModulo(share * side + speed * time - from, side) - side / 2;
    for (let i = 0; i < count; i++) {
      const { x, y, z } = PLACES[i];
      head.set(wrapped(x, velocity.x, middle.x), wrapped(y, velocity.y, middle.y), wrapped(z, velocity.z, middle.z));
      const inside = 1 - smoothstep(head.length(), 0.44 * side, 0.5 * side);
      if (inside === 0) continue;
      head.add(middle).x += fall.flutter && fall.flutter * Math.sin((0.6 + 2 * x) * time + i);
      const presence = inside * smoothstep(head.distanceTo(eye), SHELTER.from, SHELTER.to) * Math.min(1, count - i);
      sprites.line(head, tail.addVectors(head, streak), radius, fall.brush, fall.opacity * presence);
    }
  }
}

/** `exposed` is 0..1, and `own` the eye's velocity. */
export function addPrecipitation(batch: Batch, view: View, sky: Sky, exposed: number, own = AT_REST): void {
  addFall(batch, view, RAIN, sky.climate.rain * exposed, sky, own);
  addFall(batch, view, SNOW, sky.climate.snow * exposed, sky, own);
}

/** At rest they trickle down the glass, and at speed they are swept outward from its foot. */
export function addCanopyDrops(
  { sprites, time }: Batch,
  { camera, projection }: View,
  rain: number,
  speed: number,
): void {
  const swept = smoothstep(speed, DROPS.moved, DROPS.swept);
  const [halfWidth, halfHeight] = [0, 5].map((i) => DROPS.ahead / projection.elements[i]);
  for (let i = 0; i < DROPS.count * rain; i++) {
    const lives = time / DROPS.seconds + i * 0.618;
    const [life, age] = [Math.floor(lives), lives % 1];
    const [across, up, size] = [0, 1, 2].map((part) => unitHash(i, life, part));
    const start = middle.set((2 * across - 1) * halfWidth, (2 * up - 1) * halfHeight, -DROPS.ahead);
    const way = velocity.set(start.x, start.y + 1.2 * halfHeight, 0).setLength(1.3 * swept);
    way.y -= 0.16 * size * (1 - swept);
    const placed = (out: Vector3, when: number): Vector3 =>
      camera.toWorld(out.copy(start).addScaledVector(way, when * when)).add(camera.position);
    const radius = MathUtils.lerp(...DROPS.radius, size * size) * (1 - 0.35 * swept);
    const opacity = smoothstep(age, 0, 0.02) * (1 - smoothstep(age, 0.6, 1)) * Math.min(1, DROPS.count * rain - i);
    sprites.line(placed(tail, 0.93 * age), placed(head, age), radius, DROP, opacity);
  }
}

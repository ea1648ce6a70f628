// Birds circle up each thermal on still wings, which shows a pilot where it is.
import { MathUtils, Vector3 } from 'three';
import type { City } from '../../world/city';
import { fieldOf } from '../../world/weather/clouds';
import type { Sky } from '../../world/weather/sky';
import { addBird, ROOK } from '../life/birds';
import type { Viewer } from '../life/viewer';

/** In metres and m/s. They climb in groups, between these shares of the way to the cloud. */
const SOARING = {
  count: 12,
  groups: 2,
  stacked: 9,
  radius: 42,
  speed: 12,
  climb: 2,
  from: 0.12,
  to: 0.7,
  range: 1300,
  size: 1.5,
} as const;

const [at, way] = [new Vector3(), new Vector3()];

export function addSoaringBirds(viewer: Viewer, city: City, { climate, blown }: Sky): void {
  const { time, night, eye } = viewer.batch;
  const field = fieldOf(city.geography, 'cumulus');
  for (let cell = 0; cell < 9 && climate.cumulus > 0 && night < 1; cell++) {
    const [east, south] = [(cell % 3) - 1, Math.floor(cell / 3) - 1];
    const cloud = field.cloudOver(eye.x + east * field.cell, eye.z + south * field.cell, blown);
    if (!cloud || Math.hypot(cloud.x - eye.x, cloud.z - eye.z) > SOARING.range) continue;
    const ground = city.groundAt(cloud.x, cloud.z);
    for (let i = 0; i < SOARING.count; i++) {
      const share = ((SOARING.climb * time) / field.base + (i % SOARING.groups) / SOARING.groups) % 1;
      const angle = (SOARING.speed / SOARING.radius) * time + 2.4 * i;
      at.set(cloud.x, field.base * MathUtils.lerp(SOARING.from, SOARING.to, share) + SOARING.stacked * i, cloud.z);
      at.add(way.set(Math.cos(angle), 0, Math.sin(angle)).multiplyScalar(SOARING.radius));
      const whole = MathUtils.clamp(Math.min(20 * share, 20 - 20 * share, (at.y - ground) / 60 - 1), 0, 1);
      const opacity = whole * climate.cumulus * (1 - night) * viewer.presence(viewer.awayOf(at, SOARING.range));
      way.set(-Math.sin(angle), 0, Math.cos(angle));
      addBird(viewer.batch.sprites, at, way, { brush: ROOK, opacity, beat: 0.25, size: SOARING.size });
    }
  }
}

import { Vector3 } from 'three';
import type { Flock } from '../../world/life/flocks';
import type { Brush, Sprites } from '../sprites';
import { SLACK } from './shortlist';
import type { Viewer } from './viewer';

/** In metres and m/s. They are larger than life, so that they read from a passing craft. */
const BIRD = { wing: 3.6, speed: 13, behind: 6, aside: 5.5 } as const;
const PARALLEL_RANGE = 500;
/** In rad/s. */
const BEAT = 7.5;
const GULL: Brush = { kind: 'matter', colour: 0xffffff };
export const ROOK: Brush = { kind: 'matter', colour: 0x20242c };

const [at, way, wrist, tip] = Array.from({ length: 4 }, () => new Vector3());

/** It is in range, or soon could be. */
export function isFlockNear(viewer: Viewer, { circuit, height, start }: Flock, range: number): boolean {
  circuit.place(start + BIRD.speed * viewer.batch.time, at).y = height;
  return viewer.awayOf(at, range + SLACK) < 1;
}

/** They fly in a loose V, and roost at night. */
export function addFlock(viewer: Viewer, { circuit, height, start, count, areGulls }: Flock, range: number): void {
  const { sprites, time, night } = viewer.batch;
  const along = start + BIRD.speed * time;
  circuit.place(along, at).y = height;
  // In a wide parallel view a flock would be a smudge.
  const away = Math.max(viewer.awayOf(at, range), (viewer.coverage.parallel?.away ?? 0) / PARALLEL_RANGE);
  const opacity = viewer.presence(away) * (1 - night);
  if (opacity === 0 || !viewer.isInView(at, count * BIRD.behind)) return;
  const brush = areGulls ? GULL : ROOK;
  for (let i = 0; i < count; i++) {
    const rank = Math.ceil(i / 2);
    const own = along - rank * BIRD.behind + 1.6 * Math.sin(0.5 * time + 5 * i);
    circuit.place(own + 6, way).sub(circuit.place(own - 6, at));
    way.setY(0).normalize();
    const aside = (i % 2 ? 1 : -1) * rank * BIRD.aside;
    at.set(
      at.x - way.z * aside,
      height + 7 * Math.sin(own / 60) + 6 * Math.sin(0.35 * time + 2.3 * i),
      at.z + way.x * aside,
    );
    addBird(sprites, at, way, { brush, opacity, beat: Math.sin(BEAT * time + 1.9 * i), size: 1 });
  }
}

/** `beat` is −1 with its wings down, and 1 with them up. */
type Pose = { readonly brush: Brush; readonly opacity: number; readonly beat: number; readonly size: number };

/** `heading` is its level way. */
export function addBird(sprites: Sprites, body: Vector3, heading: Vector3, { brush, opacity, beat, size }: Pose): void {
  for (const side of [-BIRD.wing / 2, BIRD.wing / 2]) {
    wrist
      .set(-heading.z * side, 0.45 + 0.8 * beat, heading.x * side)
      .addScaledVector(heading, 0.55)
      .multiplyScalar(size)
      .add(body);
    tip
      .set(-heading.z * side, 1.1 * beat - 0.3, heading.x * side)
      .addScaledVector(heading, -0.9)
      .multiplyScalar(size)
      .add(wrist);
    sprites.line(body, wrist, 0.72 * size, brush, opacity);
    sprites.line(wrist, tip, 0.5 * size, brush, opacity);
  }
}

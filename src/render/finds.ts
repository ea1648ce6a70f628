// What free flight puts in the city: hidden cubes, and the gates at which races begin.
import { MathUtils, Quaternion, Vector3 } from 'three';
import { WORLD_UP } from '../camera/axis-camera';
import type { Cube } from '../challenges/free/cubes';
import type { RaceGate } from '../challenges/free/race-gates';
import { unitHash } from '../world/random';
import type { Batch } from './batch';
import { COURSE_COLOURS } from './course/colours';
import { addGate, addPassedGate } from './course/gate';
import type { Viewer } from './life/viewer';
import type { Picture } from './picture';
import type { Brush } from './sprites';

const { smoothstep } = MathUtils;

const COLOURS = { body: 0xff6a00, edge: 0xfff2c8 } as const;
const GLOW: Brush = { kind: 'light', colour: 0xffa018 };
const SPARK: Brush = { kind: 'light', colour: 0xfff0c0 };
const BEAM: Brush = { kind: 'light', colour: COURSE_COLOURS.next };
/** In metres and rad/s. A small craft's are `small` times the size. From afar it grows to `least` of the distance. */
const CUBE = {
  side: 3.6,
  least: 0.016,
  most: 6,
  edge: 0.34,
  small: 0.55,
  spin: 1.1,
  edgedTo: 260,
  fadesFrom: 700,
  seenTo: 1100,
} as const;
/** In metres. From afar it keeps to `least` of the distance, so that it stays some pixels wide. */
const HALO = { radius: 11, least: 0.05, glint: 0.04, glintWidth: 0.004 } as const;
/** They run in along the way through a gap, from both sides, and so show a cube that a wall hides. */
const MOTES = { count: 5, seconds: 3, radius: 1.5, least: 0.007 } as const;
const BURST = { seconds: 1.1, shards: 28, reach: 22 } as const;
/** In metres. */
const GATE = { builtTo: 1400, seenTo: 3200, beam: 260, leg: 2.2 } as const;

/** It stands on a corner. */
const TILT = new Quaternion().setFromUnitVectors(new Vector3(1, 1, 1).normalize(), WORLD_UP);
const UPRIGHT = new Quaternion();
const [at, to, size] = [new Vector3(), new Vector3(), new Vector3()];
const orientation = new Quaternion();

function addEdges({ boxes }: Batch, middle: Vector3, side: number): void {
  const bar = (side * CUBE.edge) / CUBE.side;
  for (let i = 0; i < 12; i++) {
    const axis = i >> 2;
    at.setScalar(0)
      .setComponent((axis + 1) % 3, (i & 1) - 0.5)
      .setComponent((axis + 2) % 3, ((i >> 1) & 1) - 0.5);
    at.multiplyScalar(side).applyQuaternion(orientation).add(middle);
    boxes.add({ position: at, orientation }, size.setScalar(bar).setComponent(axis, side + bar), COLOURS.edge, 1);
  }
}

function addCube(viewer: Viewer, { position, entry }: Cube): void {
  const { batch } = viewer;
  const { boxes, sprites, eye, time, scale } = batch;
  const distance = position.distanceTo(eye);
  const shown = 1 - smoothstep(distance, CUBE.fadesFrom, CUBE.seenTo);
  const haloRadius = Math.max(HALO.radius, HALO.least * distance);
  if (shown === 0 || !viewer.isInView(position, haloRadius + position.distanceTo(entry))) return;
  const side = shown * Math.max(CUBE.side * (scale < 1 ? CUBE.small : 1), Math.min(CUBE.most, CUBE.least * distance));
  orientation.setFromAxisAngle(WORLD_UP, CUBE.spin * time + position.x).multiply(TILT);
  boxes.add({ position, orientation }, size.setScalar(side), COLOURS.body, 0.45);
  if (distance < CUBE.edgedTo) addEdges(batch, position, side);
  const breath = 0.85 + 0.15 * Math.sin(2.4 * time + position.z);
  // Close up, the glow would only wash the cube out.
  const opacity = shown * (0.25 + 0.75 * smoothstep(distance, 30, 260));
  sprites.spot(position, breath * haloRadius, GLOW, opacity);
  // A tall glint tells it from the city's own lights.
  size.set(0, breath * HALO.glint * distance, 0);
  const glint = shown * smoothstep(distance, 80, 260);
  sprites.line(at.copy(position).sub(size), to.copy(position).add(size), HALO.glintWidth * distance, SPARK, glint);
  if (entry === position) return;
  for (let i = 0; i < 2 * MOTES.count; i++) {
    const out = 1 - ((time / MOTES.seconds + (i >> 1) / MOTES.count) % 1);
    at.lerpVectors(position, entry, i & 1 ? out : -out);
    const near = smoothstep(at.distanceTo(eye), 8, 40);
    sprites.spot(at, Math.max(MOTES.radius, MOTES.least * distance), GLOW, near * shown * Math.min(1, 5 * (1 - out)));
  }
}

/** The shards are thrown along with the craft, which would otherwise leave them behind unseen. */
function addBurst(batch: Batch, { position }: Cube, age: number, velocity: Vector3): void {
  const { boxes, sprites, speedEffects, scale } = batch;
  const share = age / BURST.seconds;
  if (share >= 1) return;
  const left = 1 - share;
  const out = Math.sqrt(scale) * BURST.reach * (1 - left * left * left);
  to.copy(position).addScaledVector(velocity, age * (1 + 0.6 * left));
  if (velocity.lengthSq() > 1) to.addScaledVector(velocity, out / velocity.length());
  for (let i = 0; i < BURST.shards; i++) {
    size.set(unitHash(1, i) - 0.5, unitHash(2, i) - 0.5, unitHash(3, i) - 0.5).normalize();
    at.copy(to).addScaledVector(size, out * (0.45 + 0.55 * unitHash(4, i)));
    orientation.setFromAxisAngle(size, i + 7 * age);
    const side = Math.sqrt(scale) * left * (0.5 + 0.7 * unitHash(5, i));
    boxes.add({ position: at, orientation }, size.setScalar(side), i % 3 ? COLOURS.body : COLOURS.edge, 0.8);
    sprites.spot(at, 3 * side, GLOW, 0.6 * left);
  }
  sprites.spot(to, 2 + out, SPARK, 0.7 * speedEffects * left * left * left);
}

function addRaceGate(viewer: Viewer, batch: Batch, gate: RaceGate): void {
  const { boxes, sprites, eye, night } = batch;
  const { position, facing, radius, foot } = gate;
  const distance = at.fromArray(position).distanceTo(eye);
  const height = position[1] - foot;
  if (distance > GATE.seenTo || !viewer.isInView(at, Math.max(height, GATE.beam) + 3 * radius)) return;
  const opacity = (0.3 + 0.1 * night) * (1 - smoothstep(distance, 0.7 * GATE.seenTo, GATE.seenTo));
  at.y += 1.5 * radius;
  // Three of different heights, so that it thins toward its top.
  for (const share of [1, 0.6, 0.3])
    sprites.line(at, to.copy(at).setY(at.y + share * GATE.beam), Math.max(3, 0.004 * distance), BEAM, opacity);
  if (distance > GATE.builtTo) return;
  if (viewer.isInView(at.fromArray(position), 2 * radius)) addGate(batch, gate, { isFinish: true, nextFor: Infinity });
  for (const side of [-1, 1]) {
    const out = side * (radius + 2 * GATE.leg);
    at.set(position[0] + out * facing[2], foot + height / 2, position[2] + out * facing[0]);
    const placing = { position: at, orientation: UPRIGHT };
    boxes.add(placing, size.set(GATE.leg, height, GATE.leg), COURSE_COLOURS.stone, 0.06);
    at.y = foot + 1;
    boxes.add(placing, size.set(2.4 * GATE.leg, 6, 2.4 * GATE.leg), COURSE_COLOURS.steel, 0.06);
  }
}

export function addFinds(viewer: Viewer, { finds, subject }: Picture): void {
  if (!finds) return;
  const { batch } = viewer;
  const { burst, gates, hidden } = finds;
  // These gates are one size for every craft.
  const full = { ...batch, scale: 1 };
  for (const gate of gates) {
    if (gate === burst?.of) addPassedGate(full, { gate, age: burst.age, isWide: false });
    else addRaceGate(viewer, full, gate);
  }
  for (const cube of hidden) addCube(viewer, cube);
  if (burst && 'entry' in burst.of) addBurst(batch, burst.of, burst.age, subject.figure.velocity);
}

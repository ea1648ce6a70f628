// The public, read-only face of a running game: docs/links-and-telemetry.md.
import { MathUtils, Vector3, type Vector3Tuple } from 'three';
import type { ViewName } from '../camera/views';
import { allStages, kindOf } from '../challenges/catalogue';
import type { Replay } from '../challenges/replay';
import { isSameEntry } from '../challenges/run';
import type { Ghost, Waypoint } from '../challenges/scene';
import type { Gate } from '../courses/gates';
import type { Medals } from '../courses/medals';
import type { Controls } from '../flight/controls';
import type { Instruments } from '../flight/physics';
import type { Touchdown } from '../sim/touchdown';
import { windAt } from '../world/air/air';
import type { Land } from '../world/lands';
import { cloudAt, visibilityAt } from '../world/weather/sky';
import type { Weather } from '../world/weather/weathers';
import type { Frame } from './frame';
import type { Phase } from './screens/rules';
import type { Shot } from './viewing/photo';

/** What the renderer reports of its last frame. */
export interface DrawReport {
  readonly pendingChunks: number;
  readonly quality: string;
  readonly resolution: number;
  readonly isCompiling: boolean;
  readonly drawCalls: number;
  readonly triangles: number;
}

/** With angles in degrees. */
type Readings = Pick<Instruments, 'airspeed' | 'angleOfAttack' | 'load' | 'slip' | 'isOnGround'>;

export interface Telemetry extends DrawReport {
  readonly phase: Phase;
  readonly isWaiting: boolean;
  readonly time: number;
  readonly city: string;
  readonly land: Land;
  readonly weather: Weather;
  readonly hour: number;
  readonly visibility: number;
  readonly craft: string;
  readonly view: ViewName;
  readonly crashes: number;
  readonly position: Vector3Tuple;
  readonly velocity: Vector3Tuple;
  readonly right: Vector3Tuple;
  readonly up: Vector3Tuple;
  readonly look: Vector3Tuple;
  readonly viewMatrix: number[];
  readonly projectionMatrix: number[];
  readonly controls: Omit<Controls, 'boost' | 'flaps' | 'trim' | 'brake'>;
  readonly aeroplane?: Pick<Controls, 'flaps' | 'trim' | 'brake'> & Readings;
  readonly quad?: QuadReport;
  readonly touchdown?: Touchdown;
  readonly mode: string;
  readonly photo?: Pick<Shot, 'projection' | 'size' | 'hour'>;
  readonly waypoint?: Waypoint;
  readonly course?: number;
  readonly stage?: { readonly number: number; readonly count: number; readonly kind: string; readonly title: string };
  readonly race?: RaceReport;
  readonly score?: number;
  readonly ghost?: { readonly position: Vector3Tuple; readonly result: number };
  readonly ghosts: { readonly label: Ghost['label']; readonly position: Vector3Tuple }[];
  readonly replay?: Pick<Replay, 'time' | 'duration' | 'speed' | 'isPlaying'>;
}

interface QuadReport {
  /** In °/s, with the signs of the controls. */
  readonly spin: Pick<Controls, 'roll' | 'pitch' | 'yaw'>;
  readonly throttle: number;
  readonly motors: number[];
  readonly waiting?: 'idle' | 'opening';
}

interface RaceReport {
  readonly gates: Gate[];
  readonly next: number;
  readonly elapsed: number;
  readonly splits: number[];
  readonly penalty: number;
  readonly medals?: Medals;
}

export interface PublicInterface {
  telemetry(): Telemetry;
  boxesNear(x: number, z: number, radius: number): { min: Vector3Tuple; max: Vector3Tuple }[];
  groundAt(x: number, z: number): number;
  airAt(x: number, y: number, z: number): { wind: Vector3Tuple; cloud: number };
}

/** In metres, from the origin along either axis. */
const WORLD_LIMIT = 1e8;
const LARGEST_RADIUS = 5000;

function isInWorld(...coordinates: number[]): boolean {
  return coordinates.every((value) => Number.isFinite(value) && Math.abs(value) <= WORLD_LIMIT);
}

function readingsOf({ airspeed, angleOfAttack, load, slip, isOnGround }: Instruments): Readings {
  return {
    airspeed,
    angleOfAttack: MathUtils.radToDeg(angleOfAttack),
    load,
    slip: MathUtils.radToDeg(slip),
    isOnGround,
  };
}

function quadReport({ attempt, input, replay }: Frame): QuadReport | undefined {
  const { motion, figure } = attempt.player;
  const { motors, power } = figure.surfaces;
  if (!motors || replay) return undefined;
  const [pitch, left, anticlockwise] = motion.spin.toArray().map(MathUtils.radToDeg);
  const spin = { roll: 0 - anticlockwise, pitch, yaw: 0 - left };
  return { spin, throttle: power, motors: [...motors], waiting: input.mixer.throttle.awaits };
}

function contestReport({ attempt, scene, replay }: Frame): Pick<Telemetry, 'race' | 'score' | 'ghost'> {
  const { kind, gates, splits, elapsed, penalty, challenge, rivals, status, run } = attempt;
  if (!kind.contest || !attempt.isReady || !isSameEntry(scene.entry, attempt.entry)) return {};
  const { medals } = challenge;
  const { main } = rivals;
  const race = structuredClone({ gates: [...gates], next: splits.length, elapsed, splits, penalty, medals });
  const ghost = replay ? undefined : rivals.flying.find(({ flight }) => flight === main);
  return {
    ...(kind.contest.measure === 'seconds' ? { race } : { score: status.score?.points ?? run?.result }),
    ghost: ghost && main && { position: ghost.actor.figure.pose.position.toArray(), result: main.result },
  };
}

function telemetryOf(frame: Frame): Omit<Telemetry, keyof DrawReport> {
  const { phase, attempt, scene, replay, photo, camera, sky } = frame;
  const { entry, subject, ghosts, waypoint, stage } = scene;
  const { pose, velocity } = subject.figure;
  const { instruments } = subject;
  const { pitch, yaw, roll, thrust, slide, lift, flaps, trim, brake } = frame.controls;
  return {
    phase,
    isWaiting: frame.isWaiting,
    time: attempt.player.time,
    city: scene.city.name,
    land: scene.city.land,
    weather: (photo ?? stage ?? frame.settings).weather,
    hour: sky.hour,
    visibility: visibilityAt(scene.city.geography, sky, camera.view.camera.position),
    craft: entry.craft,
    view: camera.chosen,
    crashes: attempt.player.crashes,
    position: pose.position.toArray(),
    velocity: velocity.toArray(),
    right: pose.u.toArray(),
    up: pose.v.toArray(),
    look: [0 - pose.n.x, 0 - pose.n.y, 0 - pose.n.z],
    viewMatrix: camera.view.camera.viewMatrix().toArray(),
    projectionMatrix: camera.view.projection.toArray(),
    controls: { pitch, yaw, roll, thrust, slide, lift },
    aeroplane: instruments && {
      ...readingsOf(instruments),
      flaps: instruments.flaps === undefined ? 0 : flaps,
      trim,
      brake,
    },
    quad: quadReport(frame),
    touchdown: attempt.touchdown,
    mode: entry.mode,
    course: kindOf(entry).courseName && entry.course,
    stage: stage && { number: stage.number, count: allStages().length, kind: stage.objective.kind, title: stage.title },
    ...contestReport(frame),
    ghosts: ghosts.map(({ label, actor }) => ({ label, position: actor.figure.pose.position.toArray() })),
    replay: replay && {
      time: replay.time,
      duration: replay.duration,
      speed: replay.speed,
      isPlaying: replay.isPlaying,
    },
    photo: photo && { projection: photo.projection, size: photo.size, hour: photo.hour },
    waypoint: waypoint && { ...waypoint },
  };
}

export function publicInterface(frame: () => Frame, report: () => DrawReport): PublicInterface {
  return Object.freeze({
    telemetry: (): Telemetry => ({ ...telemetryOf(frame()), ...report() }),

    boxesNear(x: number, z: number, radius: number): ReturnType<PublicInterface['boxesNear']> {
      if (!isInWorld(x, z) || !Number.isFinite(radius) || radius < 0 || radius > LARGEST_RADIUS) {
        throw new RangeError(`boxesNear takes x and z within ±${WORLD_LIMIT} and a radius from 0 to ${LARGEST_RADIUS}`);
      }
      return frame()
        .scene.city.boxesNear(x, z, radius)
        .map((box) => ({ min: [box.minX, box.minY, box.minZ], max: [box.maxX, box.maxY, box.maxZ] }));
    },

    groundAt(x: number, z: number): number {
      if (!isInWorld(x, z)) throw new RangeError(`groundAt takes x and z within ±${WORLD_LIMIT}`);
      return frame().scene.city.groundAt(x, z);
    },

    airAt(x: number, y: number, z: number): ReturnType<PublicInterface['airAt']> {
      if (!isInWorld(x, y, z)) throw new RangeError(`airAt takes x, y and z within ±${WORLD_LIMIT}`);
      const { scene, sky } = frame();
      const wind = windAt(new Vector3(), scene.city, scene.air, { x, y, z }).toArray();
      return { wind, cloud: cloudAt(scene.city.geography, sky, { x, y, z }) };
    },
  });
}

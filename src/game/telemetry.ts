// The public, read-only face of a running game: docs/links-and-telemetry.md.
import { MathUtils, type Vector3Tuple } from 'three';
import type { Controls } from '../flight/controls';
import type { CraftName } from '../flight/craft';
import type { Gate } from './courses/gates';
import type { Medals } from './courses/medals';
import type { Director, ViewName } from './director';
import type { Game, Phase } from './game';
import { type Instruments, readInstruments } from './instruments';
import type { ModeName } from './modes/mode';
import { hasCourses } from './modes/modes';
import { Skim } from './modes/skim';
import type { Shot } from './photo';
import type { Replay } from './replay';
import { isTimed } from './run';
import type { Touchdown } from './touchdown';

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
  readonly time: number;
  readonly city: string;
  readonly craft: CraftName;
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
  readonly touchdown?: Touchdown;
  readonly mode: ModeName;
  readonly photo?: Omit<Shot, 'camera'>;
  readonly waypoint?: Game['waypoint'];
  readonly course?: number;
  readonly race?: RaceReport;
  readonly score?: number;
  readonly ghost?: { readonly position: Vector3Tuple; readonly result: number };
  readonly replay?: Pick<Replay, 'time' | 'duration' | 'speed' | 'isPlaying'>;
}

interface RaceReport {
  readonly gates: Gate[];
  readonly next: number;
  readonly elapsed: number;
  readonly splits: number[];
  readonly medals?: Medals;
}

export interface PublicInterface {
  telemetry(): Telemetry;
  boxesNear(x: number, z: number, radius: number): { min: Vector3Tuple; max: Vector3Tuple }[];
}

/** In metres, from the origin along either axis. */
const WORLD_LIMIT = 1e8;
const LARGEST_RADIUS = 5000;

function readingsOf({ airspeed, angleOfAttack, load, slip, isOnGround }: Instruments): Readings {
  return {
    airspeed,
    angleOfAttack: MathUtils.radToDeg(angleOfAttack),
    load,
    slip: MathUtils.radToDeg(slip),
    isOnGround,
  };
}

function contestReport({ contest, ghost }: Game): Pick<Telemetry, 'race' | 'score' | 'ghost'> {
  if (!contest) return {};
  const { gates, splits, elapsed, medals, rival, run } = contest;
  const race = structuredClone({ gates: [...gates], next: splits.length, elapsed, splits, medals });
  return {
    race: isTimed(contest) ? race : undefined,
    score: contest instanceof Skim ? Math.floor(contest.score) : isTimed(contest) ? undefined : run?.result,
    ghost: ghost && rival && { position: ghost.position.toArray(), result: rival.result },
  };
}

export function publicInterface(game: Game, director: Director, report: () => DrawReport): PublicInterface {
  return Object.freeze({
    telemetry(): Telemetry {
      const { flight, pose, outing, replay, photo, waypoint } = game;
      const { view } = director;
      const instruments = readInstruments(game);
      const { pitch, yaw, roll, thrust, slide, lift, flaps, trim, brake } = game.controls;
      return {
        phase: game.phase,
        time: flight.time,
        city: game.city.name,
        craft: flight.craft.name,
        view: director.chosen,
        crashes: flight.crashes,
        position: pose.position.toArray(),
        velocity: game.velocity.toArray(),
        right: pose.u.toArray(),
        up: pose.v.toArray(),
        look: [0 - pose.n.x, 0 - pose.n.y, 0 - pose.n.z],
        viewMatrix: view.camera.viewMatrix().toArray(),
        projectionMatrix: view.projection.toArray(),
        controls: { pitch, yaw, roll, thrust, slide, lift },
        aeroplane: instruments && {
          ...readingsOf(instruments),
          flaps: instruments.flaps === undefined ? 0 : flaps,
          trim,
          brake,
        },
        touchdown: game.touchdown,
        mode: outing.mode,
        course: hasCourses(outing.mode) ? outing.course : undefined,
        ...contestReport(game),
        replay: replay && {
          time: replay.time,
          duration: replay.duration,
          speed: replay.speed,
          isPlaying: replay.isPlaying,
        },
        photo: photo && { projection: photo.projection, size: photo.size, hour: photo.hour },
        waypoint: waypoint && { ...waypoint },
        ...report(),
      };
    },

    boxesNear(x: number, z: number, radius: number): ReturnType<PublicInterface['boxesNear']> {
      const isValid = [x, z, radius].every(Number.isFinite) && Math.max(Math.abs(x), Math.abs(z)) <= WORLD_LIMIT;
      if (!isValid || radius < 0 || radius > LARGEST_RADIUS) {
        throw new RangeError(`boxesNear takes x and z within ±${WORLD_LIMIT} and a radius from 0 to ${LARGEST_RADIUS}`);
      }
      return game.city
        .boxesNear(x, z, radius)
        .map((box) => ({ min: [box.minX, box.minY, box.minZ], max: [box.maxX, box.maxY, box.maxZ] }));
    },
  });
}

// What the pilot would hear and feel, as plain numbers.
import { MathUtils, Vector3 } from 'three';
import { offsetFrom, solidsAlong } from '../city/sweep';
import type { CraftName } from '../flight/craft';
import type { Game } from './game';
import { HORN_FROM, readInstruments } from './instruments';
import type { Cue } from './modes/mode';
import { Skim } from './modes/skim';

/** Each level is 0..1. */
export interface Senses {
  readonly isUnderWay: boolean;
  readonly power: number;
  readonly speed: number;
  /** How close the nearest solid is on that side. */
  readonly nearLeft: number;
  readonly nearRight: number;
  readonly scrape: number;
  readonly crashes: number;
  readonly craft: CraftName;
  /** Vapour from the wing tips. */
  readonly vapour: number;
  readonly isNearStall: boolean;
  readonly buffet: number;
  /** Tyres on the ground, by their speed. */
  readonly rolling: number;
  /** Changes at each touchdown. */
  readonly arrivedAt?: number;
  readonly cue?: Cue;
  /** How fast a skim is scoring, and its multiplier. */
  readonly heat: number;
  readonly combo: number;
}

const EARSHOT = 26;
const LOUDEST_AT = 2;
/** In m/s. */
const FULL_SPEED = { wind: 110, tyres: 35 } as const;
const offset = new Vector3();

export function sense(game: Game): Senses {
  const { mode, flight, replay, pose, velocity, city } = game;
  const isUnderWay = game.isUnderWay || (replay?.isPlaying === true && !game.photo);
  let [nearLeft, nearRight] = [0, 0];
  for (const box of isUnderWay ? solidsAlong(city, pose.position, pose.position, EARSHOT) : []) {
    const distance = offsetFrom(box, pose.position, offset).length();
    const closeness = Math.min(1, (EARSHOT - distance) / (EARSHOT - LOUDEST_AT));
    // A solid above, below or ahead is heard in both ears.
    const toLeft = 0.5 + (0.5 * offset.dot(pose.u)) / Math.max(distance, 1);
    nearLeft = Math.max(nearLeft, closeness * toLeft);
    nearRight = Math.max(nearRight, closeness * (1 - toLeft));
  }
  const { craft } = flight;
  const {
    airspeed = velocity.length(),
    nearnessToStall = 0,
    load = 1,
    isOnGround = false,
  } = readInstruments(game) ?? {};
  const speed = Math.min(1, airspeed / FULL_SPEED.wind);
  const pulling = craft.hovers ? flight.motion.spin.length() / 2 : Math.abs(load - 1) / 3;
  // Close over the runway the ground is no wall.
  const passing = isOnGround ? 0 : 1;
  return {
    isUnderWay: isUnderWay && !game.wreck,
    craft: craft.name,
    // A run holds only poses, so in a replay the engine follows the speed.
    power: replay ? Math.min(1, 1.5 * speed) : craft.surfaces.power,
    speed,
    nearLeft: nearLeft * passing,
    nearRight: nearRight * passing,
    scrape: replay ? 0 : flight.scrape,
    crashes: flight.crashes,
    vapour: passing * MathUtils.smoothstep(airspeed, 20, 50) * Math.min(1, 0.35 + pulling),
    isNearStall: nearnessToStall > HORN_FROM,
    buffet: MathUtils.smoothstep(nearnessToStall, HORN_FROM, 1.15) * Math.min(1, 4 * speed),
    rolling: isOnGround ? Math.min(1, velocity.length() / FULL_SPEED.tyres) : 0,
    arrivedAt: flight.arrival?.time,
    cue: mode.cue,
    heat: mode instanceof Skim && !replay ? mode.heat : 0,
    combo: mode instanceof Skim ? Math.floor(mode.combo) : 1,
  };
}

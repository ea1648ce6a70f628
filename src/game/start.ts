import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import { GLIDE, nearestAirfield } from '../city/airfields';
import { middleZ, type Point } from '../city/bounds';
import type { City, Solids } from '../city/city';
import { startPoint } from '../city/start';
import { clearance } from '../city/sweep';
import { Aeroplane } from '../flight/aeroplane/aeroplane';
import type { Craft } from '../flight/craft';

/** Where an aeroplane begins. The flyer always begins in the air. */
export type StartKind = 'air' | 'runway' | 'final';

/** Angles in radians. What is left out takes the city's own start. */
export interface StartWish {
  readonly at?: Point;
  readonly heading?: number;
  readonly pitch?: number;
}

export interface Start {
  readonly pose: AxisCamera;
  readonly isLanding?: boolean;
  /** An aeroplane's throttle is wide open, here and wherever it resumes. */
  readonly isFlatOut?: boolean;
  /** The height that was asked for, which may have had no room for the craft. */
  readonly wishedHeight?: number;
}

const EAST = Math.PI / 2;
const LINE_UP = 30;
/** An aeroplane cannot park on water, so there it starts at least this high. */
const OVER_WATER = 30;
const FINAL_LENGTH = 1500;
/** In metres: the steps up from a place that will not do, which grow as they go. */
const LIFT = { step: 3, growth: 1.2, highest: 2000 } as const;

function hasRoom(solids: Solids, craft: Craft, pose: AxisCamera): boolean {
  return craft.hull.every(
    ({ place, radius }) => clearance(solids, pose.toWorld(place.clone()).add(pose.position), radius) >= radius,
  );
}

/** `pose`, and then the same higher and higher up, as far as the open sky. */
export function* raised(pose: AxisCamera, solids: Solids, craft: Craft): Generator<AxisCamera> {
  yield pose;
  for (let lift = LIFT.step; lift < LIFT.highest; lift = LIFT.growth * lift + LIFT.step) {
    const higher = pose.clone();
    higher.position.y += lift;
    if (hasRoom(solids, craft, higher)) yield higher;
  }
}

function atAirfield(city: City, craft: Aeroplane, near: Point, isLanding: boolean): Start {
  const { runway } = nearestAirfield(city.character, near.x, near.z);
  const pose = new AxisCamera().face(EAST, isLanding ? -MathUtils.degToRad(GLIDE.degrees) : 0);
  pose.position.set(runway.minX + (isLanding ? GLIDE.aimingPoint : LINE_UP), craft.standingHeight, middleZ(runway));
  return { pose: pose.dolly(isLanding ? -FINAL_LENGTH : 0), isLanding };
}

export function findStart(city: City, craft: Craft, kind: StartKind, { at, heading = 0, pitch = 0 }: StartWish): Start {
  const wished = new Vector3().copy(at ?? startPoint(city.character));
  if (craft instanceof Aeroplane && kind !== 'air') return atAirfield(city, craft, wished, kind === 'final');
  const pose = new AxisCamera().face(heading, pitch);
  const { position } = pose;
  position.copy(wished).setY(Math.max(wished.y, !craft.hovers && city.isWater(wished.x, wished.z) ? OVER_WATER : 0));
  while (!hasRoom(city, craft, pose)) position.y += 1;
  return { pose, wishedHeight: wished.y };
}

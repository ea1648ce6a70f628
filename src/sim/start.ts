import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { Craft } from '../crafts/craft';
import { bearingOf } from '../flight/aim';
import type { Physics } from '../flight/physics';
import { GLIDE } from '../world/airfields';
import { middleZ, type Point } from '../world/bounds';
import type { City, Solids } from '../world/city';
import { clearance } from '../world/sweep';

export const STARTS = ['air', 'runway', 'final'] as const;
export type StartKind = (typeof STARTS)[number];

export function startsFor({ landsOn }: Craft): readonly StartKind[] {
  return landsOn === 'runway' ? STARTS : ['air'];
}

/** Angles in radians. What is left out takes the city's own start. */
export interface Place {
  readonly at?: Point;
  readonly heading?: number;
  readonly pitch?: number;
}

export interface Start {
  readonly pose: AxisCamera;
  readonly isLanding?: boolean;
  /** In m/s, for a craft that would otherwise be at rest. */
  readonly speed?: number;
  /** An aeroplane's throttle is wide open, here and wherever it resumes. */
  readonly isFlatOut?: boolean;
  /** The height that was asked for, which may have had no room for the craft. */
  readonly askedHeight?: number;
}

const EAST = Math.PI / 2;
/** In metres from the runway's end. */
const LINE_UP = 30;
/** An aeroplane cannot park on water, and nobody who asks for the inside of a hill means its slope: they start this high. */
const ALOFT = 30;
const FINAL_LENGTH = 1500;
/** In metres: the steps up from a place that will not do, which grow as they go. */
const LIFT = { step: 3, growth: 1.2, highest: 2000 } as const;

function hasRoom(solids: Solids, { hull }: Physics, pose: AxisCamera): boolean {
  return hull.every(
    ({ place, radius }) => clearance(solids, pose.toWorld(place.clone()).add(pose.position), radius) >= radius,
  );
}

/** `pose`, and then the same higher and higher up, as far as the open sky. */
export function* raised(pose: AxisCamera, solids: Solids, physics: Physics): Generator<AxisCamera> {
  yield pose;
  for (let lift = LIFT.step; lift < LIFT.highest; lift = LIFT.growth * lift + LIFT.step) {
    const higher = pose.clone();
    higher.position.y += lift;
    if (hasRoom(solids, physics, higher)) yield higher;
  }
}

function atAirfield(city: City, { standingHeight }: Physics, near: Point, isLanding: boolean): Start {
  const { runway } = city.geography.airfieldNear(near.x, near.z);
  const pose = new AxisCamera().face(EAST, isLanding ? -MathUtils.degToRad(GLIDE.degrees) : 0);
  pose.position.set(
    runway.minX + (isLanding ? GLIDE.aimingPoint : LINE_UP),
    runway.level + standingHeight,
    middleZ(runway),
  );
  return { pose: pose.dolly(isLanding ? -FINAL_LENGTH : 0), isLanding };
}

function homeOf({ geography: { start } }: City): { position: Point; heading: number; pitch: number } {
  return { position: start.position, ...bearingOf(new Vector3().subVectors(start.toward, start.position)) };
}

export function findStart(city: City, craft: Craft, kind: StartKind, place: Place): Start {
  const usual = place.at ? { position: place.at, heading: 0, pitch: 0 } : homeOf(city);
  // The city's start looks down a little, and an aeroplane would fly on down that line.
  const { heading = usual.heading, pitch = craft.landsOn === 'runway' ? 0 : usual.pitch } = place;
  const asked = new Vector3().copy(usual.position);
  const physics = craft.createPhysics(city);
  if (kind !== 'air' && startsFor(craft).includes(kind)) return atAirfield(city, physics, asked, kind === 'final');
  if (craft.startAloft && !place.at) {
    const pose = craft.startAloft(city);
    return { pose: pose.face(place.heading ?? pose.heading, place.pitch ?? 0) };
  }
  const pose = new AxisCamera().face(heading, pitch);
  const { position } = pose;
  position.copy(asked);
  const ground = city.groundAt(asked.x, asked.z);
  const isUnder = ground > 0 && asked.y < ground - 1;
  const isInTunnel = isUnder && hasRoom(city, physics, pose);
  const least = isUnder || (physics.ditches && city.isWater(asked.x, asked.z)) ? ALOFT : 0;
  if (!isInTunnel) position.y = Math.max(asked.y, ground + least);
  while (!hasRoom(city, physics, pose)) position.y += 1;
  return { pose, askedHeight: asked.y };
}

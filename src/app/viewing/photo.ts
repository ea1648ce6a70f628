// A free camera in a city where time has stopped.
import { MathUtils, Quaternion, Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import { LookAt } from '../../camera/look-at';
import { depthScaleOf, PARALLELS, type ProjectionName } from '../../camera/projections';
import { NEAR_CORNER_REACH, raySlant, View } from '../../camera/view';
import type { Controls } from '../../flight/controls';
import { accelerate, type Drive, Motion } from '../../flight/integrator';
import type { Wreck } from '../../sim/wreck';
import type { Solids } from '../../world/city';
import { CELL } from '../../world/scenery';
import { distanceToLand } from '../../world/sight-line';
import { clearance, sweep } from '../../world/sweep';
import type { Weather, WindChoice } from '../../world/weather/weathers';
import type { Outlook } from '../sky-keeper';
import { keepOut, LOWEST, liftOut } from './above-land';
import { sectionDepth } from './section-depth';

/** All that a link needs to bring a picture back. */
export interface Shot extends Outlook {
  readonly camera: AxisCamera;
  readonly projection: ProjectionName;
  /** Vertical, in degrees; or for a parallel projection, the picture's height in metres. */
  readonly size?: number;
}

export const SIZES = { fieldOfView: { min: 15, max: 110 }, span: { min: 40, max: 2000 } } as const;
/** In m/s and rad/s, with the damping in 1/s. `boost` multiplies the speed. */
const MOVES = { speed: 35, boost: 6, turnRate: 0.8, damping: 8 } as const;
const HEIGHTS = { lowest: LOWEST, highest: 6000 } as const;
/** In metres: how far a building and the land are picked, and where a point is taken to lie when the ray meets nothing. */
const PICK = { furthest: 2400, land: 8000, behind: 3200, otherwise: 700, piece: 300 } as const;
/** How far a parallel camera stands from its subject. */
const STAND_OFF = 320;
/** In heights of its picture: where an elevation's middle is, so that it stands near the lower edge. */
const ELEVATION_MIDDLE = 0.42;
/** An elevation stands on the lowest ground that it cuts, but its subject's is no higher than this share of the picture. */
const HIGHEST_FOOT = 0.4;
const USUAL = { fieldOfView: 60, span: 1100 } as const;

function isFromBelow({ position, n }: AxisCamera, isParallel: boolean): boolean {
  return isParallel ? n.y < -1e-9 : position.y < 0;
}

export class Photo {
  readonly camera: AxisCamera;
  projection: ProjectionName;
  hour: number;
  weather: Weather;
  readonly wind: WindChoice;
  readonly drift: number;
  fieldOfView: number = USUAL.fieldOfView;
  span: number = USUAL.span;
  /** While there is one, turning swings the camera around it. */
  pivot?: Vector3;
  showsCraft = true;
  /** The shot that it was made from had its eye inside the land. */
  readonly wasLifted: boolean;
  /** One that a link has brought back. */
  wreck?: Wreck;
  readonly motion = new Motion();
  readonly drive: Drive = {
    linear: { acceleration: new Vector3(), damping: new Vector3().setScalar(MOVES.damping), cap: Infinity },
    angular: { acceleration: new Vector3(), damping: new Vector3().setScalar(MOVES.damping), cap: Infinity },
  };
  private readonly view = new View();
  private form?: LookAt;
  /** The perspective camera, as it was left. */
  private parked?: AxisCamera;
  /** What the last projection was centred on, which holds for as long as the camera stays there. */
  private centred?: { readonly subject: Vector3; readonly from: Vector3 };

  constructor(
    private readonly solids: Solids,
    { camera, projection, size, hour, weather, wind, drift }: Shot,
  ) {
    this.camera = camera.clone();
    this.projection = projection;
    this.hour = hour;
    this.weather = weather;
    this.wind = wind;
    this.drift = drift;
    this.size = size ?? this.size;
    this.wasLifted = !this.isParallel && liftOut(solids, this.camera.position);
  }

  get isParallel(): boolean {
    return this.projection !== 'perspective';
  }

  get size(): number {
    return this.isParallel ? this.span : this.fieldOfView;
  }

  set size(size: number) {
    const name = this.isParallel ? 'span' : 'fieldOfView';
    this[name] = MathUtils.clamp(size, SIZES[name].min, SIZES[name].max);
  }

  /** The camera in its look-at form. One that was set stays as it was given, until the camera moves some other way. */
  get lookAt(): LookAt {
    const { camera, form } = this;
    const isCurrent =
      form?.eye.equals(camera.position) && form.axes.u.distanceTo(camera.u) + form.axes.n.distanceTo(camera.n) < 1e-9;
    this.form = form && isCurrent ? form : LookAt.of(camera, this.pivot?.distanceTo(camera.position) || 100);
    return this.form;
  }

  /** The city has no underside, so from there the picture shows through the ground. */
  get isUnderground(): boolean {
    return isFromBelow(this.camera, this.isParallel);
  }

  adjust(lens: Partial<Pick<Photo, 'size' | 'hour' | 'weather' | 'showsCraft'>>): void {
    Object.assign(this, lens);
  }

  /** Takes a look-at, as `adopt` does a pose. */
  adoptForm(form: LookAt): void {
    this.form = form;
    this.adopt(this.camera.clone().lookAt(form.eye, form.centre, form.up));
  }

  /** A named projection that is turned is no longer that one. */
  adopt(pose: AxisCamera): void {
    const isTurned = pose.n.distanceTo(this.camera.n) > 1e-9;
    const isOblique = depthScaleOf(this.projection) > 0 && Math.abs(pose.n.y) < 1e-9;
    if (isTurned && this.isParallel && !isOblique) this.projection = 'orthographic';
    this.camera.copy(pose);
    if (!this.isParallel) liftOut(this.solids, this.camera.position);
  }

  /** A parallel projection keeps the middle of the picture, and perspective returns to where it was. */
  choose(name: Exclude<ProjectionName, 'orthographic'>): void {
    const { camera, centred } = this;
    const subject = this.pivot ?? (centred?.from.equals(camera.position) ? centred.subject : this.pointAt(0, 0));
    if (!this.isParallel) this.parked = camera.clone();
    this.projection = name;
    if (name === 'perspective') {
      camera.copy(this.parked ?? camera);
      this.pivot = this.centred = undefined;
      return;
    }
    const { heading, pitch, depth } = PARALLELS[name];
    camera.face(heading, pitch).position.copy(subject);
    camera.position.addScaledVector(camera.toWorld(raySlant(depth)), -STAND_OFF);
    if (pitch === 0 && depth === 0) camera.position.y = this.footOf(subject) + ELEVATION_MIDDLE * this.span;
    this.centred = { subject, from: camera.position.clone() };
  }

  /** With no place in the picture, it stops orbiting. */
  orbit(at?: { readonly x: number; readonly y: number }): void {
    this.pivot = at && this.pointAt(at.x, at.y);
  }

  /** The same projection, of the next side of the city. */
  turnQuarter(): void {
    this.camera.copy(this.swung(this.pivot ?? this.pointAt(0, 0), Math.PI / 2, 0));
    if (!this.isParallel) liftOut(this.solids, this.camera.position);
  }

  /** The first solid along the line of sight through a point of the picture, which runs from −1 to 1. */
  pointAt(x: number, y: number): Vector3 {
    const { origin, direction } = this.view.rayThrough(x, y);
    // A parallel view also shows what lies behind its camera.
    const isFromAbove = this.isParallel && direction.y < -0.1;
    const groundAt = (east: number, south: number): number => this.solids.groundAt(east, south);
    const start = this.view.cut ?? (isFromAbove ? -PICK.behind : 0);
    const land = distanceToLand(groundAt, origin, direction, [start, PICK.land], CELL);
    const first = Math.max(start, Math.min(0, land ?? 0) - 2 * STAND_OFF);
    // In pieces, since a sweep reads every box in its path's bounds.
    for (let gone = first; gone < PICK.furthest; gone += PICK.piece) {
      const from = origin.clone().addScaledVector(direction, gone);
      const hit = sweep(this.solids, from, direction.clone().multiplyScalar(PICK.piece), 0.01);
      if (hit) return from.addScaledVector(direction, hit.share * PICK.piece);
    }
    return origin.addScaledVector(direction, land ?? (this.isParallel ? STAND_OFF : PICK.otherwise));
  }

  /** A pan is about the world's up, as on a tripod, so that the horizon keeps its cant. */
  turn(right: number, up: number): void {
    if (right === 0 && up === 0) return;
    const about = this.pivot ?? (this.isParallel ? this.pointAt(0, 0) : this.camera.position);
    // An oblique's picture plane stays upright.
    const pose = this.swung(about, right, depthScaleOf(this.projection) > 0 ? 0 : up);
    const meetsLand =
      !this.isParallel && this.pivot && keepOut(this.solids, this.camera.position, pose.position.clone());
    if (this.isUnderground || !(meetsLand || isFromBelow(pose, this.isParallel))) this.adopt(pose);
  }

  /** In metres. Where size does not change with distance, a dolly zooms instead. */
  move(right: number, up: number, forward: number): void {
    const { camera } = this;
    const { position } = camera;
    const from = position.clone();
    const height = position.y;
    if (right === 0 && up === 0 && forward === 0) return;
    camera.truck(right).pedestal(up);
    if (this.isParallel) {
      // Sliding along the rays changes nothing in the picture, and keeps the camera from running into the ground.
      const ray = camera.toWorld(raySlant(depthScaleOf(this.projection)));
      if (ray.y < -0.1) position.addScaledVector(ray, (height - position.y) / ray.y);
      this.size *= Math.exp(-forward / this.span);
    } else {
      camera.dolly(forward);
    }
    position.y = MathUtils.clamp(position.y, Math.min(height, HEIGHTS.lowest), Math.max(height, HEIGHTS.highest));
    if (!this.isParallel && height >= 0) keepOut(this.solids, from, position);
  }

  /** Keys and sticks move it through the same damped integrator as a craft. */
  fly({ pitch, yaw, roll, thrust, slide, lift, boost }: Controls, dt: number): void {
    const { motion, drive } = this;
    const speed = this.isParallel ? this.span / 2 : MOVES.speed * (boost ? MOVES.boost : 1);
    const turnRate = MOVES.turnRate * (this.isParallel || this.pivot ? 1 : this.fieldOfView / USUAL.fieldOfView);
    drive.linear.acceleration.set(slide, lift, -thrust).multiplyScalar(speed * MOVES.damping);
    drive.angular.acceleration.set(pitch, -yaw, -roll).multiplyScalar(turnRate * MOVES.damping);
    accelerate(motion, drive, dt);
    // It comes to a full stop, so that a picture holds still.
    for (const rate of [motion.velocity, motion.spin]) if (rate.length() < 1e-3) rate.setScalar(0);
    const { velocity, spin } = motion;
    this.move(velocity.x * dt, velocity.y * dt, -velocity.z * dt);
    this.turn(-spin.y * dt, spin.x * dt);
    this.camera.cant(-spin.z * dt);
  }

  frame(aspect: number, room = NEAR_CORNER_REACH): View {
    const { view, camera } = this;
    view.camera.copy(camera);
    const [span, depth] = [this.span, depthScaleOf(this.projection)];
    if (this.isParallel)
      view.parallel(span, aspect, depth, sectionDepth(this.solids, camera, depth, span * aspect, span));
    else view.perspective(MathUtils.degToRad(this.fieldOfView), aspect, clearance(this.solids, camera.position, room));
    return view;
  }

  /** The height that an elevation from the camera stands on. */
  private footOf(subject: Vector3): number {
    const { solids, span } = this;
    const { position, u } = this.camera;
    const across = [-0.8, -0.4, 0, 0.4, 0.8].map((share) =>
      solids.groundAt(position.x + u.x * share * span, position.z + u.z * share * span),
    );
    const own = solids.groundAt(subject.x, subject.z);
    return MathUtils.clamp(Math.min(...across), own - HIGHEST_FOOT * span, own);
  }

  private swung(about: Vector3, right: number, up: number): AxisCamera {
    const { camera } = this;
    const turn = new Quaternion()
      .setFromAxisAngle(WORLD_UP, -right)
      .multiply(new Quaternion().setFromAxisAngle(camera.u, up));
    const pose = new AxisCamera().orient(turn.clone().multiply(camera.orientation));
    pose.position.subVectors(camera.position, about).applyQuaternion(turn).add(about);
    return pose;
  }
}

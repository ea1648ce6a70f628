import { MathUtils, Vector3 } from 'three';
import { type AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import { ChaseRig } from '../../camera/rigs/chase';
import { CockpitRig, GLANCE, wideningAt } from '../../camera/rigs/cockpit';
import { crashRig } from '../../camera/rigs/crash';
import { FlyByRig } from '../../camera/rigs/flyby';
import { OrbitRig } from '../../camera/rigs/orbit';
import type { Look, Rig, Subject } from '../../camera/rigs/rig';
import { makeRoomForMenu, ShowcaseRig, titleRig, VistaRig } from '../../camera/rigs/title';
import { NEAR_CORNER_REACH, View } from '../../camera/view';
import type { ViewName } from '../../camera/views';
import { scaleFor } from '../../core/scale';
import type { Actor } from '../../sim/actor';
import { feelOf } from '../../sim/feel';
import type { Settings } from '../../storage/settings';
import { clearance } from '../../world/sweep';
import type { CameraState, Frame } from '../frame';
import { hasGimbal, lensOf, steadied, WIDER } from './goggles';
import type { Inspector } from './inspector';
import type { Photo } from './photo';

type CameraSettings = Pick<Settings, 'view' | 'fieldOfView' | 'speedEffects' | 'shake' | 'cameraTilt'>;

/** As much of a frame as decides where the eye is. */
type Moment = Pick<Frame, 'scene' | 'phase' | 'photo' | 'wreck' | 'cityTime' | 'events' | 'isPlaying' | 'isStill'> & {
  readonly settings: CameraSettings;
} & Partial<Pick<Frame, 'screen' | 'attempt' | 'replay'>>;

type RigName = ViewName | 'showcase' | 'vista';

const RIGS: Record<RigName, new () => Rig> = {
  cockpit: CockpitRig,
  chase: ChaseRig,
  flyby: FlyByRig,
  orbit: OrbitRig,
  showcase: ShowcaseRig,
  vista: VistaRig,
};
/** The order of views, and the seconds of each, when it cuts by itself. */
const CUTS: readonly (readonly [ViewName, number])[] = [
  ['chase', 6],
  ['flyby', 7.5],
  ['cockpit', 6],
  ['orbit', 7],
  ['flyby', 4],
];
const CYCLE = CUTS.reduce((sum, [, seconds]) => sum + seconds, 0);

/** In 1/s. A crash stops the craft at once, but must not snap the lens. */
const ZOOM_RATE = 5;
const HEAD = { rate: 10, centred: 1e-4, strainRate: 6 } as const;
/** How many times nearer a zoom brings things. */
const ZOOM = 2.5;
/** As shares of the shake of a full scrape. */
const SHAKE = { buffet: 0.6, rolling: 0.12, punch: 0.5 } as const;
/** How far the view widens for a moment as boost comes on. */
const PUNCH_ANGLE = MathUtils.degToRad(10);
/** In metres past the pilot's eye. A photo's camera that is within this is still in the cockpit. */
const COCKPIT_ROOM = 0.5;
/** Shares of the eye's usual turn from a menu: where the place is the subject, and over the rows of crafts and liveries. */
const ROOM = { vista: 0.45, overRows: 1.45 } as const;

const HEAD_MOVES = ['right', 'up', 'glance', 'zoom'] as const;

const wantedStrain = new Vector3();

function cutAt(time: number): ViewName {
  let left = time % CYCLE;
  for (const [view, seconds] of CUTS) {
    if (left < seconds) return view;
    left -= seconds;
  }
  return CUTS[0][0];
}

/** What is behind a menu is what that menu is about: the craft, or the place. */
function rigOnTitle({ screen, scene }: Moment): RigName | 'drift' {
  const { titleView } = scene.subject.craft;
  if (scene.stage || screen?.name === 'briefing') return 'vista';
  if (screen?.name !== 'chooser') return titleView;
  if (screen.tab === 'craft') return 'showcase';
  return titleView === 'drift' ? titleView : 'vista';
}

function rigBehindMenu(moment: Moment): RigName | 'drift' | undefined {
  if (moment.phase === 'loading' || moment.phase === 'title') return rigOnTitle(moment);
  return moment.phase === 'finished' ? 'orbit' : undefined;
}

function sideOfPhoto(photo: Photo, { figure, physics }: Actor): CameraState['side'] {
  if (!photo.showsCraft) return undefined;
  const isAboard =
    photo.camera.position.distanceTo(figure.pose.position) <
    physics.eyeHeight + COCKPIT_ROOM * scaleFor(physics.radius);
  return isAboard && !photo.isParallel ? 'inside' : 'outside';
}

/** Chooses the rig that suits the moment. */
export class Director implements CameraState {
  private readonly following = new View();
  view = this.following;
  chosen: ViewName = 'cockpit';
  side: CameraState['side'];
  isAboard = false;
  isOnGimbal = false;
  inspector?: Inspector;
  /** Of the picture that was last framed. */
  aspect = 1;
  /** The one that the view was last placed in. */
  framed?: Moment['scene'];
  private readonly head = { right: 0, up: 0, glance: 0, zoom: 0 };
  private readonly strain = new Vector3();
  private widening = 0;
  private behindMenu: ReturnType<typeof rigBehindMenu>;
  private take?: { readonly rig: Rig; readonly name: RigName; readonly actor: Actor };

  constructor(public watching: ViewName | 'auto' = 'auto') {}

  get isGlancing(): boolean {
    return this.head.glance > 0.5;
  }

  frame(moment: Moment, look: Look, aspect: number, dt: number): void {
    const { photo, wreck, scene, events } = moment;
    this.aspect = aspect;
    this.framed = scene;
    if (events.includes('placed')) this.take = undefined;
    this.isAboard = false;
    if (photo) this.side = wreck ? undefined : sideOfPhoto(photo, scene.subject);
    else this.follow(moment, look, dt);
    this.view = photo?.frame(aspect, this.roomBefore(scene.subject, photo.camera)) ?? this.following;
    this.isOnGimbal = !photo && this.side === 'inside' && hasGimbal(scene.subject);
    this.inspector?.follow(this.view, scene.city, dt);
  }

  private follow(moment: Moment, look: Look, dt: number): void {
    const { scene, settings } = moment;
    const { camera } = this.following;
    this.chosen = look.glance ? 'cockpit' : this.viewFor(moment);
    this.turnHead(look, dt);
    this.strainNeck(moment, dt);
    const ownField = this.placeCamera(moment, dt);
    this.widening = MathUtils.damp(this.widening, wideningAt(scene.subject.figure.velocity.length()), ZOOM_RATE, dt);
    const { punch } = scene.subject.figure;
    const lens = scene.subject.craft.hasGoggles && this.side === 'inside' ? WIDER : 0;
    const added = this.widening + (this.isAboard ? PUNCH_ANGLE * punch : 0);
    const fieldOfView = this.narrowed(
      ownField ?? MathUtils.degToRad(settings.fieldOfView) + lens + added * settings.speedEffects,
    );
    this.following.perspective(
      fieldOfView,
      this.aspect,
      clearance(scene.city, camera.position, this.roomBefore(scene.subject, camera)),
    );
  }

  /** A small craft is watched from so close that the near plane must keep short of it too. */
  private roomBefore({ figure, physics: { radius } }: Actor, eye: AxisCamera): number {
    if (this.side === 'inside' || scaleFor(radius) === 1) return NEAR_CORNER_REACH;
    return MathUtils.clamp(eye.position.distanceTo(figure.pose.position) - radius, radius, NEAR_CORNER_REACH);
  }

  private narrowed(fieldOfView: number): number {
    const { glance, zoom } = this.head;
    const field = this.side === 'inside' ? MathUtils.lerp(fieldOfView, GLANCE.fieldOfView, glance) : fieldOfView;
    return zoom === 0 ? field : 2 * Math.atan(Math.tan(field / 2) / ZOOM ** zoom);
  }

  private viewFor({ scene, settings }: Moment): ViewName {
    if (!scene.status.isWatched) return settings.view;
    return this.watching === 'auto' ? cutAt(scene.time) : this.watching;
  }

  /** Returns the rig's field of view, where it has one of its own. */
  private placeCamera(moment: Moment, dt: number): number | undefined {
    const { wreck, cityTime, isStill } = moment;
    const { city, subject: actor } = moment.scene;
    const { camera } = this.following;
    // While the next scene is being prepared, the last is seen as it was.
    if (moment.replay || moment.attempt?.isReady !== false) this.behindMenu = rigBehindMenu(moment);
    const { behindMenu } = this;
    if (wreck) {
      this.side = undefined;
      crashRig(camera, actor.figure.pose, wreck.impact.travelling, city, wreck.burst, actor.physics.radius);
      return undefined;
    }
    if (behindMenu === 'drift') {
      this.side = undefined;
      titleRig(camera, actor.figure.pose, city, cityTime);
      return undefined;
    }
    const name = behindMenu ?? this.chosen;
    if (this.take?.name !== name || this.take.actor !== actor) this.take = { rig: new RIGS[name](), name, actor };
    this.side = name === 'cockpit' ? 'inside' : 'outside';
    this.isAboard = name === 'cockpit' || name === 'chase';
    // An orbit would go on circling a paused flight.
    const fieldOfView = this.take.rig.frame(camera, this.subjectOf(moment), city, isStill && name === 'orbit' ? 0 : dt);
    if (behindMenu) makeRoomForMenu(camera, this.aspect, this.roomFor(name, moment));
    return fieldOfView;
  }

  private roomFor(name: RigName, { screen }: Moment): number {
    if (name === 'vista') return ROOM.vista;
    return screen?.name === 'chooser' && this.aspect > 1 ? ROOM.overRows : 1;
  }

  private turnHead(look: Look, dt: number): void {
    for (const way of HEAD_MOVES) {
      const turned = MathUtils.damp(this.head[way], MathUtils.clamp(look[way] ?? 0, -1, 1), HEAD.rate, dt);
      this.head[way] = Math.abs(turned) < HEAD.centred ? 0 : turned;
    }
  }

  /** Only among the dials of a cockpit does a lean show. It follows the setting for shake. */
  private strainNeck({ scene: { subject }, settings }: Moment, dt: number): void {
    const isAmongDials = subject.craft.model.cockpit === 'panel';
    const share = isAmongDials ? settings.shake : 0;
    const wanted = wantedStrain.copy(subject.senses.felt).sub(WORLD_UP).multiplyScalar(share);
    this.strain.lerp(wanted, isAmongDials ? 1 - Math.exp(-HEAD.strainRate * dt) : 1);
  }

  private followedPose(actor: Actor, { cameraTilt }: CameraSettings): AxisCamera {
    if (!actor.craft.hasGoggles) return actor.figure.pose;
    return this.side === 'inside' ? lensOf(actor, cameraTilt) : steadied(actor.figure.pose);
  }

  private subjectOf({ scene: { subject }, isPlaying, settings }: Moment): Subject {
    const { velocity, punch } = subject.figure;
    const { radius, eyeHeight } = subject.physics;
    const { scrape, buffet, rolling } = feelOf(subject);
    const felt = Math.max(scrape, SHAKE.buffet * buffet, SHAKE.rolling * rolling, SHAKE.punch * punch);
    const shake = isPlaying ? felt * settings.shake : 0;
    const pose = this.followedPose(subject, settings);
    return { pose, velocity, radius, eyeHeight, look: this.head, strain: this.strain, shake };
  }
}

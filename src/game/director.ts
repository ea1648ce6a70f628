import { MathUtils } from 'three';
import { ChaseRig } from '../camera/rigs/chase';
import { CockpitRig, wideningAt } from '../camera/rigs/cockpit';
import { crashRig } from '../camera/rigs/crash';
import { FlyByRig } from '../camera/rigs/flyby';
import { OrbitRig } from '../camera/rigs/orbit';
import type { Look, Rig, Subject } from '../camera/rigs/rig';
import { makeRoomForMenu, ShowcaseRig, titleRig } from '../camera/rigs/title';
import { NEAR_CORNER_REACH, View } from '../camera/view';
import { clearance } from '../city/sweep';
import type { Game } from './game';
import type { Inspector } from './inspector';
import { Tour } from './modes/tour';
import type { Senses } from './senses';

export type ViewName = 'cockpit' | 'chase' | 'flyby' | 'orbit';

export interface Wishes {
  readonly view: ViewName;
  /** Vertical, in degrees. */
  readonly fieldOfView: number;
  /** 0..1: how much the view widens with speed. */
  readonly speedEffects: number;
  /** 0..1. */
  readonly shake: number;
}

const RIGS: Record<ViewName | 'showcase', new () => Rig> = {
  cockpit: CockpitRig,
  chase: ChaseRig,
  flyby: FlyByRig,
  orbit: OrbitRig,
  showcase: ShowcaseRig,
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
const HEAD_RATE = 10;

function cutAt(time: number): ViewName {
  let left = time % CYCLE;
  for (const [view, seconds] of CUTS) {
    if (left < seconds) return view;
    left -= seconds;
  }
  return CUTS[0][0];
}

/** The seconds into a replay or a tour, while the player is only watching. */
export function watchedTime({ replay, mode }: Game): number | undefined {
  return replay?.time ?? (mode instanceof Tour && !mode.hasHandedOver ? mode.time : undefined);
}

/** Chooses the rig that suits the moment. */
export class Director {
  private readonly flown = new View();
  view = this.flown;
  /** The view in force, which the title, a crash and a photo set aside. */
  chosen: ViewName = 'cockpit';
  /** Which side of the craft the eye is on. A wreck has neither. */
  side?: 'inside' | 'outside';
  inspector?: Inspector;
  private readonly head = { right: 0, up: 0 };
  private widening = 0;
  private take?: { readonly rig: Rig; readonly name: string; readonly of: object };

  /** `watching` is the view for replays and the tour, where `auto` cuts between them. */
  constructor(public watching: ViewName | 'auto' = 'auto') {}

  frame(game: Game, look: Look, senses: Senses, wishes: Wishes, aspect: number, dt: number): View {
    const { photo, wreck, city } = game;
    if (photo) this.side = photo.showsCraft && !wreck ? this.sideFor(game) : undefined;
    else this.follow(game, this.subjectOf(game, look, senses, wishes, dt), wishes, aspect, dt);
    this.view = photo?.frame(aspect) ?? this.flown;
    this.inspector?.follow(this.view, city, dt);
    return this.view;
  }

  /** A photo begun in the cockpit stays in it until the camera has left. */
  private sideFor({ photo, pose, flight }: Game): 'inside' | 'outside' {
    const isAboard =
      photo && !photo.isParallel && photo.camera.position.distanceTo(pose.position) < flight.craft.eyeHeight + 0.5;
    return isAboard ? 'inside' : 'outside';
  }

  private subjectOf({ pose, velocity, flight }: Game, look: Look, senses: Senses, wishes: Wishes, dt: number): Subject {
    const { head } = this;
    for (const way of ['right', 'up'] as const) {
      const turned = MathUtils.damp(head[way], MathUtils.clamp(look[way], -1, 1), HEAD_RATE, dt);
      head[way] = Math.abs(turned) < 1e-4 ? 0 : turned;
    }
    const shake = senses.isUnderWay
      ? Math.max(senses.scrape, 0.6 * senses.buffet, 0.12 * senses.rolling) * wishes.shake
      : 0;
    return { pose, velocity, radius: flight.craft.radius, eyeHeight: flight.craft.eyeHeight, look: head, shake };
  }

  private follow(game: Game, subject: Subject, wishes: Wishes, aspect: number, dt: number): void {
    const { camera } = this.flown;
    const { phase, pose, flight, wreck, replay, city } = game;
    const watched = watchedTime(game);
    this.chosen = watched === undefined ? wishes.view : this.watching === 'auto' ? cutAt(watched) : this.watching;
    const isOnTitle = phase === 'loading' || phase === 'title';
    const name = isOnTitle ? 'showcase' : phase === 'finished' ? 'orbit' : this.chosen;
    // Each placing of the craft has new levers, and is a cut.
    const of = replay ?? flight.levers;
    if (this.take?.name !== name || this.take.of !== of) this.take = { rig: new RIGS[name](), name, of };

    let fieldOfView: number | undefined;
    this.side = name === 'cockpit' ? 'inside' : 'outside';
    if (wreck) {
      this.side = undefined;
      crashRig(camera, pose, wreck.impact.travelling, city, wreck.age);
    } else if (isOnTitle && flight.craft.hovers) {
      this.side = 'inside';
      titleRig(camera, pose, city, game.sceneTime);
    } else {
      fieldOfView = this.take.rig.frame(camera, subject, city, phase === 'paused' && name === 'orbit' ? 0 : dt);
      if (isOnTitle || phase === 'finished') makeRoomForMenu(camera, aspect);
    }

    this.widening = MathUtils.damp(this.widening, wideningAt(game.velocity.length()), ZOOM_RATE, dt);
    fieldOfView ??= MathUtils.degToRad(wishes.fieldOfView) + this.widening * wishes.speedEffects;
    this.flown.perspective(fieldOfView, aspect, clearance(city, camera.position, NEAR_CORNER_REACH));
  }
}

import { MathUtils } from 'three';
import { ChaseRig } from '../camera/rigs/chase';
import { cockpitRig, type Look, wideningAt } from '../camera/rigs/cockpit';
import { crashRig } from '../camera/rigs/crash';
import { titleRig } from '../camera/rigs/title';
import { NEAR_CORNER_REACH, View } from '../camera/view';
import { clearance } from '../city/sweep';
import type { Levers } from '../flight/craft';
import type { Game } from './game';
import type { Senses } from './senses';

export type ViewName = 'cockpit' | 'chase';

export interface Wishes {
  readonly view: ViewName;
  /** Vertical, in degrees. */
  readonly fieldOfView: number;
  /** 0..1: how much the view widens with speed. */
  readonly speedEffects: number;
  /** 0..1. */
  readonly shake: number;
}

/** In 1/s. A crash stops the craft at once, but must not snap the lens. */
const ZOOM_RATE = 5;
const HEAD_RATE = 10;

/** In radians: turning the eye left and down puts the aeroplane clear of the title. */
const TITLE_ASIDE = 0.3;

/** Chooses the rig that suits the moment. */
export class Director {
  readonly view = new View();
  /** The view that the player chose, which the title and a crash set aside. */
  chosen: ViewName = 'cockpit';
  /** Which side of the craft the eye is on. A wreck has neither. */
  side?: 'inside' | 'outside';
  private readonly chase = new ChaseRig();
  private readonly head = { right: 0, up: 0 };
  private widening = 0;
  private placement?: Levers;

  frame(game: Game, look: Look, senses: Senses, wishes: Wishes, aspect: number, dt: number): View {
    const { view, head } = this;
    const { phase, pose, flight, wreck, city } = game;
    for (const way of ['right', 'up'] as const) {
      const turned = MathUtils.damp(head[way], MathUtils.clamp(look[way], -1, 1), HEAD_RATE, dt);
      head[way] = Math.abs(turned) < 1e-4 ? 0 : turned;
    }
    if (flight.levers !== this.placement || this.side !== 'outside') this.chase.cut();
    this.placement = flight.levers;
    this.chosen = wishes.view;

    const isOnTitle = phase === 'loading' || phase === 'title';
    this.side = wreck
      ? undefined
      : (isOnTitle ? !flight.craft.hovers : wishes.view === 'chase' || phase === 'finished')
        ? 'outside'
        : 'inside';
    if (wreck) {
      crashRig(view.camera, pose, wreck.travelling, city, wreck.age);
    } else if (this.side === 'outside') {
      // The title turns an aeroplane slowly, to show it off.
      const showing = { right: -0.2 + 0.1 * Math.sin(0.25 * game.sceneTime), up: 0 };
      this.chase.frame(view.camera, pose, flight.craft.radius, isOnTitle ? showing : head, city, dt);
      if (isOnTitle)
        view.camera
          .pan(-TITLE_ASIDE * Math.max(0, Math.min(aspect, 2) - 1))
          .tilt(-(aspect < 1 ? 2.2 : 0.7) * TITLE_ASIDE);
    } else if (isOnTitle) {
      titleRig(view.camera, pose, city, game.sceneTime);
    } else {
      const shake = Math.max(senses.scrape, 0.6 * senses.buffet, 0.12 * senses.rolling) * wishes.shake;
      cockpitRig(view.camera, pose, flight.craft.eyeHeight, head, shake, flight.time);
    }

    this.widening = MathUtils.damp(this.widening, wideningAt(game.velocity.length()), ZOOM_RATE, dt);
    const room = clearance(city, view.camera.position, NEAR_CORNER_REACH);
    view.perspective(MathUtils.degToRad(wishes.fieldOfView) + this.widening * wishes.speedEffects, aspect, room);
    return view;
  }
}

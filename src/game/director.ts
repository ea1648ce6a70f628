import { MathUtils } from 'three';
import { cockpitRig, type Look, wideningAt } from '../camera/rigs/cockpit';
import { crashRig } from '../camera/rigs/crash';
import { titleRig } from '../camera/rigs/title';
import { View } from '../camera/view';
import type { Game } from './game';

export interface Comfort {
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

/** Chooses the rig that suits the moment. */
export class Director {
  readonly view = new View();
  private readonly head = { right: 0, up: 0 };
  private widening = 0;

  frame(game: Game, look: Look, comfort: Comfort, aspect: number, dt: number): View {
    const { view } = this;
    const { phase, pose, flight, city } = game;
    for (const way of ['right', 'up'] as const) {
      const turned = MathUtils.damp(this.head[way], MathUtils.clamp(look[way], -1, 1), HEAD_RATE, dt);
      this.head[way] = Math.abs(turned) < 1e-4 ? 0 : turned;
    }
    if (phase === 'loading' || phase === 'title') titleRig(view.camera, pose, city, game.sceneTime);
    else if (flight.wreck) crashRig(view.camera, pose, flight.wreck.travelling, city, flight.wreck.age);
    else cockpitRig(view.camera, pose, this.head, flight.scrape * comfort.shake, flight.time);

    this.widening = MathUtils.damp(this.widening, wideningAt(game.velocity.length()), ZOOM_RATE, dt);
    view.perspective(MathUtils.degToRad(comfort.fieldOfView) + this.widening * comfort.speedEffects, aspect);
    return view;
  }
}

import type { Instruments } from '../flight/physics';
import { distanceToRect, type Rect } from '../world/bounds';
import type { Geography } from '../world/geography';
import type { Actor, ActorEvent } from './actor';
import { ApproachLog } from './approach-log';
import { finalOf, type Placing } from './final';
import { FLARE_HEIGHT, type Flare, flareAt, isFlareDue } from './flare';

/** Heights are called at each 10 ft from 50, which to the nearest metre is each 3 m from 15. */
export const CALLS = { apart: 3.048, count: 5 } as const;
/** With more power than this, the pilot is going round or passing low, unless sinking to a runway this fast, in m/s. */
const GOING_ROUND = 0.75;
const SINKING = 0.5;
/** In m/s. */
const TAXIING = 8;
/** In metres. */
const NEAR_DECK = 150;
const STEPS_BETWEEN_LOOKS = 4;

/** What helps the pilot of a winged craft down: the runway, the height calls and the flare cue. */
export class LandingAids {
  readonly log = new ApproachLog();
  final?: Placing;
  flare?: Flare;
  /** The latest height that was called, as a number of `CALLS.apart`, and when, by the actor's clock. */
  call?: { readonly level: number; readonly time: number };
  /** The calls that are still to come. A take-off has none until it has climbed past them. */
  private toCall = 0;
  /** It has come down to here, so it is no take-off that sags. */
  private isFromAbove = false;
  private steps = 0;

  constructor(
    private readonly land: Geography,
    private readonly actor: Actor,
    /** Somewhere else that is meant to be landed on. */
    private readonly deck?: Rect & { readonly level: number },
  ) {}

  /** The craft has been put somewhere else. */
  cut(): void {
    this.log.cut();
    this.final = this.flare = this.call = undefined;
    this.toCall = 0;
    this.isFromAbove = false;
  }

  /** Given what happened to the actor in this step, returns what is to be called. */
  step(events: readonly ActorEvent['type'][]): ('height' | 'flare')[] {
    const { actor, land, log, deck } = this;
    if (events.includes('crash')) {
      log.crash((this.final ?? this.flare) !== undefined);
      this.cut();
    }
    if (actor.wreck) return [];
    // A first touch is never left to the next look, since it may end the attempt.
    const instruments = (this.steps++ % STEPS_BETWEEN_LOOKS === 0 || events.includes('touchdown')) && actor.instruments;
    if (!instruments) return [];
    const { pose, velocity } = actor.motion;
    const { x, y, z } = pose.position;
    this.final = this.isArriving(instruments) ? finalOf(land, pose.position, velocity) : undefined;
    // A runway may stand on an embankment, and it is the runway that counts.
    const overDeck = deck && distanceToRect(deck, x, z) < NEAR_DECK ? y - deck.level : Infinity;
    const height = Math.min(y - land.groundAt(x, z), this.final?.height ?? overDeck) - actor.physics.standingHeight;
    log.note(actor, instruments, height);
    const { isOnGround, isSlow, power, pace } = instruments;
    if (isOnGround) this.call = undefined;
    this.isFromAbove = !isOnGround && (this.isFromAbove || height > FLARE_HEIGHT.most);
    const isSinkingIn = this.final !== undefined && this.isFromAbove && velocity.y < -SINKING;
    const isLanding =
      isSinkingIn || (power < GOING_ROUND && (isSlow || this.final !== undefined || overDeck < Infinity));
    // In a tunnel the ground is overhead.
    const isComingDown = isLanding && !isOnGround && height > -1;
    return [...this.callHeight(height, isComingDown), ...this.cueFlare(height, -velocity.y, pace, isComingDown)];
  }

  /** A take-off is lined up with the runway too, but is no final. */
  private isArriving({ isOnGround, power }: Instruments): boolean {
    const { velocity } = this.actor.motion;
    if (this.final) return !isOnGround || velocity.length() > TAXIING;
    return !isOnGround && (velocity.y < -SINKING || power < GOING_ROUND);
  }

  private callHeight(height: number, isComingDown: boolean): 'height'[] {
    const level = Math.max(1, Math.ceil(height / CALLS.apart));
    // A call comes again only after a climb well above it.
    this.toCall = Math.min(CALLS.count, Math.max(this.toCall, level - 2));
    if (level > this.toCall) return [];
    this.toCall = level - 1;
    if (!isComingDown) return [];
    this.call = { level, time: this.actor.time };
    return ['height'];
  }

  private cueFlare(height: number, sink: number, pace: number, isComingDown: boolean): 'flare'[] {
    const wasOn = this.flare !== undefined;
    const isOn = isComingDown && (wasOn ? height < FLARE_HEIGHT.most : isFlareDue(height, sink));
    this.flare = isOn ? flareAt(height, sink, pace, this.flare) : undefined;
    // A bounce brings the cue back, but not its tone.
    return isOn && !wasOn && height > 1 ? ['flare'] : [];
  }
}

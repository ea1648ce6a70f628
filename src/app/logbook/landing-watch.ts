import { Vector3 } from 'three';
import type { Attempt } from '../../challenges/attempt';
import { isOnWater } from '../../flight/water';
import type { Arrival } from '../../sim/arrival';
import { sweep } from '../../world/sweep';

/** To be down: this slow, in m/s, and this upright, as the cosine of its tilt, for this many seconds. */
const DOWN = { speed: 1, upright: 0.7, seconds: 0.5 } as const;
/** In metres under the hull. Rotors must stand on the deck, and a craft that floats need only be just over it. */
const GAP = { standing: 0.1, floating: 1 } as const;
/** A shorter hop is no flight. */
const SECONDS_ALOFT = 2;
/** In metres: the radius of what feels for the deck. */
const PROBE = 0.01;

const down = new Vector3();

/** Says when the player has landed: come down after a flight, and stayed down. */
export class LandingWatch {
  private counted?: Arrival;
  private pads = 0;
  private secondsAloft = 0;
  private secondsDown = 0;

  constructor(private readonly attempt: Readonly<Attempt>) {}

  /** True once for each landing. */
  follow(dt: number): boolean {
    const { craft, arrival, wreck } = this.attempt.player;
    if (wreck) this.secondsAloft = 0;
    else if (craft.landsOn === 'pads') return this.hasSetDown(dt);
    // An arrival holds all of its bounces, and is over once the craft has slowed.
    if (wreck || !arrival?.isOver || arrival === this.counted) return false;
    this.counted = arrival;
    return true;
  }

  private hasSetDown(dt: number): boolean {
    const { player, kind, splits } = this.attempt;
    const { pose, velocity } = player.motion;
    const { isOnDeck } = this;
    const isSettled = isOnDeck && velocity.length() < DOWN.speed && pose.v.y > DOWN.upright;
    this.secondsDown = isSettled ? this.secondsDown + dt : 0;
    if (!isOnDeck) this.secondsAloft += dt;
    // A contest has its own idea of a landing, and may end on it.
    const isCalled = kind.contest?.gates?.shape === 'pad' && splits.length > this.pads;
    this.pads = splits.length;
    if (!isCalled && this.secondsDown < DOWN.seconds) return false;
    const hasFlown = this.secondsAloft >= SECONDS_ALOFT;
    this.secondsAloft = 0;
    return hasFlown;
  }

  private get isOnDeck(): boolean {
    const { player, city } = this.attempt;
    const { position } = player.motion.pose;
    const reach = player.physics.standingHeight + (player.craft.scheme.rotors ? GAP.standing : GAP.floating);
    return !isOnWater(city, position, reach + PROBE) && sweep(city, position, down.setY(-reach), PROBE) !== undefined;
  }
}

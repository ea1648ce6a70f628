import { STEP } from '../../core/constants';
import { floats } from '../../crafts/scheme';
import { findStart } from '../../sim/start';
import type { City } from '../../world/city';
import type { Arena, ChallengeKind, Referee } from '../challenge';
import type { Status } from '../status';
import { TourGuide } from './guide';
import { scoutStart } from './scout';

/** Any more stick is the player taking over. */
const STEERING = 0.2;
/** In seconds with hands off: the autopilot says that it will take the craft back, and then does. */
const HANDS_OFF = { warning: 3, resuming: 8 } as const;

/** Gives the craft to the player when they steer, and back to the guide when they have let go. */
class Handover implements Referee {
  private isWatched = false;
  private secondsIdle = 0;

  constructor(
    private readonly arena: Arena,
    private readonly city: City,
  ) {
    this.handToGuide();
  }

  get status(): Status {
    const { isWatched, secondsIdle } = this;
    if (isWatched) return { isWatched, autopilot: 'flying', advice: { phrase: ['Autopilot: steer to take over'] } };
    const phrase = [`The tour goes on in ${Math.ceil(HANDS_OFF.resuming - secondsIdle)} s`];
    return { autopilot: 'waiting', advice: secondsIdle > HANDS_OFF.warning ? { phrase } : undefined };
  }

  judge(): void {
    const { arena } = this;
    const { wreck, instruments } = arena.player;
    const isBusy = this.isSteering || wreck !== undefined || instruments?.isOnGround === true;
    this.secondsIdle = isBusy ? 0 : this.secondsIdle + STEP;
    if (this.isWatched && isBusy) {
      this.isWatched = false;
      arena.handTo();
      arena.call('gate', 'You have control');
    } else if (!this.isWatched && this.secondsIdle >= HANDS_OFF.resuming) {
      this.handToGuide();
    }
  }

  private get isSteering(): boolean {
    const { pitch, yaw, roll, slide, lift, thrust, boost } = this.arena.controls;
    // A throttle lever is open whether or not a hand is on it.
    const pushed = floats(this.arena.player.craft.scheme) ? [thrust, lift] : [];
    return boost || [pitch, yaw, roll, slide, ...pushed].some((axis) => Math.abs(axis) > STEERING);
  }

  private handToGuide(): void {
    this.isWatched = true;
    const { touring } = this.arena.player.craft;
    this.arena.handTo(touring && new TourGuide(this.city, touring));
  }
}

export const TOUR: ChallengeKind = {
  mode: 'tour',
  label: 'Tour',
  suits: ({ touring }) => touring !== undefined,
  scout: scoutStart,
  plan: ({ city, craft, place }) => ({
    start: findStart(city, craft, 'air', { ...place, pitch: 0 }),
    wind: 0,
    blurb: 'the autopilot flies whenever you do not',
    referee: (arena) => new Handover(arena, city),
  }),
};

// Hours, distance and landings, for each craft.
import { Vector3 } from 'three';
import type { Attempt } from '../../challenges/attempt';
import type { Ledger } from '../../storage/ledger';
import { LandingWatch } from './landing-watch';

/** In m/s. Any slower, a craft is parked, if only in the air. */
const MOVING = 0.3;
/** Closing the tab loses at most so many seconds of flight. */
const SAVED_EVERY = 3;

export class FlightLog {
  private seen?: {
    readonly attempt: Readonly<Attempt>;
    readonly landings: LandingWatch;
    time: number;
    isOver: boolean;
  };
  private readonly position = new Vector3();
  /** By name: what is not in the ledger yet. Only whole numbers go there. */
  private readonly owed = new Map<string, number>();
  private secondsUnsaved = 0;

  constructor(private readonly ledger: Pick<Ledger, 'add'>) {}

  /** It goes by the attempt's own clock, which a menu or a replay leaves standing. */
  follow(attempt: Readonly<Attempt>, isUnderWay: boolean): void {
    const { time, isOver } = attempt;
    if (this.seen?.attempt !== attempt) this.seen = { attempt, landings: new LandingWatch(attempt), time, isOver };
    const { seen } = this;
    if (time > seen.time && !seen.isOver) this.note(attempt, time - seen.time, seen.landings);
    seen.time = time;
    seen.isOver = isOver;
    this.position.copy(attempt.player.motion.pose.position);
    if (this.secondsUnsaved >= SAVED_EVERY || (this.secondsUnsaved > 0 && !isUnderWay)) this.save();
  }

  private note({ player, status }: Readonly<Attempt>, dt: number, landings: LandingWatch): void {
    if (status.autopilot === 'flying') return;
    const { motion, craft } = player;
    // A craft that waits for the start has its speed, and one that is put back jumps. Neither has flown.
    const metres = Math.min(motion.pose.position.distanceTo(this.position), motion.velocity.length() * dt);
    this.secondsUnsaved += dt;
    if (landings.follow(dt)) void this.ledger.add(`landings/${craft.name}`, 1);
    if (metres < MOVING * dt) return;
    this.owe(`seconds/${craft.name}`, dt);
    this.owe(`metres/${craft.name}`, metres);
  }

  private owe(name: string, amount: number): void {
    this.owed.set(name, (this.owed.get(name) ?? 0) + amount);
  }

  private save(): void {
    this.secondsUnsaved = 0;
    for (const [name, amount] of this.owed) {
      void this.ledger.add(name, Math.floor(amount));
      this.owed.set(name, amount % 1);
    }
  }
}

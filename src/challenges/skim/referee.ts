import { MathUtils, Vector3 } from 'three';
import { STEP } from '../../core/constants';
import { counted } from '../../core/counted';
import { narrownessOf } from '../../courses/targets';
import type { ActorEvent } from '../../sim/actor';
import { around, middleX, middleZ, raised } from '../../world/bounds';
import { chunkIndex, type Opening, OVERHANG } from '../../world/chunk';
import type { City } from '../../world/city';
import { offsetFrom } from '../../world/sweep';
import type { Arena, Referee } from '../challenge';
import type { Status } from '../status';

const SECONDS = 120;
const MOST_COMBO = 5;
/** From the hull, in metres: closeness is 1 at the first and 0 at the second. */
const REACH = [1, 20] as const;
/** In m/s. Below the first nothing is risked, and from the second, points are in proportion to speed. */
const DARING = [12, 50] as const;
const POINTS_PER_METRE = 4;
/** A patch is a square of the plan, at every height. Its pay halves for each `halving` metres flown past the `fresh`. */
const PATCH = { side: 48, fresh: 60, halving: 25 } as const;
/** One more for each `metres` skimmed at full closeness; after `grace` seconds in open air it runs down. */
const COMBO = { metres: 150, perOpening: 0.5, grace: 2.5, lostPerSecond: 0.5 } as const;
/** An opening pays `points` ÷ its narrowness, and `again` of that each further time. */
const THREADING = { points: 6000, again: 0.25 } as const;
/** Closeness rises by this power as the wall nears. Less heat than `idle` is open air. */
const HEAT = { curve: 1.5, idle: 0.05 } as const;
/** The player is told so when this close to a wall with less than this share of its pay left. */
const WORN_OUT = { closeness: 0.1, freshness: 0.5 } as const;

const offset = new Vector3();

export class SkimReferee implements Referee {
  score = 0;
  /** Its whole part multiplies the points. */
  combo = 1;
  /** 0..1: how near the wall is, and what share of its pay is left. */
  closeness = 0;
  private freshness = 1;
  /** 0..1: how fast points are coming, before the combo. */
  private heat = 0;
  private readonly tally = { bestCombo: 1, openings: 0, touches: 0 };
  /** The metres flown by each patch, and the times through each opening. */
  private readonly wear = new Map<string, number>();
  private readonly passes = new Map<string, number>();
  private idle = 0;

  constructor(
    private readonly arena: Arena,
    private readonly city: City,
  ) {}

  get status(): Status {
    const { combo, heat } = this;
    const { bestCombo, openings, touches } = this.tally;
    const isWornOut = this.closeness > WORN_OUT.closeness && this.freshness < WORN_OUT.freshness;
    return {
      score: {
        points: Math.floor(this.score),
        secondsLeft: SECONDS - this.arena.elapsed,
        multiplier: Math.floor(combo),
        progress: combo >= MOST_COMBO ? 1 : combo % 1,
        heat,
        note: isWornOut ? 'Worn out: find new walls' : undefined,
      },
      summary: `Best combo ×${bestCombo} · ${counted(openings, 'opening')} threaded · ${counted(touches, 'touch', 'touches')}`,
    };
  }

  judge(events: readonly ActorEvent['type'][]): void {
    const { arena, tally } = this;
    const { isTouching, wreck } = arena.player;
    this.heat = this.closeness = 0;
    if (events.includes('touch')) {
      tally.touches++;
      if (this.combo >= 2) arena.call('fault', 'Combo lost');
    }
    if (isTouching || wreck) this.combo = 1;
    else this.earn();
    tally.bestCombo = Math.max(tally.bestCombo, Math.floor(this.combo));
    if (arena.elapsed > SECONDS - STEP / 2) arena.finish(Math.floor(this.score));
  }

  private earn(): void {
    const speed = this.arena.player.motion.velocity.length();
    const daring = MathUtils.smoothstep(speed, ...DARING);
    this.feelWall(speed * STEP);
    this.heat = daring * this.closeness * this.freshness;
    const metres = speed * STEP * this.heat;
    this.score += POINTS_PER_METRE * metres * Math.floor(this.combo);
    this.idle = this.heat > HEAT.idle ? 0 : this.idle + STEP;
    this.combo += metres / COMBO.metres - (this.idle > COMBO.grace ? COMBO.lostPerSecond * STEP : 0);
    for (const opening of this.threaded()) {
      const key = `${opening.minX},${opening.minY},${opening.minZ}`;
      const worth = daring * THREADING.again ** (this.passes.get(key) ?? 0);
      const points = Math.round((worth * THREADING.points) / narrownessOf(opening)) * Math.floor(this.combo);
      this.passes.set(key, (this.passes.get(key) ?? 0) + 1);
      this.score += points;
      this.combo += worth * COMBO.perOpening;
      this.tally.openings++;
      if (points > 0) this.arena.call('bonus', `${opening.kind} +${points}`);
    }
    this.combo = MathUtils.clamp(this.combo, 1, MOST_COMBO + 0.99);
  }

  /** The ground is no wall: skimming it takes no nerve. */
  private feelWall(metres: number): void {
    const { physics, motion } = this.arena.player;
    const { x, y, z } = motion.pose.position;
    const reach = physics.radius + REACH[1];
    let nearest = { distance: reach, x, z };
    for (const box of this.city.boxesIn(raised(around(x, z, reach), y - reach, y + reach))) {
      const distance = offsetFrom(box, motion.pose.position, offset).length();
      if (distance < nearest.distance) nearest = { distance, x: x - offset.x, z: z - offset.z };
    }
    this.closeness = Math.min(1, (reach - nearest.distance) / (REACH[1] - REACH[0])) ** HEAT.curve;
    if (this.closeness === 0) return;
    const patch = `${Math.floor(nearest.x / PATCH.side)},${Math.floor(nearest.z / PATCH.side)}`;
    const worn = (this.wear.get(patch) ?? 0) + metres;
    this.wear.set(patch, worn);
    this.freshness = Math.min(1, 0.5 ** ((worn - PATCH.fresh) / PATCH.halving));
  }

  /** The openings whose middle this step went through. */
  private threaded(): Opening[] {
    const [from, to] = [this.arena.player.previous.position, this.arena.player.motion.pose.position];
    // An opening may straddle its chunk's west or north border.
    const [columns, rows] = [to.x, to.z].map((along) => [
      ...new Set([chunkIndex(along), chunkIndex(along + OVERHANG)]),
    ]);
    return columns
      .flatMap((column) => rows.flatMap((row) => this.city.chunk(column, row).openings))
      .filter((opening) => {
        const middle = opening.axis === 'x' ? middleX(opening) : middleZ(opening);
        return (
          from[opening.axis] < middle !== to[opening.axis] < middle && offsetFrom(opening, to, offset).length() < 1
        );
      });
  }
}

import { MathUtils, Vector3 } from 'three';
import { around, middleX, middleZ, raised } from '../../city/bounds';
import { chunkIndex, type Opening, OVERHANG } from '../../city/chunk';
import { startPoint } from '../../city/start';
import { offsetFrom } from '../../city/sweep';
import type { Assist, Controls } from '../../flight/controls';
import type { CraftName } from '../../flight/craft';
import type { Medals } from '../courses/medals';
import { narrownessOf } from '../courses/targets';
import { STEP } from '../flight';
import { findStart } from '../start';
import { Contest } from './contest';
import type { Setup } from './mode';

export const SKIM_SECONDS = 120;
export const MOST_COMBO = 5;
const SCORES: Record<CraftName, Medals> = {
  flyer: { gold: 50_000, silver: 25_000, bronze: 8000 },
  trainer: { gold: 15_000, silver: 7000, bronze: 2500 },
  aerobat: { gold: 20_000, silver: 9000, bronze: 3000 },
};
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
const START_AHEAD = 330;

const offset = new Vector3();

export class Skim extends Contest {
  readonly name = 'skim';
  readonly medals: Medals;
  score = 0;
  /** Its whole part multiplies the points. */
  combo = 1;
  /** 0..1: how near the wall is, and what share of its pay is left. */
  closeness = 0;
  freshness = 1;
  /** 0..1: how fast points are coming, before the combo. */
  heat = 0;
  readonly tally = { bestCombo: 1, openings: 0, touches: 0 };
  /** The metres flown by each patch, and the times through each opening. */
  private readonly wear = new Map<string, number>();
  private readonly passes = new Map<string, number>();
  private idle = 0;

  constructor(setup: Setup) {
    const { city, craft } = setup;
    const home = startPoint(city.character);
    const { pose } = findStart(city, craft, 'air', { at: { ...home, z: home.z - START_AHEAD } });
    super(setup, { pose, isFlatOut: true });
    this.medals = SCORES[craft.name];
  }

  protected compete(controls: Controls, assist: Assist): number | undefined {
    const { flight, tally } = this;
    const { touches } = flight;
    const wasWrecked = flight.wreck !== undefined;
    flight.step(controls, assist);
    this.heat = this.closeness = 0;
    if (flight.touches > touches) {
      tally.touches++;
      if (this.combo >= 2) this.signal('fault', 'Combo lost');
    }
    if (flight.isTouching || wasWrecked) this.combo = 1;
    else this.earn();
    tally.bestCombo = Math.max(tally.bestCombo, Math.floor(this.combo));
    return this.elapsed > SKIM_SECONDS - STEP / 2 ? Math.floor(this.score) : undefined;
  }

  private earn(): void {
    const speed = this.flight.motion.velocity.length();
    const daring = MathUtils.smoothstep(speed, ...DARING);
    this.feelWall(speed * STEP);
    this.heat = daring * this.closeness * this.freshness;
    const metres = speed * STEP * this.heat;
    this.score += POINTS_PER_METRE * metres * Math.floor(this.combo);
    this.idle = this.heat > 0.05 ? 0 : this.idle + STEP;
    this.combo += metres / COMBO.metres - (this.idle > COMBO.grace ? COMBO.lostPerSecond * STEP : 0);
    for (const opening of this.threaded()) {
      const key = `${opening.minX},${opening.minY},${opening.minZ}`;
      const worth = daring * THREADING.again ** (this.passes.get(key) ?? 0);
      const points = Math.round((worth * THREADING.points) / narrownessOf(opening)) * Math.floor(this.combo);
      this.passes.set(key, (this.passes.get(key) ?? 0) + 1);
      this.score += points;
      this.combo += worth * COMBO.perOpening;
      this.tally.openings++;
      if (points > 0) this.signal('bonus', `${opening.kind} +${points}`);
    }
    this.combo = MathUtils.clamp(this.combo, 1, MOST_COMBO + 0.99);
  }

  /** The ground is no wall: skimming it takes no nerve. */
  private feelWall(metres: number): void {
    const { craft, motion } = this.flight;
    const { x, y, z } = motion.pose.position;
    const reach = craft.radius + REACH[1];
    let nearest = { distance: reach, x, z };
    for (const box of this.city.boxesIn(raised(around(x, z, reach), y - reach, y + reach))) {
      const distance = offsetFrom(box, motion.pose.position, offset).length();
      if (distance < nearest.distance) nearest = { distance, x: x - offset.x, z: z - offset.z };
    }
    this.closeness = Math.min(1, (reach - nearest.distance) / (REACH[1] - REACH[0])) ** 1.5;
    if (this.closeness === 0) return;
    const patch = `${Math.floor(nearest.x / PATCH.side)},${Math.floor(nearest.z / PATCH.side)}`;
    const worn = (this.wear.get(patch) ?? 0) + metres;
    this.wear.set(patch, worn);
    this.freshness = Math.min(1, 0.5 ** ((worn - PATCH.fresh) / PATCH.halving));
  }

  /** The openings whose middle this step went through. */
  private threaded(): Opening[] {
    const [from, to] = [this.flight.previous.position, this.flight.motion.pose.position];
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

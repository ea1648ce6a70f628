import { counted } from '../../core/counted';

/** A crash takes this share of the points, so that it costs a good run as dearly as a poor one. */
const CRASH_SHARE = 0.15;

/** What pays all at once, where walls pay by the metre. */
export type Feat = 'moves' | 'openings';

export function signed(sign: '+' | '−', points: number): string {
  return sign + Math.round(points).toLocaleString('en');
}

/** The score, with what paid and what cost. */
export class Tally {
  readonly paid = { walls: 0, moves: 0, openings: 0, combo: 0 };
  readonly cost = { straight: 0, crashes: 0 };
  readonly counts = { moves: 0, openings: 0, crashes: 0, combosLost: 0 };
  private sum = 0;
  private bestMultiplier = 1;

  get points(): number {
    return Math.floor(this.sum);
  }

  get summary(): string {
    const { paid, cost, counts } = this;
    return [
      `Walls ${signed('+', paid.walls)}`,
      counts.moves > 0 && `${counted(counts.moves, 'move')} ${signed('+', paid.moves)}`,
      counts.openings > 0 && `${counted(counts.openings, 'opening')} ${signed('+', paid.openings)}`,
      paid.combo >= 1 ? `Combos up to ×${this.bestMultiplier} ${signed('+', paid.combo)}` : 'No combo',
      cost.straight >= 1 && `Flying straight ${signed('−', cost.straight)}`,
      counts.crashes > 0 && `${counted(counts.crashes, 'crash', 'crashes')} ${signed('−', cost.crashes)}`,
      counts.combosLost > 0 && `${counted(counts.combosLost, 'combo')} lost`,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** `kept` is the share that flying straight has left. Returns the points gained. */
  earn(source: 'walls' | Feat, points: number, kept: number, multiplier: number): number {
    const gained = points * kept * multiplier;
    this.paid[source] += points;
    this.cost.straight += points * (1 - kept);
    this.paid.combo += points * kept * (multiplier - 1);
    this.bestMultiplier = Math.max(this.bestMultiplier, multiplier);
    this.sum += gained;
    return gained;
  }

  /** Returns the points lost. */
  crash(): number {
    const lost = CRASH_SHARE * this.sum;
    this.counts.crashes++;
    this.cost.crashes += lost;
    this.sum -= lost;
    return lost;
  }
}

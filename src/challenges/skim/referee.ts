import { MathUtils } from 'three';
import { STEP } from '../../core/constants';
import { scaleOf } from '../../courses/handling';
import type { ActorEvent } from '../../sim/actor';
import type { City } from '../../world/city';
import type { Arena, Referee } from '../challenge';
import type { Status } from '../status';
import { Combo } from './combo';
import { type Move, MoveWatch } from './moves';
import { Openings } from './openings';
import { type Feat, signed, Tally } from './tally';
import { Walls } from './walls';

// Every length and speed of these rules shrinks by the craft's scale, so a small craft's are divided by it.

export const SECONDS = 120;
export const POINTS_PER_METRE = 4;
/** For a turn, a climb or a dive, unless it repeats the last of them. */
export const POINTS_PER_MOVE = 150;
/** In m/s. Below the first nothing is risked, and from the second, points are in proportion to speed. */
const DARING = [12, 50] as const;
/** After `grace` metres by walls with no turn, all pay halves for each further `halving`. */
export const STRAIGHT = { grace: 150, halving: 75 } as const;
/** From this closeness the craft is by a wall: its moves count, and so does its flight in a straight line. */
export const BY_A_WALL = 0.1;
/** The player is told why, when less than this share of the pay is left. */
const WARNING = 0.7;
const SEEK_WALLS = 'Fly close to walls';

export class SkimReferee implements Referee {
  readonly tally = new Tally();
  private readonly combo = new Combo();
  private readonly walls: Walls;
  private readonly openings: Openings;
  private readonly scale: number;
  private moves = new MoveWatch();
  private lastMove?: Move;
  /** By walls, since the last turn. Only a turn earns the grace: neither the start nor a crash does. */
  private metresStraight: number = STRAIGHT.grace;
  /** 0..1: how fast points are coming, before the combo. */
  private heat = 0;

  constructor(
    private readonly arena: Arena,
    city: City,
    private readonly seconds = SECONDS,
  ) {
    this.scale = scaleOf(arena.player.craft);
    this.walls = new Walls(city, arena.player.physics.radius, this.scale);
    this.openings = new Openings(city);
  }

  get status(): Status {
    const { tally, combo, heat, note } = this;
    const toward = combo.missing.map((move) => this.moves.progressOf(move));
    return {
      score: {
        points: tally.points,
        secondsLeft: this.seconds - this.arena.elapsed,
        multiplier: combo.multiplier,
        progress: toward.length > 0 ? Math.min(1, Math.max(...toward)) : 1,
        heat,
        note,
      },
      // Only the results show it, and the status is read several times in each frame.
      get summary(): string {
        return tally.summary;
      },
    };
  }

  judge(events: readonly ActorEvent['type'][]): void {
    const { arena } = this;
    const { isTouching, wreck } = arena.player;
    this.heat = 0;
    this.combo.age(STEP);
    if (events.includes('placed')) this.moves = new MoveWatch();
    if (isTouching || wreck) this.breakCombo();
    else this.earn();
    if (events.includes('crash')) this.chargeCrash();
    if (arena.elapsed > this.seconds - STEP / 2) arena.finish(this.tally.points);
  }

  /** 0..1: the share of the pay that this speed earns. */
  private get daring(): number {
    return MathUtils.smoothstep(this.arena.player.motion.velocity.length() / this.scale, ...DARING);
  }

  /** 0..1: the share of the pay that flying straight has left. */
  private get kept(): number {
    return Math.min(1, 0.5 ** ((this.metresStraight - STRAIGHT.grace) / STRAIGHT.halving));
  }

  /** Whatever would raise the pay most. */
  private get note(): string | undefined {
    const { closeness, freshness } = this.walls;
    const { missing } = this.combo;
    if (this.arena.player.wreck) return undefined;
    if (this.kept < WARNING) return this.moves.progressOf('turn') < 1 ? 'Too straight: make a turn' : SEEK_WALLS;
    if (closeness < BY_A_WALL && this.combo.multiplier === 1) return SEEK_WALLS;
    if (closeness >= BY_A_WALL && this.daring < WARNING) return 'Too slow';
    if (closeness >= BY_A_WALL && freshness < WARNING) return 'Worn out: find new walls';
    return missing.length > 0 ? `Next: ${missing.join(', ')}` : undefined;
  }

  private earn(): void {
    const { walls, moves, combo, tally, daring } = this;
    const { motion, previous } = this.arena.player;
    const { position } = motion.pose;
    const metres = (motion.velocity.length() * STEP) / this.scale;
    walls.pass(position, metres);
    moves.follow(position.clone().divideScalar(this.scale));
    if (walls.closeness >= BY_A_WALL) {
      this.metresStraight += metres;
      for (const move of moves.take()) this.credit(move);
    }
    const worth = daring * walls.closeness * walls.freshness;
    this.heat = worth * this.kept;
    tally.earn('walls', POINTS_PER_METRE * metres * worth, this.kept, combo.multiplier);
    for (const { kind, points, isFirst } of this.openings.thread(previous.position, position)) {
      if (isFirst) combo.add('opening');
      this.award('openings', kind, points);
    }
  }

  private credit(move: Move): void {
    if (move === 'turn') this.metresStraight = 0;
    this.combo.add(move);
    if (move !== this.lastMove) this.award('moves', move, POINTS_PER_MOVE * this.walls.freshness);
    this.lastMove = move;
  }

  private award(source: Feat, name: string, points: number): void {
    const gained = this.tally.earn(source, this.daring * points, this.kept, this.combo.multiplier);
    this.tally.counts[source]++;
    if (gained >= 1) this.arena.call('bonus', `${name} ${signed('+', gained)}`);
  }

  private breakCombo(): void {
    // What a wall did to the path is no move.
    this.moves = new MoveWatch();
    if (this.combo.multiplier === 1) return;
    this.combo.lose();
    this.tally.counts.combosLost++;
    this.arena.call('fault', 'Combo lost');
  }

  private chargeCrash(): void {
    const lost = this.tally.crash();
    this.metresStraight = Math.max(this.metresStraight, STRAIGHT.grace);
    if (lost >= 1) this.arena.call('fault', `Crash ${signed('−', lost)}`);
  }
}

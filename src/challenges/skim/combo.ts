import { MOVES, type Move } from './moves';

/** For so many seconds, a move adds one to the multiplier. */
export const MOVE_LASTS = 15;

/** One, and one more for each kind of move that was made lately. Repeating a move only keeps it. */
export class Combo {
  private readonly secondsLeft = new Map<Move, number>();

  get multiplier(): number {
    return 1 + this.secondsLeft.size;
  }

  /** The moves that would raise it. */
  get missing(): Move[] {
    return MOVES.filter((move) => !this.secondsLeft.has(move));
  }

  add(move: Move): void {
    this.secondsLeft.set(move, MOVE_LASTS);
  }

  age(seconds: number): void {
    for (const [move, left] of this.secondsLeft) {
      if (left > seconds) this.secondsLeft.set(move, left - seconds);
      else this.secondsLeft.delete(move);
    }
  }

  lose(): void {
    this.secondsLeft.clear();
  }
}

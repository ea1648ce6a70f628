import { MathUtils } from 'three';
import type { Note } from './phrase';
import type { Bar, Piece } from './piece';

/** In seconds. Notes are handed over this far ahead, so as long may pass between two calls and leave the beat steady. */
export const LOOK_AHEAD = 0.35;
/** In seconds: from a start, or from the end of a stall, to the next note. */
const LEAD = 0.02;
/** A layer is at its full level this much energy after it has come in. */
const FADE_IN = 0.12;

/** Walks through a piece by a clock, and gives out each note once, shortly before it is due. */
export class Sequencer {
  private bar?: Bar;
  private barStart = -Infinity;
  private next = 0;

  /** `index` is the bar to begin with, and then the one that is being given out. */
  constructor(
    private readonly piece: Piece,
    public index = 0,
  ) {}

  /** The notes' times are by the same clock as `now`. `energy` is 0..1. */
  due(now: number, hour: number, energy: number): Note[] {
    const notes: Note[] = [];
    for (;;) {
      this.bar ??= this.piece.bar(this.index, hour);
      const note = this.bar.notes.at(this.next);
      const offset = note?.at ?? this.bar.seconds;
      // After a stall the piece goes on from where it was. To catch up would be to play all that was missed at once.
      if (this.barStart + offset < now) this.barStart = now + LEAD - offset;
      const at = this.barStart + offset;
      if (at > now + LOOK_AHEAD) return notes;
      if (note) {
        const { from, level } = note;
        const share = from === undefined ? 1 : MathUtils.smoothstep(energy, from, from + FADE_IN);
        if (share > 0) notes.push({ ...note, at, level: level * share });
        this.next++;
      } else {
        this.bar = undefined;
        this.barStart = at;
        this.next = 0;
        this.index = (this.index + 1) % this.piece.length;
      }
    }
  }
}

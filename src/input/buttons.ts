import { type Action, push, type Reading, type Situation } from './actions';
import type { Bindings } from './bindings';

/** What a device reports for one frame. */
export interface Report {
  readonly reading: Reading;
  /** The actions whose key or button went down since the last frame, in order. */
  readonly pressed: readonly Action[];
}

function actionsOf<Source>(bindings: Bindings<Source>, source: Source): Action[] {
  return (Object.keys(bindings) as Action[]).filter((action) => bindings[action]?.includes(source));
}

/** The state of one device's keys or buttons. */
export class Buttons<Source> {
  private readonly held = new Map<Source, number>();
  private readonly ignored = new Set<Source>();
  private presses: Source[] = [];

  /** `value` is 0..1. A press shorter than a frame still counts as one. */
  set(source: Source, value: number): void {
    if (value > 0) {
      if (!this.held.has(source)) this.presses.push(source);
      this.held.set(source, value);
    } else {
      this.held.delete(source);
      this.ignored.delete(source);
    }
  }

  /** For a key that was already down when the page first heard of it: it is held, but was never pressed. */
  resume(source: Source): void {
    this.held.set(source, 1);
  }

  releaseAll(): void {
    this.held.clear();
    this.ignored.clear();
  }

  read(bindings: Bindings<Source>, situation: Situation): Report {
    const reading: Reading = {};
    for (const [source, value] of this.held) {
      if (!this.ignored.has(source)) for (const action of actionsOf(bindings, source)) push(reading, action, value);
    }
    const pressed = this.presses.flatMap((source) => {
      const actions = actionsOf(bindings, source);
      // A button that works a menu must not go on to fly the craft when the menu closes.
      if (situation === 'menu' && actions.length > 0 && this.held.has(source)) this.ignored.add(source);
      return actions;
    });
    this.presses = [];
    return { reading, pressed };
  }
}

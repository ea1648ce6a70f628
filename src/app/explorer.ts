import type { Attempt } from '../challenges/attempt';
import { FREE_FLIGHT } from '../challenges/free/free';
import { leadIn } from '../challenges/free/lead-in';
import type { Finds } from './exploring/finds';
import type { Guide, GuideParts } from './exploring/guide';

export type { Finds };

/** Makes free flight notice what the player does. All but the moving start comes with the late code. */
export class Explorer {
  private begun?: Attempt;

  constructor(
    private readonly parts: Pick<GuideParts, 'session' | 'flow' | 'store'>,
    private readonly lateGuide: () => Guide | undefined,
  ) {}

  get guide(): Guide | undefined {
    return this.lateGuide();
  }

  /** What there is to draw. The title and a replay show the city bare. */
  get finds(): Finds | undefined {
    const { flow, session } = this.parts;
    return session.attempt.hasBegun && !flow.replay ? this.guide?.roam?.finds : undefined;
  }

  /** Called in each frame. */
  follow(dt: number): void {
    const { session, store } = this.parts;
    const { attempt, choice } = session;
    const isNoticed = attempt.isReady && attempt.kind === FREE_FLIGHT && !store.current.quietFlight;
    this.guide?.follow(isNoticed, dt);
    if (!attempt.hasBegun || attempt === this.begun) return;
    this.begun = attempt;
    // It is set going only now, since a speed would widen the title's lens.
    if (isNoticed && !choice.place.at) leadIn(attempt);
  }
}

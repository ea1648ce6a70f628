import type { Craft } from '../crafts/craft';
import type { Actor } from '../sim/actor';
import { addPlayback } from '../sim/pilots/playback';
import type { Simulation } from '../sim/simulation';
import { durationOf } from '../sim/track';
import { isSameRun, type Run } from './run';
import type { Ghost } from './scene';

/** The runs that an attempt is measured against. Each flies along as a ghost. */
export class Rivals {
  /** The player's record. Once the attempt is over, it is the one that it was measured against. */
  best?: Run;
  private ghosts: (Ghost & { readonly run: Run })[] = [];

  /** `given` is a friend's run, or an old record that is no longer ranked. */
  constructor(
    private readonly simulation: Simulation,
    private readonly craft: Craft,
    readonly given?: Run,
  ) {
    if (given) this.ghosts.push({ label: 'rival', run: given, actor: this.actorFor(given) });
  }

  /** The run to beat. */
  get main(): Run | undefined {
    return this.given ?? this.best;
  }

  /** None before the start, and none after its finish. */
  get flying(): (Ghost & { readonly run: Run })[] {
    const { time } = this.simulation;
    return this.ghosts.filter(({ run }) => time > 0 && time <= durationOf(run.track));
  }

  setBest(best: Run | undefined): void {
    const { given, ghosts } = this;
    this.best = best;
    for (const { label, actor } of ghosts) if (label === 'best') this.simulation.remove(actor);
    this.ghosts = ghosts.filter(({ label }) => label !== 'best');
    if (best && !(given && isSameRun(best, given)))
      this.ghosts.push({ label: 'best', run: best, actor: this.actorFor(best) });
  }

  private actorFor({ track }: Run): Actor {
    return addPlayback(this.simulation, this.craft, track);
  }
}

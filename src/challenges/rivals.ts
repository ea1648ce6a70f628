import { type Medal, nextMedal } from '../courses/medals';
import type { Craft } from '../crafts/craft';
import { addPlayback } from '../sim/pilots/playback';
import type { Simulation } from '../sim/simulation';
import { durationOf, type Track } from '../sim/track';
import type { Challenge } from './challenge';
import { isSameRun, type Run } from './run';
import type { Ghost } from './scene';

/** The runs that an attempt is measured against, and the next medal. Each flies along as a ghost. */
export class Rivals {
  /** The player's record. Once the attempt is over, it is the one that it was measured against. */
  best?: Run;
  private ghosts: (Ghost & { readonly track: Track })[] = [];

  /** `given` is a friend's run, or an old record that is no longer ranked. */
  constructor(
    private readonly simulation: Simulation,
    private readonly craft: Craft,
    private readonly challenge: Pick<Challenge, 'medals' | 'trackFor'>,
    readonly given?: Run,
  ) {
    this.lineUp();
  }

  /** The run to beat. */
  get main(): Run | undefined {
    return this.given ?? this.best;
  }

  /** The least that the player's record has not won. */
  get medal(): Medal | undefined {
    const { medals } = this.challenge;
    return medals && nextMedal(medals, this.best?.result);
  }

  /** None before the start, and none after its finish. */
  get flying(): (Ghost & { readonly track: Track })[] {
    const { time } = this.simulation;
    return this.ghosts.filter(({ track }) => time > 0 && time <= durationOf(track));
  }

  setBest(best: Run | undefined): void {
    this.best = best;
    this.lineUp();
  }

  /** Puts each ghost where the simulation's clock now has it. */
  lineUp(): void {
    const { simulation, given, best, medal } = this;
    for (const { actor } of this.ghosts) simulation.remove(actor);
    const tracks: [Ghost['label'] | undefined, Track | undefined][] = [
      ['rival', given?.track],
      ['best', best && given && isSameRun(best, given) ? undefined : best?.track],
      [medal, medal && this.challenge.trackFor?.(medal)],
    ];
    this.ghosts = tracks.flatMap(([label, track]) =>
      label && track ? { label, track, actor: addPlayback(simulation, this.craft, track) } : [],
    );
  }
}

import { MathUtils } from 'three';
import { STEP } from '../core/constants';
import { MEDALS, type Medal, nextMedal } from '../courses/medals';
import type { Craft } from '../crafts/craft';
import { addPlayback } from '../sim/pilots/playback';
import type { Simulation } from '../sim/simulation';
import { durationOf, type Track } from '../sim/track';
import type { Challenge } from './challenge';
import { isSameRun, passingTimes, type Run } from './run';
import type { Ghost } from './scene';

type Flight = Pick<Run, 'track' | 'splits' | 'penalties'>;

interface Racer extends Ghost {
  readonly flight: Flight;
  /** Where it is on its track. */
  readonly clock: { steps: number };
}

/** A ghost flies up to this much faster or slower than it was flown, to take up a penalty. */
const SURGE = 0.6;

function penaltyBy(flight: Flight, time: number): number {
  const { penalties } = flight;
  return penalties ? passingTimes(flight).reduce((sum, passed, i) => sum + (passed <= time ? penalties[i] : 0), 0) : 0;
}

/** The runs that an attempt is measured against, and the medals that are still to win. Each flies along as a ghost. */
export class Rivals {
  /** The player's record. Once the attempt is over, it is the one that it was measured against. */
  best?: Run;
  private ghosts: Racer[] = [];
  private readonly medalTracks: Partial<Record<Medal, Track>> = {};
  /** The player's. */
  private penalty = 0;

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
  get flying(): Racer[] {
    if (this.simulation.steps === 0) return [];
    return this.ghosts.filter(({ flight, clock }) => clock.steps * STEP <= durationOf(flight.track));
  }

  setBest(best: Run | undefined): void {
    this.best = best;
    this.lineUp();
  }

  /** Call before each step. Ghosts gain the player's penalties and lose their own, so whoever is in front is winning. */
  advance(penalty: number): void {
    this.penalty = penalty;
    for (const { flight, clock } of this.ghosts)
      clock.steps += 1 + MathUtils.clamp(this.dueAt(flight, clock.steps) - clock.steps, -SURGE, SURGE);
  }

  /** Puts each ghost where the player's clock now has it. */
  lineUp(penalty = this.penalty): void {
    const { simulation, given, best, medal } = this;
    this.penalty = penalty;
    for (const { actor } of this.ghosts) simulation.remove(actor);
    // Bronze alone would be out of sight behind from the first seconds.
    const unwon = medal ? MEDALS.slice(0, MEDALS.indexOf(medal) + 1).reverse() : [];
    const flights: [Ghost['label'], Flight | undefined][] = [
      ['rival', given],
      ['best', best && given && isSameRun(best, given) ? undefined : best],
      ...unwon.map((each): [Medal, Flight | undefined] => {
        this.medalTracks[each] ??= this.challenge.trackFor?.(each);
        const track = this.medalTracks[each];
        return [each, track && { track, splits: [] }];
      }),
    ];
    this.ghosts = flights.flatMap(([label, flight]) => {
      if (!flight) return [];
      const clock = { steps: this.dueAt(flight, simulation.steps) };
      const actor = addPlayback(simulation, this.craft, flight.track, clock);
      actor.isGhost = true;
      return { label, flight, clock, actor };
    });
  }

  /** The step of its track that a ghost should be at, when it has flown as far as `steps`. */
  private dueAt(flight: Flight, steps: number): number {
    return this.simulation.steps + (this.penalty - penaltyBy(flight, steps * STEP)) / STEP;
  }
}

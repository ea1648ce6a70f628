import { attemptAt, play } from '../support/playing';
import { skimmer } from '../support/skimmers';
import { lazyPilot } from './lazy';

/** One whole skim, by the pilot that `pilotFor` makes for it. */
function skimmed(city, craft, pilotFor) {
  const attempt = attemptAt({ city, craft, mode: 'skim' });
  const pilot = pilotFor(attempt);
  let peak = 0;
  play(attempt, () => {
    peak = Math.max(peak, attempt.referee.tally.points);
    return pilot(attempt);
  });
  const { result } = attempt.run;
  return { result, peak: Math.max(peak, result), crashes: attempt.player.crashes, medals: attempt.challenge.medals };
}

export const bySkill = (city, craft, skill) => skimmed(city, craft, (attempt) => skimmer(attempt, skill));

/** Judge it by its `peak`, since a player could climb away there and keep the points. */
export const lazily = (city, craft, way, index) => skimmed(city, craft, (attempt) => lazyPilot(attempt, way, index));

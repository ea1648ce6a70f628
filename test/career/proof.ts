import { Attempt } from '../../src/challenges/attempt';
import { allStages, kindOf } from '../../src/challenges/catalogue';
import { medalFor } from '../../src/courses/medals';
import { craftNamed } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import { play } from '../support/playing';

export const STAGES = allStages();

export function attemptOf(stage, city = new City(stage.city, stage.land), rival = undefined) {
  const setup = { city, rival, craft: craftNamed(stage.craft), course: stage.number, start: 'air', place: {} };
  return new Attempt(kindOf({ ...stage, mode: 'career', course: stage.number }), setup, {
    assist: 'auto',
    weather: 'clear',
    wind: 0,
  });
}

/** One flight, until it is over or too late for a medal. Nothing, if `pilotFor` has no pilot for it. */
export function flown(stage, pilotFor, city = undefined) {
  const attempt = attemptOf(stage, city);
  const pilot = pilotFor(attempt);
  if (!pilot) return undefined;
  const isTimed = attempt.kind.contest.measure === 'seconds';
  // The first stage's clock may never start.
  const isLate = () => isTimed && (attempt.elapsed || attempt.time) > stage.medals.bronze;
  play(attempt, () => (isLate() ? undefined : pilot(attempt)), 900);
  const result = attempt.run?.result;
  return { attempt, result, medal: result === undefined ? undefined : medalFor(stage.medals, result) };
}

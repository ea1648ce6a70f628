// For a newcomer who has crashed or missed a gate: it eases off for corners and slides toward the line, and never turns the nose.
import { MathUtils } from 'three';
import type { Route } from '../courses/course';
import type { Controls } from '../flight/controls';
import type { Motion } from '../flight/integrator';
import type { Challenge } from './challenge';
import type { Rivals } from './rivals';

/** In metres along the line, from the craft: the stretch whose easing counts. */
const STRETCH = { behind: 45, ahead: 100 } as const;
/** The share of thrust that full easing takes. */
const MOST_EASED = 0.5;
/** In metres off the line: the slide begins at the first, and is full from the second. */
const STRAY = { from: 3, full: 12 } as const;

/** After this share of the gates, it helps only a run that is this many times slower than gold. */
const OFF_GOLD = { afterShare: 1 / 3, slower: 1.08 } as const;

export function assisted(controls: Controls, { pose }: Motion, route: Route, distance: number): Controls {
  const { line, easing = [] } = route;
  const error = line.pointAt(distance).sub(pose.position);
  const pull = MathUtils.smoothstep(error.length(), STRAY.from, STRAY.full);
  const { x, y } = pose.clone().face(pose.heading, pose.pitch).toLocal(error.normalize());
  const sliding = { ...controls, slide: controls.slide || pull * x, lift: controls.lift || pull * y };
  const [from, to] = [distance - STRETCH.behind, distance + STRETCH.ahead].map((along) => line.indexAt(along));
  const ease = Math.max(0, ...easing.slice(from, to));
  // Whoever is off the boost has chosen their own pace.
  const isTooFast = ease > 0 && controls.boost && controls.thrust >= 0;
  return isTooFast ? { ...sliding, boost: false, thrust: 1 - MOST_EASED * ease } : sliding;
}

interface Standing {
  readonly challenge: Challenge;
  readonly rivals: Pick<Rivals, 'medal'>;
  readonly splits: readonly number[];
  readonly isPractice: boolean;
}

/** In a race, only a player with no medal there, and only while well off gold pace, so that no crash can buy a gold. */
export function deservesHelp({
  challenge: { medals, goldSplits = [] },
  rivals,
  splits,
  isPractice,
}: Standing): boolean {
  if (!medals) return !isPractice;
  const last = splits.length - 1;
  const isNearGold =
    last >= OFF_GOLD.afterShare * goldSplits.length && splits[last] < OFF_GOLD.slower * goldSplits[last];
  return rivals.medal === 'bronze' && !isPractice && !isNearGold;
}

// Composes the start: over open water or a drop, facing the city, with the sun to one side and the bridge in view.
import { distanceToRect, type Point } from '../bounds';
import type { Viewpoint } from '../geography';
import { Random } from '../random';
import { LIGHT } from '../scenery';
import type { Sight } from '../sights/sight';
import type { Ground } from './ground';
import type { LandPlan } from './land-plan';
import { length, mix } from './noise';
import { centralityIn, type Town, towerHeight } from './towns';

/** The cosine of the angle to the light at which walls and slopes show most form. */
const SIDELIT = 0.35;
const CANDIDATES = 260;
/** In metres: a craft that flies straight on from the start has this much air under it, for this far, and meets no tower sooner than the last. */
const OPEN = { below: 70, ahead: 900, ofTowers: 760 } as const;
const STEPS = 12;
/** The view tips down by this much in a metre. */
const DIP = 0.035;

interface Candidate {
  readonly position: Point;
  /** The level way that it faces, as a unit vector. */
  readonly way: { readonly x: number; readonly z: number };
}

/** For ground below the city's at this step ahead. The nearest counts most. */
const dropScore = (step: number): number => 0.4 - (0.25 * step) / STEPS;
const MOST_DROP_SCORE = Array.from({ length: STEPS + 1 }, (_, i) => dropScore(i)).reduce((sum, each) => sum + each);

function candidateOf(city: Town, bridge: Point, view: LandPlan['view'], random: Random): Candidate {
  const east = random.between(-1, 1);
  const south = random.between(-1, 1);
  const scale = (view.distance * random.between(0.8, 1.25)) / length(east, south);
  const x = Math.round(city.x + east * scale);
  const z = Math.round(city.z + south * scale);
  // The heart stands a little off the middle, on the side away from the bridge.
  const lean = random.between(0, 0.4);
  const toX = mix(city.x, bridge.x, lean) - x;
  const toZ = mix(city.z, bridge.z, lean) - z;
  const way = { x: toX / length(toX, toZ), z: toZ / length(toX, toZ) };
  return { position: { x, y: city.level + view.height, z }, way };
}

/** For the light and the sights in view, of which the bridge is the first. */
function rateView({ position, way }: Candidate, city: Town, sights: readonly Sight[]): number {
  let score = -1.6 * Math.abs(way.x * LIGHT.x + way.z * LIGHT.z - SIDELIT);
  if (centralityIn(city, position.x, position.z) > 0.1) score -= 3;
  for (const { landmark } of sights) {
    const east = landmark.x - position.x;
    const south = landmark.z - position.z;
    const distance = length(east, south);
    const isInView = (east * way.x + south * way.z) / distance > 0.76;
    if (distance < 330) score -= 1.5;
    else if (isInView && distance < 1900) score += landmark === sights[0].landmark ? 3.2 - distance / 1000 : 0.4;
  }
  return score;
}

/** For the ground ahead. It gives up, with minus infinity, once it cannot reach `needed`. */
function rateGround({ position, way }: Candidate, city: Town, ground: Ground, needed: number): number {
  const { survey } = ground;
  const { country } = survey;
  const sights = ground.sights.near(city.x, city.z);
  /** The ground's height, or where something tall stands, as much more as keeps a craft clear of that. */
  const topAt = (x: number, z: number, height: number, out: number): number => {
    const centrality = centralityIn(city, x, z);
    const hasTowers = out < OPEN.ofTowers && centrality > country.plan.districts.downtown - 0.12;
    let top = height + (hasTowers ? 100 + towerHeight(country, centrality) : 0);
    for (const { grounds, landmark } of sights)
      if (distanceToRect(grounds, x, z) < 70) top = Math.max(top, landmark.y - 20);
    return top;
  };

  let score = 0;
  let mostToCome = MOST_DROP_SCORE;
  for (let i = 0; i <= STEPS; i++) {
    const out = (i * OPEN.ahead) / STEPS;
    const x = position.x + way.x * out;
    const z = position.z + way.z * out;
    const height = survey.heightAt(x, z);
    if (topAt(x, z, height, out) > position.y - OPEN.below - DIP * out) score -= 10;
    if (height < city.level - 4) score += dropScore(i);
    // A slope close to one side would fill the picture.
    for (const side of [-0.6 * out, 0.6 * out])
      if (survey.heightAt(x - way.z * side, z + way.x * side, 200) > position.y) score -= 0.3;
    mostToCome -= dropScore(i);
    if (score + mostToCome < needed) return -Infinity;
  }
  // The foreground must not lie in a hill's shadow.
  for (const out of [200, 450, 700]) {
    const x = position.x + 250 * way.x - LIGHT.x * out;
    const z = position.z + 250 * way.z - LIGHT.z * out;
    if (survey.heightAt(x, z, 200) > city.level + 40 + 0.23 * out) score -= 0.5;
  }
  return score;
}

export function startViewOf(ground: Ground, city: Town): Viewpoint {
  const { plan, seed } = ground.survey.country;
  const random = new Random(seed + 3);
  const sights = ground.sights.near(city.x, city.z);
  // Reading the ground is slow, so the best views are tried first, and the rest are soon given up.
  const ranked = Array.from({ length: CANDIDATES }, () => candidateOf(city, sights[0].landmark, plan.view, random))
    .map((candidate) => ({ candidate, score: rateView(candidate, city, sights) }))
    .sort((a, b) => b.score - a.score);
  let best = { candidate: ranked[0].candidate, score: -Infinity };
  for (const { candidate, score: ofView } of ranked) {
    if (ofView + MOST_DROP_SCORE < best.score) break;
    const score = ofView + rateGround(candidate, city, ground, best.score - ofView);
    if (score > best.score) best = { candidate, score };
  }
  const { position, way } = best.candidate;
  return { position, toward: { x: position.x + way.x, y: position.y - DIP, z: position.z + way.z } };
}

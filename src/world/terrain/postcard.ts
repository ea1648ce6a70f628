// Composes the start: over open water or a drop, facing the city, with the sun to one side and the bridge in view.
import { distanceToRect, type Point } from '../bounds';
import type { Viewpoint } from '../geography';
import { Random } from '../random';
import type { Ground } from './ground';
import { length, mix } from './noise';
import { centralityIn, type Town, towerHeight } from './towns';

/** The way that the light falls at the default hour. */
export const LIGHT = { x: 0.85, z: -0.53 } as const;
/** The cosine of the angle to the light at which walls and slopes show most form. */
const SIDELIT = 0.35;
const CANDIDATES = 260;
/** In metres: a craft that flies straight on from the start has this much air under it, for this far, and meets no tower sooner than the last. */
const OPEN = { below: 70, ahead: 900, ofTowers: 760 } as const;
const STEPS = 12;
/** The view tips down by this much in a metre. */
const DIP = 0.035;

export function postcardOf(ground: Ground, city: Town): Viewpoint {
  const { survey } = ground;
  const { plan, seed } = survey.country;
  const random = new Random(seed + 3);
  const sights = ground.sights.near(city.x, city.z);
  const [bridge] = sights;
  const y = city.level + plan.view.height;

  /** The ground's height, or where something tall stands, as much more as keeps a craft clear of that. */
  const topAt = (x: number, z: number, height: number, out: number): number => {
    const centrality = centralityIn(city, x, z);
    const hasTowers = out < OPEN.ofTowers && centrality > plan.districts.downtown - 0.12;
    const sightTops = sights
      .filter(({ grounds }) => distanceToRect(grounds, x, z) < 70)
      .map(({ landmark }) => landmark.y - 20);
    return Math.max(height + (hasTowers ? 100 + towerHeight(survey.country, centrality) : 0), ...sightTops);
  };

  const rate = (from: Point, way: { x: number; z: number }): number => {
    let score = -1.6 * Math.abs(way.x * LIGHT.x + way.z * LIGHT.z - SIDELIT);
    if (centralityIn(city, from.x, from.z) > 0.1) score -= 3;
    // The foreground must not lie in a hill's shadow.
    for (const out of [200, 450, 700]) {
      if (
        survey.heightAt(from.x + 250 * way.x - LIGHT.x * out, from.z + 250 * way.z - LIGHT.z * out, 200) >
        city.level + 40 + 0.23 * out
      )
        score -= 0.5;
    }
    for (let i = 0; i <= STEPS; i++) {
      const out = (i * OPEN.ahead) / STEPS;
      const [x, z] = [from.x + way.x * out, from.z + way.z * out];
      const height = survey.heightAt(x, z);
      if (topAt(x, z, height, out) > y - OPEN.below - DIP * out) score -= 10;
      if (height < city.level - 4) score += 0.4 - (0.25 * i) / STEPS;
      // A slope close to one side would fill the picture.
      for (const side of [-0.6 * out, 0.6 * out])
        if (survey.heightAt(x - way.z * side, z + way.x * side, 200) > y) score -= 0.3;
    }
    for (const { landmark } of sights) {
      const distance = length(landmark.x - from.x, landmark.z - from.z);
      const isInView = ((landmark.x - from.x) * way.x + (landmark.z - from.z) * way.z) / distance > 0.76;
      if (distance < 330) score -= 1.5;
      else if (isInView && distance < 1900) score += landmark === bridge.landmark ? 3.2 - distance / 1000 : 0.4;
    }
    return score;
  };

  const candidates = Array.from({ length: CANDIDATES }, () => {
    const [east, south] = [random.between(-1, 1), random.between(-1, 1)];
    const scale = (plan.view.distance * random.between(0.8, 1.25)) / length(east, south);
    const position = { x: Math.round(city.x + east * scale), y, z: Math.round(city.z + south * scale) };
    // The heart stands a little off the middle, on the side away from the bridge.
    const lean = random.between(0, 0.4);
    const [toX, toZ] = [
      mix(city.x, bridge.landmark.x, lean) - position.x,
      mix(city.z, bridge.landmark.z, lean) - position.z,
    ];
    const way = { x: toX / length(toX, toZ), z: toZ / length(toX, toZ) };
    return {
      position,
      toward: { x: position.x + way.x, y: y - DIP, z: position.z + way.z },
      score: rate(position, way),
    };
  });
  const { position, toward } = candidates.reduce((best, each) => (each.score > best.score ? each : best));
  return { position, toward };
}

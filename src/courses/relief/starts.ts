// Where a course begins, in a land with relief: the best of many places around what its style is about.
import { Vector3 } from 'three';
import { around } from '../../world/bounds';
import type { Opening } from '../../world/chunk';
import type { City } from '../../world/city';
import type { Core } from '../../world/geography';
import { FIRST_STRAIGHT } from '../handling';
import { moved, turned, type Waypoint } from '../legs';
import type { Brief } from '../search';
import { narrownessOf, onRiver } from '../targets';
import { chartOf, SIGHT_REACH } from './chart';
import { type Aim, fitLeg } from './fit';
import { bendFrom, entryTo, inValley } from './targets';
import { worthOf } from './traits';

/** What a course lies about: the city's heart, its great bridge, the railway behind it, or a sight of some kind. */
export type Focus =
  'city' | 'bridge' | 'railway' | 'rockArch' | 'dam' | 'citadel' | 'castle' | 'lighthouse' | 'cableCar';
/** In line with an opening there, on the waterway, high on a hill, or wherever the land suits the style. */
export type Outset = 'opening' | 'water' | 'summit' | 'anywhere';

const CANDIDATES = 90;
/** In metres from the city's heart. */
const SIGHTS_WITHIN = 4000;
/** In metres over the craft's margin. */
const ROOM = { least: 10, overTrees: 16 } as const;
/** In metres above the sea. */
const WATERSIDE = 60;
/** In metres to either side. */
const VALLEY_WITHIN = 120;
/** A summit is worth most this many metres above the focus. From higher, a craft that dives gently leaves the slope far below. */
const SUMMIT = { free: 550, energy: 260, worth: 6 } as const;

/** A name that has no such sight has the course about its downtown. */
export function focusOf({ geography }: City, downtown: Core, focus: Focus): Pick<Core, 'x' | 'z'> {
  const { x, z } = downtown;
  const { ways } = geography.fixturesNear(x, z);
  const bridge = ways.find(({ span }) => span);
  const railway = ways.find(({ kind }) => kind === 'railway');
  if (focus === 'bridge' && bridge?.span) return { x: bridge.line, z: (bridge.span[0] + bridge.span[1]) / 2 };
  if (focus === 'railway' && railway) return { x, z: railway.line };
  return geography.placesIn(around(x, z, SIGHTS_WITHIN)).find(({ kind }) => kind === focus) ?? downtown;
}

export function reliefStart(brief: Brief, outset: Outset): Waypoint {
  const { city, area, handling, random, seeks, narrowest, lift = 0 } = brief;
  const { margin, legs, runIn, startSpeed } = handling;
  const chart = chartOf(city);
  const straight = FIRST_STRAIGHT * runIn;
  const middle = new Vector3(area.x, 0, area.z);
  const fitting = (reach: number): Opening[] =>
    chart
      .openingsIn(around(area.x, area.z, reach))
      .filter((opening) => narrownessOf(opening) >= Math.max(narrowest, 2 * margin))
      // From an opening on a canyon's rim, an aeroplane would never get down to the water.
      .filter((opening) => outset !== 'water' || opening.minY < WATERSIDE);
  // An aeroplane has room for few openings in a course, so it begins in line with one wherever it can.
  const isLinedUp = outset === 'opening' || (handling.pace.kind === 'energy' && outset !== 'summit');
  const near = isLinedUp ? fitting(SIGHT_REACH) : [];
  const openings = isLinedUp && near.length === 0 ? fitting(area.radius) : near;

  /** The end of the first straight, and where the line might go from there. */
  const propose = (): { end: Waypoint; next: Waypoint; aim?: Aim } => {
    const length = random.between(...legs);
    if (openings.length > 0 && random.chance(0.8)) {
      const next = entryTo(random.pick(openings), random.sign(), handling);
      return { end: bendFrom(next, -length, handling, random), next, aim: next.heights };
    }
    const sign = random.sign();
    const inward = turned(new Vector3(sign, 0, 0), random.between(-1, 1));
    const out = area.radius * random.between(0.3, 1);
    const loose = { position: middle.clone().addScaledVector(inward, -out), direction: inward };
    let end: Waypoint = loose;
    if (outset === 'water') end = onRiver(city, area.x - sign * out, area.z, random.between(0.25, 0.75), sign);
    else if (outset === 'anywhere' && seeks?.walls) end = inValley(chart, loose, VALLEY_WITHIN);
    return { end, next: moved(end, length) };
  };

  const best = SUMMIT[handling.pace.kind];
  const base = chart.groundAt(area.x, area.z);
  const candidates = Array.from({ length: CANDIDATES }, () => {
    const { end, next, aim } = propose();
    const grounds = [0, 0.2, 0.4, 0.6, 0.8, 1, 1.2].map((share) => {
      const { x, z } = moved(end, (share - 1) * straight).position;
      return chart.highestNear(x, z, 1.5 * margin);
    });
    const ground = Math.max(...grounds);
    const room = 1.5 * margin + lift + ROOM.least + (ground > 0 ? ROOM.overTrees : 0);
    end.position.y = Math.max(ground + room, aim ? end.position.y : 0);
    const fitted = fitLeg({ chart, handling, from: end, speed: startSpeed }, next, aim ?? room);
    const summit = outset === 'summit' ? 1 - Math.abs(ground - base - best) / best : 0;
    const worth = fitted ? worthOf(fitted.traits, seeks) + (aim ? 10 : 0) + SUMMIT.worth * summit : -Infinity;
    // The more that have failed, the more is left to chance.
    return { start: moved(end, -straight), worth: worth + (1.5 + lift / 4) * random.next() };
  });
  return candidates.reduce((a, b) => (b.worth > a.worth ? b : a)).start;
}

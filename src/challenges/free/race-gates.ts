// The gates at which races begin. They stand where there is room, so no course has to be planned to find one.
import { Vector3 } from 'three';
import { crossing, type Gate, gateAt } from '../../courses/gates';
import { approachCeiling } from '../../world/airfields';
import { around, raised } from '../../world/bounds';
import type { City } from '../../world/city';
import type { Geography } from '../../world/geography';
import { hash, Random } from '../../world/random';

export interface RaceGate extends Gate {
  readonly course: number;
  /** The height of the ground that it stands on. */
  readonly foot: number;
}

export const GATE_COUNT = 6;
const RADIUS = 16;
/** In metres: the clear way before and behind it, and the gap between it and whatever is highest under that. */
const CLEAR = { ahead: 140, below: 6 } as const;
/** In metres from the line that a flight starts along, so that nobody enters one by doing nothing. */
const OFF_THE_START = 110;
/** In metres from the start. The first gate is in view from there. */
const FIRST = { ahead: 520, aside: 190 } as const;
/** The others lie round the downtown: by the cosine and the sine of the angle from the start's side of it. */
// biome-ignore format: a table
const ROUND = [[0.5, 0.87], [0.5, -0.87], [-0.5, 0.87], [-0.5, -0.87], [-1, 0]] as const;
const SITES_TRIED = 8;
/** In metres. It widens as sites are turned down. */
const SCATTER = { first: 70, rest: 220, growth: 12 } as const;

function startWay({ start }: Geography): Vector3 {
  return new Vector3().subVectors(start.toward, start.position).setY(0).normalize();
}

/** About where a course's gate stands. */
function gateAnchor(geography: Geography, course: number): Vector3 {
  const way = startWay(geography);
  const right = new Vector3(-way.z, 0, way.x);
  const { position } = geography.start;
  const home = geography.downtownNear(0, 0);
  const heart = new Vector3(home.x, position.y, home.z);
  if (course === 1) {
    const side = heart.sub(position).dot(right) > 0 ? -1 : 1;
    return way
      .multiplyScalar(FIRST.ahead)
      .addScaledVector(right, side * FIRST.aside)
      .add(position);
  }
  const [cos, sin] = ROUND[course - 2];
  const out = 1.2 * home.radius;
  return heart.addScaledVector(way, -out * cos).addScaledVector(right, out * sin);
}

/** On the one of a few sites where its legs are shortest. */
export function placeGate(city: City, course: number): RaceGate {
  const { geography } = city;
  const anchor = gateAnchor(geography, course);
  const way = startWay(geography);
  const home = geography.downtownNear(0, 0);
  const toward = course === 1 ? way : new Vector3(home.x - anchor.x, 0, home.z - anchor.z);
  const facing =
    Math.abs(toward.x) > Math.abs(toward.z)
      ? new Vector3(Math.sign(toward.x), 0, 0)
      : new Vector3(0, 0, Math.sign(toward.z));
  const [halfX, halfZ] = [facing.x, facing.z].map((along) => (along === 0 ? 1.5 * RADIUS : CLEAR.ahead));
  const random = new Random(hash(city.character.seeds.streets, course, GATE_COUNT));
  const sites: RaceGate[] = [];
  for (let scatter: number = SCATTER[course === 1 ? 'first' : 'rest']; sites.length < SITES_TRIED; ) {
    const [x, z] = [anchor.x, anchor.z].map((along) => Math.round(along + random.between(-scatter, scatter)));
    const area = around(x, z, halfX, halfZ);
    const aside = (z - geography.start.position.z) * way.x - (x - geography.start.position.x) * way.z;
    if (Math.abs(aside) < OFF_THE_START || approachCeiling(geography.airfieldNear(x, z).runway, area) < Infinity) {
      scatter += SCATTER.growth;
      continue;
    }
    const top = city.boxesIn(raised(area, 0, geography.highest)).reduce((most, { maxY }) => Math.max(most, maxY), 0);
    const position = new Vector3(x, top + CLEAR.below + RADIUS, z);
    sites.push({ ...gateAt(position, facing, RADIUS), course, foot: city.groundAt(x, z) });
  }
  const legs = ({ position, foot }: RaceGate): number => position[1] - foot;
  return sites.reduce((best, site) => (legs(site) < legs(best) ? site : best));
}

/** Either way through it. */
export function passesThrough(gate: Gate, from: Vector3, to: Vector3): boolean {
  return ((crossing(gate, from, to) ?? crossing(gate, to, from))?.offCentre ?? Infinity) < gate.radius;
}

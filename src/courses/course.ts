// A city's numbered courses. Everything in this folder keeps to + − × ÷ and roots, so every browser agrees on them.
import type { City } from '../world/city';
import type { Core } from '../world/geography';
import { hash, hashText, Random } from '../world/random';
import { clearance } from '../world/sweep';
import { type Gate, gateOn, gatePoints } from './gates';
import type { Handling } from './handling';
import { moved, straight } from './legs';
import { Line } from './line';
import { type Medals, timesToBeat } from './medals';
import { easingAlong, speedsAlong, timesAlong } from './pace';
import { type Brief, type Leg, search, standingAt } from './search';
import { STYLES, styleOf } from './styles';

/** Gates to pass in order, on a line that leads through them. */
export interface Route {
  readonly line: Line;
  readonly gates: readonly Gate[];
  /** How far along the line each gate is. */
  readonly distances: readonly number[];
  /** 0..1, at each point of the line: how much a pilot should ease off there. */
  readonly easing?: readonly number[];
}

export interface Course extends Route {
  /** At each point of the line. */
  readonly speeds: readonly number[];
  /** When a run on the gold time passes each gate. */
  readonly goldSplits: readonly number[];
  readonly medals: Medals;
}

/** A craft, as its courses know it. */
interface Entrant {
  readonly name: string;
  readonly handling: Handling;
}

/** The most appealing of this many lines is taken. */
const DRAFTS = 3;
const RIVER_TRIES = 8;
/** In run-ins: the straight from the start to the first gate. */
const FIRST_STRAIGHT = 3;

/** More forgiving by the factor `ease`. */
export function eased(handling: Handling, ease: number): Handling {
  const { turn, pull, margin, gate } = handling;
  return {
    ...handling,
    turn: turn * ease,
    pull: pull * ease,
    margin: margin * ease,
    gate: { ...gate, radius: gate.radius * ease },
  };
}

function draft(brief: Brief, start: Leg, length: number): Leg[] | undefined {
  const { city, handling } = brief;
  const end = moved(start.end, FIRST_STRAIGHT * handling.runIn);
  const points = [...start.points, ...straight(start.end, end, handling.spacing)];
  if (points.some((point) => clearance(city, point, 2 * handling.margin) < 1.5 * handling.margin)) return undefined;
  const first = { ...start, points, end, mouth: points.length - 1 };
  const steps = search(brief, [first], length);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value && [first, ...value];
  }
}

export function downtownOf({ geography }: City, number: number): Core {
  return geography.downtownNear(geography.downtownSpacing * Math.floor((number - 1) / STYLES.length), 0);
}

function planCourse(city: City, craft: Entrant, number: number): Course {
  const style = styleOf(number);
  const handling = eased(craft.handling, style.ease);
  const random = new Random(hash(hashText(craft.name, city.character.seeds.streets), number));
  const downtown = downtownOf(city, number);
  const brief = { ...style, city, handling, random, area: { ...downtown, radius: downtown.radius * style.range } };

  const drafts: Leg[][] = [];
  for (let tries = 0; drafts.length < DRAFTS; tries++) {
    const start = style.start(city, downtown, random);
    // Each failure starts a little higher, and many drop the river, so that in the end there is open sky.
    const failures = tries - drafts.length;
    start.position.y += 4 * failures;
    const legs = draft(
      { ...brief, keepsToRiver: style.keepsToRiver && failures < RIVER_TRIES },
      standingAt(start, handling.startSpeed),
      style.seconds * handling.typicalSpeed,
    );
    if (legs) drafts.push(legs);
  }
  const appeal = (legs: Leg[]): number => legs.reduce((sum, leg) => sum + leg.appeal, 0) / legs.length;
  const [legs] = drafts.sort((a, b) => appeal(b) - appeal(a));

  const line = new Line([]);
  const fixed = legs.flatMap(({ points, mouth }) => {
    line.extend(points);
    return mouth === undefined ? [] : line.points.length - points.length + mouth;
  });
  if (legs[legs.length - 1].mouth === undefined) fixed.push(line.points.length - 1);
  const indices = gatePoints(line, fixed, city, handling);
  const speeds = speedsAlong(line, city, handling);
  const times = timesAlong(line, speeds);
  return {
    line,
    speeds,
    easing: easingAlong(line, speeds, handling),
    gates: indices.map((i) => gateOn(line, i, city, handling.gate.radius)),
    distances: indices.map((i) => line.distances[i]),
    ...timesToBeat(indices.map((i) => times[i])),
  };
}

const planned = new WeakMap<City, Map<string, Course>>();

/** Planning takes a moment, so a restart finds its course kept. */
export function courseOf(city: City, craft: Entrant, number: number): Course {
  const kept = planned.get(city) ?? new Map<string, Course>();
  const course = kept.get(craft.name + number) ?? planCourse(city, craft, number);
  planned.set(city, kept.set(craft.name + number, course));
  return course;
}

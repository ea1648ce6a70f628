// A city's numbered courses. Everything in this folder keeps to + − × ÷ and roots, so every browser agrees on them.
import type { City } from '../world/city';
import type { Core } from '../world/geography';
import { hash, hashText, Random } from '../world/random';
import { clearance } from '../world/sweep';
import { type Gate, gateOn, gatePoints } from './gates';
import { FIRST_STRAIGHT, type Handling, isSmall } from './handling';
import { moved, straight } from './legs';
import { Line } from './line';
import { type Medals, timesToBeat } from './medals';
import { easingAlong, speedsAlong, timesAlong } from './pace';
import { planned } from './plans';
import { weaving } from './relief/traits';
import { turnInPoints } from './relief/turn-in';
import { type Brief, type Leg, search, standingAt } from './search';
import { STYLE_COUNT } from './style';
import { styleOf } from './styles';
import { tightLine } from './tight/line';
import { tightStyle } from './tight/styles';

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

/** The most appealing of this many lines is taken. Over relief, an aeroplane's few long legs leave more to luck. */
const DRAFTS = { flat: 3, free: 2, energy: 4 } as const;
/** After so many tries, an aeroplane over relief makes do with the lines that it has. */
const MOST_TRIES = 6;
/** An aeroplane may cover this much more ground on its way down a mountain. */
const DOWNHILL = 1.12;
/** In seconds of par, which keeps gold under two minutes. */
const LONGEST = 108;
/** Over relief, what each opening adds to the appeal of an aeroplane's draft. */
const OPENING_WORTH = 2;
const RIVER_TRIES = 8;
/** The standard atmosphere's, over its first two kilometres. */
const THINNING = 9e-5;

/** More forgiving by the factor `ease`. Over relief a line may be high enough for the air to be thin. */
export function eased(handling: Handling, ease: number, { geography }: City): Handling {
  const { turn, pull, margin, gate, pace } = handling;
  return {
    ...handling,
    pace: geography.isFlat || pace.kind === 'free' ? pace : { ...pace, thinning: THINNING },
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

/** No more of `legs` than take so many seconds. Close to the ground, a length says too little of its time. */
function lasting(seconds: number, legs: Leg[], { city, handling }: Brief): Leg[] {
  const line = new Line(legs.flatMap(({ points }) => points));
  const times = timesAlong(line, speedsAlong(line, city, handling));
  let reached = 0;
  return legs.filter(({ points }) => {
    reached += points.length;
    return times[reached - points.length] < seconds && times[reached - 1] < LONGEST;
  });
}

export function downtownOf({ geography }: City, number: number): Core {
  return geography.downtownNear(geography.downtownSpacing * Math.floor((number - 1) / STYLE_COUNT), 0);
}

function randomFor(city: City, craft: Entrant, number: number): Random {
  return new Random(hash(hashText(craft.name, city.character.seeds.streets), number));
}

/** `gatesFor` is given the speeds along the line, and picks the points that have a gate. */
export function courseAlong(
  line: Line,
  city: City,
  handling: Handling,
  gatesFor: (speeds: number[]) => readonly number[],
): Course {
  const speeds = speedsAlong(line, city, handling);
  const indices = gatesFor(speeds);
  const times = timesAlong(line, speeds);
  return {
    line,
    speeds,
    easing: easingAlong(line, city, speeds, handling),
    gates: indices.map((i) => gateOn(line, i, city, handling.gate.radius)),
    distances: indices.map((i) => line.distances[i]),
    ...timesToBeat(indices.map((i) => times[i])),
  };
}

function planCourse(city: City, craft: Entrant, number: number): Course {
  const style = styleOf(city.land, number);
  const { isFlat } = city.geography;
  const changes = isFlat ? undefined : craft.handling.overRelief?.(style.grade === 'easy');
  const handling = eased({ ...craft.handling, ...changes }, style.ease, city);
  const weaves = !isFlat && handling.pace.kind === 'energy';
  const seeks = weaves ? weaving(style.seeks) : style.seeks;
  const random = randomFor(city, craft, number);
  const downtown = downtownOf(city, number);
  const brief = { ...style, seeks, weaves, city, handling, random, area: style.areaOf(city, downtown) };

  const drafts: Leg[][] = [];
  for (let tries = 0; drafts.length < DRAFTS[isFlat ? 'flat' : handling.pace.kind]; tries++) {
    if (weaves && tries >= MOST_TRIES && drafts.length > 0) break;
    // Each failure starts a little higher, and many drop the river, so that in the end there is open sky.
    const failures = tries - drafts.length;
    const lift = isFlat ? 4 * failures : failures * failures;
    const start = style.start({ ...brief, lift }, downtown);
    if (isFlat) start.position.y += lift;
    const legs = draft(
      { ...brief, lift, keepsToRiver: style.keepsToRiver && failures < RIVER_TRIES },
      standingAt(start, handling.startSpeed),
      style.seconds * handling.typicalSpeed * (weaves ? DOWNHILL : 1),
    );
    // An opening that lies past the finish must not count for its draft.
    if (legs) drafts.push(weaves ? lasting(style.seconds, legs, brief) : legs);
  }
  const perOpening = weaves ? OPENING_WORTH : 0;
  const appeal = (legs: Leg[]): number =>
    legs.reduce((sum, leg) => sum + leg.appeal, 0) / legs.length +
    perOpening * legs.filter(({ opening }) => opening).length;
  const [best] = drafts.sort((a, b) => appeal(b) - appeal(a));
  const legs = isFlat || weaves ? best : lasting(style.seconds, best, brief);

  const line = new Line([]);
  const fixed = legs.flatMap(({ points, mouth }) => {
    line.extend(points);
    return mouth === undefined ? [] : line.points.length - points.length + mouth;
  });
  if (legs[legs.length - 1].mouth === undefined) fixed.push(line.points.length - 1);
  return courseAlong(line, city, handling, (speeds) =>
    weaves ? turnInPoints({ line, speeds }, fixed, city, handling) : gatePoints(line, fixed, city, handling),
  );
}

function planTightCourse(city: City, craft: Entrant, number: number): Course {
  const style = tightStyle(number);
  const handling = eased(craft.handling, style.ease, city);
  const brief = { city, handling, random: randomFor(city, craft, number), isAloft: style.among === 'roofs' };
  const { line, fixed } = tightLine(style, downtownOf(city, number), brief);
  return courseAlong(line, city, handling, () => gatePoints(line, fixed, city, handling));
}

export function courseOf(city: City, craft: Entrant, number: number): Course {
  const plan = isSmall(craft) ? planTightCourse : planCourse;
  return planned(city, `race/${craft.name}/${number}`, () => plan(city, craft, number));
}

// Plans a skim by a beam search over random manoeuvres that the craft can fly.
import { MathUtils, Vector3 } from 'three';
import { MOVE_LASTS } from '../../src/challenges/skim/combo';
import { CHORD, LEAST } from '../../src/challenges/skim/moves';
import { THREADING } from '../../src/challenges/skim/openings';
import { BY_A_WALL, POINTS_PER_METRE, POINTS_PER_MOVE, STRAIGHT } from '../../src/challenges/skim/referee';
import { closenessOf, PATCH, REACH } from '../../src/challenges/skim/walls';
import { GRAVITY } from '../../src/core/constants';
import { downtownOf } from '../../src/courses/course';
import { narrownessOf } from '../../src/courses/targets';
import { standsOut } from '../../src/sim/cliff';
import { around, grown, raised, rectsOverlap } from '../../src/world/bounds';
import { chunkIndex } from '../../src/world/chunk';
import { offsetFrom } from '../../src/world/sweep';
import { enlarged } from './enlarged';

const { clamp } = MathUtils;

/**
 * By the kind of pace: the `seconds` of one manoeuvre, those taken to roll into the hardest turn, how fast the aim is
 * closed on in 1/s, and the hardest pull and push in m/s².
 */
const AGILITY = {
  free: { seconds: 1, rollIn: 0.4, gain: 4, pull: 3.5 * GRAVITY, push: 3.5 * GRAVITY },
  energy: { seconds: 2, rollIn: 1.2, gain: 1.2, pull: 0.7 * GRAVITY, push: 0.45 * GRAVITY },
  small: { seconds: 1, rollIn: 0.45, gain: 3, pull: 1.8 * GRAVITY, push: 1.4 * GRAVITY },
};
/** The manoeuvres tried from each state. */
const TRIES = 14;
const SPACING = 6;
const CELL = 32;
const QUARTER = Math.PI / 2;
/** An aeroplane may slow to this share of the least that a race asks of it. */
const SLOWEST = 0.88;
/** What a state is worth besides its points: for each move held, each metre out of downtown, and each up. */
const PROSPECTS = { move: 100, astray: 1, height: 0.5 };
/** The beam holds one state for each `place` in metres, and so many points are taken off for each better one near. */
const CROWDING = { place: 10, near: 70, points: 60 };
const WORN = 0.25;
/** After so many dead ends it takes a narrower gap, and after twice as many it flies what it has. */
const PATIENCE = 12;

const [point, away] = [new Vector3(), new Vector3()];
const keyOf = (x, y, z, side) => 256 * (4096 * Math.floor(x / side) + Math.floor(z / side)) + Math.floor(y / side);

function* lineage(state) {
  for (let each = state; each.parent; each = each.parent) yield each;
}

/** The best states, spread out so that they do not all run into one wall. */
function spread(states, count) {
  const [places, crowds] = [new Set(), new Map()];
  return states
    .sort((a, b) => b.rank - a.rank)
    .filter((state) => {
      const { x, y, z, heading } = state;
      const place = 64 * keyOf(x, y, z, CROWDING.place) + (Math.round(10 * heading) & 63);
      if (places.has(place)) return false;
      places.add(place);
      const crowd = keyOf(x, 2 * y, z, CROWDING.near);
      crowds.set(crowd, (crowds.get(crowd) ?? 0) + 1);
      state.rank -= CROWDING.points * crowds.get(crowd);
      return true;
    })
    .sort((a, b) => b.rank - a.rank)
    .slice(0, count);
}

export class Planner {
  private readonly cells = new Map();

  constructor(
    private city,
    private readonly player,
    private readonly skill,
    private readonly random,
  ) {
    this.handling = player.craft.handling;
    // A small craft's plan is made in a larger city, where the usual rules hold, and keeps near to its start.
    const { scale } = this.handling;
    this.scale = scale ?? 1;
    this.radius = player.physics.radius / this.scale;
    this.agility = AGILITY[scale ? 'small' : this.handling.pace.kind];
    this.core = downtownOf(city, 1);
    if (!scale) return;
    this.city = enlarged(city, 1 / scale);
    this.core = { ...player.motion.pose.position.clone().divideScalar(scale), radius: this.core.radius / scale };
  }

  /** The points of a line that lasts so many seconds, for a craft that has just been placed. */
  plan(seconds) {
    const beams = [[this.start()]];
    let [best, deepest, deadEnds] = [beams[0][0], 1, 0];
    while (best.time < seconds && deadEnds < 2 * PATIENCE) {
      const gap = this.skill.gap * (deadEnds < PATIENCE ? 1 : 0.4);
      const next = beams.at(-1).flatMap((state) => this.onward(state, gap, TRIES * (1 + Math.min(3, deadEnds))));
      if (next.length === 0) {
        beams.length = Math.max(1, deepest - 2 * ++deadEnds);
        continue;
      }
      // Out of a dead end, points count for less than a way out.
      for (const state of deadEnds > 1 ? next : []) state.rank += 10 * deadEnds * Math.min(this.heightOf(state), 250);
      beams.push(spread(next, this.skill.breadth));
      if (beams.length <= deepest) continue;
      [best, deepest] = [beams.at(-1)[0], beams.length];
      deadEnds = 0;
    }
    return [...lineage(best)]
      .reverse()
      .flatMap(({ points }) => points.map((each) => new Vector3().copy(each).multiplyScalar(this.scale)));
  }

  private start() {
    const { pose, velocity } = this.player.motion;
    const { x, y, z } = pose.position.clone().divideScalar(this.scale);
    const heading = Math.atan2(-pose.n.x, -pose.n.z);
    const speed = this.handling.pace.kind === 'free' ? this.skill.speed : velocity.length();
    return {
      ...{ x, y, z, heading, speed, stick: 0, lift: 0, slope: pose.pitch, time: 0, value: 0, straight: STRAIGHT.grace },
      ...{ course: heading, left: heading, right: heading, low: y, high: y },
      ...{ turn: -Infinity, climb: -Infinity, dive: -Infinity, opening: -Infinity },
    };
  }

  private onward(from, gap, tries) {
    const { random, handling, agility } = this;
    const past = [...lineage(from)];
    const isRetracing = past.some(({ x, z }, i) => i > 1 && Math.hypot(x - from.x, z - from.z) < 0.8 * PATCH.side);
    const memory = { freshness: isRetracing ? WORN : 1, threaded: past.map(({ through }) => through).filter(Boolean) };
    const reach = 1.5 * agility.seconds * this.fastestTurn(from.speed);
    return Array.from({ length: tries }, () => {
      // Many aims are along the grid, as the roads and the openings are.
      const free = from.heading + reach * random.between(-1, 1);
      const along = QUARTER * Math.round(free / QUARTER) + 0.15 * random.between(-1, 1) * random.next();
      const slope = random.chance(0.3) ? 0 : Math.min(0.5, 1.2 * handling.steepest) * random.between(-1, 1);
      return this.after(from, { heading: random.chance(0.45) ? along : free, slope }, gap, memory);
    }).filter(Boolean);
  }

  private heightOf({ x, y, z }) {
    return y - this.city.groundAt(x, z);
  }

  private fastestTurn(speed) {
    const { pace } = this.handling;
    if (pace.grip) return (this.skill.boldness * pace.grip) / (speed * this.scale);
    return this.skill.boldness * (pace.kind === 'free' ? pace.turnRate : (pace.hardestTurn * GRAVITY) / speed);
  }

  /** The state one manoeuvre later, or nothing if the craft would come within `gap` of a solid or run out of speed. */
  private after(from, aim, gap, memory) {
    const { radius, agility, core } = this;
    const steps = Math.ceil((from.speed * agility.seconds) / SPACING);
    const dt = agility.seconds / steps;
    const next = { ...from, parent: from, points: [], through: undefined };
    for (let i = 0; i < steps; i++) {
      if (!this.fly(next, aim, dt) || next.y < radius + gap) return undefined;
      const { boxes, openings } = this.cellAt(point.copy(next));
      let closeness = 0;
      for (const box of boxes) {
        const squared = offsetFrom(box, point, away).lengthSq();
        if (squared < (radius + gap) ** 2) return undefined;
        if (squared < (radius + REACH.none) ** 2 && standsOut(this.city, box, point))
          closeness = Math.max(closeness, closenessOf(away, radius));
      }
      next.points.push({ x: next.x, y: next.y, z: next.z });
      this.score(next, closeness, openings, memory, dt);
    }
    const astray = Math.max(0, Math.hypot(next.x - core.x, next.z - core.z) - 0.6 * core.radius);
    next.value += this.skill.whim * agility.seconds * this.random.next();
    next.rank =
      next.value +
      PROSPECTS.move * this.multiplier(next) -
      PROSPECTS.astray * astray -
      PROSPECTS.height * this.heightOf(next);
    return next;
  }

  /** Returns whether it still has the speed to fly. */
  private fly(state, aim, dt) {
    const { rollIn, gain, pull, push } = this.agility;
    const { pace } = this.handling;
    const { speed } = state;
    const fastest = this.fastestTurn(speed);
    const wanted = clamp((gain * (aim.heading - state.heading)) / fastest, -1, 1);
    state.stick += clamp(wanted - state.stick, -dt / rollIn, dt / rollIn);
    const lift = clamp(gain * speed * (aim.slope - state.slope), -push, pull);
    state.lift += clamp(lift - state.lift, (-2 * pull * dt) / rollIn, (2 * pull * dt) / rollIn);
    // A wing turns by banking, and turns the less for a push.
    const bank = state.stick * Math.atan((fastest * speed) / GRAVITY);
    const rate =
      pace.kind === 'free' ? state.stick * fastest : (Math.tan(bank) * (GRAVITY + Math.min(0, state.lift))) / speed;
    state.slope += (dt * state.lift) / speed;
    state.heading += rate * dt;
    state.x += speed * dt * Math.cos(state.slope) * Math.sin(state.heading);
    state.z += speed * dt * Math.cos(state.slope) * Math.cos(state.heading);
    state.y += speed * dt * Math.sin(state.slope);
    state.time += dt;
    if (pace.kind === 'free') return true;
    const loadSquared = (1 + state.lift / GRAVITY) ** 2 + ((rate * speed) / GRAVITY) ** 2;
    const drag = pace.fade * speed + pace.parasite * speed ** 2 + (pace.induced * loadSquared) / speed ** 2;
    state.speed += dt * (pace.thrust - drag - GRAVITY * Math.sin(state.slope));
    return state.speed >= Math.min(speed, SLOWEST * pace.slowest);
  }

  /** The rules as a player holds them in mind: roughly, and only the moves that this one knows of. */
  private score(state, closeness, openings, { freshness, threaded }, dt) {
    const metres = state.speed * dt;
    state.course += ((state.heading - state.course) * metres) / (0.6 * CHORD.length);
    state.left = Math.max(state.left, state.course);
    state.right = Math.min(state.right, state.course);
    state.low = Math.min(state.low, state.y);
    state.high = Math.max(state.high, state.y);
    let points = POINTS_PER_METRE * metres * closeness * freshness;
    if (closeness >= BY_A_WALL) {
      state.straight += metres;
      if (Math.max(state.left - state.course, state.course - state.right) >= LEAST.turn) {
        state.left = state.right = state.course;
        state.straight = 0;
        points += freshness * this.make(state, 'turn');
      }
      if (Math.max(state.high - state.y, state.y - state.low) >= LEAST.height) {
        points += freshness * this.make(state, state.y - state.low > state.high - state.y ? 'climb' : 'dive');
        state.low = state.high = state.y;
      }
    }
    for (const opening of this.skill.moves.includes('opening') ? openings : []) {
      if (opening === state.through || threaded.includes(opening)) continue;
      if (offsetFrom(opening, point, away).lengthSq() > 0) continue;
      state.through = opening;
      state.opening = state.time;
      points += THREADING.points / narrownessOf(opening);
    }
    const kept = Math.min(1, 0.5 ** ((state.straight - STRAIGHT.grace) / STRAIGHT.halving));
    state.value += points * kept * this.multiplier(state);
  }

  /** Returns the points that this player expects for it. */
  private make(state, move) {
    const isPaid = move !== state.lastMove && this.skill.moves.includes(move);
    state.lastMove = move;
    state[move] = state.time;
    return isPaid ? POINTS_PER_MOVE : 0;
  }

  private multiplier(state) {
    let multiplier = 1;
    for (const move of this.skill.moves) if (state.time - state[move] < MOVE_LASTS) multiplier++;
    return multiplier;
  }

  /** The boxes and openings near one cube of the air. The search asks far too often for the city's own lookup. */
  private cellAt({ x, y, z }) {
    const key = keyOf(x, y, z, CELL);
    let cell = this.cells.get(key);
    if (!cell) {
      const [middleX, middleY, middleZ] = [x, y, z].map((along) => CELL * (Math.floor(along / CELL) + 0.5));
      const square = around(middleX, middleZ, CELL / 2);
      const reach = this.radius + REACH.none;
      const [bottom, top] = [middleY - CELL / 2 - reach, middleY + CELL / 2 + reach];
      const { openings } = this.city.chunk(chunkIndex(middleX + CELL / 2), chunkIndex(middleZ + CELL / 2));
      cell = {
        boxes: this.city.boxesIn(raised(grown(square, reach), bottom, top)),
        openings: openings.filter((opening) => rectsOverlap(opening, square)),
      };
      this.cells.set(key, cell);
    }
    return cell;
  }
}

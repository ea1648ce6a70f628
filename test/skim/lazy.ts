// The laziest ways to a skim medal. Those that need a good spot are put there, which spares them the flight to it.
import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../../src/camera/axis-camera';
import { downtownOf } from '../../src/courses/course';
import { Line } from '../../src/courses/line';
import { narrownessOf } from '../../src/courses/targets';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { middleX, middleZ } from '../../src/world/bounds';
import { CHUNK_SIZE, chunkIndex } from '../../src/world/chunk';
import { ease, hashText, Random } from '../../src/world/random';
import { AVENUE, STREET } from '../../src/world/streets';
import { clearance } from '../../src/world/sweep';
import { LAZY_SMALL } from './lazy-small';

const FLAT_OUT = 110;
const SPACING = 6;
const TURN = 2 * Math.PI;
const SCOUTED = { roads: 10, points: 300 };
/** In downtown radii: how far from its heart a road is joined. */
const RUN_IN = 0.6;
const FULL = { thrust: 1, boost: true };

/** Of the city's heart. The lazy ways' heights are above it. */
function levelOf(city) {
  const { x, z } = downtownOf(city, 1);
  return city.groundAt(x, z);
}

const wave = (along, period) => Math.sin((TURN * along) / period);
const traced = (pointAt) => new Line(Array.from({ length: 2400 }, (_, i) => pointAt(SPACING * i)));

/** Keeps to a line, and goes back to it after each crash. `meddle` changes the controls on their way. */
function following(line, { speed = FLAT_OUT, meddle = () => ({}) } = {}) {
  const autopilot = new Autopilot(line, speed);
  return ({ player, time }) => {
    const controls = autopilot.controlsFor(player);
    return { ...controls, ...meddle(controls, time) };
  };
}

function putOn({ player }, line) {
  player.place(new AxisCamera().lookAt(line.points[0], line.points[1]));
  return line;
}

/** From the real start straight ahead, easing over to that offset and height. */
function startAvenue({ player, city }, aside, height) {
  const { position, u, n } = player.motion.pose.clone().face(player.motion.pose.heading, 0);
  const lead = player.craft.handling.legs[1] * 0.7;
  return traced((s) =>
    position
      .clone()
      .addScaledVector(u, aside * ease(s / lead))
      .addScaledVector(n, -s)
      .setY(MathUtils.lerp(position.y, levelOf(city) + height, ease(s / lead))),
  );
}

/** Along a road through downtown, with `gap` metres from the hull to the building line. */
function anyRoad(attempt, random, { isAvenue = random.chance(0.5), gap, height = random.between(12, 70), bend }) {
  const core = downtownOf(attempt.city, 1);
  const [along, across] = random.pick(['xz', 'zx']);
  const shift = isAvenue ? 0 : CHUNK_SIZE / 2;
  const middle = CHUNK_SIZE * Math.round((core[across] - shift) / CHUNK_SIZE) + shift;
  const room = (isAvenue ? AVENUE : STREET) - attempt.player.physics.radius;
  const [way, side] = [random.sign(), random.sign()];
  return traced((s) => {
    const { aside = 0, up = 0 } = bend?.(s, room) ?? {};
    const point = new Vector3(0, levelOf(attempt.city) + height + up, 0);
    point[along] = core[along] + way * (s - RUN_IN * core.radius);
    point[across] = middle + aside + (gap === undefined ? 0 : side * (room - gap));
    return point;
  });
}

/** Of several such roads, the one with the most wall beside it before anything is in the way. */
function road(attempt, random, options) {
  const { radius } = attempt.player.physics;
  const wallBy = ({ points }) => {
    let sum = 0;
    for (const point of points.slice(0, SCOUTED.points)) {
      const gap = clearance(attempt.city, point, radius + 20) - radius;
      if (gap < 0) break;
      sum += (20 - gap) ** 2;
    }
    return sum;
  };
  const scouted = Array.from({ length: SCOUTED.roads }, () => anyRoad(attempt, random, options))
    .map((line) => ({ line, wall: wallBy(line) }))
    .sort((a, b) => b.wall - a.wall);
  return putOn(attempt, scouted[0].line);
}

/** Level, through the heart of downtown on any heading. */
function beeline(attempt, random) {
  const { x, z, radius } = downtownOf(attempt.city, 1);
  const way = new Vector3().setFromCylindricalCoords(1, random.between(0, TURN), 0);
  const heart = new Vector3(x, levelOf(attempt.city) + random.between(30, 160), z);
  const clearOf = (back) => clearance(attempt.city, heart.clone().addScaledVector(way, -back), 12) === 12;
  let back = radius;
  while (!clearOf(back)) {
    back += 20;
    // Behind a city there may be only more and more mountain.
    heart.y = Math.max(heart.y, attempt.city.groundAt(x - back * way.x, z - back * way.z));
  }
  const line = traced((s) => heart.clone().addScaledVector(way, s - back));
  return putOn(attempt, line);
}

/** Of the circles that the craft can fly about a downtown tower, the lowest clear one with the most wall by it. */
function circle(attempt, wider) {
  const { city, player } = attempt;
  const { x, z } = downtownOf(city, 1);
  const { turn, margin } = player.craft.handling;
  const rings = city
    .boxesNear(x, z, 500)
    .filter((box) => !box.isGround && box.maxY - box.minY > 50 && box.maxX - box.minX > 25)
    .flatMap((box) =>
      [0.5, 0.9, 1.3, 2].map((share) => {
        const radius = Math.max(turn, Math.hypot(box.maxX - box.minX, box.maxZ - box.minZ) / 2 + margin) + wider;
        const middle = new Vector3(middleX(box), levelOf(city) + share * (box.maxY - levelOf(city)), middleZ(box));
        const pointAt = (s) => new Vector3().setFromCylindricalCoords(radius, s / radius, 0).add(middle);
        return { pointAt, radius, near: nearness(city, pointAt, radius, margin) };
      }),
    );
  const { pointAt, radius } = rings.reduce((best, ring) => (ring.near > best.near ? ring : best));
  return following(putOn(attempt, traced(pointAt)), { speed: player.craft.scheme.hasLevers ? FLAT_OUT : 1.2 * radius });
}

function nearness(city, pointAt, radius, margin) {
  let sum = 0;
  for (let s = 0; s < TURN * radius; s += 8) {
    const room = clearance(city, pointAt(s), 25);
    if (room < margin) return -1;
    sum += 25 - room;
  }
  return sum / radius;
}

/** Through downtown's narrowest opening that fits, again and again, with no time lost in turning about. */
function shuttle({ city, player }) {
  const { x, z } = downtownOf(city, 1);
  const [opening] = [-1, 0, 1]
    .flatMap((row) => [-1, 0, 1].flatMap((column) => city.chunk(chunkIndex(x) + column, chunkIndex(z) + row).openings))
    .filter((each) => narrownessOf(each) > 2 * player.physics.radius + 2)
    .sort((a, b) => narrownessOf(a) - narrownessOf(b));
  const middle = new Vector3(middleX(opening), (opening.minY + opening.maxY) / 2, middleZ(opening));
  const run = (opening.axis === 'x' ? opening.maxX - opening.minX : opening.maxZ - opening.minZ) / 2 + 45;
  let side = 0;
  return () => {
    if (side === 0 || player.motion.pose.position.distanceTo(middle) > run + 2) {
      side = -side || 1;
      const from = middle.clone();
      from[opening.axis] += side * run;
      player.place(new AxisCamera().lookAt(from, middle));
    }
    return FULL;
  };
}

/** Holds a height, or bobs so many metres above it, and moves the stick by the clock whatever is ahead. */
function blindly({ player, city }, height, steering, bob = 0) {
  const [axis, period, fastest] = player.craft.scheme.hasLevers ? ['roll', 10, 14] : ['yaw', 4, 35];
  return ({ time }) => {
    const { pose, velocity } = player.motion;
    const error = levelOf(city) + height + (bob / 2) * (1 + wave(time, period)) - pose.position.y;
    const lead = ((bob / 2) * TURN * wave(time + period / 4, period)) / period;
    const climb = MathUtils.clamp(lead + 0.8 * error, -fastest, fastest);
    return { thrust: 1, [axis]: steering(time), pitch: 0.06 * (climb - velocity.y) };
  };
}

function zigzag({ player }) {
  const [period, stick] = player.craft.scheme.hasLevers ? [16, 0.8] : [6, 0.4];
  return (time) => stick * wave(time + period / 4, period);
}

function wideCircles({ player }) {
  return (time) => (player.craft.scheme.hasLevers ? 0.7 : 0.15 + 0.05 * wave(time, 50));
}

/** Away from downtown, where the roofs are low and even. */
function turnedAbout(attempt) {
  const { pose } = attempt.player.motion;
  attempt.player.place(pose.clone().face(pose.heading + Math.PI, 0));
  return attempt;
}

const times = (count, way) => Array.from({ length: count }, () => way);

/** Each way takes an attempt and a `Random`, and gives a pilot. */
const LAZY = {
  'hands off': [() => () => ({}), () => () => FULL],
  'straight from the start': [
    (game) => following(startAvenue(game, 17, 15)),
    (game) => following(startAvenue(game, 0, 15)),
    (game, random) => following(startAvenue(game, random.between(-21, 21), random.between(8, 60))),
  ],
  'straight down a road': [
    (game, random) => following(road(game, random, { isAvenue: false })),
    ...times(2, (game, random) => following(road(game, random, { gap: random.between(1, 5) }))),
  ],
  'straight across the blocks': [
    (game, random) => following(beeline(game, random)),
    (game, random) => beeline(game, random) && (() => FULL),
  ],
  'wiggling or rolling': [
    (game, random) =>
      following(road(game, random, { gap: 4 }), {
        meddle: ({ yaw, roll }, time) => ({ yaw: yaw + wave(time, 0.7), roll: roll + wave(time, 0.7) }),
      }),
    (game, random) => {
      const line = road(game, random, { gap: 4 });
      // The flyer rolls right over, and an aeroplane's assist lets it only rock.
      const { hasLevers } = game.player.craft.scheme;
      return following(line, { meddle: ({ roll }, time) => ({ roll: hasLevers ? roll + wave(time, 2) : 1 }) });
    },
  ],
  'weaving within a road': [false, true].map((isAvenue) => (game, random) => {
    const period = game.player.craft.handling.legs[0] * random.between(1.5, 2.5);
    return following(road(game, random, { isAvenue, bend: (s, room) => ({ aside: (room - 3) * wave(s, period) }) }));
  }),
  porpoising: [6, 20].map((swing) => (game, random) => {
    const period = TURN * Math.sqrt(swing * Math.max(250, game.player.craft.handling.pull));
    const bend = (s) => ({ up: swing * (1 + wave(s, period)) });
    return following(road(game, random, { gap: 3, height: 14, bend }));
  }),
  circling: [(game) => circle(game, 0), (game) => circle(game, 45)],
  shuttling: [shuttle],
  crawling: [(game, random) => following(road(game, random, { gap: 2, height: 17 }), { speed: 22 })],
  'a held turn': [(game, random) => blindly(game, random.between(30, 90), () => 0.12)],
  'a blind zigzag': [
    (game, random) => blindly(game, random.between(26, 50), zigzag(game)),
    (game, random) => blindly(turnedAbout(game), random.between(26, 50), zigzag(game)),
  ],
  'blind turns, bobbing 40 m': [zigzag, wideCircles].map(
    (steering) => (game, random) => blindly(turnedAbout(game), random.between(24, 38), steering(game), 40),
  ),
};

/** These steer, and turn, climb and dive close over the roofs, so they may earn bronze. The rest may earn nothing. */
export const STEERED = ['a blind zigzag', 'blind turns, bobbing 40 m', 'blind turns, bobbing 10 m'];

export const lazyWaysFor = ({ handling }) => (handling.scale ? LAZY_SMALL : LAZY);

/** The offsets, heights and headings differ from city to city and from craft to craft. */
export function lazyPilot(attempt, family, index) {
  const { city, craft } = attempt.entry;
  return lazyWaysFor(attempt.player.craft)[family][index](
    attempt,
    new Random(hashText(`${city} ${craft} ${family}`, index)),
  );
}

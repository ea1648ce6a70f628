// The laziest ways to a skim medal in a craft that hovers. Those that need a wall are put beside one.
import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../../src/camera/axis-camera';
import { downtownOf } from '../../src/courses/course';
import { Line } from '../../src/courses/line';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { middleZ } from '../../src/world/bounds';
import { CHUNK_SIZE } from '../../src/world/chunk';
import { AVENUE } from '../../src/world/streets';
import { clearance } from '../../src/world/sweep';
import { sticksFor } from '../support/playing';

const TURN = 2 * Math.PI;
const wave = (along, period) => Math.sin((TURN * along) / period);

function following({ player }, pointAt, speed) {
  const line = new Line(Array.from({ length: 1500 }, (_, i) => pointAt(2 * i)));
  player.place(new AxisCamera().lookAt(line.points[0], line.points[1]));
  const autopilot = new Autopilot(line, speed);
  return () => sticksFor(autopilot, player);
}

/** Half a metre from a tall downtown wall, facing along it. */
function byAWall({ city, player }) {
  const { x, z } = downtownOf(city, 1);
  const pose = new AxisCamera();
  city
    .boxesNear(x, z, 500)
    .filter((box) => !box.isGround && box.maxY - box.minY > 50 && box.maxZ - box.minZ > 30)
    .find((box) => clearance(city, pose.position.set(box.maxX + 0.7, box.minY + 25, middleZ(box)), 1) > 0.69);
  player.place(pose);
}

/** Down an avenue, a metre from its building line, with what `bend` adds. */
function avenue(game, speed, bend = () => [0, 0]) {
  const { x, z } = downtownOf(game.city, 1);
  const [line, level] = [CHUNK_SIZE * Math.round(x / CHUNK_SIZE) + AVENUE - 1, game.city.groundAt(x, z) + 12];
  return following(game, (s) => new Vector3(line - bend(s)[0], level + bend(s)[1], z - 500 + s), speed);
}

/** At one height over the start, or bobbing above it, and turning by the clock whatever is ahead. */
function blindly({ player }, height, yaw, bob = 0) {
  const level = player.motion.pose.position.y + height;
  return ({ time }) => {
    const error = level + bob * (1 + wave(time, 6)) - player.motion.pose.position.y;
    return { pitch: -1, yaw: yaw(time), lift: MathUtils.clamp(0.3 * error, -1, 1) };
  };
}

const zigzag = (time) => 0.3 * wave(time + 1.5, 6);

/** Each way takes an attempt and a `Random`, and gives a pilot. */
export const LAZY_SMALL = {
  'hands off': [() => () => ({}), () => () => ({ pitch: -1 })],
  'hovering by a wall': [(game) => byAWall(game) ?? (() => ({ yaw: 1 }))],
  'up and down a wall': [(game) => byAWall(game) ?? (({ time }) => ({ lift: wave(time, 6) > 0.2 ? 0.9 : -1 }))],
  'straight down a road': [(game) => avenue(game, 21)],
  crawling: [(game) => avenue(game, 5)],
  'weaving within a road': [(game) => avenue(game, 15, (s) => [2 + 2 * wave(s, 40), 0])],
  porpoising: [(game) => avenue(game, 17, (s) => [0, 5 + 5 * wave(s, 100)])],
  'a held turn': [(game, random) => blindly(game, random.between(0, 18), () => 0.25)],
  'a blind zigzag': [0, 16].map((height) => (game, random) => blindly(game, height + random.between(0, 4), zigzag)),
  'blind turns, bobbing 10 m': [(game, random) => blindly(game, random.between(10, 16), zigzag, 5)],
};

import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AxisCamera } from '../../src/camera/axis-camera';
import { courseOf } from '../../src/courses/course';
import { Line } from '../../src/courses/line';
import { narrownessOf } from '../../src/courses/targets';
import { craftNamed } from '../../src/crafts/catalogue';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { City } from '../../src/world/city';
import { gridLines } from '../../src/world/streets';
import { clearance } from '../../src/world/sweep';
import { attemptAt, play, racer } from '../support/playing';

const city = new City('Northlight');

describe('skim', () => {
  function skimAlong(line, pilot, seconds = 125) {
    const game = play(attemptAt({ city, mode: 'skim' }), () => ({}), 2.3);
    game.player.place(new AxisCamera().lookAt(line.points[0], line.points[1]));
    return play(game, pilot, seconds);
  }
  const atSpeed = (line, speed) => {
    const autopilot = new Autopilot(line, speed);
    return ({ player }) => autopilot.controlsFor(player);
  };
  const isFree = (points) => points.every((point) => clearance(city, point, 3) === 3);
  const towers = city
    .boxesNear(0, -900, 600)
    .filter((box) => box.maxY - box.minY > 50 && box.maxX - box.minX > 30 && box.maxZ - box.minZ > 30);

  // It has only the course's 90 s or so of the two minutes.
  const course = courseOf(city, craftNamed('flyer'), 5);
  const fast = skimAlong(course.line, racer(course), course.medals.gold / 1.09).referee.score;

  test('circling one tower, as near and as fast as it can, scores under a quarter of a fast line through downtown', () => {
    const circle = (box, turns) => {
      const radius = Math.hypot(box.maxX - box.minX, box.maxZ - box.minZ) / 2 + 4;
      const middle = new Vector3((box.minX + box.maxX) / 2, box.maxY - 10, (box.minZ + box.maxZ) / 2);
      return Array.from({ length: 60 * turns }, (_, i) =>
        new Vector3().setFromCylindricalCoords(radius, (i * Math.PI) / 30, 0).add(middle),
      );
    };
    const line = new Line(
      circle(
        towers.find((box) => isFree(circle(box, 1))),
        60,
      ),
    );
    const contest = skimAlong(line, atSpeed(line, 48));
    expect(contest.elapsed).toBe(120);
    expect(contest.player.touches).toBe(0);
    expect(contest.run.result).toBeGreaterThan(100);
    expect(contest.run.result).toBeLessThan(fast / 4);
  });

  test.each([8, 15, 25])('so does crawling at %d m/s along walls that are always new', (speed) => {
    // Down a street, 5 m from the building line on its east side.
    const street = (x) => Array.from({ length: 800 }, (_, i) => new Vector3(x + 7, 17, -400 - 4 * i));
    const line = new Line(
      [-1, 0, -2, 1]
        .flatMap((column) => gridLines(city.character, 'x', column).slice(1, 4))
        .map(street)
        .find(isFree),
    );
    const closeness = [];
    const pilot = atSpeed(line, speed);
    const contest = skimAlong(line, (game) => closeness.push(game.referee.closeness) && pilot(game));
    expect(closeness.filter((near) => near > 0.5).length / closeness.length).toBeGreaterThan(0.4);
    expect(contest.run.result).toBeLessThan(fast / 4);
  });

  test('its record does not depend on the last race course chosen', () => {
    expect(attemptAt({ city, mode: 'skim', course: 3 }).key).toBe(attemptAt({ city, mode: 'skim' }).key);
  });

  test('a touch breaks the combo, and keeps the score', () => {
    const pilot = racer(course);
    const game = skimAlong(course.line, (game) => game.referee.combo < 3 && pilot(game));
    const { score } = game.referee;
    play(game, () => game.player.touches === 0 && { lift: -1 }, 20);
    expect(game.referee.combo).toBe(1);
    expect(game.lastCall.text).toBe('Combo lost');
    expect(game.referee.score).toBeGreaterThanOrEqual(score);
  });

  test('a narrower opening pays more, and the same one less the second time', () => {
    const all = [-2, -1, 0, 1].flatMap((column) => city.chunk(column, -2).openings).filter(({ axis }) => axis === 'z');
    const [narrow, wide] = [0, -1].map((end) => all.toSorted((a, b) => narrownessOf(a) - narrownessOf(b)).at(end));
    const game = play(attemptAt({ city, mode: 'skim' }), () => ({}), 2.5);
    const [first, broad, again] = [narrow, wide, narrow].map(({ minX, maxX, minY, maxY, minZ, maxZ }) => {
      const pose = new AxisCamera();
      pose.position.set((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2 + 3);
      game.player.place(pose);
      game.player.motion.velocity.set(0, 0, -70);
      game.referee.combo = 1;
      return Number(play(game, () => ({ thrust: 1 }), 0.1).lastCall.text.split('+')[1]);
    });
    expect(first / broad).toBeCloseTo(narrownessOf(wide) / narrownessOf(narrow), 1);
    expect(first).toBeGreaterThan(1.5 * broad);
    expect(again).toBeLessThan(first / 3);
  });
});

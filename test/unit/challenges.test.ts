import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AxisCamera } from '../../src/camera/axis-camera';
import { courseOf } from '../../src/courses/course';
import { Line } from '../../src/courses/line';
import { medalFor } from '../../src/courses/medals';
import { narrownessOf } from '../../src/courses/targets';
import { craftNamed } from '../../src/crafts/catalogue';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { City } from '../../src/world/city';
import { gridLines } from '../../src/world/streets';
import { clearance } from '../../src/world/sweep';
import { padHopper } from '../support/bots';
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

describe('landing', () => {
  test.each([1, 6])('a round of pads, number %d, can be flown for a medal', (course) => {
    const contest = play(attemptAt({ city, mode: 'landing', course }), padHopper, 200);
    expect(contest.splits).toHaveLength(2 + course);
    expect(medalFor(contest.challenge.medals, contest.run.result)).toBeDefined();
  });

  test('flying low and fast over a pad is no landing', () => {
    const game = play(attemptAt({ city, mode: 'landing' }), () => ({}), 2.5);
    const pose = new AxisCamera();
    pose.position.copy(game.status.target).add(new Vector3(0, 2.5, 10));
    game.player.place(pose);
    expect(play(game, () => ({ thrust: 1 }), 2).splits).toEqual([]);
  });
});

describe('the tour', () => {
  test.each(['flyer', 'trainer', 'aerobat'])(
    'flies the %s for five minutes with no touch, and goes somewhere',
    (craft) => {
      const reach = new Box3();
      const game = play(
        attemptAt({ city, craft, mode: 'tour' }),
        ({ player }) => reach.expandByPoint(player.motion.pose.position) && {},
        300,
      );
      expect(game.status.isWatched).toBe(true);
      expect(game.player.touches).toBe(0);
      expect(reach.getSize(new Vector3()).length()).toBeGreaterThan(2000);
    },
  );

  test.each(['flyer', 'trainer'])(
    'hands the %s over when the player steers, and flies on once they have let go',
    (craft) => {
      const game = play(attemptAt({ city, craft, mode: 'tour' }), () => ({ yaw: 0.05 }), 5);
      expect(game.status.isWatched).toBe(true);
      const cruise = { thrust: game.player.levers.throttle };
      play(game, () => ({ ...cruise, pitch: 0.5 }), 0.3);
      play(game, () => cruise, 7);
      expect(game.status.advice.phrase).toEqual(['The tour goes on in 1 s']);
      if (craft === 'flyer') expect(game.player.motion.velocity.length()).toBeLessThan(1);
      play(game, () => cruise, 60);
      expect(game.status.isWatched).toBe(true);
      expect(game.player.motion.velocity.length()).toBeGreaterThan(35);
      expect(game.player.touches).toBe(0);
    },
  );

  test('begun against a wall, it finds open air', () => {
    const wall = city.boxesNear(0, -900, 300).find((box) => box.maxY - box.minY > 100 && box.maxX - box.minX > 30);
    const at = { x: (wall.minX + wall.maxX) / 2, y: wall.minY + 50, z: wall.maxZ + 6 };
    const game = play(attemptAt({ city, mode: 'tour', place: { at } }), () => ({}), 30);
    expect(game.player.touches).toBe(0);
    expect(game.player.figure.velocity.length()).toBeGreaterThan(35);
  });
});

test.each(['flyer', 'trainer', 'aerobat'])(
  'school in the %s waits for each thing to be done, and takes under two minutes',
  (craft) => {
    const game = play(attemptAt({ city, craft, mode: 'school' }), () => ({ thrust: 0.6 }), 5);
    const school = game.referee;
    expect(school.lesson.name).toBe('pitch');
    const doing = {
      pitch: { pitch: 0.2 },
      get turn() {
        return { [craft === 'flyer' ? 'yaw' : 'roll']: school.progress < 0.5 ? -0.4 : 0.4 };
      },
      thrust: { thrust: 1 },
      throttle: { thrust: 1 },
      boost: { boost: true },
      stop: {},
      rise: { lift: 1 },
    };
    const pilot = racer(courseOf(city, craftNamed(craft), 2));
    play(game, () => {
      if (school.lesson.name === 'invert') school.skip();
      return doing[school.lesson.name] ?? pilot(game);
    });
    expect(game.isOver).toBe(true);
    expect(game.player.crashes).toBe(0);
    expect(game.time).toBeLessThan(120);
  },
);

import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AxisCamera } from '../../src/camera/axis-camera';
import { courseOf } from '../../src/courses/course';
import { medalFor } from '../../src/courses/medals';
import { craftNamed } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import { padHopper } from '../support/bots';
import { attemptAt, play, racer } from '../support/playing';

const city = new City('Northlight');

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
      if (game.status.lesson.question) school.skip();
      return doing[school.lesson.name] ?? pilot(game);
    });
    expect(game.isOver).toBe(true);
    expect(game.player.crashes).toBe(0);
    expect(game.time).toBeLessThan(120);
  },
);

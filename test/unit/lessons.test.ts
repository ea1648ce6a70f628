import { describe, expect, test } from 'vitest';
import { circuitIn } from '../../src/challenges/school/winged/circuit-plan';
import { explain } from '../../src/ui/debrief/cause';
import { traceOf } from '../../src/ui/debrief/trace';
import { partsOf } from '../../src/ui/phrases';
import { City } from '../../src/world/city';
import { clearance } from '../../src/world/sweep';
import { CONTROLLERS } from '../support/controllers';
import { degToRad } from '../support/flying';
import { openGame } from '../support/game';
import { attemptAt, play } from '../support/playing';
import { taught } from '../support/pupil';

const LESSONS = { takeOff: 2, landing: 3, circuit: 4, crosswind: 5, stall: 6 };
// Its home airfield has 370 m of hill on both sides.
const city = new City('Lima', 'islands');

const lesson = (name, options = {}) =>
  attemptAt({ city, craft: 'trainer', mode: 'school', course: LESSONS[name], ...options });
const outcomeOf = ({ isOver, failure }) => failure ?? (isOver ? 'passed' : 'still flying');
const handsOff = ({ player: { levers } }) => ({ thrust: levers.throttle, flaps: levers.flaps });

test.each([
  ['takeOff', 'aerobat', 'off'],
  ['circuit', 'trainer', 'auto'],
  ['crosswind', 'aerobat', 'auto'],
  ['stall', 'trainer', 'auto'],
  ['stall', 'aerobat', 'locked'],
  ['stall', 'aerobat', 'off'],
])('a late pupil who does as the board says passes %s in the %s, with assist=%s', (name, craft, assist) => {
  const attempt = taught(lesson(name, { craft, assist }));
  expect(outcomeOf(attempt)).toBe('passed');
  expect(attempt.faults).toEqual([]);
});

test('the aerobat can be stalled and recovered by the mouse’s aim', () => {
  const attempt = lesson('stall', { craft: 'aerobat' });
  const aiming = ({
    status: {
      lesson: { number },
    },
    aim,
  }) => {
    const pitch = degToRad([0, 30, -15, -15, 4][number - 1]);
    attempt.moveAim({ heading: 0, pitch: aim ? pitch - aim.pitch : 0 });
    return { thrust: Number(number > 3) };
  };
  expect(outcomeOf(play(attempt, aiming, 40))).toBe('passed');
});

describe('no lesson is passed', () => {
  test.each(Object.keys(LESSONS))('by doing nothing: %s', (name) => {
    const attempt = play(lesson(name), handsOff, name === 'landing' || name === 'crosswind' ? 90 : 10);
    expect(outcomeOf(attempt)).not.toBe('passed');
    expect(attempt.status.lesson.number).toBeLessThan(attempt.status.lesson.count + Number(attempt.isOver));
  });

  test('by the throttle alone, on take-off', () => {
    expect(outcomeOf(play(lesson('takeOff'), () => ({ thrust: 1 }), 90))).toMatch(/Ran off|Missed the ring|Crashed/);
  });

  test('by a landing with no flare', () => {
    const change = (wanted, seen) => (seen.flare ? { ...wanted, pitch: 0 } : wanted);
    expect(outcomeOf(taught(lesson('landing'), { change }))).toBe('Down, but not well enough');
  });

  test('by a hop and a stop, in place of the circuit', () => {
    const hop = ({ status, player: { arrival, instruments, motion } }) => {
      if (status.lesson.number < 4) return { thrust: 1, pitch: instruments.airspeed > 29 ? 0.3 : 0 };
      return { thrust: 0, pitch: arrival ? 0 : 0.2 * (-1 - motion.velocity.y), brake: 1 };
    };
    expect(outcomeOf(play(lesson('circuit'), hop, 90))).toBe('Landed too soon');
  });

  test('by holding the stall, or by letting go of it with no power', () => {
    const holding = play(lesson('stall'), () => ({ pitch: 1 }), 90);
    expect(outcomeOf(holding)).toBe('Lost too much height');
    const gliding = play(lesson('stall'), ({ status }) => ({ pitch: Number(status.lesson.number === 2) }), 90);
    expect(outcomeOf(gliding)).toBe('Lost too much height');
  });
});

test('a pupil who flies off from an approach is told so', () => {
  expect(
    outcomeOf(play(lesson('landing'), ({ time }) => ({ thrust: 1, roll: Number(time < 8), pitch: 0.05 }), 90)),
  ).toBe('Flew away from the runway');
});

test('the circuit keeps 35 m from the hills, and ends on the glide path', () => {
  const { line, gates } = circuitIn(city);
  for (let along = 1400; along < line.length; along += 60) expect(clearance(city, line.pointAt(along), 35)).toBe(35);
  const [x, y, z] = gates.at(-1).position;
  const { runway } = city.geography.airfieldNear(line.points[0].x, line.points[0].z);
  expect(z).toBeCloseTo((runway.minZ + runway.maxZ) / 2, 0);
  expect((Math.atan2(y - runway.level, runway.minX + 200 - x) * 180) / Math.PI).toBeCloseTo(3, 0);
});

describe('in the game', () => {
  const taskIn = ({ frame }) =>
    partsOf(frame.attempt.status.lesson.task, frame)
      .map((part) => (part.key ? `[${part.key}]` : part))
      .join('');

  test('a lesson is picked, retried and gone on from, and the chosen race is kept', async () => {
    const game = await openGame('?craft=trainer&mode=race&course=3');
    await game.send('startDetour', 'school', LESSONS.stall - 1);
    await game.flyOut(() => ({ pitch: -1 }));
    expect(game.frame).toMatchObject({ screen: { name: 'epilogue' }, attempt: { failure: 'Crashed' } });
    game.key('Enter');
    expect(game.frame.attempt).toMatchObject({ isOver: false, entry: { mode: 'school', course: LESSONS.crosswind } });
    game.frame.attempt.finish();
    game.run(1.1);
    expect(game.frame.rules.main.label).toBe('Next: Stall recovery');
    game.key('Enter');
    expect(game.frame.attempt.entry.course).toBe(LESSONS.stall);
    await game.send('toTitle');
    expect(game.chosen).toMatchObject({ mode: 'race', course: 3 });
  });

  test('a link with no such lesson opens the first', () => {
    expect(attemptAt({ city, craft: 'trainer', mode: 'school', course: 7 }).referee.lesson.name).toBe('pitch');
  });

  test.each([
    [{ mouse: 'off' }, 'With no assist to stop you, hold the nose right up [↑]'],
    [{ mouse: 'free' }, 'With no assist to stop you, hold the nose right up [Mouse ↑][↑]'],
    [{ mouse: 'aim' }, 'With no assist to stop you, aim high above the horizon [Mouse ↑][↑]'],
  ])('the words follow the hands: %o', async (saved, words) => {
    const game = await openGame('?craft=trainer&mode=school&course=6', { saved });
    game.key('Enter');
    expect(taskIn(game)).toBe('Close the throttle [S]');
    game.key('KeyS', 1.5);
    expect(taskIn(game)).toBe(words);
  });

  test.each([
    ['Xbox pad, Chrome', 'Close the throttle [LT]'],
    ['Extreme 3D Pro, Chrome on Windows', 'Close the throttle [Lever 7]'],
  ])('and name what is bound on the %s', async (name, words) => {
    const game = await openGame('?craft=trainer&mode=school&course=6', { controllers: [CONTROLLERS[name]] });
    game.run();
    game.tap(0);
    expect(taskIn(game)).toBe(words);
  });
});

test('a circuit whose first ring is missed ends for that reason', () => {
  const straying = ({ status, player: { instruments, motion } }) => {
    const { y, z } = motion.velocity;
    return {
      thrust: 1,
      pitch: instruments.airspeed > 30 && y < 2 ? 0.3 : 0,
      roll: status.lesson.number > 3 && z < 4 ? 0.2 : 0,
    };
  };
  expect(outcomeOf(play(lesson('circuit'), straying, 120))).toBe('Missed the ring');
});

test('going around ends a landing at once, and is called the right choice', () => {
  let hasGivenUp = false;
  const change = (wanted, { flare, path }) => {
    hasGivenUp ||= flare !== undefined;
    return hasGivenUp ? { throttle: 1, flaps: 2 / 3, pitch: 4 * (0.07 - path) } : wanted;
  };
  const attempt = taught(lesson('landing'), { change });
  expect(outcomeOf(attempt)).toBe('Went around');
  expect(explain(traceOf(attempt, attempt.aids.log.flown), 'metric')).toMatch(/^You went around/);
});

test('in the crosswind, rudder takes out a drift that would otherwise cost marks', () => {
  const [crabbed, straightened] = [0, 1].map((share) =>
    taught(lesson('crosswind'), { change: (wanted) => ({ ...wanted, yaw: share * (wanted.yaw ?? 0) }) }),
  );
  expect(crabbed.player.arrival.drift).toBeGreaterThan(4);
  expect(straightened.player.arrival.drift).toBeLessThan(crabbed.player.arrival.drift - 0.5);
});

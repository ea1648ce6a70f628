// The rules of each kind of stage, in small stages of their own over the open sea.
import { describe, expect, test } from 'vitest';
import { Attempt } from '../../src/challenges/attempt';
import { stageKind } from '../../src/challenges/career/career';
import { craftNamed } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import { aerobaticPilot } from '../career/aerobat';
import { botFor } from '../career/pilots';
import { play } from '../support/playing';

const city = new City('Northlight', 'coast');

function staged(objective, craft = 'flyer') {
  const data = {
    title: 'A test',
    briefing: '',
    city: city.name,
    hour: 12,
    weather: 'clear',
    craft,
    objective,
    medals: { gold: 3, silver: 2, bronze: 1 },
  };
  const setup = { city, craft: craftNamed(craft), course: 1, start: 'air', place: {} };
  return new Attempt(stageKind(data, { land: 'coast' }, 1), setup, { assist: 'auto', weather: 'storm', wind: 12 });
}

const words = (phrase) => phrase.filter((part) => typeof part === 'string').join('');
const heightOf = ({ player }) => player.motion.pose.position.y;

describe('a race', () => {
  const way = Array.from({ length: 8 }, (_, i) => [0, 80, 3000 - 200 * i, ...(i > 0 ? ['ring'] : [])]);
  const astray = (times) => (attempt) => ({
    thrust: 1,
    lift: attempt.faults.length < times ? 1 : 0.2 * (80 - heightOf(attempt)),
  });

  test('puts a flyer back three times for nothing, with a warning, and then for ten seconds each', () => {
    const attempt = staged({ kind: 'race', way });
    play(attempt, (now) => now.faults.length < 3 && astray(3)(now));
    expect(words(attempt.status.advice.phrase)).toContain('adds 10 s');
    play(attempt, astray(5));
    expect([attempt.penalty, attempt.status.summary]).toEqual([20, 'Put back too often: +20.0 s']);
  });

  test('that is a welcome waits for thrust, and charges nothing', () => {
    const attempt = play(staged({ kind: 'race', way, isWelcome: true }), () => ({ yaw: 1 }), 10);
    expect(attempt.elapsed).toBe(0);
    play(attempt, astray(5));
    expect([attempt.faults.length, attempt.penalty, attempt.isOver]).toEqual([5, 0, true]);
  });
});

describe('a ceiling', () => {
  const under = (ceiling) =>
    staged({
      kind: 'ceiling',
      ceiling,
      way: [
        [0, 50, 2000],
        [0, 50, 1700, 'ring'],
        [0, 50, 500],
      ],
    });

  test('costs nothing from below, and three seconds for each second above', () => {
    expect(play(under(60), () => ({ boost: true })).penalty).toBe(0);
    const attempt = under(52);
    let secondsOver = 0;
    play(attempt, ({ elapsed }) => {
      secondsOver += heightOf(attempt) > 52 ? 1 / 120 : 0;
      return { boost: true, lift: 0.3 * ((elapsed > 5 && elapsed < 9 ? 56 : 50) - heightOf(attempt)) };
    });
    expect(secondsOver).toBeGreaterThan(3);
    expect(attempt.penalty).toBeCloseTo(3 * secondsOver, 0);
    expect(attempt.run.result).toBeGreaterThan(1500 / 110 + 9);
  });

  test('ends the stage after ten seconds above it', () => {
    const attempt = play(under(52), () => ({ lift: 1 }), 20);
    expect([attempt.failure, Math.floor(attempt.elapsed)]).toEqual(['Too high for too long', 10]);
  });
});

describe('a leader', () => {
  const following = () =>
    staged({
      kind: 'follow',
      speed: 50,
      way: [
        [0, 80, 2500],
        [0, 80, 1000],
      ],
    });
  const at =
    (gap, aside = 0) =>
    (attempt) => {
      const [own, lead] = [attempt.player, attempt.leader].map(({ motion }) => motion.pose.position);
      return { thrust: (50 + own.z - lead.z - gap) / 70, slide: 0.2 * (aside - own.x) };
    };

  test('pays in full for keeping close behind, and less for hanging back or wide', () => {
    const [close, far, wide] = [at(35), at(140), at(35, 40)].map((pilot) => play(following(), pilot).run.result);
    expect(close).toBeGreaterThan(990);
    for (const result of [far, wide]) expect(result).toBeGreaterThan(450);
    for (const result of [far, wide]) expect(result).toBeLessThan(650);
  });

  test('is lost by racing ahead', () => {
    expect(play(following(), () => ({ boost: true })).failure).toBe('Lost the leader');
  });

  test('is counted out before it is lost, and the results say what to do', () => {
    const attempt = play(following(), () => ({}), 14);
    expect(words(attempt.status.advice.phrase)).toMatch(/^Get back to the leader: \d s$/);
    expect(play(attempt, () => ({})).status.summary).toContain('speed up');
  });

  test('is rejoined after a crash, at a price', () => {
    const attempt = following();
    play(attempt, (now) =>
      now.elapsed > 10 && now.player.crashes === 0
        ? { boost: true, pitch: now.player.motion.pose.pitch > -1 ? -1 : 0 }
        : at(35)(now),
    );
    expect(attempt.player.crashes).toBe(1);
    expect(attempt.run.result).toBeGreaterThan(750);
    expect(attempt.run.result).toBeLessThan(930);
  });
});

describe('a fragile load', () => {
  const pads = [[-548, 44.5, -1344, 11]];
  const carrying = (from) => staged({ kind: 'delivery', load: 'Eggs', from, pads });
  const left = (attempt) => words(attempt.status.gauge.label);

  test('stands boost, braking and a slow turn, and breaks in a fast one', () => {
    const gentle = play(
      carrying([0, 200, 2000, 0]),
      ({ elapsed }) => (elapsed < 4 ? { boost: true } : elapsed < 6 ? { thrust: -1 } : { thrust: 0.25, yaw: 1 }),
      14,
    );
    expect(left(gentle)).toBe('Eggs 100%');
    const { failure, status } = play(carrying([0, 200, 2000, 0]), () => ({ boost: true, yaw: 1 }), 14);
    expect([failure, status.summary]).toEqual(['Eggs broken', 'Slow down before each turn']);
  });

  test('asks for a level nose over the pad, before it asks to set down', () => {
    const [dipped, level] = [-40, 0].map((pitch) => words(carrying([-548, 70, -1344, 0, pitch]).status.advice.phrase));
    expect([dipped, level]).toEqual([expect.stringContaining('Level the nose'), expect.stringContaining('Set down')]);
  });

  test('is knocked by a key that is held all the way down, which costs time, and not by a soft touch', () => {
    const [hard, soft] = [-1, -0.5].map((lift) => play(carrying([-548, 70, -1344, 0]), () => ({ lift }), 20));
    expect([left(soft), soft.penalty]).toEqual(['Eggs 100%', 0]);
    expect(hard.penalty).toBeGreaterThan(2);
    expect(hard.penalty).toBeLessThan(6);
    expect(hard.run.penalties).toEqual([hard.penalty]);
  });
});

describe('a photograph', () => {
  // A frame of 0.27 is filled by 54 m from 200 m.
  const subject = { name: 'the gull', at: [0, 100, 1000], radius: 54 };
  const press = ({ elapsed }) => ({ boost: elapsed > 0.5 });
  const shot = (from, more = {}) =>
    play(staged({ kind: 'photograph', from, seconds: 5, subjects: [{ ...subject, ...more }] }), press);
  const share = (attempt) => Number(/(\d+)%/.exec(attempt.status.summary)[1]);

  test('is whole from the right place, and loses by distance, aim and side', () => {
    expect(share(shot([0, 100, 1200, 0], { heading: 0 }))).toBe(100);
    for (const worse of [shot([0, 100, 1330, 0]), shot([0, 100, 1200, 9]), shot([0, 100, 1200, 0], { heading: 90 })]) {
      expect(share(worse)).toBeGreaterThan(35);
      expect(share(worse)).toBeLessThan(65);
    }
  });

  test('says which way round its best side lies', () => {
    const attempt = play(
      staged({ kind: 'photograph', from: [0, 100, 1200, 0], seconds: 5, subjects: [{ ...subject, heading: 90 }] }),
      () => ({}),
      3,
    );
    // To look east, a craft that is south of it must go to the west, which is its left.
    expect(words(attempt.status.advice.phrase)).toContain('round to the left');
  });

  test('is not taken facing away, or through a rock, and the shutter does not move the craft', () => {
    const away = shot([0, 100, 1200, 180]);
    expect([away.failure, away.player.motion.pose.position.z]).toEqual(['No picture taken', 1200]);
    expect(shot([-625, 30, -500, 0], { at: [-625, 30, -700] }).failure).toBe('No picture taken');
  });

  test('needs a fresh press, so a held shutter takes nothing', () => {
    const attempt = staged({ kind: 'photograph', from: [0, 100, 1200, 0], seconds: 2, subjects: [subject] });
    expect(play(attempt, () => ({ boost: true })).failure).toBe('No picture taken');
  });
});

describe('figures', () => {
  const programme = (name, at = [0, 700, 2500, 0]) => ({
    kind: 'figures',
    from: [0, 700, 2800, 0],
    seconds: 25,
    figures: [{ name, at }],
  });
  const NAMES = ['loop', 'roll', 'Immelmann', 'split-S', 'half Cuban', 'inverted pass'];

  /** Flies the figure that is `flown`, in a stage that asks for another. */
  function displayed(asked, flown = asked, craft = 'aerobat') {
    const attempt = staged(asked, craft);
    return play(attempt, aerobaticPilot({ player: attempt.player, stage: { objective: flown } }));
  }

  test.each(NAMES)('the aerobat’s %s is recognised, and does not pass for the next', (name) => {
    expect(displayed(programme(name)).run.result).toBeGreaterThan(750);
    const other = displayed(programme(NAMES[(NAMES.indexOf(name) + 1) % NAMES.length]), programme(name));
    expect(other.failure).toBe('No figure flown');
    expect(words(other.lastCall.phrase).toLowerCase()).toContain(`${name.toLowerCase()}, but`);
  });

  test('one that is begun far from its ring counts for less, and then not at all', () => {
    const from = (z) => displayed(programme('loop', [0, 700, z, 0]), programme('loop'), 'flyer');
    expect(from(2200).run.result).toBeLessThan(0.8 * from(2500).run.result);
    expect(words(from(1800).lastCall.phrase)).toBe('Too far from the ring');
  });

  test('a pilot who has flown past the ring is told to turn back', () => {
    const attempt = staged(programme('loop'));
    const adviceAfter = (seconds) => words(play(attempt, () => ({ thrust: 1 }), seconds).status.advice.phrase);
    expect([1, 4, 12].map(adviceAfter).map((text) => text.slice(0, 9))).toEqual([
      'No assist',
      'Loop at t',
      'Turn back',
    ]);
  });

  test('a loop that wanders is marked down, and steep turns are no figure', () => {
    const looped = (yaw) =>
      play(staged(programme('loop', [0, 700, 2800, 0])), ({ elapsed }) => ({
        thrust: 1,
        pitch: 0.5,
        yaw: elapsed > 0.4 && elapsed < 1.4 ? yaw : 0,
        roll: 0,
      }));
    expect(looped(0).run.result).toBeGreaterThan(950);
    expect(looped(0.2).run.result).toBeLessThan(900);
    const turning = play(staged(programme('loop', [0, 700, 2800, 0])), ({ elapsed }) => ({
      thrust: 1,
      roll: elapsed > 0 && elapsed < 0.5 ? 1 : 0,
      pitch: elapsed > 1 ? 0.5 : 0,
    }));
    expect(turning.failure).toBe('No figure flown');
  });
});

describe('an engine failure', () => {
  const way = [
    [-5400, 260, 256],
    [-2794, 5, 256],
  ];

  test('leaves no power, however far the throttle is opened', () => {
    const attempt = staged({ kind: 'engine-failure', after: 2, way }, 'trainer');
    const powerAt = (seconds) =>
      play(attempt, ({ elapsed }) => (elapsed < seconds ? { thrust: 1 } : undefined)).player.instruments.power;
    expect([powerAt(1.9), powerAt(4)]).toEqual([1, 0]);
    expect(words(attempt.lastCall.phrase)).toBe('Engine failure');
  });

  test('a glide that is stretched too far is told to lower the nose', () => {
    const attempt = staged({ kind: 'engine-failure', after: 0, way }, 'trainer');
    play(attempt, ({ player }) => player.instruments.pace > 0.9 && { pitch: 0.2 }, 30);
    expect(words(attempt.status.advice.phrase)).toContain('lower the nose');
  });

  test('a landing beside the strip is no landing', () => {
    const onto = (minZ) => {
      const strip = { name: 'the lane', minX: -2944, maxX: -1664, minZ, maxZ: minZ + 20, level: 4 };
      const attempt = staged({ kind: 'engine-failure', after: 2, way, strip }, 'trainer');
      return play(attempt, botFor(attempt));
    };
    expect(onto(246).run.result).toBeGreaterThan(85);
    expect(onto(260).failure).toBe('Landed off the lane');
  });
});

test('a stage is flown in its own air, whatever the player’s weather', () => {
  expect(staged({ kind: 'skim', from: [0, 100, 2000, 0], seconds: 5 }).air.wind).toBe(0);
});

// A craft and a kind of challenge that the game has never heard of, each added by a line in its list.
import { expect, test, vi } from 'vitest';
import { challengeLink, readChallenge } from '../../src/app/sharing/challenge-link';
import { publicInterface } from '../../src/app/telemetry';
import { courseName, resultText } from '../../src/app/wording';
import { mixFor } from '../../src/audio/mix';
import { sense } from '../../src/audio/senses';
import { pictureOf } from '../../src/render/picture';
import { guideFor } from '../../src/ui/guide';
import { openGame } from '../support/game';

const scheme = vi.hoisted(() => ({
  ...{ name: 'lift', owner: 'the lift’s', turnsBy: 'yaw', hasLevers: false, rampsKeys: false },
  ...{ actions: { rise: 'Up', sink: 'Down' }, axes: { lift: 'Climb' }, keys: { rise: ['KeyU'], sink: ['KeyJ'] } },
  ...{ pad: { rise: 'RB' }, stickButtons: {}, touch: { sideways: 'slide', buttons: { thrust: {}, steering: {} } } },
  guide: { basics: [['Climb', 'lift']], all: [['Up, down', 'lift']], tip: 'Hold on.' },
}));

vi.mock('../../src/crafts/roster', async (original) => ({
  ROSTER: [...(await original()).ROSTER, { name: 'lift', scheme }],
}));

vi.mock('../../src/crafts/list', async (original) => {
  const { Vector3 } = await import('three');
  const { centredSurfaces } = await import('../../src/flight/surfaces');
  const { CRAFTS } = await original();
  const forcing = () => ({ acceleration: new Vector3(), damping: new Vector3(2, 2, 2), cap: 50 });
  /** It goes only up and down, at 20 m/s. */
  const createPhysics = () => ({
    ...{ hull: [{ place: new Vector3(), radius: 1 }], radius: 1, standingHeight: 1, eyeHeight: 0, crashSpeed: 9 },
    ...{ resumeRoom: { back: 10, around: 2, ahead: 10 }, surfaces: centredSurfaces(), fullSpin: new Vector3(1, 1, 1) },
    place: (motion, pose) => motion.restAt(pose) ?? { throttle: 0, flaps: 0 },
    drive: (_, { lift }) => ({
      linear: { ...forcing(), acceleration: new Vector3(0, 40 * lift, 0) },
      angular: forcing(),
    }),
  });
  const model = {
    wingTip: [1, 0, 0],
    wisps: [1, 0, -1],
    parts: [{ size: [2, 2, 2], at: [0, 0, 0], colour: 0xff0000 }],
  };
  return { CRAFTS: [...CRAFTS, { ...CRAFTS[0], name: 'lift', label: 'Lift', scheme, model, createPhysics }] };
});

vi.mock('../../src/challenges/list', async (original) => {
  const { findStart } = await import('../../src/sim/start');
  const { KINDS } = await original();
  /** Against the clock, with no gates: the first to 100 m above the start for each course. */
  const climb = {
    mode: 'climb',
    label: 'Climb',
    contest: { rules: 1, measure: 'seconds' },
    courseName: (course) => `${100 * course} m`,
    plan: ({ city, craft, course }) => ({
      start: findStart(city, craft, 'air', { at: { x: 0, y: 900, z: 0 } }),
      blurb: 'straight up',
      medals: { gold: 6 * course, silver: 8 * course, bronze: 12 * course },
      referee: (arena) => ({
        status: { advice: { phrase: ['Climb'] } },
        judge: () => arena.player.motion.pose.position.y > 900 + 100 * course && arena.finish(arena.elapsed),
      }),
    }),
  };
  return { KINDS: [...KINDS, climb] };
});

async function climbed(game) {
  game.key('Enter');
  game.key('KeyU', 15);
  await game.settle();
  return game.frame.attempt.run;
}

test('they are chosen, flown by the craft’s own keys, recorded, reloaded, raced as a ghost, shared and replayed', async () => {
  const first = await openGame();
  for (const command of [
    ['chooseCraft', 'lift'],
    ['chooseMode', 'climb'],
    ['chooseCourse', 2],
  ])
    await first.send(...command);
  expect(guideFor(first.frame).basics[0]).toEqual({ what: 'Climb', how: ['U', 'J'] });
  const run = await climbed(first);
  expect(first.screen).toBe('results');
  // 200 m at 20 m/s, and the lag of a damping of 2 a second.
  expect(run.result).toBeCloseTo(10.5, 1);
  expect(`${courseName(run)} in ${resultText(run)}`).toBe('Climb 2: 200 m in 0:10.500');

  const game = await first.reloaded();
  expect(game.chosen).toMatchObject({ craft: 'lift', mode: 'climb', course: 2 });
  expect(game.frame.settings.craft).toBe('lift');
  expect(game.frame.attempt.rivals.best).toEqual(run);
  game.key('Enter');
  game.run(5);
  const { ghosts, craft, mode } = publicInterface(
    () => game.frame,
    () => ({}),
  ).telemetry();
  expect({ craft, mode }).toEqual({ craft: 'lift', mode: 'climb' });
  expect(ghosts[0].position[1]).toBeGreaterThan(930);
  expect(pictureOf(game.frame).ghosts[0].actor.craft.model.parts).toHaveLength(1);
  expect(mixFor(sense(game.frame)).engine.volume).toBeGreaterThan(0);

  const link = await challengeLink(run, '');
  expect(await readChallenge(link, () => game.frame.scene.city)).toEqual(run);
  await game.send('toTitle');
  await game.send('watch', run);
  game.run(11);
  expect(game.frame.scene.subject.figure.pose.position.y).toBeCloseTo(1100, 0);
});

test('a binding of the new craft’s is saved under its own scheme, and leaves the others alone', async () => {
  const first = await openGame('?craft=lift');
  await first.send('open', 'settings');
  first.frame.screen.rebinding.bind(first.frame.input.keyboard, 'rise', ['KeyK']);
  const game = await first.reloaded();
  expect(guideFor(game.frame).all[0].how).toEqual(['K', 'J']);
  await game.send('chooseCraft', 'flyer');
  expect(guideFor(game.frame).all.find(({ what }) => what === 'Rise, sink').how).toEqual(['Space', 'C']);
});

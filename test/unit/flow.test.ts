import { describe, expect, test } from 'vitest';
import { dailyRace } from '../../src/app/city-names';
import { challengeText, verdictsOn } from '../../src/app/verdicts';
import { suggestedLand } from '../../src/world/lands';
import { lander } from '../support/bots';
import { CONTROLLERS } from '../support/controllers';
import { openGame } from '../support/game';
import { fixture } from '../support/storage';

const APPROACH = '?craft=trainer&mode=landing';
const PAD = {
  controllers: [Object.values(CONTROLLERS).find(({ mapping, buttons }) => mapping === 'standard' && buttons === 17)],
};
const [A, B, START] = [0, 1, 9];
/** A trainer's first approach, as a file. */
const landingOf = (result) => JSON.stringify({ ...JSON.parse(fixture('run-2.json')), result });
const firstRow = (game) => game.frame.screen.list.rows[0].key;

async function flying(address, options) {
  const game = await openGame(address, options);
  game.key('Enter');
  game.run(0.5);
  return game;
}

async function atResults(address = APPROACH) {
  const game = await flying(address);
  await game.flyOut(lander);
  return game;
}

async function atRecords(address) {
  const game = await openGame(address);
  await game.drop(fixture('progress-1.json'));
  await game.send('open', 'records');
  return game;
}

describe('time', () => {
  test.each([
    [0.25, 0.25],
    [30, 0.25],
    [Infinity, 0.25],
    [-5, 0],
    [Number.NaN, 0],
  ])('a frame of %d s runs %d s of flight', async (elapsed, simulated) => {
    const game = await openGame();
    game.app.send('fly');
    game.app.advance(elapsed, 1);
    expect(game.app.advance(0.1, 1).attempt.time).toBeCloseTo(simulated + 0.1, 9);
  });

  test.each([
    ['Escape', 'pause', 'paused'],
    ['KeyH', 'help', 'paused'],
    ['KeyM', 'map', 'paused'],
    ['KeyP', 'photo', 'photo'],
  ])('%s in flight opens %s, and stops the flight and the city', async (code, screen, phase) => {
    const game = await flying('?craft=trainer');
    game.key(code);
    const { attempt, cityTime } = game.frame;
    const { time } = attempt;
    game.run(1);
    expect(game.frame).toMatchObject({ screen: { name: screen }, phase, cityTime, isStill: true });
    expect(attempt.time).toBe(time);
  });

  test('the city moves behind the title, and the flight waits', async () => {
    const game = await openGame('?craft=trainer');
    game.run(1);
    expect(game.frame.cityTime).toBeGreaterThan(1);
    expect(game.frame.attempt.time).toBe(0);
  });

  test('a restart returns to the start, and keeps the waypoint, which a change of mode does not', async () => {
    const game = await flying('?at=0,3000,0');
    game.key('KeyM', 0.1);
    game.key('ArrowUp', 1);
    game.key('Enter');
    game.key('Escape');
    game.key('KeyW', 1);
    game.key('KeyR', 0.5);
    expect(game.frame.attempt.player.motion.pose.position.toArray()).toEqual([0, 3000, 0]);
    expect(game.frame.scene.waypoint.z).toBeLessThan(-500);
    await game.send('toTitle');
    await game.send('chooseMode', 'skim');
    expect(game.frame.scene.waypoint).toBeUndefined();
  });

  test.each([
    ['starts the flight once the city is there', [], 'flying'],
    ['is forgotten if Help is opened meanwhile', ['KeyH', 'Escape'], 'title'],
  ])('Enter pressed while loading %s', (_, keys, phase) => {
    const game = openGame('', { isLoaded: false });
    for (const code of ['Enter', ...keys]) game.key(code);
    expect(game.frame.phase).toBe('loading');
    game.app.finishLoading();
    expect(game.frame.phase).toBe(phase);
  });

  test.each([
    ['Help', [['open', 'help'], ['close']], 'free'],
    ['the daily race', [['chooseDaily']], 'race'],
  ])('school asked for while loading gives way to %s', (_, commands, mode) => {
    const game = openGame('', { isLoaded: false });
    for (const command of [['startDetour', 'school'], ...commands]) game.app.send(...command);
    game.app.finishLoading();
    expect(game.frame.attempt.entry.mode).toBe(mode);
  });

  test.each([
    ['whole', Infinity, 'race', []],
    ['cut off', 400, 'free', [expect.stringContaining('cut off')]],
  ])('Enter pressed before a link that is %s has been read loses nothing', async (_, length, mode, notices) => {
    const game = openGame(
      fixture('link-2.txt')
        .replace(/^[^#]*/, '')
        .slice(0, length),
      { isLoaded: false },
    );
    game.key('Enter');
    await game.app.opened;
    game.app.finishLoading();
    expect(game.frame).toMatchObject({ phase: 'flying', attempt: { entry: { mode } }, notices });
  });

  test('a key meant for the finish does not dismiss the results', async () => {
    const game = await flying(APPROACH);
    game.pilot = lander;
    while (!game.frame.attempt.isOver) game.run();
    for (const code of ['Enter', 'Escape', 'Space']) game.key(code);
    game.run(1);
    expect(game.screen).toBe('results');
  });

  test('losing the focus pauses, and lost graphics take no press until Reload is offered', async () => {
    const game = await flying();
    game.dispatch('blur');
    game.run();
    expect(game.screen).toBe('pause');
    game.app.followGraphics(true, 0);
    game.key('Enter');
    expect(game.reloads).toBe(0);
    for (let i = 0; i < 16; i++) game.app.followGraphics(true, 0.25);
    game.key('Enter');
    expect(game.reloads).toBe(1);
    game.app.followGraphics(false, 0);
    expect(game.screen).toBe('pause');
  });
});

describe('a friend’s challenge', () => {
  async function challenged(result = 80) {
    const game = await openGame();
    await game.drop(landingOf(result));
    return game;
  }

  test.each([
    ['another craft', ['chooseCraft', 'flyer'], ['chooseCraft', 'trainer']],
    ['another course', ['chooseCourse', 3], ['chooseCourse', 1]],
    ['another mode', ['chooseMode', 'skim'], ['chooseMode', 'landing']],
    ['another city', ['chooseCity', 'Kyoto'], ['chooseFriend']],
    ['school', ['startDetour', 'school'], ['toTitle']],
  ])('outlasts a look at %s, and a reload there', async (_, away, back) => {
    const before = await challenged();
    await before.send(...away);
    expect(before.frame.attempt.rivals.given).toBeUndefined();
    const game = await before.reloaded();
    expect(game.chosen).toEqual(before.chosen);
    await game.send(...back);
    expect(challengeText(game.frame.attempt)).toBe('You are challenged to beat 80');
  });

  test('stays in the address as a link’s fragment', async () => {
    const link = fixture('link-2.txt');
    const game = await openGame(link.slice(link.indexOf('#')));
    await game.send('chooseMode', 'free');
    expect(link).toContain(game.address.fragment);
    expect(game.address.query).toBe('?city=Northlight&craft=trainer&start=air&challenge=later');
  });

  test.each([
    [80, 'You beat the challenge (+20)', 'You have beaten the challenge of 80'],
    [100, 'A dead heat with the challenge', 'You have matched the challenge of 100'],
  ])('of %d is met with “%s”, and the title says so', async (result, verdict, title) => {
    const game = await challenged(result);
    game.key('Enter');
    await game.flyOut(lander);
    expect(verdictsOn(game.frame.attempt, true)[0]).toBe(verdict);
    game.key('Escape');
    await game.settle();
    expect(challengeText(game.frame.attempt)).toBe(title);
  });

  test('on gates that the city no longer has leaves the real course to be flown, and can be dropped', async () => {
    const run = JSON.parse(fixture('run-1.json'));
    run.gates[2][0] += 3;
    const game = await openGame();
    await game.drop(JSON.stringify(run));
    expect(game.frame.attempt.challenge.medals).toBeUndefined();
    for (const mode of ['free', 'race']) await game.send('chooseMode', mode);
    expect(game.frame.notices).toEqual([]);
    expect((await game.reloaded()).frame.attempt.challenge.medals).toBeDefined();
    await game.send('chooseFriend');
    expect(challengeText(game.frame.attempt)).toMatch(/^You fly beside/);
    await game.send('dropFriend');
    expect(game.frame.attempt.challenge.medals).toBeDefined();
    expect((await game.reloaded()).frame.friend).toBeUndefined();
  });

  test('outlasts a pasted link that is cut off, and a file that the player keeps as their own', async () => {
    const game = await challenged();
    game.address = { query: game.address.query, fragment: '#run=eJw' };
    await game.send('openAddress');
    expect((await game.reloaded()).chosen.friend).toBe(80);
    await game.drop(landingOf(70));
    await game.send('claimFriend');
    expect(game.chosen.friend).toBe(80);
  });

  test('that is the player’s own file can be kept as their record', async () => {
    const game = await challenged();
    await game.send('claimFriend');
    const { attempt, friend } = (await game.reloaded()).frame;
    expect(friend).toBeUndefined();
    expect(attempt.rivals.best.result).toBe(80);
  });
});

describe('in Cities', () => {
  async function typing(text) {
    const game = await openGame();
    await game.send('open', 'cities');
    await game.send('typeCity', text);
    return game;
  }

  test('the favourite switch and Fly mean the name that is typed', async () => {
    const game = await typing(' Kyoto ');
    await game.send('setFavourite', true);
    expect(game.frame.progress.favourites.all).toEqual([{ city: 'Kyoto', land: suggestedLand('Kyoto') }]);
    game.key('Enter');
    expect(game.frame).toMatchObject({ phase: 'flying', scene: { entry: { city: 'Kyoto' } } });
  });

  test('Help’s Fly means it too', async () => {
    const game = await typing('Kyoto');
    game.key('KeyH');
    game.key('Enter');
    expect(game.frame.scene.entry.city).toBe('Kyoto');
  });

  test('a city that is chosen after typing takes its place', async () => {
    const game = await typing('Kyoto');
    await game.send('chooseCity', 'Oslo');
    game.key('Enter');
    expect(game.frame.scene.entry.city).toBe('Oslo');
  });

  test('what is no name is told, flies nowhere, and the notice goes with the screen', async () => {
    const game = await typing('\u2800');
    game.key('Enter');
    expect(game.frame).toMatchObject({ screen: { name: 'cities' }, notices: [expect.stringContaining('1 to 64')] });
    game.key('Escape');
    expect(game.frame.notices).toEqual([]);
  });
});

describe('a replay', () => {
  test('of a record is of its own city and craft, changes no choice, and comes back to the same list', async () => {
    const game = await atRecords('?city=Kyoto&mode=skim');
    const { chosen, address } = game;
    const { list } = game.frame.screen;
    await game.send('watchRecord', firstRow(game));
    expect(game.frame.scene.entry).toMatchObject({ city: 'Northlight', craft: 'trainer' });
    game.key('Escape');
    expect(game.frame.screen.list).toBe(list);
    expect(game.chosen).toEqual(chosen);
    expect(game.address).toEqual(address);
  });

  test('from the results comes back to them, after one from Records was left by Help’s Fly', async () => {
    const game = await atRecords(APPROACH);
    await game.send('watchRecord', firstRow(game));
    game.key('KeyH');
    game.key('Enter');
    await game.flyOut(lander);
    await game.send('watch', game.frame.attempt.run);
    game.key('Escape');
    expect(game.screen).toBe('results');
  });

  test('waits behind Help, and Enter pauses it', async () => {
    const game = await atResults();
    await game.send('watch', game.frame.attempt.run);
    const { replay } = game.frame;
    for (const [stop, go] of [
      ['KeyH', 'Escape'],
      ['Enter', 'Enter'],
    ]) {
      game.key(stop);
      const { time } = replay;
      game.run(1);
      expect(replay.time, stop).toBe(time);
      game.key(go);
      game.run(1);
      expect(replay.time, go).toBeGreaterThan(time + 0.9);
    }
  });
});

describe('the address', () => {
  test('gives up a link’s hour once another is chosen, and keeps the link’s other settings', async () => {
    const game = await openGame('?hour=22&wind=5&utm_source=chat');
    await game.send('change', { hour: 9 });
    expect((await game.reloaded()).frame.settings).toMatchObject({ hour: 9, wind: 5 });
    expect(game.address.query).toBe('?city=Northlight&craft=flyer&wind=5&utm_source=chat');
  });

  test('names the craft that is chosen in place of a link’s', async () => {
    const game = await openGame('?craft=trainer');
    await game.send('chooseCraft', 'aerobat');
    expect((await game.reloaded()).chosen.craft).toBe('aerobat');
  });

  test.each([0, 1])('reopens the course of record %d, with the same ghost, whatever craft is saved', async (row) => {
    const game = await atRecords();
    await game.send('goToRecord', game.frame.screen.list.rows[row].key);
    const again = await game.reloaded();
    expect(again.chosen).toEqual({ ...game.chosen, craft: 'trainer' });
    expect(again.frame.attempt.rivals.main.result).toBe(game.frame.attempt.rivals.main.result);
    expect(again.frame.settings.craft).toBe('flyer');
  });

  test('holds a photo’s link until the photo is left, and then its place', async () => {
    const query = '?city=Kyoto&camera=10,900,20,0,0,0,1';
    const game = await openGame(query);
    game.key('KeyN');
    expect(game.address.query).toBe(query);
    game.key('Escape');
    expect(game.address.query).toBe('?city=Kyoto&craft=flyer&at=10,900,20&heading=0');
  });

  test('drops a link’s place with its city', async () => {
    const game = await openGame('?at=1,500,3&heading=45');
    await game.send('chooseCity', 'Kyoto', 'river');
    expect(game.address.query).toBe('?city=Kyoto&craft=flyer');
  });
});

describe.each([
  ['a contest', APPROACH],
  ['school', '?mode=school&craft=trainer'],
])('%s that is under way', (_, address) => {
  describe.each([
    ['a change of craft', (game) => game.send('pause').then(() => game.send('chooseCraft', 'aerobat'))],
    ['a dropped run', (game) => game.drop(landingOf(80))],
  ])('is not ended by %s', (_, interrupt) => {
    test.each(['Enter', 'Escape'])('if the player answers with %s', async (code) => {
      const game = await flying(address);
      const { chosen, frame } = game;
      await interrupt(game);
      expect(game.screen).toBe('confirm');
      game.key(code);
      expect(game.frame.attempt).toBe(frame.attempt);
      expect(game.frame.rules.main?.label ?? game.screen).toMatch(/Resume|flight/);
      expect(game.chosen).toEqual(chosen);
    });

    test('until they say so, and then the button does not say Resume', async () => {
      const game = await flying(address);
      await interrupt(game);
      await game.send('proceed');
      expect(game.frame.attempt.time).toBe(0);
      expect(game.frame.rules.main.label).toBe('Fly');
    });
  });
});

describe('after school', () => {
  async function graduate(game) {
    await game.send('startDetour', 'school');
    while (!game.frame.attempt.isOver) game.app.send('skipLesson');
    game.run(1.1);
    game.key('Enter');
    return game.frame.attempt.entry;
  }

  test('Race starts the daily race that was chosen before it', async () => {
    const game = await openGame();
    await game.send('chooseDaily');
    expect(await graduate(game)).toEqual({ ...dailyRace(), mode: 'race', craft: 'flyer' });
  });

  test('Race otherwise goes on where the lesson left off', async () => {
    expect(await graduate(await openGame())).toMatchObject({ mode: 'race', course: 2 });
  });
});

test('school asks about pitch with the flight held, and Back is an answer', async () => {
  const game = await flying('?mode=school');
  game.key('ArrowUp', 1);
  expect(game.frame).toMatchObject({ screen: { name: 'question', question: 'pitch' }, phase: 'paused' });
  game.key('Escape');
  expect(game.frame.attempt.status.lesson.number).toBe(2);
});

test('a nudge of the mouse leaves the tour flying, a clear move takes the craft, and a mouse left lying gives it back', async () => {
  const game = await flying('?mode=tour');
  for (const x of [600, 590, 560, 620]) game.point(x, 60);
  game.run(2);
  expect(game.frame.scene.status.isWatched).toBe(true);
  game.point(420, 200);
  game.run(2);
  expect(game.frame.scene.status.isWatched).toBeUndefined();
  game.run(11);
  expect(game.frame.scene.status.isWatched).toBe(true);
});

test('a pad alone goes from the title into flight, to the pause menu and back', async () => {
  const game = await openGame('', PAD);
  const screens = [A, START, B, START, START].map((button) => game.tap(button) ?? game.screen);
  expect(screens).toEqual(['flight', 'pause', 'flight', 'pause', 'flight']);
});

describe('on the Records screen', () => {
  test('Undo outlasts an export and more rows', async () => {
    const game = await atRecords();
    const { list } = game.frame.screen;
    const key = firstRow(game);
    await game.send('deleteRecord', key);
    await game.send('exportProgress');
    await list.showMore();
    expect(list.rows[0]).toMatchObject({ key, summary: { mode: 'landing' }, deleted: { run: { mode: 'landing' } } });
    await game.send('restoreRecord', key);
    expect(await game.frame.progress.records.bestOn(key)).toBeDefined();
  });

  test('Delete spares a record that another tab has beaten since the row was read', async () => {
    const game = await atRecords();
    const key = firstRow(game);
    const { records } = (await game.reloaded()).frame.progress;
    const shown = await records.bestOn(key);
    await records.add({ ...shown, result: shown.result + 1 });
    await game.send('deleteRecord', key);
    expect((await records.bestOn(key)).result).toBe(shown.result + 1);
    expect(game.frame.notices).toContainEqual(expect.stringContaining('beaten in another tab'));
  });
});

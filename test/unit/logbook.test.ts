import { afterEach, describe, expect, test, vi } from 'vitest';
import { dailyRace } from '../../src/app/city-names';
import { dailiesIn, medalOn, passes, talliesIn } from '../../src/app/logbook/figures';
import { verdictOn } from '../../src/app/logbook/judge';
import { RecordList } from '../../src/app/sharing/record-list';
import { allStages } from '../../src/challenges/catalogue';
import { courseKey } from '../../src/challenges/run';
import { cockpitIn } from '../../src/crafts/cockpits';
import { CRAFTS } from '../../src/crafts/list';
import { LIVERIES, liveryOf } from '../../src/crafts/liveries';
import { GLASS } from '../../src/crafts/paint';
import { readRun, storedRun } from '../../src/storage/run-format';
import { City } from '../../src/world/city';
import { lander, padHopper } from '../support/bots';
import { openGame } from '../support/game';
import { fixture, freshBrowser, openTab } from '../support/storage';

const [race, oldLanding] = JSON.parse(fixture('progress-1.json')).runs.map(readRun);
const landing = readRun(JSON.parse(fixture('run-2.json')));

async function opened(...request) {
  const game = await openGame(...request);
  return Object.assign(game, { ledger: game.frame.progress.ledger, pages: game.frame.logbook.pages });
}

async function flying(address) {
  const game = await opened(address);
  await game.send('fly');
  return game;
}

function fly(game, seconds, controls = {}) {
  game.pilot = () => controls;
  game.run(seconds);
}

async function judged(game) {
  await game.send('open', 'logbook');
  while (game.pages.judge.due.size > 0) await game.settle();
  await game.send('close');
}

const tallyOf = (game, of = undefined) => talliesIn(game.ledger)(of);

afterEach(() => vi.useRealTimers());

describe('time and distance', () => {
  test('are those flown in that craft, and a closed tab loses at most four seconds', async () => {
    const game = await flying('?craft=trainer&at=0,900,0');
    const start = game.frame.attempt.player.motion.pose.position.clone();
    game.run(11);
    const metres = game.frame.attempt.player.motion.pose.position.distanceTo(start);
    await game.settle();
    expect((await openTab()).ledger.sum('seconds')).toBeGreaterThanOrEqual(7);
    await game.send('pause');
    game.run(5);
    expect(tallyOf(game, { craft: 'trainer' }).seconds).toBe(11);
    expect(tallyOf(game).metres / metres).toBeCloseTo(1, 1);
    expect(tallyOf(game, { craft: 'flyer' }).seconds).toBe(0);
  });

  test.each([
    ['parked on a runway', '?craft=trainer&start=runway', 5],
    ['hanging in the air', '?at=0,900,0', 5],
    ['toured by the autopilot', '?mode=tour', 2],
    ['waiting for the start', '?mode=landing&craft=trainer', 2],
  ])('do not run while %s', async (_, address, seconds) => {
    const game = await flying(address);
    game.run(seconds);
    await game.send('pause');
    expect(tallyOf(game)).toMatchObject({ seconds: 0, metres: 0, landings: 0 });
  });
});

describe('a landing', () => {
  test('on a runway counts once, with its medal, and its replay adds nothing', async () => {
    const game = await flying('?mode=landing&craft=trainer');
    await game.flyOut(lander);
    const tally = tallyOf(game, { craft: 'trainer', land: 'river' });
    expect(tally).toMatchObject({ landings: 1, contests: { gold: 1, silver: 0, bronze: 0 } });
    await game.send('watchRecord', game.frame.attempt.key);
    game.run(4);
    expect([game.screen, tallyOf(game, { craft: 'trainer', land: 'river' })]).toEqual(['replay', tally]);
  });

  test('that a round of pads calls counts once', async () => {
    const game = await flying('?mode=landing');
    game.pilot = padHopper;
    while (game.frame.attempt.splits.length === 0) game.run();
    fly(game, 2);
    expect(tallyOf(game).landings).toBe(1);
  });

  test.each([
    ['flyer', { lift: -0.15 }, { lift: 0.3 }],
    ['quad', { lift: -0.6 }, { lift: 0.6 }],
  ])('by the %s counts once it stays down, and neither a touch nor a hop does', async (craft, down, up) => {
    const { minX, minZ, level } = new City('Northlight').geography.airfield(0).runway;
    const hovering = await flying(`?craft=${craft}&at=${minX + 100},${level + 12},${minZ + 10}`);
    const { player } = hovering.frame.attempt;
    const height = () => player.motion.pose.position.y - player.physics.standingHeight - level;
    const touchDown = () => {
      for (let frame = 0; frame < 600 && height() > 0.05; frame++) fly(hovering, 1 / 30, down);
      expect(height()).toBeLessThan(0.05);
    };
    touchDown();
    fly(hovering, 2, up);
    expect(tallyOf(hovering).landings).toBe(0);
    touchDown();
    fly(hovering, 3, down);
    fly(hovering, 0.3, up);
    fly(hovering, 3, down);
    expect([player.crashes, tallyOf(hovering, { craft }).landings]).toEqual([0, 1]);
  });
});

describe('the daily race', () => {
  test('counts when it is begun or finished on its day, and not when it is flown a day late', async () => {
    const { city, land, course } = dailyRace(new Date('2027-03-04'));
    const game = await opened(`?city=${city}&land=${land}&mode=race&course=${course}`);
    const raced = async (began, ended) => {
      vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${began}Z`) });
      await game.send('restart');
      vi.setSystemTime(new Date(`${ended}Z`));
      const { attempt, progress } = game.frame;
      attempt.run = { ...race, ...attempt.entry, gates: attempt.gates };
      game.run();
      await progress.records.add(attempt.run);
      await judged(game);
      return dailiesIn(game.ledger).present;
    };
    expect(await raced('2027-03-05T10:00', '2027-03-05T10:02')).toBe(0);
    expect(await raced('2027-03-04T23:59', '2027-03-05T00:01')).toBe(1);
  });

  test.each([
    ['2027-01-02', 4],
    ['2027-01-03', 4],
    ['2027-01-04', 0],
  ])('on %s has a run of %d days', async (today, present) => {
    freshBrowser();
    const { ledger } = await openTab();
    const days = ['12-20', '12-21', '12-22', '12-23', '12-24', '12-30', '12-31'].map((day) => `2026-${day}`);
    await ledger.merge([...days, '2027-01-01', '2027-01-02', 'never'].map((day) => [`daily/${day}`, 1]));
    expect(dailiesIn(ledger, new Date(`${today}T23:00Z`))).toMatchObject({ present, longest: 5, total: 9 });
  });
});

describe('records that came without medals', () => {
  test('from release 0.2.0 get them once, with their dailies', async () => {
    const game = await opened();
    const skim = { ...readRun(JSON.parse(fixture('skim-1.json'))), result: 26_000 };
    const daily = (city, off) => ({ ...race, city, course: dailyRace(new Date(city)).course + off, generator: 0 });
    const others = [daily('2025-05-01', 0), daily('2025-05-02', 0), daily('2025-05-03', 1), daily('2999-01-01', 0)];
    await game.frame.progress.records.merge([race, { ...oldLanding, result: 61 }, skim, ...others]);
    await judged(game);
    const medals = [race, oldLanding, skim, others[0]].map((run) => medalOn(courseKey(run), game.ledger));
    expect(medals).toEqual(['gold', 'bronze', 'silver', undefined]);
    expect(dailiesIn(game.ledger)).toMatchObject({ longest: 2, total: 2 });
    const later = await game.reloaded();
    later.app.send('open', 'logbook');
    later.run();
    expect(later.frame.logbook.pages.judge.due.size).toBe(0);
  });

  test('get theirs though a worse run on that course has been judged first', async () => {
    const game = await opened();
    await game.frame.progress.records.add(landing);
    const worse = { ...landing, result: 70 };
    const log = verdictOn(worse, { gold: 92, silver: 85, bronze: 60 });
    await game.drop(JSON.stringify({ ...JSON.parse(fixture('progress-2.json')), log, runs: [storedRun(worse)] }));
    await judged(game);
    expect(medalOn(courseKey(landing), game.ledger)).toBe('gold');
  });

  test('are judged again when a better run comes in, and a course counts once under any rules', async () => {
    const game = await opened();
    const { records } = game.frame.progress;
    await records.merge([oldLanding, landing].map((run) => ({ ...run, result: 70 })));
    await judged(game);
    expect(tallyOf(game).contests).toEqual({ gold: 0, silver: 0, bronze: 1 });
    await records.add({ ...landing, result: 95 });
    await judged(game);
    expect(tallyOf(game).contests).toEqual({ gold: 1, silver: 0, bronze: 0 });
  });
});

test('the records are filtered by mode, craft, land and medal together, and Undo outlasts a filter', async () => {
  freshBrowser();
  const progress = await openTab();
  const runs = [race, landing, { ...landing, land: 'alps' }, { ...landing, craft: 'aerobat' }];
  const keys = runs.map(courseKey);
  await progress.records.merge(runs);
  await progress.ledger.merge([0, 2].map((i) => [`medal/${keys[i]}`, 3]));
  const list = new RecordList(progress, race);
  await list.load();
  const shown = async (filter) => {
    await list.narrow(filter, (key) => passes(filter, key, progress.ledger));
    return list.rows.map(({ key }) => keys.indexOf(key)).sort();
  };
  expect(await shown({ mode: 'landing', craft: 'trainer' })).toEqual([1, 2]);
  expect(await shown({ medal: 'gold', land: 'river' })).toEqual([0]);
  await list.remove(keys[0]);
  expect(await shown({ medal: 'none' })).toEqual([1, 3]);
  await list.load();
  expect(await shown({})).toEqual([0, 1, 2, 3]);
  await list.restore(keys[0]);
  expect(await progress.records.bestOn(keys[0])).toEqual(race);
});

describe('a livery', () => {
  const earnedIn = ({ pages }) => pages.wardrobe.standings.flatMap((each) => (each.isEarned ? each.design.name : []));

  test('is worn only once it is earned, and the flight that earned it says so', async () => {
    const game = await opened('?mode=landing&craft=trainer', { saved: { livery: 'regatta' } });
    await game.ledger.raise('stage/1');
    await game.send('fly');
    expect(game.frame.logbook.livery).toBeUndefined();
    // The career writes a stage's medal just before the logbook looks, in the frame of the finish.
    game.frame.attempt.run = landing;
    void game.ledger.raise('stage/2');
    game.run();
    expect(game.pages.wardrobe.latest.earned.map(({ name }) => name)).toEqual(['regatta']);
    expect(game.frame.logbook.livery).toBeDefined();
  });

  test('that cubes earn is announced in free flight, and a chapter’s counts only its own medals', async () => {
    const game = await flying('?at=0,900,0');
    await game.ledger.merge(Array.from({ length: 50 }, (_, i) => [`cube/coast/${i}/x`, 1]));
    game.run();
    expect(earnedIn(game)).toEqual(['factory', 'blossom', 'neon']);
    expect(game.frame.notices).toContainEqual(expect.stringContaining('earned the Neon livery'));
    const won = allStages().filter(({ land }) => land === 'river');
    await game.ledger.merge(won.map(({ number }) => [`stage/${number}`, 2]));
    game.run();
    const have = Object.fromEntries(game.pages.wardrobe.standings.map((each) => [each.design.name, each.have]));
    expect(have).toMatchObject({ regatta: won.length, taxi: won.length, cypress: 0, sterling: 0 });
  });

  test.each(CRAFTS.map((craft) => [craft.name, craft]))(
    'shows its three coats on the %s, and no lamp or dial changes',
    (_, craft) => {
      const { model } = craft;
      for (const design of LIVERIES.slice(1)) {
        const livery = liveryOf(design);
        const outside = model.parts
          .filter(({ only }) => only !== 'inside')
          .map((part) => livery(part.colour, part, model));
        expect(outside).toEqual(expect.arrayContaining(Object.values(design.coats)));
        for (const part of model.parts.filter(({ glows, colour }) => glows || colour === GLASS))
          expect(livery(part.colour, part, model)).toBe(part.colour);
        if (!model.cockpit) continue;
        expect(cockpitIn(craft, livery).dials).toEqual(cockpitIn(craft).dials);
        expect(cockpitIn(craft, livery).parts.map(({ colour }) => colour)).toContain(design.coats.base);
      }
    },
  );
});

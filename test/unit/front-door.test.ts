import { describe, expect, test } from 'vitest';
import { Career } from '../../src/app/career';
import { dailyRace } from '../../src/app/city-names';
import { allStages } from '../../src/challenges/catalogue';
import { SHOWCASE } from '../../src/world/lands';
import { firstVisit, loadingVisit } from '../support/game';
import { fixture } from '../support/storage';

const stages = allStages();
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const HOME = { city: 'São Paulo', land: 'hills' };
const stored = () =>
  new Map([
    ['cubewing.place', fixture('place-1.json')],
    ['cubewing.settings', JSON.stringify({ version: 1, craft: 'aerobat' })],
  ]);
const stageOf = (game) => game.frame.attempt.stage?.number;
const mainOf = (game) => game.frame.rules.main.label;

/** A player whose own flight is the aerobat in the hills, and who has flown before. */
async function returning(address = '') {
  const game = await firstVisit(address, stored());
  await game.frame.progress.noteFlown();
  return game;
}

/** Ends the stage that is being flown as its referee would: with that medal's result, or with none in failure. */
function end(game, medal?) {
  const { attempt } = game.frame;
  if (medal) attempt.run = { ...attempt.entry, result: attempt.challenge.medals[medal] };
  attempt.isOver = true;
  game.run(1.1);
}

describe('the career’s rules', () => {
  const careerWith = ({ won = [], gold = [], passed = [] }) => {
    const values = new Map([
      ...won.map((number) => [`stage/${number}`, 1]),
      ...gold.map((number) => [`stage/${number}`, 3]),
      ...passed.map((number) => [`passed/${number}`, 1]),
    ]);
    return new Career({ get: (name) => values.get(name) ?? 0, raise: (name, value = 1) => values.set(name, value) });
  };
  const last = stages.length;

  test.each([
    ['a new career', {}, 1, [1]],
    ['three medals', { won: [1, 2, 3] }, 4, [1]],
    ['four medals', { won: [1, 2, 3, 4] }, 5, [1, 2]],
    ['a stage left behind', { won: [1, 3, 4, 5, 6, 7, 8] }, 9, [1, 2]],
    ['too few medals at a chapter’s end', { won: [2, 7], passed: [1] }, 3, [1]],
    ['a medal on all that was not passed over', { won: [1, 2], passed: range(3, 7) }, 8, [1, 2]],
    ['a whole chapter passed over', { passed: range(1, 7) }, 8, [1, 2]],
    ['a far medal from a link', { won: [1, 30] }, 2, [1, 5]],
    ['a medal everywhere', { won: range(1, last), gold: [1, 2] }, 3, range(1, 6)],
    ['gold on all but the last', { won: [last], gold: range(1, last - 1) }, last, range(1, 6)],
    ['gold on all but one passed over', { gold: range(2, last), passed: [1] }, 1, range(1, 6)],
    ['gold everywhere', { gold: range(1, last) }, undefined, range(1, 6)],
  ])('%s: where Continue leads, and which chapters are open', (_, state, next, open) => {
    const career = careerWith(state);
    expect(career.next?.number).toBe(next);
    expect(career.chapters.flatMap(({ isOpen }, i) => (isOpen ? i + 1 : []))).toEqual(open);
  });

  test('Next stage stays in a chapter that a link opened, and never leaps to one', () => {
    const career = careerWith({ won: [7, 30] });
    expect([30, 7].map((number) => career.after(stages[number - 1]).number)).toEqual([31, 1]);
  });

  test.each([
    ['a first medal', {}, 1, 'bronze', { opened: undefined, feat: undefined }],
    ['the fourth', { won: [1, 2, 3] }, 4, 'bronze', { opened: stages[7].chapter, feat: undefined }],
    ['a medal that is no better', { gold: [1] }, 1, 'silver', undefined],
    ['the last stage', { won: range(1, last - 1) }, last, 'bronze', { opened: undefined, feat: 'finished' }],
    ['a better medal after that', { won: range(1, last) }, 2, 'gold', { opened: undefined, feat: undefined }],
    ['the last gold', { gold: range(2, last), won: [1] }, 1, 'gold', { opened: undefined, feat: 'gilded' }],
  ])('what %s brings is told until the next attempt, and no medal is lowered', (_, state, number, medal, gain) => {
    const career = careerWith(state);
    const stage = stages[number - 1];
    const { medals } = stage;
    const attempt = { stage, hasBegun: true, challenge: { medals }, run: { result: medals[medal] } };
    for (let frame = 0; frame < 2; frame++) career.follow(attempt);
    expect(career.gain).toEqual(gain);
    expect(career.medalOn(stage)).toBe(gain ? medal : 'gold');
    career.follow({ stage });
    expect(career.gain).toBeUndefined();
  });
});

describe('the front door', () => {
  test('a first visit flies stage 1 in the showcase at one press, and Main menu then offers Continue', async () => {
    const game = await firstVisit('?quality=low');
    expect(game.frame.rules).toMatchObject({ visit: 'first', main: { label: 'Fly' } });
    game.key('Enter');
    expect([game.screen, stageOf(game), game.chosen]).toMatchObject(['flight', 1, SHOWCASE]);
    expect(game.address.query).toBe('?mode=career&stage=1&quality=low');
    await game.send('toTitle');
    expect([mainOf(game), stageOf(game), game.address.query]).toEqual(['Continue', undefined, '?quality=low']);
    expect(mainOf(await game.reloaded())).toBe('Continue');
  });

  test.each([
    ['a first visit', false, [], 'flight'],
    ['a return', true, [], 'briefing'],
    ['a first visit that opens Help meanwhile', false, ['KeyH'], 'help'],
  ])('Enter pressed before storage has answered waits for it, on %s', async (_, hasFlown, keys, screen) => {
    const before = await firstVisit();
    if (hasFlown) await before.frame.progress.noteFlown();
    const game = loadingVisit(before.stored);
    for (const code of ['Enter', ...keys]) game.key(code);
    expect(stageOf(game)).toBeUndefined();
    await game.settle();
    game.app.finishLoading();
    game.run();
    expect([game.screen, stageOf(game)]).toEqual([screen, screen === 'help' ? undefined : 1]);
  });

  test.each([
    ['?hour=22', { mode: 'free', ...HOME }],
    ['?weather=nonsense', { mode: 'free' }],
    ['?stage=30', { mode: 'career', course: 30 }],
    ['?mode=career', { mode: 'career', course: 1 }],
  ])('Enter flies what %s describes', async (address, entry) => {
    const game = await returning(address);
    game.key('Enter');
    expect(game.frame).toMatchObject({ phase: 'flying', attempt: { entry } });
  });

  test('a look at the chooser leaves the door as it is, and a flight from it is what a reload offers', async () => {
    const game = await returning('?utm_source=chat');
    await game.send('openChooser', 'free');
    game.key('Escape');
    expect([mainOf(game), game.address.query]).toEqual(['Continue', '?utm_source=chat']);
    await game.send('openChooser', 'free');
    for (const code of ['Enter', 'Escape']) game.key(code);
    const again = await game.reloaded();
    expect([mainOf(again), again.chosen]).toMatchObject(['Fly', { ...HOME, craft: 'aerobat', mode: 'free' }]);
  });

  test.each([
    ['a stage', [['open', 'career'], ['chooseStage', 2], ['passOver']]],
    ['today’s race', [['chooseDaily']]],
  ])('Back from the briefing of %s gives back what a link described', async (_, commands) => {
    const game = await returning('?city=Kyoto&at=1,500,3&craft=quad');
    const { choice } = game.frame;
    for (const command of commands) await game.send(...command);
    expect(game.screen).toBe('briefing');
    while (game.screen !== 'title') game.key('Escape');
    expect(game.frame.choice).toBe(choice);
    expect(game.address.query).toBe('?city=Kyoto&craft=quad&at=1,500,3');
  });
});

describe('a stage', () => {
  test('is shown behind its briefing, at its own hour and in its own weather', async () => {
    const game = await returning();
    await game.send('chooseStage', 5);
    const { city, land, craft, hour, weather } = stages[4];
    expect(game.chosen).toMatchObject({ city, land, craft });
    expect(game.frame).toMatchObject({ screen: { name: 'briefing' }, hour, sky: { weather } });
  });

  test('with a medal leads on to the next, and Back from that briefing is the door', async () => {
    const game = await firstVisit();
    game.key('Enter');
    end(game, 'silver');
    expect([game.screen, mainOf(game)]).toEqual(['results', 'Next stage']);
    game.key('Enter');
    expect([game.screen, stageOf(game)]).toEqual(['briefing', 2]);
    game.key('Escape');
    expect([game.screen, mainOf(game), stageOf(game)]).toEqual(['title', 'Continue', undefined]);
    await game.settle();
    expect((await game.visit()).frame.career.next.number).toBe(2);
  });

  test('with none is flown again, and after three tries can be passed over', async () => {
    const game = await firstVisit();
    const offers = range(1, 3).map(() => {
      game.key('Enter');
      end(game);
      return [mainOf(game), game.frame.career.isStuckOn(stages[0])];
    });
    expect(offers).toEqual([false, false, true].map((isStuck) => ['Again', isStuck]));
    await game.send('passOver');
    expect([game.screen, stageOf(game), game.frame.career.next.number]).toEqual(['briefing', 2, 2]);
  });

  test.each([
    ['Main menu', ['toTitle'], { ...HOME, mode: 'free' }],
    ['Free flight', ['openChooser', 'free'], { ...HOME, mode: 'free' }],
    ['a detour', ['startDetour', 'school'], { ...HOME, mode: 'school' }],
    ['today’s race', ['chooseDaily'], { ...dailyRace(), mode: 'race' }],
  ])('that a link opened gives back the player’s own city and craft for %s', async (_, command, entry) => {
    const game = await returning('?mode=career&stage=1');
    game.key('Enter');
    await game.send(...command);
    expect(game.frame.attempt.entry).toMatchObject({ ...entry, craft: 'aerobat' });
  });

  test('does not move the place that the next visit opens in', async () => {
    const game = await returning('?stage=1');
    game.key('Enter');
    await game.send('toTitle');
    expect((await game.visit()).chosen).toMatchObject(HOME);
  });
});

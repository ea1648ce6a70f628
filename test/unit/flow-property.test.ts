// A player who presses anything that the screen offers, in any order.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { choiceIn } from '../../src/app/address';
import { entryOf, hasStarts } from '../../src/app/choice';
import { CRAFT_NAMES } from '../../src/crafts/catalogue';
import { readLink } from '../../src/storage/link';
import { lander } from '../support/bots';
import { openGame } from '../support/game';
import { fixture } from '../support/storage';

const each = (name, values) => values.map((value) => [name, value]);
const CRAFTS = [...each('chooseCraft', CRAFT_NAMES), ...each('chooseStart', ['air', 'final'])];
const PAGES = each('open', ['help', 'settings']);

/** The buttons of each screen besides its main one and Back. Races are left out, since planning each takes a while. */
const BUTTONS = {
  title: ({ attempt, friend }) => [
    ['openChooser'],
    ['openChooser'],
    ['openChooser', 'free'],
    ['continueCareer'],
    ...each('open', ['career', 'lessons', 'lessons', 'records', 'records']),
    ...each('watch', attempt.rivals.main ? [attempt.rivals.main] : []),
    ...(friend ? [['chooseFriend'], ['dropFriend']] : []),
    ...PAGES,
  ],
  chooser: ({ attempt }) => [
    ...each('chooseMode', ['free', 'skim', 'landing', 'landing', 'tour']),
    ...each('chooseCourse', attempt.kind.courseName ? [1, 2] : []),
    ...each('open', ['cities', 'cities', 'cities']),
    ...CRAFTS,
  ],
  career: () => [
    ['chooseStage', 1],
    ['showChapter', 1],
  ],
  lessons: () => CRAFT_NAMES.map((craft) => ['startDetour', 'school', 1, craft]),
  briefing: () => [['passOver']],
  pause: ({ attempt }) => [
    ['restart'],
    ['toTitle'],
    ['toTitle'],
    ['openMap'],
    ['openPhoto'],
    ['invertPitch'],
    ...(attempt.stage ? [] : CRAFTS),
    ...PAGES,
  ],
  confirm: () => [['proceed']],
  results: ({ attempt: { run, kind } }) => [
    ['toTitle'],
    ...(kind.courseName ? [['flyNextCourse']] : []),
    ...(run
      ? [
          ['watch', run],
          ['saveRun', run],
        ]
      : []),
  ],
  settings: () => [
    ...each('showTab', ['axes', 'bindings']),
    ['change', { hour: 6 }],
    ['change', { wind: 3 }],
    ['startWizard'],
  ],
  cities: () => [
    ...each('typeCity', ['Oslo', '\u2800', '']),
    ['chooseCity', 'Northlight', 'river'],
    ...each('chooseLand', ['alps', 'river']),
    ...each('keepLand', [true, false]),
    ['visitTyped'],
    ['setFavourite', true],
  ],
  records: ({ screen }) =>
    screen.list.rows.flatMap(({ key }) => [
      ['watchRecord', key],
      ['goToRecord', key],
      ['saveRecord', key],
    ]),
  replay: () => [['nextView'], ['openPhoto']],
  map: () => [['clearWaypoint']],
  photo: () => [['savePhoto', 1920, 1080], ['sharePhoto']],
};
/** These may change what is chosen or begin an attempt anew. Everything else only looks. */
const CHOOSING =
  /^(choose|keepLand|dropFriend|startDetour|skipLesson|fly|goToRecord|visitTyped|proceed|restart|toTitle|openFiles|openChooser|continueCareer|nextStage|passOver)/;
const KEYS = ['Enter', 'Enter', 'Escape', 'KeyH', 'KeyM', 'KeyP', 'KeyV', 'KeyI', 'ArrowDown'];
/** Back from these gives up the stage that they showed. */
const PREVIEWS = ['career', 'briefing'];
const OUT = ['title', 'flight'];
const [landing] = JSON.parse(fixture('progress-1.json')).runs.filter(({ mode }) => mode === 'landing');
const FILES = [fixture('run-2.json'), JSON.stringify({ ...JSON.parse(fixture('progress-1.json')), runs: [landing] })];

function described(choice) {
  if (choice.mode === 'career') return { stage: choice.stage };
  const { at, heading = 0 } = choice.place;
  return {
    ...entryOf(choice),
    start: hasStarts(choice) && choice.start,
    at: at && { ...at },
    heading: heading.toFixed(6),
  };
}

function pressEnter(game, sent) {
  const { main } = game.frame.rules;
  game.key('Enter');
  expect(sent.mock.calls).toEqual(main ? [main.command] : []);
}

function backOut(game) {
  for (let presses = 0; !OUT.includes(game.screen); presses++) {
    expect(presses, `Back is stuck on ${game.screen}`).toBeLessThan(10);
    game.key('Escape');
  }
}

async function move(game, sent, [kind, number]) {
  const pick = (all) => all[number % all.length];
  const buttons = BUTTONS[game.screen]?.(game.frame) ?? [];
  if (kind === 'button' && buttons.length > 0) await game.send(...pick(buttons));
  else if (kind === 'drop') await game.drop(pick(FILES));
  else if (kind === 'back') backOut(game);
  else if (kind === 'wait' && game.frame.attempt.challenge.start.isLanding && game.frame.attempt.kind.contest)
    await game.flyOut(lander);
  else if (kind === 'wait') game.run(1);
  else if (pick(KEYS) === 'Enter') pressEnter(game, sent);
  else game.key(pick(KEYS));
}

test('Back leads out, Enter is the marked button, a look changes no choice, and the address reopens the choice', async () => {
  const kind = fc.constantFrom(...Array(9).fill('button'), ...Array(7).fill('key'), 'back', 'wait', 'wait', 'drop');
  const moves = fc.array(fc.tuple(kind, fc.nat(999)), { minLength: 70, maxLength: 70 });
  const address = fc.constantFrom('', '?craft=trainer&mode=landing&hour=22', '?at=5,400,5&heading=33.3&wind=9');
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(address, fc.constantFrom(...CRAFT_NAMES), moves, async (address, craft, moves) => {
      const game = await openGame(address, { saved: { craft } });
      const sent = vi.spyOn(game.app, 'send');
      for (const each of moves) {
        const before = game.frame;
        sent.mockClear();
        await move(game, sent, each);
        const { choice, friend, attempt, settings, screen } = game.frame;
        seen.add(screen.name);
        const hasLeftPreview = PREVIEWS.includes(before.screen.name) || each[0] === 'back';
        const isBackAtTitle = hasLeftPreview && screen.name === 'title' && before.attempt.stage;
        if (!isBackAtTitle && !sent.mock.calls.some(([name]) => CHOOSING.test(name))) {
          expect(choice).toBe(before.choice);
          expect(attempt).toBe(before.attempt);
        }
        if (before.friend && sent.mock.calls[0]?.[0] !== 'dropFriend') expect(friend).toBeDefined();
        if (screen.name === 'title') expect(attempt.entry).toEqual(entryOf(choice));
        if (choice.isAsked)
          expect(described(choiceIn(readLink(game.address.query).link, settings))).toEqual(described(choice));
      }
      const again = (await game.reloaded()).frame;
      if (game.frame.choice.isAsked) expect(described(again.choice)).toEqual(described(game.frame.choice));
      expect(again.friend?.run).toEqual(game.frame.friend?.run);
      expect(again.settings).toEqual(game.frame.settings);
    }),
    { seed: 13, numRuns: 20, unbiased: true, endOnFailure: true },
  );
  const expected = [...Object.keys(BUTTONS), 'flight', 'help', 'wizard', 'savingPhoto'];
  expect([...seen].sort()).toEqual(expected.sort());
}, 120_000);

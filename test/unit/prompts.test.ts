// What the screens tell a player to press, and the ways on that they offer.
import { describe, expect, test, vi } from 'vitest';
import { Dispatcher } from '../../src/app/dispatcher';
import { lessonAfter } from '../../src/ui/career/lesson-offer';
import { guideFor, shortcutFor } from '../../src/ui/guide';
import { touchdownText } from '../../src/ui/hud/readouts';
import { firstVisit, openGame } from '../support/game';

const linesOf = (rows) => rows.map(({ what, how }) => `${what}: ${how.join(', ')}`);

async function flying(address, { byTouch = false, saved = {} } = {}) {
  const game = await (address.includes('stage=') ? firstVisit(address) : openGame(address, { saved }));
  game.key('Enter');
  if (byTouch) game.frame.input.device = game.frame.input.touch;
  return game;
}

describe('by keyboard', () => {
  test('the hints say how to reach the menu, and the menu names the keys that spare a visit', async () => {
    const game = await flying('');
    expect(linesOf(guideFor(game.frame).basics).slice(-2)).toEqual(['Pause: Esc', 'Help: H']);
    game.key('Escape');
    expect(['restart', 'map', 'photo'].map((action) => shortcutFor(action, game.frame))).toEqual(['Hold R', 'M', 'P']);
  });

  test('the hints name one pair of keys, and Help keeps each pair together', async () => {
    const { basics, all } = guideFor((await flying('?craft=quad')).frame);
    expect(linesOf(basics)).toContain('Turn: Mouse, Q, E');
    expect(linesOf(all)).toContain('Turn: Mouse, Q, E, ←, →');
  });

  test('where boost takes a picture, the hints say so', async () => {
    expect(linesOf(guideFor((await flying('?stage=3')).frame).basics)).toContain('Take the picture: Shift');
  });

  test.each([
    ['?craft=trainer', ['Flaps down, up']],
    ['?craft=aerobat', ['The aerobat’s smoke']],
    ['?mode=race', ['Practise from the last gate (hold)']],
  ])('Help for %s lists only what works there', async (address, expected) => {
    const names = guideFor((await flying(address)).frame).all.map(({ what }) => what);
    expect(names.filter((name) => /Flaps|smoke|Practise/.test(name))).toEqual(expected);
  });
});

describe('by touch', () => {
  test.each([
    ['auto', ['Flaps down, up: Flaps ↓ ↑', 'Brakes: Brake']],
    ['off', ['Flaps down, up: Flaps ↓ ↑', 'Trim down, up: Trim ↓ ↑', 'Brakes: Brake']],
  ])('with the assist on %s, Help names the buttons that are on the screen', async (assist, expected) => {
    const { frame } = await flying('?craft=trainer', { byTouch: true, saved: { assist } });
    expect(linesOf(guideFor(frame).all).filter((line) => /^(Flaps|Trim|Brakes)/.test(line))).toEqual(expected);
  });

  test('the quad’s thumbs are named for what they do, and no button is marked with a key', async () => {
    const { frame } = await flying('?craft=quad', { byTouch: true });
    expect(linesOf(guideFor(frame).basics)).toEqual(['Climb, turn: Left thumb', 'Tilt: Right thumb']);
    expect([frame.input.touch.menuKey('view'), shortcutFor('map', frame)]).toEqual([undefined, undefined]);
  });
});

test('from the pause menu, a new hour keeps the flight, and a new land begins another', async () => {
  const game = await flying('?at=0,800,0');
  game.run(0.5);
  game.key('Escape');
  const { attempt } = game.frame;
  await game.send('openChooser');
  await game.send('change', { hour: 22 });
  expect([game.frame.screen.tab, game.frame.rules.main.label]).toEqual(['land', 'Resume']);
  expect(game.frame.attempt).toBe(attempt);
  await game.send('chooseLand', 'canyon');
  game.key('Enter');
  expect([game.frame.phase, game.frame.attempt.city.land]).toEqual(['flying', 'canyon']);
});

test('a landing stage that is lost offers the landing lesson in its own aeroplane, and a flyer’s offers none', async () => {
  expect(lessonAfter((await flying('?stage=1')).frame)).toBeUndefined();
  const game = await flying('?stage=5');
  await game.send(...lessonAfter(game.frame));
  expect(game.frame).toMatchObject({
    phase: 'flying',
    attempt: { entry: { mode: 'school', course: 3, craft: 'trainer' } },
  });
});

test('after that lesson the title leads back to the career, and not to a free flight', async () => {
  const game = await flying('?stage=5');
  await game.send(...lessonAfter(game.frame));
  await game.send('toTitle');
  expect(game.frame.rules.main).toEqual({ label: 'Continue', command: ['continueCareer'] });
});

test('a press that waits for its code is answered while the city is still being built', async () => {
  const game = await openGame('', { isLoaded: false });
  const waiting = vi.spyOn(Dispatcher.prototype, 'isWaiting', 'get').mockReturnValue(true);
  game.run(0.5);
  const { phase, notices } = game.frame;
  waiting.mockRestore();
  expect([phase, notices]).toEqual(['loading', ['Getting ready…']]);
});

test.each([
  [-0.2, 'on centre'],
  [-3, '3 m left of centre'],
])('a touchdown %d m aside is told as “%s”', (offCentre, words) => {
  const touchdown = { sinkRate: 1, bounces: 0, runway: { offCentre, long: 20 } };
  expect(touchdownText(touchdown, 'metric')).toBe(`Sink 1.0 m/s · ${words} · 20 m long`);
});

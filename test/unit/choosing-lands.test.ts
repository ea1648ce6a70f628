import { describe, expect, test } from 'vitest';
import { dailyRace } from '../../src/app/city-names';
import { publicInterface } from '../../src/app/telemetry';
import { LANDS, SHOWCASE, suggestedLand } from '../../src/world/lands';
import { firstVisit, openGame } from '../support/game';
import { fixture } from '../support/storage';

const PLACE = 'cubewing.place';
const LAST = { city: 'São Paulo', land: 'hills' };
const RIVER = { city: 'Northlight', land: 'river' };
const returning = (address) => firstVisit(address, new Map([[PLACE, fixture('place-1.json')]]));
const whereIs = ({ chosen: { city, land } }) => ({ city, land });
const otherThan = (...lands) => LANDS.find((land) => !lands.includes(land));

describe('a link', () => {
  test.each([
    '?city=Northlight',
    '?at=0,400,0',
    '?camera=0,300,0,0,0,0,1',
    '?mode=free',
    '?course=2',
    '?heading=90',
    '?pitch=-10',
    '?craft=trainer&start=runway',
    '?at=nowhere',
    '?hour=9&amp;mode=free',
    '#run=cut-off',
  ])('of release 0.2.0, %s, is on the river wherever the player last was', async (address) => {
    expect(whereIs(await returning(address))).toEqual(RIVER);
  });

  test.each([
    ['?city=Kyoto&land=alps', { city: 'Kyoto', land: 'alps' }],
    ['?land=+Canyon).', { city: 'Northlight', land: 'canyon' }],
    ['?city=2026-05-01&mode=skim', { city: '2026-05-01', land: 'river' }],
  ])('%s means the same to everyone', async (address, place) => {
    const game = await returning(address);
    expect(whereIs(game)).toEqual(place);
    expect(game.frame.notices).toEqual([]);
  });

  test.each([
    ['?city=Kyoto&land=moon', { city: 'Kyoto', land: 'river' }],
    ['?land=moon', LAST],
  ])('%s opens as if it named no land, and lists the lands', async (address, place) => {
    const game = await returning(address);
    expect(whereIs(game)).toEqual(place);
    expect(game.frame.notices).toEqual([
      'The link’s land “moon” was ignored. It should be river, coast, hills, islands, canyon or alps.',
    ]);
  });

  test('to a photo opens in its land', async () => {
    const game = await openGame('?city=Kyoto&land=islands');
    await game.send('openPhoto');
    await game.send('sharePhoto');
    const friend = await returning(game.copied);
    expect([friend.screen, whereIs(friend)]).toEqual(['photo', { city: 'Kyoto', land: 'islands' }]);
  });
});

describe('an address with no place', () => {
  test.each(['', '?hour=9&craft=trainer&quality=low#top'])(
    '“%s” opens a first visit on the showcase',
    async (address) => {
      expect(whereIs(await firstVisit(address))).toEqual(SHOWCASE);
      expect(whereIs(await returning(address))).toEqual(LAST);
    },
  );

  test('opens on the showcase for a player of release 0.2.0, whose settings stay as they are', async () => {
    const game = await firstVisit('', new Map([['cubewing.settings', fixture('settings-1.json')]]));
    expect(whereIs(game)).toEqual(SHOWCASE);
    await game.send('chooseCity', 'Oslo', 'alps');
    expect(game.stored.get('cubewing.settings')).toBe(fixture('settings-1.json'));
  });

  test('opens where a link or the Cities screen last led', async () => {
    const game = await firstVisit('?city=Kyoto&land=canyon');
    const later = await game.visit();
    expect(whereIs(later)).toEqual({ city: 'Kyoto', land: 'canyon' });
    await later.send('chooseCity', 'Oslo', 'river');
    expect(whereIs(await later.visit())).toEqual({ city: 'Oslo', land: 'river' });
  });

  test('opens in the tab that was last played in, and a tab that only stands open changes nothing', async () => {
    const first = await firstVisit('?city=Kyoto&land=canyon');
    await first.visit('?city=Oslo&land=alps');
    first.run(1);
    expect(whereIs(await first.visit()).city).toBe('Oslo');
    await first.send('fly');
    expect(whereIs(await first.visit()).city).toBe('Kyoto');
  });

  test.each([
    ['challenge', fixture('link-1.txt'), ['fly']],
    ['photo', '?city=Kyoto&camera=0,300,0,0,0,0,1', ['nextView']],
  ])('is not moved by a friend’s %s', async (_, address, command) => {
    const game = await returning(address);
    await game.send(...command);
    expect(whereIs(game).land).toBe('river');
    expect(whereIs(await game.visit())).toEqual(LAST);
  });

  test.each([
    '',
    '{"version":1,"city":"Os',
    'null',
    '{"version":1,"city":"Oslo"}',
    '{"version":1,"city":"Oslo","land":"moon"}',
    '{"version":1,"city":" ","land":"alps"}',
    '{"version":2,"city":"Oslo","land":"alps"}',
  ])('opens on the showcase where what is stored is “%s”', async (text) => {
    expect(whereIs(await firstVisit('', new Map([[PLACE, text]])))).toEqual(SHOWCASE);
  });

  test('still lets a city be chosen where storage is blocked', async () => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    const game = await firstVisit('', { get: refuse, set: refuse });
    expect(whereIs(game)).toEqual(SHOWCASE);
    await game.send('chooseCity', 'Oslo', 'alps');
    expect(whereIs(await game.reloaded())).toEqual({ city: 'Oslo', land: 'alps' });
  });
});

describe('in Cities', () => {
  const [kyoto, oslo] = ['Kyoto', 'Oslo'].map(suggestedLand);
  const start = otherThan(kyoto, oslo);
  const picked = otherThan(kyoto, oslo, start);
  const [OPEN, PICK, FLY] = [['open', 'cities'], ['chooseLand', picked], ['fly']];

  test.each([
    ['a typed name suggests its land', [['typeCity', 'Kyoto'], FLY], 'Kyoto', kyoto],
    ['a rolled name suggests its land', [['chooseCity', 'Oslo']], 'Oslo', oslo],
    ['the name of this city suggests no other land', [['typeCity', 'LIMA'], FLY], 'Lima', start],
    ['a pick shows at once', [PICK], 'Lima', picked],
    ['a pick after typing outranks the suggestion', [['typeCity', 'Kyoto'], PICK, FLY], 'Kyoto', picked],
    ['a pick before typing does too', [PICK, ['typeCity', 'Kyoto'], ['visitTyped']], 'Kyoto', picked],
    [
      'a pick holds for a name that is finished later',
      [['typeCity', 'Ky'], PICK, ['typeCity', 'Kyoto'], FLY],
      'Kyoto',
      picked,
    ],
    ['a pick holds for a roll', [PICK, ['chooseCity', 'Oslo']], 'Oslo', picked],
    ['a pick beside what is no name moves this city', [['typeCity', '\u2800'], PICK], 'Lima', picked],
    ['a pick can be let go', [PICK, ['keepLand', false], ['chooseCity', 'Oslo']], 'Oslo', oslo],
    ['a pick goes with the screen', [PICK, ['close'], OPEN, ['chooseCity', 'Oslo']], 'Oslo', oslo],
    [
      'a suggestion can be kept',
      [
        ['typeCity', 'Kyoto'],
        ['keepLand', true],
        ['chooseCity', 'Oslo'],
      ],
      'Oslo',
      kyoto,
    ],
    ['a favourite has its own land, whatever was picked', [PICK, ['chooseCity', 'Oslo', start], FLY], 'Oslo', start],
    ['Back leaves a typed name behind', [['typeCity', 'Kyoto'], ['close'], FLY], 'Lima', start],
  ])('%s', async (_, commands, city, land) => {
    const game = await openGame(`?city=Lima&land=${start}`);
    for (const command of [OPEN, ...commands]) await game.send(...command);
    expect(whereIs(game)).toEqual({ city, land });
    expect(whereIs(await game.reloaded())).toEqual({ city, land });
  });

  test('Go there after a pick, with nothing typed, goes to the title', async () => {
    const game = await openGame();
    for (const command of [OPEN, PICK, ['visitTyped']]) await game.send(...command);
    expect([game.screen, game.frame.notices]).toEqual(['title', []]);
  });

  test('another land drops a link’s place, and the address names the land', async () => {
    const game = await openGame('?city=Kyoto&at=1,500,3');
    await game.send(...OPEN);
    await game.send('chooseLand', 'alps');
    expect(game.address.query).toBe('?city=Kyoto&land=alps&craft=flyer');
  });
});

test('the daily race visits every land, and its date, typed, is the same city', () => {
  const days = Array.from({ length: 60 }, (_, day) => dailyRace(new Date(Date.UTC(2027, 0, 1 + day))));
  expect(new Set(days.map(({ land }) => land))).toEqual(new Set(LANDS));
  for (const { city, land } of days) expect(land, city).toBe(suggestedLand(city));
});

test('telemetry gives the land and the height of its ground, and refuses what is no place', async () => {
  const game = await openGame('?land=alps');
  const { telemetry, groundAt } = publicInterface(
    () => game.frame,
    () => ({}),
  );
  game.frame.scene.city.groundAt = (x, z) => 10 * x + z;
  expect([telemetry().land, groundAt(3, 4)]).toEqual(['alps', 34]);
  for (const place of [[], [0], ['1', 2], [Number.NaN, 0], [0, Infinity], [-2e8, 0]])
    expect(() => groundAt(...place), String(place)).toThrow(RangeError);
});

import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Cues } from '../../src/audio/cues';
import { Chain } from '../../src/challenges/free/chain';
import { hideCube } from '../../src/challenges/free/cubes';
import { FeatWatch } from '../../src/challenges/free/feats';
import { lotsOf } from '../../src/challenges/free/lots';
import { placeGate } from '../../src/challenges/free/race-gates';
import { STEP } from '../../src/core/constants';
import { featuresIn } from '../../src/ui/map/features';
import { HINT_RADIUS, hintFor } from '../../src/ui/map/finds';
import { City } from '../../src/world/city';
import { placeName } from '../../src/world/place-names';
import { lander } from '../support/bots';
import { box, flightFrom, fly, radToDeg, worldOf } from '../support/flying';
import { openGame } from '../support/game';

const river = new City('Northlight');
const speedOf = (game) => game.frame.attempt.player.motion.velocity.length();
const roamOf = (game) => game.frame.explorer.guide.roam;

/** A link to `metres` before a point, facing it along `way`. */
function linkBefore(point, way, metres) {
  const at = point.clone().addScaledVector(way, -metres);
  return `?at=${at.toArray()}&heading=${radToDeg(Math.atan2(way.x, -way.z))}`;
}

async function flying(address, options) {
  const game = await openGame(address, options);
  game.key('Enter');
  return game;
}

/** Runs the game, and returns what was noticed, each with its time and the notes that it sounded. */
function noticed(game, seconds, controls) {
  const [all, cues] = [[], new Cues()];
  game.pilot = controls && (() => controls);
  for (let i = 0; i < 30 * seconds; i++) {
    game.run();
    const { frame } = game;
    const { notes } = cues.hear(frame);
    all.push(...frame.explorer.guide.news.map((news) => ({ ...news, time: i / 30, notes })));
  }
  game.pilot = undefined;
  return all;
}

describe('the start', () => {
  test.each([
    ['flyer', 'river', 200],
    ['quad', 'islands', 60],
  ])(
    'the %s in %s is still on the title, then under way, and hands off stops unharmed',
    async (craft, land, metres) => {
      const game = await openGame(`?land=${land}&craft=${craft}`);
      const from = game.frame.attempt.player.motion.pose.position.clone();
      expect([speedOf(game), game.frame.explorer.finds]).toEqual([0, undefined]);
      game.key('Enter');
      expect(speedOf(game)).toBeGreaterThan(15);
      game.run(3);
      expect(speedOf(game)).toBeGreaterThan(8);
      expect(roamOf(game).suggestion.position.distanceTo(from)).toBeLessThan(2000);
      game.run(13);
      const { player, kind } = game.frame.attempt;
      expect(player.motion.pose.position.distanceTo(from)).toBeGreaterThan(metres);
      expect([player.touches, player.crashes, kind.mode]).toEqual([0, 0, 'free']);
      expect(speedOf(game)).toBeLessThan(2);
    },
  );

  test('a touch of the thrust takes over, and a link’s “at” starts at rest', async () => {
    const game = await flying('');
    game.key('KeyS', 0.3);
    game.run(3);
    expect(speedOf(game)).toBeLessThan(2);
    expect(speedOf(await flying('?at=0,96,346'))).toBe(0);
  });

  test('a quiet flight starts at rest and notices nothing, and the switch works in mid-air', async () => {
    const game = await flying('', { saved: { quietFlight: true } });
    expect(speedOf(game)).toBe(0);
    expect(noticed(game, 3, { thrust: 1 })).toEqual([]);
    expect([game.frame.explorer.finds, game.frame.progress.ledger.entries('place/')]).toEqual([undefined, []]);
    await game.send('change', { quietFlight: false });
    expect(noticed(game, 2).map(({ type }) => type)).toEqual(['place']);
  });
});

test('places are named one at a time, as on the map, and only a first sighting is new', async () => {
  const game = await flying('?city=NorthLight&at=-3000,400,100&heading=90');
  const places = noticed(game, 26, { boost: true }).filter(({ type }) => type === 'place');
  expect(places.length).toBeGreaterThanOrEqual(3);
  for (const [i, { time }] of places.slice(1).entries()) expect(time - places[i].time).toBeGreaterThan(6.9);
  expect(places.every(({ isFirst, notes }) => isFirst && notes.length > 0)).toBe(true);
  const onMap = [-2, -1, 0]
    .flatMap((column) => [-1, 0].flatMap((row) => featuresIn(river.geography, column, row).districts))
    .map((district) => placeName(river, district));
  expect(new Set(onMap).size).toBe(onMap.length);
  expect(places.filter(({ name }) => onMap.includes(name)).length).toBeGreaterThanOrEqual(2);
  const noted = game.frame.progress.ledger.entries('place/').map(([name]) => name);
  expect(noted).toHaveLength(places.length);
  for (const name of noted) expect(name).toMatch(/^river\/[a-zA-Z]+\/-?\d+,-?\d+\/northlight$/);
  await game.send('restart');
  expect(noticed(game, places[0].time + 1, { boost: true })).toMatchObject([{ name: places[0].name, isFirst: false }]);
});

describe('a cube in an opening', () => {
  const INDEX = 8;
  const { position, entry } = hideCube(river, lotsOf(river.geography)[INDEX]);
  const link = linkBefore(position, position.clone().sub(entry).normalize(), 70);

  test('is hinted at, is taken once and for good, and its chain is banked', async () => {
    const game = await flying(link);
    game.run(1);
    const hint = hintFor(roamOf(game).finds, entry);
    expect(Math.hypot(hint.x - position.x, hint.z - position.z)).toBeLessThan(HINT_RADIUS);
    const news = [...noticed(game, 1.6, { thrust: 1 }), ...noticed(game, 8)].filter(({ type }) => type !== 'place');
    expect(news).toMatchObject([
      { type: 'feat' },
      { type: 'cube', count: 1, total: 36 },
      { type: 'feat', feat: { words: 'Through the hole' } },
      { type: 'chain', outcome: 'banked', isBest: true },
    ]);
    for (const { type, notes } of news) expect(notes.length, type).toBeGreaterThan(0);
    await game.settle();
    const again = await game.reloaded();
    const { ledger } = again.frame.progress;
    expect(ledger.entries('cube/')).toEqual([[`river/${INDEX}/northlight`, 1]]);
    expect(ledger.get('chain')).toBe(2 * (500 + news[2].feat.points));
    again.key('Enter');
    again.run(1);
    expect(noticed(again, 2, { thrust: 1 }).filter(({ type }) => type === 'cube')).toEqual([]);
    expect(roamOf(again).finds.count).toBe(1);
  });

  test('a crash loses the chain and keeps the cube, and a restart banks the chain', async () => {
    const game = await flying(link);
    game.run(1);
    noticed(game, 1.9, { thrust: 1 });
    const news = noticed(game, 5, { boost: true, pitch: -0.2 });
    expect(news.filter(({ type }) => type === 'chain')).toMatchObject([{ outcome: 'lost' }]);
    expect([game.frame.progress.ledger.get('chain'), roamOf(game).finds.count]).toEqual([0, 1]);
    await game.send('restart');
    noticed(game, 1.9, { thrust: 1 });
    await game.send('restart');
    expect(game.frame.progress.ledger.get('chain')).toBeGreaterThan(100);
  });
});

test.each(['the main menu', 'its own button'])(
  'a gate starts its race, and %s leads back to free flight beyond it',
  async (by) => {
    const gate = placeGate(river, 2);
    const [middle, way] = [new Vector3(...gate.position), new Vector3(...gate.facing).negate()];
    const game = await flying(linkBefore(middle, way, 100));
    noticed(game, 3.2, { thrust: 1 });
    expect([game.chosen.mode, game.chosen.course, game.screen]).toEqual(['race', 2, 'flight']);
    expect(game.frame.attempt.count).toBeGreaterThan(0);
    expect(game.frame.explorer.finds).toBeUndefined();
    const { guide } = game.frame.explorer;
    await game.send('pause');
    expect(guide.hasWayBack).toBe(true);
    if (by === 'the main menu') {
      await game.send('toTitle');
      expect([game.chosen.mode, game.screen]).toEqual(['free', 'title']);
      game.key('Enter');
    } else {
      guide.goBack();
      game.run();
    }
    expect([game.screen, guide.hasWayBack]).toEqual(['flight', false]);
    const past = game.frame.attempt.player.motion.pose.position.clone().sub(middle);
    expect(past.dot(way)).toBeGreaterThan(20);
    expect(past.length()).toBeLessThan(100);
    noticed(game, 2, { thrust: 1 });
    expect(game.chosen.mode).toBe('free');
  },
);

test('an aeroplane earns one landing, and nothing for standing on the runway', async () => {
  const game = await flying('?craft=trainer&start=final');
  const feats = [];
  game.pilot = lander;
  for (let i = 0; i < 30 * 75; i++) {
    game.run();
    feats.push(...game.frame.explorer.guide.news.flatMap(({ feat }) => feat ?? []));
  }
  expect(speedOf(game)).toBeLessThan(1);
  expect(feats).toMatchObject([{ kind: 'landing', words: 'Landing, clean' }]);
  expect(feats[0].points).toBeGreaterThan(400);
});

test('a chain is worth its sum times the number of different feats', () => {
  const chain = new Chain(6);
  for (const kind of ['loop', 'pass', 'pass', 'arch']) {
    chain.add({ kind, words: kind, points: 100 });
    expect(chain.wait(5.9)).toBeUndefined();
  }
  expect(chain.wait(0.2)).toEqual({ outcome: 'banked', points: 1200, feats: 4 });
  expect(chain.end('lost')).toBeUndefined();
});

describe('feats', () => {
  /** Gives a function that flies on in a made-up world, and returns the feats. */
  function watched({ boxes = [], openings = [], isWater = false, assist = 'auto', ...start }) {
    const world = {
      ...worldOf(...boxes),
      isWater: () => isWater,
      geography: { ...river.geography, highest: 700 },
      chunk: (column, row) => ({ openings: column === 0 && row === 0 ? openings : [] }),
    };
    const flight = flightFrom({ ...start, world });
    const watch = new FeatWatch(world, flight);
    return (seconds, controls) => {
      const feats = [];
      const steer = typeof controls === 'function' ? () => controls(flight.motion) : controls;
      fly(flight, seconds, steer, assist, () => feats.push(...watch.step([])));
      return feats;
    };
  }
  const kindsOf = (feats) => feats.map(({ kind }) => kind);
  const tower = { ...box(240, 0, 240, 260, 300, 260), skin: { wall: 'plain', roof: 'gravel' } };

  test.each([
    ['flyer', 6, { thrust: 1 }],
    ['trainer', 8, { thrust: 1 }],
    ['aerobat', 8, { thrust: 1 }],
    ['glider', 10, {}],
    ['quad', 1, { pitch: -1, thrust: 0.5 }],
  ])('the %s earns a close pass by a tower, and nothing well clear of it', (craft, aside, controls) => {
    const pass = (x) => kindsOf(watched({ craft, boxes: [tower], at: [x, 200, 310] })(8, controls));
    expect(pass(240 - aside)).toEqual(['pass']);
    expect(pass(200)).toEqual([]);
  });

  test('to and fro through one arch, or by one wall, pays once', () => {
    const arch = { ...box(200, 180, 245, 238, 220, 255), kind: 'arch', axis: 'z' };
    const flyOn = watched({ boxes: [tower], openings: [arch], at: [234, 200, 310] });
    const laps = Array.from({ length: 25 }, () => [...flyOn(2, { thrust: 1 }), ...flyOn(4, { thrust: -1 })]);
    expect(kindsOf(laps.flat()).sort()).toEqual(['arch', 'pass']);
  });

  test('loop after loop pays less and less, and then nothing', () => {
    const flyOn = watched({});
    flyOn(3, { thrust: 1 });
    const feats = flyOn(60, { thrust: 1, pitch: 1 });
    expect(kindsOf(feats)).toEqual(['loop', 'loop', 'loop']);
    expect(feats[2].points).toBeLessThan(feats[0].points / 3);
  });

  test.each([
    ['flyer', 1, 1],
    ['aerobat', 1, 1],
    ['quad', 0.3, 0.6],
    ['quad', 0.5, 1],
  ])('the %s earns a roll', (craft, thrust, roll) => {
    const flyOn = watched({ craft, assist: 'off' });
    flyOn(1, { thrust: 0.9 });
    expect(kindsOf(flyOn(3, { thrust, roll }))[0]).toBe('roll');
  });

  test('a dive pays only if it is held until the ground is near', () => {
    const dive = (until) =>
      watched({ at: [0, 400, 0], pitch: -70 })(8, ({ pose }) => ({
        thrust: 1,
        pitch: Number(pose.position.y < until && pose.pitch < -0.1),
      }));
    expect([kindsOf(dive(80)), kindsOf(dive(220))]).toEqual([['dive'], []]);
  });

  test('the glider is paid for rising air, and not for trading its speed for height', () => {
    const flight = flightFrom({ craft: 'glider', at: [0, 900, 0] });
    const watch = new FeatWatch(river, flight);
    const feats = [];
    const flyOn = (seconds, controls, updraught = 0) =>
      fly(flight, seconds, controls, 'auto', () => {
        flight.motion.pose.position.y += updraught * STEP;
        feats.push(...watch.step([]));
      });
    const { position } = flight.motion.pose;
    flyOn(9, () => ({ thrust: 1, pitch: flight.motion.pose.pitch > -0.6 ? -1 : 0 }));
    let [lowest, gain] = [position.y, 0];
    for (let i = 0; i < 24; i++) {
      flyOn(0.5, { thrust: 1, pitch: Number(flight.motion.pose.pitch < 0.4) });
      lowest = Math.min(lowest, position.y);
      gain = Math.max(gain, position.y - lowest);
    }
    expect(gain).toBeGreaterThan(60);
    expect(kindsOf(feats)).not.toContain('climb');
    flyOn(20, { thrust: 1 }, 6);
    expect(feats.filter(({ kind }) => kind === 'climb')).toMatchObject([{ words: 'Riding the lift', points: 250 }]);
  });

  test('low flying over water pays, but not for ever', () => {
    const feats = watched({ isWater: true, at: [0, 5, 0] })(40, { thrust: 1 });
    expect(kindsOf(feats)).toEqual(['water', 'water', 'water']);
  });

  test.each([
    ['flyer', { lift: -0.5 }],
    ['quad', { lift: -0.6, thrust: 0.3 }],
  ])('the %s earns a rooftop landing, but not by hopping on that roof', (craft, down) => {
    const flyOn = watched({ craft, boxes: [tower], at: [250, craft === 'quad' ? 312 : 350, 250] });
    expect(kindsOf(flyOn(12, down))).toEqual(['roof']);
    expect([...flyOn(2, { lift: 1, thrust: craft === 'quad' ? 0.7 : 0 }), ...flyOn(12, down)]).toEqual([]);
  });
});

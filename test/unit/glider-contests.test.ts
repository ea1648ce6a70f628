import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { challengeLink, readChallenge } from '../../src/app/sharing/challenge-link';
import { SkyKeeper } from '../../src/app/sky-keeper';
import { Replay } from '../../src/challenges/replay';
import { medalFor } from '../../src/courses/medals';
import { soaringCourseOf } from '../../src/courses/soaring/course';
import { GLIDER } from '../../src/crafts/glider/glider';
import { LONGEST_LINK } from '../../src/storage/run-fragment';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { proveSoaring, shortfallOf } from '../courses/soaring-proof';
import pinned from '../fixtures/soaring.json';
import { ridgeStay, thermalClimb } from '../flight-test/soaring';
import { byHand } from '../support/bots';
import { attemptAt, play } from '../support/playing';
import { byKeys, crossCountry, late, panelOf, spotLander, straightGlider, thermaller } from '../support/soarers';

const cities = Object.fromEntries(LANDS.map((land) => [land, new City('Northlight', land)]));
const attempt = (options) => attemptAt({ city: cities.coast, craft: 'glider', ...options });
const medalOf = ({ challenge, run }) => run && medalFor(challenge.medals, run.result);

describe('the glider’s races', () => {
  test.each(LANDS)('are as they were pinned in the %s, and no straight glide goes round the turn points', (land) => {
    const courses = [1, 2].map((number) => soaringCourseOf(cities[land], GLIDER, number));
    const layout = JSON.stringify(courses.map(({ gates, medals }) => [gates, medals]));
    expect(createHash('sha256').update(layout).digest('hex')).toBe(pinned[land]);
    expect(shortfallOf(courses[0], 28)).toBeGreaterThan(0);
  });

  test('the autopilot runs a ridge inside gold, with no touch', () => {
    expect(proveSoaring(cities.hills, 'glider', 2).broken).toEqual([]);
  });

  test('a late pilot on keys who does as the HUD says wins a medal in any weather, and the run fits a link', async () => {
    const race = play(attempt({ mode: 'race', weather: 'storm', wind: 12 }), byKeys(late(crossCountry())));
    expect(medalOf(race)).toBeDefined();
    const link = await challengeLink(race.run, 'https://example.org/cubewing/');
    expect(link.length).toBeLessThanOrEqual(LONGEST_LINK);
    const read = await readChallenge(new URL(link).hash, () => race.city);
    expect(read.gates).toEqual(race.gates);

    const replay = new Replay(read, race.city);
    expect(replay.air).toMatchObject({ wind: 0, cumulus: race.air.cumulus });
    const settings = { current: { hour: 12, weather: 'fog', wind: 5 } };
    expect(new SkyKeeper(settings, { scene: replay }, () => undefined).sky.climate.cumulus).toBe(1);
  });

  test('a cloud street is not finished with no input', () => {
    expect(
      play(attempt({ city: cities.river, mode: 'race', course: 2 }), () => ({ thrust: 1 }), 200).run,
    ).toBeUndefined();
  });

  test('a crash ends one, so it gives no height', () => {
    const race = play(attempt({ mode: 'race' }), () => ({ thrust: 1, pitch: -1 }), 40);
    expect([race.failure, race.run]).toEqual(['Crashed', undefined]);
  });

  test('a ring that is passed under does not count', () => {
    const race = play(attempt({ mode: 'race' }), (game) => {
      const target = game.status.markers.gates[0].position;
      const place = game.player.motion.pose.position.clone().fromArray(target);
      return !game.lastCall && straightGlider(26)({ player: game.player, status: { target: place } });
    });
    expect([race.splits, race.lastCall.phrase]).toEqual([[], ['Too low: climb, and come back']]);
  });
});

test('the glider’s spot landing gives a late, unsteady pilot a medal, and none to one who does nothing', () => {
  expect(medalOf(play(attempt({ mode: 'landing' }), byHand(late(spotLander, 0.2), { shake: 0.04 })))).toBeDefined();
  const idle = play(attempt({ mode: 'landing' }), ({ player }) => ({ thrust: player.levers.throttle }), 120);
  expect(idle.isOver).toBe(true);
  expect(medalOf(idle)).toBeUndefined();
});

describe('the glider’s lesson', () => {
  test('is passed by a late pilot who circles by the variometer', () => {
    const pilot = thermaller();
    const lesson = play(attempt({ mode: 'school' }), byKeys(late(({ player }) => pilot(panelOf(player)))), 240);
    expect([lesson.isOver, lesson.failure, lesson.status.showsLift]).toEqual([true, undefined, true]);
  });

  test('is failed by doing nothing', () => {
    expect(play(attempt({ mode: 'school' }), () => ({ thrust: 1 }), 240).failure).toBeDefined();
  });
});

test('a glider pilot who sees only the panel climbs 500 m in fair weather', () => {
  expect(thermalClimb(500, cities.hills)).toBeGreaterThanOrEqual(500);
});

test('a glider pilot who sees only the panel is higher after two minutes on a ridge', () => {
  expect(ridgeStay(120, cities.canyon)).toBeGreaterThan(0);
});

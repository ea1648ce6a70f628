import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { toneFor } from '../../src/audio/variometer';
import { kindsFor } from '../../src/challenges/catalogue';
import { cockpitOf } from '../../src/crafts/cockpits';
import { GLIDER } from '../../src/crafts/glider/glider';
import { layersOf } from '../../src/render/cockpit/panel';
import { readingsOf } from '../../src/sim/readings';
import { airIn, STILL_AIR, windAt } from '../../src/world/air/air';
import { City } from '../../src/world/city';
import { fieldOf } from '../../src/world/weather/clouds';
import { energyOf, GAINS, launchHeight, sinkAt } from '../flight-test/glider';
import { panelOf } from '../support/dial-reader';
import { flightFrom, fly, radToDeg, worldOf } from '../support/flying';
import { openGame } from '../support/game';

const SHUT = { thrust: 1 };
const glider = (options = {}) => flightFrom({ craft: 'glider', at: [0, 500, 0], ...options });

describe('the glider', () => {
  test.each([
    [74.1, 0.67],
    [101.9, 0.9],
    [166.7, 2.68],
  ])('at %d km/h sinks within 7 percent of the published %d m/s', (kmh, sink) => {
    expect(Math.abs(sinkAt(kmh) / sink - 1)).toBeLessThan(0.07);
  });

  test.each(Object.keys(GAINS))('gains no energy by %s', (manoeuvre) => {
    expect(GAINS[manoeuvre]()).toBeLessThan(0.01);
  });

  test('sinks over three times as fast with its airbrakes open', () => {
    expect(sinkAt(90, 0)).toBeGreaterThan(3 * sinkAt(90));
  });

  test.each(['auto', 'locked'])('with the assist %s, cannot be stalled, and keeps its speed when let go', (assist) => {
    const flight = glider();
    let nearest = 0;
    fly(flight, 12, { ...SHUT, pitch: 1, roll: 1 }, assist, () => {
      nearest = Math.max(nearest, flight.instruments.nearnessToStall);
    });
    expect(nearest).toBeLessThan(0.84);
    fly(flight, 1.5, { ...SHUT, pitch: -0.6 }, assist);
    fly(flight, 8, SHUT, assist);
    const { airspeed } = flight.instruments;
    fly(flight, 6, { thrust: 0.3 }, assist);
    expect(flight.instruments.airspeed).toBeCloseTo(airspeed, 0);
  });

  test('waits on the winch with its wings level, and is launched 350 to 600 m high, the more so into a wind', () => {
    const { pose, velocity } = fly(glider({ at: [0, 1, 0] }), 4);
    expect([velocity.length(), radToDeg(pose.bank)]).toEqual([expect.closeTo(0, 1), expect.closeTo(0, 0)]);
    const [calm, windy] = [launchHeight(), launchHeight(6)];
    expect(calm).toBeGreaterThan(350);
    expect(windy).toBeGreaterThan(calm);
    expect(windy).toBeLessThan(600);
  });

  test('drops the cable when braked', () => {
    const flight = glider({ at: [0, 1, 0] });
    fly(flight, 12, SHUT);
    expect(flight.instruments.cable.isTaut).toBe(true);
    fly(flight, 0.1, { ...SHUT, brake: 1 });
    expect(flight.instruments.cable).toBeUndefined();
  });

  test('stops on its one wheel and lays a wing down, with no crash', () => {
    const flight = glider({ at: [0, 6, 0], pitch: -3, isLanding: true });
    const { pose, velocity } = fly(flight, 20, () => ({ thrust: flight.arrival ? 0 : 0.65 }));
    expect(velocity.length()).toBeLessThan(0.1);
    expect(Math.abs(radToDeg(pose.bank))).toBeGreaterThan(4);
    expect(flight.crashes + flight.touches).toBe(0);
  });

  test('is offered no mode that needs an engine', () => {
    expect(kindsFor(GLIDER).map(({ mode }) => mode)).toEqual(['free', 'race', 'landing', 'school']);
  });

  test('opens its airbrakes on S and shuts them on W', async () => {
    const game = await openGame('?craft=glider&at=0,900,0');
    game.key('Enter');
    const opening = (key) => {
      game.key(key, 2);
      return game.frame.attempt.player.instruments.airbrakes;
    };
    expect([opening('KeyQ'), opening('KeyS'), opening('KeyW')]).toEqual([0, 1, 0]);
  });
});

describe('the glider’s instruments', () => {
  test('a pull-up climbs, but the variometer shows only the energy that is lost', () => {
    const flight = glider();
    fly(flight, 2, { ...SHUT, pitch: -1 });
    fly(flight, 5, SHUT);
    fly(flight, 2.5, { ...SHUT, pitch: 0.5 });
    const before = energyOf(flight.motion);
    fly(flight, 1, SHUT);
    expect(flight.motion.velocity.y).toBeGreaterThan(3);
    expect(Math.abs(flight.variometer.climb - (energyOf(flight.motion) - before))).toBeLessThan(0.5);
  });

  test('turning in a steady wind does not move the variometer', () => {
    const flight = glider({ at: [0, 1500, 0], wind: 12, air: { gusts: 0 } });
    fly(flight, 8, { ...SHUT, roll: 0.7 });
    const climbs = [];
    fly(flight, 20, { ...SHUT, roll: 0.7 }, 'auto', () => climbs.push(flight.variometer.climb));
    expect(Math.max(...climbs) - Math.min(...climbs)).toBeLessThan(0.2);
  });

  test.each([
    ['metric', 1],
    ['aviation', 1.9438],
  ])('the dial shows the variometer and its average in %s units', (units, factor) => {
    const flight = glider();
    fly(flight, 5, { thrust: 0.4 });
    flight.show(1, 0);
    const read = (needle) => panelOf(flight, units).scale('variometer', { needle, isSigned: true }) / factor;
    expect(flight.variometer.climb).toBeLessThan(-2);
    expect(read(1)).toBeCloseTo(flight.variometer.climb, 1);
    expect(read(2)).toBeCloseTo(flight.variometer.average, 1);
  });

  test.each([1, -1])('rudder %d swings the yaw string’s tip that way', (yaw) => {
    const flight = glider();
    fly(flight, 3, { ...SHUT, yaw });
    const { face } = cockpitOf(GLIDER).dials.find(({ face }) => face.kind === 'yawString');
    const { turn } = layersOf(face, 'metric')[0].pose(readingsOf(flight, worldOf(), STILL_AIR));
    expect(yaw * turn).toBeGreaterThan(10);
  });

  test('its beeps rise and quicken with the climb, a glide is silent, and sink is low and steady', () => {
    const [sink, glide, weak, strong] = [-3, -0.9, 0.5, 3].map(toneFor);
    expect(strong.hertz).toBeGreaterThan(1.4 * weak.hertz);
    expect(strong.rate).toBeGreaterThan(2 * weak.rate);
    expect(glide.level).toBe(0);
    expect(sink.rate).toBeUndefined();
    expect(sink.level).toBeGreaterThan(0);
    expect(sink.hertz).toBeLessThan(0.6 * weak.hertz);
  });
});

test('a thermal under a base at 900 m is wide enough for a glider: Allen’s for a layer of 2,700 m', () => {
  const { geography } = new City('Northlight');
  const air = { ...STILL_AIR, ...airIn(geography, 'fair', 0), isWide: true };
  const clouds = [0, 1, 2, 3, 4, 5].map((i) => fieldOf(geography, 'cumulus').cloudIn(i, 0, 0)).filter(Boolean);
  const { x, z } = clouds.find(({ scale }) => scale > 0.5);
  const world = worldOf();
  const rises = Array.from({ length: 300 }, (_, i) => windAt(new Vector3(), world, air, { x: x + i, y: 225, z }).y);
  expect(Math.abs(rises.findIndex((rise) => rise <= 0) - 0.102 * 2700 * Math.cbrt(0.25) * (1 - 0.25 / 4))).toBeLessThan(
    2,
  );
});

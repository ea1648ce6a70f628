import { describe, expect, test } from 'vitest';
import { hammerhead, levelAtBank, rotationOf, snap, spin, spinning } from '../flight-test/aerobatics';
import { KNOT, levelAt } from '../flight-test/pilot';
import { fly } from '../support/flying';

const SIDES = [
  ['left', -1],
  ['right', 1],
];

function expectBetween(value, least, most) {
  expect(value).toBeGreaterThan(least);
  expect(value).toBeLessThan(most);
}

describe.each(['trainer', 'aerobat'])('the %s', (craft) => {
  test.each(SIDES)('spins steadily to the %s, upright, and recovers by the book', (_, side) => {
    const { turns, sink, alpha, isUpright, recovery } = spin(craft, side);
    expect(isUpright).toBe(true);
    expectBetween(turns[1].seconds, 1.5, 3.5);
    expectBetween(turns[1].seconds / turns[0].seconds, 0.9, 1.1);
    expectBetween(sink, 30, 55);
    expectBetween(alpha, 25, 55);
    expect(recovery.turns).toBeLessThan(1);
    expect(recovery.lost).toBeLessThan(300);
  });

  test.each(['off', 'auto'])('comes out of a spin when everything is let go, with assist=%s', (assist) => {
    const pilot = spinning(craft, -1);
    expect(rotationOf(pilot)).toBeLessThan(-100);
    fly(pilot.flight, 4, {}, assist);
    expect(Math.abs(rotationOf(pilot))).toBeLessThan(30);
    expect(Math.abs(pilot.physics.instruments.nearnessToStall)).toBeLessThan(1);
  });
});

describe('the aerobat', () => {
  test.each(SIDES)('snaps to the %s with no aileron, stalled, and holds its height', (_, side) => {
    const { seconds, turned, stalled, lost } = snap(side);
    expectBetween(turned, 330, 450);
    expect(seconds).toBeLessThan(3);
    expect(stalled).toBeGreaterThan(0.5);
    expect(Math.abs(lost)).toBeLessThan(20);
  });

  test('does not snap at a full pull with no rudder', () => {
    const pilot = levelAt('aerobat', 140, 1500);
    expect(pilot.mean(4, { pitch: 1, thrust: 1 }, () => Math.abs(rotationOf(pilot)))).toBeLessThan(25);
    expect(pilot.physics.indicatedSpeed).toBeLessThan(100 * KNOT);
  });

  test.each(SIDES)('hammerheads to the %s within two spans, and ends straight down', (_, side) => {
    const { width, offPlane, slowest, pitch } = hammerhead(side);
    expect(width).toBeLessThan(2 * 7.7);
    expect(offPlane).toBeLessThan(15);
    expect(slowest).toBeLessThan(20);
    expect(pitch).toBeLessThan(-80);
  });

  test('flies level inverted, at −1 g', () => {
    const { heightError, bankError, load } = levelAtBank(180);
    expect(heightError).toBeLessThan(5);
    expect(bankError).toBeLessThan(5);
    expect(load).toBeCloseTo(-1, 1);
  });

  test.each(SIDES)('flies level on its %s wing tip, with the wing unloaded and rudder to spare', (_, side) => {
    const { heightError, bankError, load, rudder } = levelAtBank(90 * side);
    expect(heightError).toBeLessThan(5);
    expect(bankError).toBeLessThan(5);
    expect(load).toBeCloseTo(0, 1);
    expect(rudder).toBeLessThan(0.9);
  });
});

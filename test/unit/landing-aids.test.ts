import { describe, expect, test } from 'vitest';
import { Cues } from '../../src/audio/cues';
import { STEP } from '../../src/core/constants';
import { stallSpeedUnder } from '../../src/sim/speeds';
import { City } from '../../src/world/city';
import { trial } from '../landings/trial';
import { flightFrom, fly } from '../support/flying';
import { landingPlan, latePilot } from '../support/late-pilot';
import { attemptAt, play } from '../support/playing';

const city = new City('Northlight', 'canyon');
const { runway } = city.geography.airfield(0);
const FOOT = 0.3048;

/** Each call, with the height of the wheels at it and the notes that are heard. */
function callsIn(attempt, pilot, seconds) {
  const [cues, calls] = [new Cues(), []];
  const listening = () => {
    const events = attempt.takeEvents().filter((event) => event === 'height' || event === 'flare');
    const { motion, physics, arrival } = attempt.player;
    const feet = (motion.pose.position.y - physics.standingHeight - runway.level) / FOOT;
    for (const event of events) calls.push({ event, feet, ...cues.hear({ scene: attempt, attempt, events: [event] }) });
    return !arrival?.isOver && pilot(attempt);
  };
  play(attempt, listening, seconds);
  return calls;
}

describe('on the way down to a high runway', () => {
  const landing = attemptAt({ city, craft: 'trainer', mode: 'landing' });
  const calls = callsIn(landing, latePilot(landingPlan()), 90);
  const heights = calls.filter(({ event }) => event === 'height');

  test('each 10 ft from 50 is called once, as the wheels pass it', () => {
    expect(heights.map(({ feet }) => Math.ceil(feet))).toEqual([50, 40, 30, 20, 10]);
  });

  test('each call is a lower tone than the last', () => {
    const pitches = heights.map(({ notes }) => notes[0].pitch);
    for (let i = 1; i < pitches.length; i++) expect(pitches[i]).toBeLessThan(pitches[i - 1]);
  });

  test('the flare is called once, between 15 and 30 ft, by two notes that rise', () => {
    const [flare, ...more] = calls.filter(({ event }) => event === 'flare');
    expect(more).toEqual([]);
    expect(flare.feet).toSatisfy((feet) => feet > 15 && feet < 30);
    expect(flare.notes[1].pitch).toBeGreaterThan(flare.notes[0].pitch);
  });
});

test('a take-off has no calls, though it sags', () => {
  const attempt = attemptAt({ city, craft: 'trainer', mode: 'school', course: 2 });
  let highest = 0;
  const sagging = ({ player: { instruments, motion } }) => {
    highest = Math.max(highest, motion.pose.position.y - runway.level);
    return { thrust: 1, pitch: highest > 8 ? 0.1 * (-1 - motion.velocity.y) : instruments.airspeed > 29 ? 0.2 : 0 };
  };
  expect(callsIn(attempt, sagging, 36)).toEqual([]);
  expect(highest).toBeGreaterThan(8);
  expect(attempt.player.motion.pose.position.y - runway.level).toBeLessThan(highest - 2);
});

test('the stall band is at the handbook’s speeds, and rises by √2 at 2 g', () => {
  const KNOT = 1852 / 3600;
  const flight = flightFrom({ craft: 'trainer', at: [0, 300, 0] });
  fly(flight, 1, { thrust: 0.7 });
  const clean = stallSpeedUnder(flight.instruments);
  expect(Math.abs(clean / KNOT - 51)).toBeLessThan(2);
  expect(stallSpeedUnder({ ...flight.instruments, load: 2 }) / clean).toBeCloseTo(1.41, 1);
  fly(flight, 9, { thrust: 0.7, flaps: 1 });
  expect(Math.abs(stallSpeedUnder(flight.instruments) / KNOT - 46)).toBeLessThan(2);
});

describe('a pilot who is 200 ms late', () => {
  test('lands the trainer nine times in ten, in winds from 0 to 12 m/s', () => {
    const trials = Array.from({ length: 10 }, (_, i) => trial(i + 1, { city, isByKeys: i > 6 }));
    expect(trials.filter(({ isLanded }) => isLanded).length).toBeGreaterThanOrEqual(9);
    expect(trials.filter(({ touchdown }) => touchdown?.score >= 75).length).toBeGreaterThanOrEqual(7);
  });

  test.each(['trainer', 'aerobat'])(
    'touches softly in the %s by keeping the mouse’s aim between the marks',
    (craft) => {
      const attempt = attemptAt({ city, craft, mode: 'landing' });
      const { player, aids } = attempt;
      const seen = [];
      const aiming = () => {
        const { x } = player.motion.velocity;
        seen.push(aids.flare && { pitch: Math.atan2(-aids.flare.aimedSink, x), isIdle: aids.flare.isIdle });
        const marks = seen.length > 0.2 / STEP ? seen.shift() : undefined;
        attempt.moveAim({ heading: 0, pitch: marks ? marks.pitch - attempt.aim.pitch : 0 });
        return !player.arrival && { thrust: marks?.isIdle ? 0 : player.levers.throttle, flaps: player.levers.flaps };
      };
      const { touchdown } = play(attempt, aiming, 90);
      expect(touchdown.sinkRate).toBeLessThan(0.85);
      expect(touchdown.score).toBeGreaterThan(85);
    },
  );

  test('touches softly by the flare cue, and hard without it', () => {
    const plan = landingPlan();
    const deaf = (seen, lever) => ({ ...plan(seen, lever), ...(seen.flare && { pitch: 0 }) });
    expect(trial(5, { city }).touchdown.sinkRate).toBeLessThan(0.85);
    expect(trial(5, { city, plan: deaf }).touchdown).toMatchObject({
      flaw: 'hard',
      score: expect.toSatisfy((score) => score < 60),
    });
  });
});

test('a take-off is no final, from the line-up to the climb', () => {
  const attempt = attemptAt({ city, craft: 'trainer', mode: 'free', start: 'runway' });
  const finals = new Set();
  play(
    attempt,
    ({ time, aids }) => finals.add(aids.final) && { thrust: Number(time > 2), pitch: time > 21 && time < 23 ? 0.6 : 0 },
    30,
  );
  expect(attempt.player.motion.velocity.y).toBeGreaterThan(1);
  expect([...finals]).toEqual([undefined]);
});

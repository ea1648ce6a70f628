import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { challengeLink, readChallenge } from '../../src/app/sharing/challenge-link';
import { AxisCamera } from '../../src/camera/axis-camera';
import { startOf } from '../../src/challenges/gate-run';
import { Replay } from '../../src/challenges/replay';
import { STEP } from '../../src/core/constants';
import { courseOf } from '../../src/courses/course';
import { CRAFTS } from '../../src/crafts/list';
import { NEUTRAL } from '../../src/flight/controls';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { addPlayback } from '../../src/sim/pilots/playback';
import { Player } from '../../src/sim/pilots/player';
import { Simulation } from '../../src/sim/simulation';
import { poseAt } from '../../src/sim/track';
import { City } from '../../src/world/city';
import { attemptAt, courseIn, play, racer } from '../support/playing';
import { fixture, opened } from '../support/storage';

const city = new City('Northlight');
const [flyer, trainer, aerobat, quad] = CRAFTS;
const released = await opened(fixture('run-1.json'));

describe('many actors in one simulation', () => {
  function placed(simulation, craft, pose, pilot) {
    const actor = simulation.add(craft, { pose }, pilot);
    actor.place(pose);
    return actor;
  }
  const onCourse = (craft) => (simulation) => {
    const course = courseOf(city, craft, 1);
    const speed = craft.handling.pace.kind === 'free' ? 45 : Infinity;
    return placed(simulation, craft, startOf(course), new Autopilot(course.line, speed));
  };
  const byHand = (craft, height, controls) => (simulation) => {
    const pose = new AxisCamera();
    pose.position.set(0, height, 600);
    return placed(simulation, craft, pose, Object.assign(new Player(), { controls: { ...NEUTRAL, ...controls } }));
  };
  const ENTRANTS = [
    ...[flyer, trainer, aerobat].map(onCourse),
    byHand(quad, 900, { pitch: -1, yaw: 0.05 }),
    byHand(flyer, 900, { thrust: 1, yaw: 0.3 }),
    byHand(trainer, 900, { thrust: 1, roll: 0.4 }),
    byHand(aerobat, 200, { thrust: 1, pitch: -0.1 }),
    (simulation) => addPlayback(simulation, trainer, released.track),
    (simulation) => addPlayback(simulation, aerobat, released.track),
  ];

  function flown(entrants) {
    const simulation = new Simulation(city);
    simulation.air.wind = 2;
    const actors = entrants.map((enter) => enter(simulation));
    const starts = actors.map(({ motion }) => motion.pose.position.clone());
    const events = Array.from({ length: 12 / STEP }, () => simulation.step()).flat();
    return { actors, starts, events };
  }
  const { actors, starts, events } = flown(ENTRANTS);

  test.each([...ENTRANTS.keys()])('number %d flies just as it would alone', (i) => {
    const { position } = actors[i].motion.pose;
    expect(position.distanceTo(starts[i])).toBeGreaterThan(100);
    expect(position).toEqual(flown([ENTRANTS[i]]).actors[0].motion.pose.position);
  });

  test('each has its own surfaces, and a crash is told of the one that had it', () => {
    expect(new Set(actors.map(({ physics }) => physics.surfaces)).size).toBe(ENTRANTS.length);
    const crashed = events.filter(({ type }) => type === 'crash').map(({ actor }) => actors.indexOf(actor));
    expect(new Set(crashed)).toEqual(new Set([6]));
  });
});

describe('a replay of a run from release 0.2.0', () => {
  test('follows its track at every speed, pauses, and scrubs', () => {
    const replay = new Replay(released, city);
    const gap = () => replay.subject.figure.pose.position.distanceTo(poseAt(released.track, replay.time).position);
    replay.setSpeed(4);
    replay.advance(0.26);
    replay.toggle();
    replay.advance(0.25);
    expect(replay.time).toBeCloseTo(1.04, 9);
    expect(gap()).toBeLessThan(0.001);
    replay.seek(released.splits[5]);
    expect(gap()).toBeLessThan(0.001);
    expect(replay.subject.figure.pose.position.distanceTo(new Vector3(...released.gates[5].position))).toBeLessThan(2);
  });

  test('moves the ailerons the way that it rolls, and has trails, at once after a seek too', () => {
    const replay = new Replay(released, city);
    const agreements = [];
    while (replay.isPlaying) {
      const { bank } = replay.subject.figure.pose;
      replay.advance(0.1);
      const { pose, surfaces } = replay.subject.figure;
      const rolling = (pose.bank - bank) / 0.1;
      if (Math.abs(rolling) > 0.2) agreements.push(Math.sign(rolling) * surfaces.aileron > 0.1);
    }
    expect(agreements.length).toBeGreaterThan(20);
    expect(agreements.filter(Boolean).length / agreements.length).toBeGreaterThan(0.9);
    replay.seek(20);
    expect(replay.subject.figure.marks.filter(({ strength }) => strength > 0.2).length).toBeGreaterThan(20);
    expect(replay.subject.crashes).toBe(0);
  });
});

describe.each(['flyer', 'trainer'])('a race in the %s with a crash and a miss', async (craft) => {
  const attempt = attemptAt({ city, craft, mode: 'race' });
  const toGate = (count) => {
    const pilot = racer(courseIn(attempt));
    play(attempt, () => attempt.splits.length < count && pilot(attempt));
  };
  toGate(1);
  play(
    attempt,
    ({ player }) => !player.wreck && { thrust: 1, boost: true, pitch: player.motion.pose.pitch > -1 ? -1 : 0 },
  );
  const crashedAt = attempt.elapsed;
  play(
    attempt,
    ({ player, faults }) => faults.length < 2 && { thrust: 1, pitch: player.motion.pose.pitch < 0.4 ? 1 : 0 },
  );
  toGate(Infinity);
  const fromLink = await readChallenge(await challengeLink(attempt.run, ''), () => city);

  test.each([
    ['as recorded', attempt.run],
    ['from its link', fromLink],
  ])('replays the crash, and not the miss, %s', (_, run) => {
    const replay = new Replay(run, city);
    const crashes = [];
    while (replay.isPlaying) {
      replay.advance(STEP);
      if (replay.takeEvents().includes('crash')) crashes.push(replay.time);
    }
    expect(attempt.faults).toHaveLength(2);
    expect(crashes).toEqual([expect.closeTo(crashedAt, 1)]);
    replay.seek(crashedAt + 0.8);
    expect(replay.subject.wreck.age).toBeCloseTo(0.8, 1);
    expect(replay.subject.wreck.cubes).toHaveLength(40);
    replay.seek(crashedAt + 1);
    expect(replay.subject.wreck).toBeUndefined();
  });
});

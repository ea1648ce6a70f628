import { Box3, Matrix4, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { STEP } from '../../src/core/constants';
import { craftNamed } from '../../src/crafts/catalogue';
import { cockpitOf } from '../../src/crafts/cockpits';
import { isSeenFrom, placingOf } from '../../src/crafts/placing';
import { INKS } from '../../src/render/cockpit/art';
import { Figure } from '../../src/sim/figure';
import { addPlayback } from '../../src/sim/pilots/playback';
import { Simulation } from '../../src/sim/simulation';
import { CONTROLLERS } from '../support/controllers';
import { panelOf } from '../support/dial-reader';
import { degToRad, flightFrom, fly, radToDeg, worldOf } from '../support/flying';
import { openGame } from '../support/game';

const KNOT = 0.514444;
const FOOT = 0.3048;
const AEROPLANES = ['trainer', 'aerobat'];
const EYE = new Vector3(0, 0.68, 0);

function flown(start, seconds, controls, assist?) {
  const flight = flightFrom(start);
  fly(flight, seconds, { thrust: 0.7, ...controls }, assist);
  flight.show(1, STEP);
  return flight;
}

const near = (read, truth, within) => expect(Math.abs(read - truth), `read ${read} for ${truth}`).toBeLessThan(within);

describe.each(AEROPLANES)('the %s’s dials', (craft) => {
  test.each([
    ['aviation', KNOT, FOOT, (100 * FOOT) / 60],
    ['metric', 1, 1, 1],
  ])('read as the simulation stands, in %s units', (units, speedUnit, heightUnit, climbUnit) => {
    const moments = [
      [{ at: [0, 2437, 0], heading: 355, wind: 9 }, 6, { roll: 0.5 }],
      [{ at: [0, 180, 0], heading: 200, pitch: 4 }, 4, { roll: -0.7, thrust: 1 }],
      [{ at: [0, 990, 0], heading: 95, pitch: -4, isLanding: true }, 5, { thrust: 0.1, flaps: 1 }],
    ];
    for (const moment of moments) {
      const flight = flown({ craft, ...moment[0] }, moment[1], moment[2]);
      const { pose, velocity } = flight.motion;
      const panel = panelOf(flight, units);
      near(panel.scale('airspeed') * speedUnit, flight.physics.indicatedSpeed, 0.1);
      near(panel.altitude * heightUnit, pose.position.y, 0.5);
      near(panel.scale('climb', { isSigned: true }) * climbUnit, velocity.y, 0.05);
      near(panel.scale('tachometer') * 100, flight.instruments.rpm, 5);
      const heading = (radToDeg(Math.atan2(-pose.n.x, pose.n.z)) + 360) % 360;
      near(panel.heading, heading, 0.1);
      near(panel.compass, heading, 0.1);
      near(panel.attitude.pitch, radToDeg(Math.asin(-pose.n.y)), 0.1);
      near(panel.attitude.bank, radToDeg(pose.bank), 0.1);
      near(panel.attitude.ring, radToDeg(pose.bank), 0.1);
    }
  });

  test('a turn of 3° a second puts a wing on its mark, with the ball in the middle', () => {
    const flight = flown({ craft }, 8, { roll: craft === 'trainer' ? 0.31 : 0.3 });
    const before = flight.motion.pose.heading;
    fly(flight, 2, { thrust: 0.7, roll: craft === 'trainer' ? 0.31 : 0.3 });
    flight.show(1, STEP);
    const rate = radToDeg(flight.motion.pose.heading - before) / 2;
    const { tilt, ball } = panelOf(flight).turn;
    near(rate, 3, 0.6);
    near(tilt, (20 * rate) / 3, 2);
    near(ball, 0, 3);
  });

  test('right rudder sends the ball to the left, and left rudder to the right', () => {
    for (const yaw of [-1, 1]) expect(-yaw * panelOf(flown({ craft }, 3, { yaw })).turn.ball).toBeGreaterThan(11);
  });

  test('the green arc begins where the wing stalls', () => {
    const flight = flown({ craft }, 0, {});
    near(panelOf(flight).arc('airspeed', INKS.green)[0], flight.instruments.stallSpeed / KNOT, 1.5);
  });

  test('the tachometer idles, rises with the throttle and with speed, and stays under its red line in level flight', () => {
    const rpm = (at, thrust, seconds) =>
      100 * panelOf(flown({ craft, at }, seconds, { thrust, brake: 1 })).scale('tachometer');
    const [idle, standing, cruise] = [rpm([0, 1, 0], 0, 1), rpm([0, 1, 0], 1, 1), rpm([0, 100, 0], 1, 40)];
    near(idle, 700, 60);
    expect(standing).toBeGreaterThan(2300);
    expect(cruise).toBeGreaterThanOrEqual(standing - 1e-6);
    expect(cruise).toBeLessThan(2720);
  });
});

test('the trainer’s arcs are the handbook’s, and its flap needle shows the flaps', () => {
  const panel = panelOf(flown({ craft: 'trainer', isLanding: true }, 1, { flaps: 2 / 3 }));
  const arcs = [INKS.white, INKS.green, INKS.yellow].map((ink) => panel.arc('airspeed', ink).map(Math.round));
  expect(arcs).toEqual([
    [46, 84],
    [52, 123],
    [123, 152],
  ]);
  near(panel.scale('flaps'), 20, 0.1);
});

test('the g-meter shows the wing’s load, and keeps the most and the least until the craft is placed again', () => {
  const flight = flightFrom({ craft: 'aerobat' });
  const loads = [];
  for (const pitch of [-0.6, 0.6, 0.15])
    fly(flight, 1.5, { pitch, thrust: 1 }, 'auto', () => loads.push(flight.physics.load));
  flight.show(1, STEP);
  const [now, least, most] = [1, 2, 3].map((needle) => panelOf(flight).scale('load', { needle }));
  near(now, flight.physics.load, 0.1);
  near(least, Math.min(...loads), 0.3);
  near(most, Math.max(...loads), 0.3);
  expect(most - least).toBeGreaterThan(5);
  flight.place(flight.motion.pose.clone());
  near(panelOf(flight).scale('load', { needle: 3 }), 1, 0.01);
});

test('in a replay the dials still read', () => {
  const simulation = new Simulation(worldOf());
  const track = [0, 1, 2, 3].map((i) => [120 * i, 0, 8 * (10 + 2 * i), -8 * 50 * i, 0, 0, 0, 100]);
  const actor = Object.assign(addPlayback(simulation, craftNamed('aerobat'), track), { simulation });
  for (let i = 0; i < 180; i++) simulation.step();
  actor.show(1, STEP);
  const panel = panelOf(actor, 'metric');
  near(panel.scale('airspeed'), 50, 0.2);
  near(panel.scale('climb', { isSigned: true }), 2, 0.05);
  near(panel.scale('load'), 1, 0.05);
});

describe.each(AEROPLANES)('from the %s’s seat', (name) => {
  const cockpit = cockpitOf(craftNamed(name));
  const parts = [...cockpit.parts, ...craftNamed(name).model.parts];
  const placesWith = (surfaces) => {
    const figure = new Figure();
    figure.surfaces = { ...figure.surfaces, ...surfaces };
    return parts
      .filter((part) => isSeenFrom('inside', part))
      .map((part) => {
        const { position, orientation } = placingOf(part, figure);
        return {
          part,
          at: position.clone(),
          toBox: new Matrix4().compose(position, orientation, new Vector3(...part.size)).invert(),
        };
      });
  };
  const UNIT = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));
  const isHidden = (places, point) =>
    places.some(({ toBox }) => {
      const [from, to] = [EYE, point].map((each) => each.clone().applyMatrix4(toBox));
      const hit = new Ray(from, to.clone().sub(from).normalize()).intersectBox(UNIT, new Vector3());
      return hit && hit.distanceTo(from) < to.distanceTo(from);
    });
  const toward = (right, up) =>
    new Vector3(Math.tan(degToRad(right)), Math.tan(degToRad(up)), -1).multiplyScalar(100).add(EYE);

  test('nothing stands in the view ahead, down to the runway’s threshold on final', () => {
    const places = placesWith({});
    const { motion } = flown({ craft: name, at: [0, 200, 0], pitch: -3, isLanding: true }, 0, {});
    const lowest = -radToDeg(motion.pose.pitch) - 6;
    for (let right = -18; right <= 18; right += 2)
      for (let up = Math.min(lowest, -10); up <= 32; up += 2)
        expect(isHidden(places, toward(right, up)), `${right}°, ${up}°`).toBeFalsy();
  });

  test('every dial is in sight, within the usual field of view', () => {
    const places = placesWith({});
    for (const { face, at, size } of cockpit.dials.filter(({ face }) => !['shade', 'labels'].includes(face.kind)))
      for (const [right, up] of [
        [0, 0.45],
        [0, -0.45],
        [0.45, 0],
        [-0.45, 0],
      ]) {
        const point = new Vector3(right * size, up * size, 0.001).add(new Vector3(...at));
        expect(isHidden(places, point), face.kind).toBeFalsy();
        expect(radToDeg(Math.atan2(EYE.y - point.y, -point.z)), face.kind).toBeLessThan(32);
      }
  });

  test('the controls move the way that a pilot moves them', () => {
    const rest = placesWith({});
    const moves = (surfaces) =>
      placesWith(surfaces)
        .map(({ part, at }, i) => ({ part, by: at.sub(rest[i].at) }))
        .filter(({ part, by }) => cockpit.parts.includes(part) && by.length() > 0.01);
    const highest = (moved) => moved.toSorted((a, b) => b.part.at[1] - a.part.at[1])[0].by;
    expect(highest(moves({ elevator: 1 })).z).toBeGreaterThan(0.05);
    expect(highest(moves({ aileron: 1 })).x).toBeGreaterThan(0.05);
    expect(highest(moves({ power: 1 })).z).toBeLessThan(-0.03);
    const pedals = moves({ rudder: 1 });
    expect(new Set(pedals.map(({ part, by }) => Math.sign(part.at[0]) * Math.sign(by.z)))).toEqual(new Set([-1]));
  });
});

describe('the pilot’s head', () => {
  const aloft = async (query, options?) => {
    const game = await openGame(`?at=0,900,0&${query}`, options);
    game.key('Enter');
    game.run(0.5);
    return game;
  };
  const eyeOf = ({ frame: { camera, attempt } }) => {
    const { pose } = attempt.player.figure;
    const { camera: eye, fieldOfView } = camera.view;
    return {
      at: pose.toLocal(eye.position.clone().sub(pose.position)),
      down: radToDeg(Math.asin(pose.toLocal(eye.n.clone()).y)),
      fieldOfView,
    };
  };

  test.each([
    [1, 0.015, 0.03],
    [0, -1e-6, 1e-6],
  ])('sinks under load by the setting for shake, at %d', async (shake, least, most) => {
    const game = await aloft('craft=aerobat', { saved: { shake } });
    game.key('ArrowUp', 1.5);
    const sunk = EYE.y - eyeOf(game).at.y;
    expect(sunk).toBeGreaterThan(least);
    expect(sunk).toBeLessThan(most);
  });

  test('glances at the panel while the key is held, from any view', async () => {
    const game = await aloft('craft=trainer&view=chase');
    game.key('KeyC', 0.5);
    expect(game.frame.camera.side).toBe('inside');
    near(eyeOf(game).down, 25, 1);
    game.run(1);
    expect(game.frame.camera.chosen).toBe('chase');
    expect(game.frame.camera.side).toBe('outside');
  });

  test('zooms while a pad’s stick is pressed, and the craft flies on as it was', async () => {
    const game = await aloft('craft=trainer', { controllers: [CONTROLLERS['Xbox pad, Chrome']] });
    const wide = eyeOf(game).fieldOfView;
    game.pads[0].buttons[11].value = 1;
    game.run(1);
    near(Math.tan(wide / 2) / Math.tan(eyeOf(game).fieldOfView / 2), 2.5, 0.05);
    near(game.frame.attempt.player.motion.pose.bank, 0, 0.01);
  });

  test('a key that an old save gave to something else does only that', async () => {
    const saved = { devices: { desk: { bindings: { aeroplane: { forward: ['KeyC'] } } } } };
    const game = await aloft('craft=trainer', { saved });
    game.key('KeyC', 1);
    expect(game.frame.controls.thrust).toBe(1);
    near(eyeOf(game).down, 0, 0.1);
  });

  test('the aerobat’s smoke is switched by one key, is left in the air and fades; the trainer has none', async () => {
    const game = await aloft('craft=aerobat');
    const { smoke, motion } = game.frame.attempt.player;
    game.key('KeyO');
    game.run(3);
    game.key('KeyO');
    const { length } = smoke.puffs;
    expect(smoke.puffs[0].position.distanceTo(motion.pose.position)).toBeGreaterThan(200);
    game.run(3);
    expect(smoke.puffs).toHaveLength(length);
    game.run(22);
    expect(smoke.puffs).toHaveLength(0);
    const trainer = await aloft('craft=trainer');
    trainer.key('KeyO', 1);
    expect(trainer.frame.attempt.player.smoke.puffs).toHaveLength(0);
  });
});

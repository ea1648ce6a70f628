// Flies a programme of figures with no assist, by asking for rates about the craft's own axes.
import { MathUtils, Vector3 } from 'three';
import { poseOf } from '../../src/challenges/career/kinds/rules';
import { GRAVITY, STEP } from '../../src/core/constants';

const { clamp, degToRad } = MathUtils;
const UP = new Vector3(0, 1, 0);
/** In rad/s. */
const [PULL, ROLL] = [0.62, 2.2];

/** The controls for these rates: nose up, right wing down and nose right. An aeroplane's elevator is found by feel. */
function hands(player) {
  let elevator = 0;
  return ({ pitch, roll, yaw = 0 }) => {
    const { spin } = player.motion;
    const { instruments } = player;
    if (!instruments) return { pitch: pitch / 1.57, roll: roll / 3.14, yaw: yaw / 1.57, thrust: 1 };
    const eased = instruments.nearnessToStall > 0.85 ? 0.85 * spin.x : pitch;
    elevator = clamp(elevator + 5 * (eased - spin.x) * STEP, -1, 1);
    return {
      pitch: elevator + 0.8 * (eased - spin.x),
      roll: 0.25 * roll + 0.2 * (roll + spin.z),
      yaw: 3 * instruments.slip + 1.5 * yaw,
      thrust: 1,
    };
  };
}

/** The rates that bring the path round to `way`, with the canopy up, or with `sense` −1 down. */
function toward(way, { motion: { pose, velocity }, instruments }, sense = 1) {
  const speed = Math.max(20, velocity.length());
  const going = instruments ? velocity.clone().divideScalar(speed) : pose.n.clone().negate();
  const turn = way.clone().normalize().sub(going);
  if (way.dot(going) < 0)
    turn
      .setY(0)
      .projectOnPlane(going)
      .normalize()
      .addScaledVector(UP, way.y / way.length() - going.y);
  if (!instruments) {
    const [swing, up] = [turn, UP].map((each) => pose.toLocal(each.clone()));
    return { pitch: 2.5 * swing.y, yaw: 2.5 * swing.x, roll: 3 * Math.atan2(sense * up.x, sense * up.y) };
  }
  const push = turn
    .projectOnPlane(going)
    .multiplyScalar(0.9 * speed)
    .clampLength(0, 3 * GRAVITY);
  push.y = Math.max(push.y, -0.6 * GRAVITY);
  const lift = pose.toLocal(push.clone().addScaledVector(UP, GRAVITY));
  const off = Math.atan2(sense * lift.x, sense * lift.y);
  return { pitch: (lift.y - GRAVITY * pose.v.y) / speed, roll: clamp(3 * off, -ROLL, ROLL) };
}

/** Each figure is a generator of rates, which ends as the craft comes level. `ring` holds its plane. */
function steps(player, ring) {
  const { pose, spin } = player.motion;
  const ahead = ring.n.clone().negate();
  function* turn(axis, degrees, rates) {
    for (let turned = 0; turned < degToRad(degrees); turned += STEP * (axis === 'x' ? spin.x : -spin.z)) yield rates();
  }
  /** It keeps the wings square to the figure's plane. */
  const pull = (degrees) =>
    turn('x', degrees, () => {
      const { x, y, z } = pose.toLocal(ring.u.clone());
      return { pitch: player.instruments ? PULL : 0.8, roll: -4 * y * Math.sign(x), yaw: 2 * z * Math.sign(x) };
    });
  const roll = (degrees) => turn('z', degrees, () => ({ pitch: 0, roll: ROLL }));
  function* hold(seconds, way, sense) {
    for (let time = 0; time < seconds; time += STEP) yield toward(way, player, sense);
  }
  /** Straight on down, until a pull would bring it out level with the ring. */
  function* dive() {
    const way = player.motion.velocity.clone();
    while (way.y < 0 && pose.position.y > ring.position.y + 0.6 * player.motion.velocity.length())
      yield toward(way, player);
  }
  const raised = ahead.clone().addScaledVector(UP, player.instruments ? 0.15 : 0);
  return { pull, roll, hold, dive, ahead, raised };
}

const FIGURES = {
  loop: ({ pull }) => [pull(355)],
  roll: ({ hold, roll, raised }) => [hold(0.8, raised), roll(335)],
  Immelmann: ({ pull, roll }) => [pull(170), roll(155)],
  'split-S': ({ pull, roll }) => [roll(160), pull(172)],
  'half Cuban': ({ pull, roll, dive }) => [pull(220), roll(160), dive(), pull(35)],
  'inverted pass': ({ hold, roll, ahead, raised }) => [hold(0.6, raised), roll(150), hold(3.3, ahead, -1), roll(160)],
};

function* programme({ player, stage }) {
  const { position } = player.motion.pose;
  for (const { name, at } of stage.objective.figures) {
    const ring = poseOf(at);
    const toGo = () => position.clone().sub(ring.position).dot(ring.n);
    // It makes for a point on the ring's own line, so as to arrive on its heading.
    while (toGo() > 30 || position.distanceTo(ring.position) > 300)
      yield toward(
        ring
          .clone()
          .dolly(220 - Math.max(toGo(), 0))
          .position.sub(position),
        player,
      );
    for (const step of FIGURES[name](steps(player, ring))) yield* step;
    const onward = player.motion.velocity.clone().setY(0);
    for (let time = 0; time < 1; time += STEP) yield toward(onward, player);
  }
}

export function aerobaticPilot(attempt) {
  const [rates, controlsFor] = [programme(attempt), hands(attempt.player)];
  return ({ count }) => (count > 0 ? { thrust: 1 } : controlsFor(rates.next().value ?? { pitch: 0, roll: 0 }));
}

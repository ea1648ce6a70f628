// Reads a dial as a pilot does: from where its needle lies among the numbers that are printed on it.
import { cockpitOf } from '../../src/crafts/cockpits';
import { layersOf, onDial } from '../../src/render/cockpit/panel';
import { readingsOf } from '../../src/sim/readings';

const angleOf = ([x, y]) => (Math.atan2(x, -y) * 180) / Math.PI;
const turnFrom = (from, to) => ((((to - from) % 360) + 540) % 360) - 180;
const numberOf = (text) => ({ N: 0, E: 9, S: 18, W: 27 })[text] ?? (/^-?\d+$/.test(text) ? Number(text) : undefined);

/** Between the two marks that are nearest, each of which is [offset from the pointer, value]. */
function between(marks, around = Infinity) {
  const [[a, first], [b, second]] = marks.toSorted(([x], [y]) => Math.abs(x) - Math.abs(y));
  const rise =
    Math.abs(second - first) > around / 2 ? second - first - Math.sign(second - first) * around : second - first;
  const value = first + (rise * a) / (a - b);
  return around === Infinity ? value : (value + around) % around;
}

export function panelOf(flight, units = 'aviation') {
  const readings = readingsOf(flight, flight.simulation.solids, flight.simulation.air);
  const layers = (kind) =>
    layersOf(cockpitOf(flight.craft).dials.find(({ face }) => face.kind === kind).face, units).map((layer) => {
      const pose = layer.pose?.(readings) ?? {};
      const numbers = layer.marks
        .filter(({ text }) => text && numberOf(text) !== undefined)
        .map(({ text, at }) => ({ value: numberOf(text), printed: at, at: onDial(at, pose) }));
      return { ...layer, numbers, middle: onDial([0, 0], pose), angle: pose.turn ?? 0 };
    });
  /** `needle` counts back from the last. With `isSigned`, the numbers under the middle are negative. */
  const scale = (kind, { needle = 1, around, isSigned } = {}) => {
    const [face, ...needles] = layers(kind);
    const { angle } = needles.at(-needle);
    const signed = ({ at, value }) => (isSigned && at[1] > 1 ? -value : value);
    return between(
      face.numbers.map((number) => [turnFrom(angle, angleOf(number.at)), signed(number)]),
      around,
    );
  };
  return {
    scale,
    /** The numbers at which a coloured arc of a dial begins and ends. */
    arc(kind, ink) {
      const [face] = layers(kind);
      const { path } = face.marks.find((mark) => mark.ink === ink && mark.path?.includes('A'));
      const ends = path.match(/[-\d.e]+,[-\d.e]+/g).map((pair) => angleOf(pair.split(',').map(Number)));
      return ends.map((angle) => between(face.numbers.map(({ at, value }) => [turnFrom(angle, angleOf(at)), value])));
    },
    get altitude() {
      const [hundreds, thousands] = [1, 2].map((needle) => scale('altimeter', { needle, around: 10 }));
      return 1000 * Math.round(thousands - hundreds / 10) + 100 * hundreds;
    },
    get heading() {
      return (
        10 *
        between(
          layers('heading')[0].numbers.map(({ at, value }) => [angleOf(at), value]),
          36,
        )
      );
    },
    get compass() {
      return (
        10 *
        between(
          layers('compass')[0].numbers.map(({ at, value }) => [at[0], value]),
          36,
        )
      );
    },
    /** The ladder's rung at the fixed wings, and the horizon's slope: in a bank to the right, its right end rises. */
    get attitude() {
      const [ball, ring] = layers('attitude');
      const [left, right] = ball.numbers;
      const across = right.at.map((end, i) => end - left.at[i]);
      const height = ({ at: [x, y] }) => (x * across[1] - y * across[0]) / Math.hypot(...across);
      const rungs = ball.numbers
        .filter((_, i) => i % 2)
        .map((rung) => [height(rung), -Math.sign(rung.printed[1]) * rung.value]);
      return { pitch: between(rungs), bank: 90 - angleOf(across), ring: -ring.angle };
    },
    /** How far the little aeroplane banks, and how far right the ball lies. */
    get turn() {
      const [, ball, aeroplane] = layers('turn');
      return { tilt: aeroplane.angle, ball: ball.middle[0] };
    },
  };
}

// Gates, pads and the guide line, built of boxes like everything else.
import { Matrix4, Vector3 } from 'three';
import { AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import type { Markers } from '../../challenges/status';
import type { Gate } from '../../courses/gates';
import type { LooseBoxes } from './loose-boxes';

/** Cool, since the city's own lights and the low sun are warm. */
const COLOURS = { next: 0x10c8d8, later: 0x14607c, finish: [0xffffff, 0x101018], guide: 0x10b0c0 } as const;
const RING = { sides: 12, bar: 0.085, laterBar: 0.05 } as const;
/** The guide runs under the line, so that the craft never flies through it. Far dashes are thicker, so that they show. */
const GUIDE = { below: 3.5, dash: 0.6, bar: 0.22, barPerDash: 0.035 } as const;
const BEACON = { from: 12, cubes: 14, apart: 9, side: 1.6, rate: 1.2, whole: 70 } as const;

const frame = new AxisCamera();
const matrix = new Matrix4();
const [place, size] = [new Vector3(), new Vector3()];

function addBox(boxes: LooseBoxes, at: AxisCamera, lengths: Vector3, colour: number): void {
  boxes.add(matrix.compose(at.position, at.orientation, lengths), colour, true);
}

/** A ring of `sides` bars about the frame's look axis, clear inside to `radius`. */
function addRing(boxes: LooseBoxes, radius: number, sides: number, bar: number, colours: readonly number[]): void {
  size.set(2 * (radius + bar) * Math.tan(Math.PI / sides), bar, bar);
  for (let i = 0; i < sides; i++) {
    const piece = frame.clone().cant((2 * Math.PI * i) / sides);
    // Where two bars overlap, their faces must not lie in one plane.
    addBox(boxes, piece.pedestal(radius + bar / 2), size.setZ(i % 2 ? bar : 1.3 * bar), colours[i % colours.length]);
  }
}

/** A square on the deck, and over it a column of falling cubes that shows from across the city. */
function addPad(boxes: LooseBoxes, { radius }: Gate, time: number, craft: Vector3): void {
  addRing(boxes, radius, 4, 0.7, [COLOURS.next]);
  const fallen = (time * BEACON.rate) % 1;
  for (let i = 0; i < BEACON.cubes; i++) {
    const cube = frame.clone().dolly(BEACON.from + BEACON.apart * (i + 1 - fallen));
    // It shrinks away at the foot of the column, and before it can fill the pilot's view.
    const share = Math.min(1, (i + 1 - fallen) / 3, cube.position.distanceTo(craft) / BEACON.whole);
    addBox(boxes, cube, size.setScalar(BEACON.side * share * share), COLOURS.next);
  }
}

export function addMarkers(
  boxes: LooseBoxes,
  { shape, gates, endsAtLast, guide = [] }: Markers,
  time: number,
  craft: Vector3,
  origin: Vector3,
): void {
  const isPad = shape === 'pad';
  gates.forEach((gate, i) => {
    place.fromArray(gate.position).sub(origin);
    frame.lookAt(place, size.fromArray(gate.facing).add(place), isPad ? new Vector3(0, 0, 1) : WORLD_UP);
    const colours = endsAtLast && i === gates.length - 1 ? COLOURS.finish : [i === 0 ? COLOURS.next : COLOURS.later];
    if (!isPad)
      addRing(boxes, gate.radius, RING.sides, 0.4 + gate.radius * (i === 0 ? RING.bar : RING.laterBar), colours);
    else if (i === 0) addPad(boxes, gate, time, craft.clone().sub(origin));
  });
  guide.slice(1).forEach((next, i) => {
    const bar = GUIDE.bar + GUIDE.barPerDash * i;
    frame.lookAt(guide[i], next).pedestal(-GUIDE.below).position.sub(origin);
    addBox(boxes, frame, size.set(2 * bar, bar, GUIDE.dash * guide[i].distanceTo(next)), COLOURS.guide);
  });
}

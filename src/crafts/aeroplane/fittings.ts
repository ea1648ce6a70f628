// What the aeroplanes' cockpits share. The pilot's eye is at (0, 0.68, 0), and every panel's face lies at `PANEL`.
import type { Vector3Tuple } from 'three';
import type { Dial, Face, SpeedLimits } from '../cockpit';
import { bothSides, jointed, type Part, part } from '../model';
import { BLACK, DARK, GREY, STEEL } from '../paint';

export const PANEL = -0.72;
/** In metres: the side of an instrument's case, how far it stands out, and from one to the next. */
const CASE = { side: 0.118, proud: 0.008, pitch: 0.121 } as const;
const SWITCH_PITCH = 0.05;
const SHADE_DEPTH = 0.035;

export function dial(face: Face, x: number, y: number, size: number = CASE.side): Dial {
  return { face, at: [x, y, PANEL + CASE.proud], size };
}

/** The six flight instruments, in the order that every pilot knows, with the top row at this height. */
export function sixPack(limits: SpeedLimits, top: number): Dial[] {
  const kinds = ['attitude', 'altimeter', 'turn', 'heading', 'climb'] as const;
  const faces: Face[] = [{ kind: 'airspeed', limits }, ...kinds.map((kind) => ({ kind }))];
  return faces.map((face, i) => dial(face, ((i % 3) - 1) * CASE.pitch, top - Math.floor(i / 3) * CASE.pitch));
}

/** `shape` is its width for each unit of height. */
export function caseOf({ at: [x, y, z], size }: Dial, shape = 1, depth: number = CASE.proud): Part {
  return part([shape * size + 0.002, size + 0.002, depth], [x, y, z - depth / 2], DARK);
}

/** It falls from the height `top`, on the panel and its dials. */
export function shade(width: number, top: number): Dial {
  return dial({ kind: 'shade', shape: width / SHADE_DEPTH }, 0, top - SHADE_DEPTH / 2, SHADE_DEPTH);
}

/** A plate of words, each over its own switch. */
export function switches(words: readonly string[], x: number, y: number): { label: Dial; parts: Part[] } {
  const rocker = (i: number): Part => {
    const at: Vector3Tuple = [x + (i - (words.length - 1) / 2) * SWITCH_PITCH, y - 0.03, PANEL];
    return part([0.02, 0.03, 0.02], at, i === 0 ? 0xc82820 : 0xe8e4d8, { joints: [{ axis: 'x', angle: -0.3 }] });
  };
  return { label: labels(words, x, y), parts: words.map((_, i) => rocker(i)) };
}

export function labels(words: readonly string[], x: number, y: number): Dial {
  return { face: { kind: 'labels', words }, at: [x, y, PANEL], size: SWITCH_PITCH / 2.5 };
}

/** A knob on a rod that stands this far out of the panel. */
export function plunger(x: number, y: number, out: number, colour: number): Part[] {
  return [
    part([0.008, 0.008, out], [x, y, PANEL + out / 2], STEEL),
    ...[0, Math.PI / 4].map((angle) =>
      part([0.026, 0.026, 0.018 + angle / 400], [x, y, PANEL + out], colour, { joints: [{ axis: 'z', angle }] }),
    ),
  ];
}

/** Right rudder sends the right one forward. */
export function pedals(x: number, y: number, z: number): Part[] {
  const pedal = [
    part([0.1, 0.13, 0.015], [x, y, z], GREY),
    ...[-0.04, 0, 0.04].map((up) => part([0.08, 0.012, 0.012], [x, y + up, z + 0.008], BLACK)),
    part([0.02, 0.26, 0.02], [x, y - 0.13, z - 0.02], STEEL),
  ];
  return bothSides(
    ...jointed(
      [x, y, z],
      [
        { axis: 'x', angle: -0.5 },
        { axis: 'z', travel: -0.07, by: 'rudder' },
      ],
      pedal,
    ),
  );
}

/** Its cushion's top is at `y`. */
export function seat(width: number, y: number, z: number, colour: number): Part[] {
  return [
    part([width, 0.12, 0.48], [0, y - 0.06, z - 0.04], colour),
    part([width, 0.56, 0.1], [0, y + 0.26, z + 0.27], colour, { joints: [{ axis: 'x', angle: 0.16 }] }),
  ];
}

// A gate is built like the city's bridges: steel beams between stone blocks, with a strip of light inside.
import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Markers } from '../../challenges/status';
import type { Gate } from '../../courses/gates';
import { oncePer } from '../../world/memo';
import type { Batch } from '../batch';
import type { Brush } from '../sprites';
import { COURSE_COLOURS as COLOURS } from './colours';
import { addChevron, addRing, type Ring } from './ring';

const { smoothstep } = MathUtils;

interface Role {
  readonly isFinish: boolean;
  /** The seconds since it became the next one. */
  readonly nextFor?: number;
  readonly after?: Gate;
}

const SIDES = 8;
/** Enough glow to show in a dark street. */
const FLOODLIT = 0.06;
/** In metres: all of a gate's measures are multiples of this plus a share of its radius. */
const MODULE = { least: 0.45, perRadius: 0.055 } as const;
/** In seconds. The light takes the first to run up the line to it, and then flares. */
const LIGHTING = { delay: 0.12, flare: 0.45 } as const;
/** The turn to a point `beyond` the gate after, in metres, gets an arrow at `least` radians, and one more for each `each`. */
const ARROWS = { beyond: 60, least: 0.2, each: 0.2, most: 3, rate: 7, gone: 12, whole: 45 } as const;
const BURST = { seconds: 0.6, growth: 0.9, spin: 0.25 } as const;

const [from, to] = [new Vector3(), new Vector3()];

/** It is kept, so it must not be moved. */
const frameOf = oncePer(({ position, facing }: Gate) =>
  new AxisCamera().lookAt(from.fromArray(position), to.fromArray(facing).add(from)),
);

const moduleOf = ({ radius }: Gate, scale: number): number => MODULE.least * scale + MODULE.perRadius * radius;

function addHalo(
  { sprites }: Batch,
  frame: AxisCamera,
  radius: number,
  width: number,
  colour: number,
  opacity: number,
): void {
  const corner = (i: number, out: Vector3): Vector3 => {
    const angle = (2 * Math.PI * (i + 0.5)) / SIDES;
    out.set(Math.sin(angle), Math.cos(angle), 0).multiplyScalar(radius / Math.cos(Math.PI / SIDES));
    return frame.toWorld(out.setZ(width)).add(frame.position);
  };
  const brush: Brush = { kind: 'light', colour };
  corner(0, to);
  for (let i = 1; i <= SIDES; i++) sprites.line(from.copy(to), corner(i, to), width, brush, opacity);
}

/** Inside the ring, on the side that the course turns to. The sharper the turn, the more there are. */
function addArrows({ boxes, time, eye, scale }: Batch, frame: AxisCamera, gate: Gate, after: Gate): void {
  const way = frame.toLocal(
    to
      .fromArray(after.position)
      .addScaledVector(from.fromArray(after.facing), ARROWS.beyond * scale)
      .sub(frame.position),
  );
  const turn = Math.atan2(Math.hypot(way.x, way.y), -way.z);
  const count = Math.min(ARROWS.most, Math.ceil((turn - ARROWS.least) / ARROWS.each));
  const unit = moduleOf(gate, scale);
  const arrow = frame
    .clone()
    .cant(Math.atan2(way.x, way.y))
    .pedestal(gate.radius - 0.8 * unit);
  // It has been read by the time that it would fill the view.
  const size = unit * smoothstep(frame.position.distanceTo(eye) / scale, ARROWS.gone, ARROWS.whole);
  for (let i = 0; i < count; i++) {
    const glow = 0.7 + 0.3 * Math.sin(ARROWS.rate * time + i);
    addChevron(boxes, arrow, 3.6 * size, 0.75 * size, count > 1 ? COLOURS.ease : COLOURS.white, glow);
    arrow.pedestal(-1.8 * unit);
  }
}

/** From the inside out: the strip of light, the beams and their lamps, the corner blocks and theirs, and the crowns. */
function ringsOf(radius: number, unit: number, isFinish: boolean, isLit: boolean): Ring[] {
  const light = [isLit ? COLOURS.next : COLOURS.later];
  const stone = [COLOURS.stone];
  // biome-ignore format: a table
  return [
    { sides: SIDES, radius, width: 0.65 * unit, depth: 2 * unit, colours: light, glow: isLit ? 1 : 0.5 },
    isFinish
      ? { sides: 3 * SIDES, radius: radius + 0.65 * unit, width: 2.8 * unit, depth: 2.6 * unit, colours: [COLOURS.white, COLOURS.steel], glow: 4 * FLOODLIT }
      : { sides: SIDES, radius: radius + 0.65 * unit, width: 1.5 * unit, depth: 2.6 * unit, colours: [COLOURS.steel], glow: FLOODLIT },
    { sides: SIDES, radius: radius + 1.25 * unit, width: 0.3 * unit, length: 0.45 * radius, depth: 2.9 * unit, colours: isLit ? [COLOURS.white] : light, glow: 0.6 },
    { sides: SIDES, phase: 0.5, radius: 1.08 * radius + 0.4 * unit, width: 2.8 * unit, length: 2.2 * unit, depth: 3.6 * unit, colours: stone, glow: FLOODLIT },
    { sides: SIDES, phase: 0.5, radius: 1.08 * radius + 1.3 * unit, width: unit, length: unit, depth: 3.9 * unit, colours: light, glow: 1 },
    { sides: SIDES / 2, radius: radius + 2.15 * unit, width: 0.8 * unit, length: 5 * unit, depth: 2.1 * unit, colours: stone, glow: FLOODLIT },
    { sides: SIDES / 2, radius: radius + 2.95 * unit, width: 0.9 * unit, length: 2.2 * unit, depth: 1.5 * unit, colours: stone, glow: FLOODLIT },
  ];
}

export function addGate(batch: Batch, gate: Gate, { isFinish, nextFor, after }: Role): void {
  const { boxes, night, speedEffects } = batch;
  const { radius } = gate;
  const frame = frameOf(gate);
  const unit = moduleOf(gate, batch.scale);
  const since = (nextFor ?? 0) - LIGHTING.delay;
  const isLit = since > 0;
  for (const ring of ringsOf(radius, unit, isFinish, isLit)) addRing(boxes, frame, ring);
  if (after && nextFor !== undefined) addArrows(batch, frame, gate, after);
  if (!isLit) return;
  const flare = speedEffects * (1 - smoothstep(since, 0, LIGHTING.flare));
  addHalo(
    batch,
    frame,
    radius,
    (1.5 + 1.5 * flare) * unit,
    flare > 0.5 ? COLOURS.white : COLOURS.next,
    0.25 + 0.25 * night + 0.3 * flare,
  );
}

/** It flies apart, in white for a pass and in red for a near miss. */
export function addPassedGate(batch: Batch, { gate, age, isWide }: NonNullable<Markers['passed']>): void {
  const share = age / BURST.seconds;
  if (share >= 1) return;
  const [unit, left] = [moduleOf(gate, batch.scale), 1 - share];
  const frame = frameOf(gate)
    .clone()
    .cant(BURST.spin * share);
  const radius = gate.radius * (1 + BURST.growth * (1 - left * left));
  const colours = isWide ? [COLOURS.brake] : [COLOURS.white, COLOURS.next];
  const size = 2 * unit * left;
  addRing(batch.boxes, frame, {
    sides: 3 * SIDES,
    radius,
    width: size,
    length: 2 * size,
    depth: size,
    colours,
    glow: 1,
  });
  addHalo(batch, frame, radius, 3 * unit, colours[0], 0.7 * left * batch.speedEffects);
}

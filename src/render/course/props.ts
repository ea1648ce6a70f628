// What a stage adds to the picture: a ceiling, a strip's lights, a load and a leader.
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Strip } from '../../challenges/props';
import { AMBER, NAVY, RED, WHITE } from '../../crafts/paint';
import type { Batch } from '../batch';
import { addModel } from '../craft-model';
import type { DrawnActor, Picture } from '../picture';
import type { Brush } from '../sprites';
import { COURSE_COLOURS as COLOURS } from './colours';

/** In metres, by the craft's scale. It is drawn so many cells out, and is at its reddest from `near` under it. */
const NET = { cell: 36, cells: 9, thread: 0.22, near: 10 } as const;
const EDGE_LIGHTS = { apart: 24, size: 0.6, halo: 0.004 } as const;
/** Of the craft's radius. */
const CRATE = { side: 0.6, below: 0.62 } as const;
const CRATE_COLOURS = { wood: 0xc8965a, strap: RED } as const;
const LEADER_PAINT: Readonly<Record<number, number>> = { [WHITE]: RED, [RED]: WHITE, [AMBER]: WHITE, [NAVY]: WHITE };

/** In radians. */
const LEADER_HALO = 0.045;

const LEVEL = new Quaternion();
const [from, to, size] = [new Vector3(), new Vector3(), new Vector3()];

/** A net of light that keeps its place, and fades away from the eye. */
function addCeiling({ sprites, eye, scale }: Batch, height: number, { figure }: DrawnActor): void {
  const cell = NET.cell * scale;
  const room = (height - figure.pose.position.y) / scale;
  const warning = room < 0 ? COLOURS.brake : COLOURS.ease;
  const brush: Brush = { kind: 'light', colour: room < NET.near ? warning : COLOURS.next };
  const [column, row] = [Math.round(eye.x / cell), Math.round(eye.z / cell)];
  for (let i = -NET.cells; i <= NET.cells; i++) {
    for (let j = -NET.cells; j <= NET.cells; j++) {
      from.set((column + i) * cell, height, (row + j) * cell);
      const reach = Math.hypot(from.x - eye.x, from.z - eye.z) / (NET.cells * cell);
      if (reach >= 1) continue;
      const [radius, opacity] = [NET.thread * scale * (1 + 2 * reach), 0.8 * (1 - reach * reach)];
      sprites.line(from, to.copy(from).setX(from.x + cell), radius, brush, opacity);
      sprites.line(from, to.copy(from).setZ(from.z + cell), radius, brush, opacity);
    }
  }
}

/** Lamps along both edges, whose halos keep their size on the screen. */
function addStrip({ boxes, sprites, eye }: Batch, { minX, maxX, minZ, maxZ, level }: Strip): void {
  const isEastward = maxX - minX > maxZ - minZ;
  const count = Math.round(Math.max(maxX - minX, maxZ - minZ) / EDGE_LIGHTS.apart);
  for (let i = 0; i <= count; i++) {
    for (const side of [0, 1]) {
      const [across, down] = isEastward ? [i / count, side] : [side, i / count];
      from.set(MathUtils.lerp(minX, maxX, across), level + EDGE_LIGHTS.size / 2, MathUtils.lerp(minZ, maxZ, down));
      boxes.add({ position: from, orientation: LEVEL }, size.setScalar(EDGE_LIGHTS.size), COLOURS.next, 1);
      sprites.spot(from, 1 + EDGE_LIGHTS.halo * from.distanceTo(eye), { kind: 'light', colour: COLOURS.next }, 0.8);
    }
  }
}

function addCrate({ boxes }: Batch, { figure: { pose }, physics: { radius } }: DrawnActor): void {
  const side = CRATE.side * radius;
  const placing = {
    position: from.copy(pose.position).addScaledVector(pose.v, -CRATE.below * radius),
    orientation: pose.orientation,
  };
  boxes.add(placing, size.setScalar(side), CRATE_COLOURS.wood);
  boxes.add(placing, size.set(0.18, 1.04, 1.04).multiplyScalar(side), CRATE_COLOURS.strap);
  boxes.add(placing, size.set(1.04, 1.03, 0.18).multiplyScalar(side), CRATE_COLOURS.strap);
}

/** A craft is a speck at a few lengths, so it carries a lamp whose halo keeps its size on the screen. */
function addLeader({ boxes, sprites, eye }: Batch, leader: DrawnActor): void {
  const { position } = leader.figure.pose;
  addModel(boxes, leader, 'outside', (colour) => LEADER_PAINT[colour] ?? colour);
  sprites.spot(position, LEADER_HALO * position.distanceTo(eye), { kind: 'light', colour: COLOURS.brake }, 0.7);
}

export function addProps(batch: Batch, { props, leader, subject, side }: Picture): void {
  if (props?.ceiling !== undefined) addCeiling(batch, props.ceiling, subject);
  if (props?.strip) addStrip(batch, props.strip);
  if (props?.hasLoad && side === 'outside') addCrate(batch, subject);
  if (leader) addLeader(batch, leader);
}

import { Vector3 } from 'three';
import type { Ghost } from '../challenges/scene';
import type { Livery } from '../crafts/livery';
import type { Part } from '../crafts/model';
import { isSeenFrom, placingOf } from '../crafts/placing';
import type { LooseBoxes } from './loose-boxes';
import type { DrawnActor } from './picture';

export const GHOST_COLOURS: Record<Ghost['label'], number> = {
  rival: 0x50f090,
  best: 0xb070ff,
  gold: 0xffd030,
  silver: 0xdde8f8,
  bronze: 0xff8a40,
};

const size = new Vector3();

/** The parts that are seen from that side, in their own colours or a livery's. */
export function addModel(boxes: LooseBoxes, { craft, figure }: DrawnActor, side: Part['only'], livery?: Livery): void {
  const { pose } = figure;
  for (const part of craft.model.parts) {
    if (!isSeenFrom(side, part)) continue;
    const placing = placingOf(part, figure);
    const { position, orientation } = placing;
    pose.toWorld(position).add(pose.position);
    orientation.premultiply(pose.orientation);
    boxes.add(
      placing,
      size.fromArray(part.size),
      livery?.(part.colour, part, craft.model) ?? part.colour,
      part.glows ? 1 : 0,
    );
  }
}

import { around, depthOf, middleX, middleZ, raised, widthOf } from '../../world/bounds';
import type { Pad } from '../../world/chunk';
import type { City } from '../../world/city';

/** In metres: a pad's side, the room that it needs about it and over it, and its greatest height above the ground. */
const LEDGE = { size: 3, room: 2, over: 40, highest: 60 } as const;

/** A small craft's pads: the middles of roofs, sheds and stacks within so many metres that are open to the sky. */
export function ledgesNear(city: City, x: number, z: number, reach: number): Pad[] {
  const { size, room, over, highest } = LEDGE;
  return (
    city
      .boxesNear(x, z, reach)
      .filter((box) => !box.isGround && box.skin?.wall !== 'leaves' && box.skin?.roof !== 'road')
      // A gate's place is in quarters of a metre, and must be the deck's own height.
      .filter((box) => Math.min(widthOf(box), depthOf(box)) > size && (4 * box.maxY) % 1 === 0)
      .map((box) => ({ x: middleX(box), y: box.maxY, z: middleZ(box), size }))
      .filter((pad) => pad.y < city.groundAt(pad.x, pad.z) + highest)
      .filter((pad) => city.boxesIn(raised(around(pad.x, pad.z, room), pad.y, pad.y + over)).length === 0)
  );
}

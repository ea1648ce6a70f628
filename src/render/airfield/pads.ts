// What a rooftop pad has close up: the joints of its plates and a rim of lamps, and on the low tier its markings too.
import { MathUtils, Quaternion, Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Pad } from '../../world/chunk';
import { addRing } from '../course/ring';
import { Shortlist, SLACK } from '../life/shortlist';
import type { Viewer } from '../life/viewer';
import type { Tile } from '../tiles/tile';

/** In metres. */
const RANGES = { fittings: 90, markings: 260 } as const;
const PLATES = 8;
/** In metres: how far each layer stands over the deck, which is less than the craft's shadow does. */
const PROUD = { joints: 0.006, paint: 0.014 } as const;
const JOINT = { width: 0.06, colour: 0x465256 } as const;
const LAMP = { side: 0.22, inset: 0.4, colour: 0x40ff90, glow: 0.15 } as const;
/** In halves of the pad's width, as `landingPad` in bare-surface.glsl draws them. */
const RING = { sides: 20, radius: 0.73, width: 0.1, colour: 0xe8be48 } as const;
const LETTER = { apart: 0.24, stroke: 0.12, height: 0.76, colour: 0xe6e6e6 } as const;
/** By day and by night. The paint is reflective, which keeps the deck's own shadow from striping it. */
const PAINT_GLOW = [0.4, 0.1] as const;

const size = new Vector3();
const piece = { position: new Vector3(), orientation: new Quaternion() };
const facingUp = new AxisCamera().face(0, Math.PI / 2);

function addFittings({ batch: { boxes, night } }: Viewer, pad: Pad, scale: number): void {
  const rim = pad.size / 2 - LAMP.inset;
  for (let i = 1; i < PLATES; i++) {
    const along = (i / PLATES - 0.5) * pad.size;
    for (const [x, z] of [
      [1, 0],
      [0, 1],
    ]) {
      piece.position.set(pad.x + x * along, pad.y, pad.z + z * along);
      size.set(x ? scale * JOINT.width : pad.size, 2 * PROUD.joints, z ? scale * JOINT.width : pad.size);
      boxes.add(piece, size, JOINT.colour);
      for (const side of [-rim, rim]) {
        piece.position.set(pad.x + x * along + z * side, pad.y, pad.z + z * along + x * side);
        boxes.add(piece, size.setScalar(scale * LAMP.side), LAMP.colour, Math.max(LAMP.glow, night));
      }
    }
  }
}

function addMarkings({ batch: { boxes, night } }: Viewer, pad: Pad, scale: number): void {
  const [half, depth, glow] = [pad.size / 2, 2 * PROUD.paint, MathUtils.lerp(...PAINT_GLOW, night)];
  facingUp.position.copy(pad);
  const [radius, width, stroke] = [RING.radius * half, scale * RING.width * half, scale * LETTER.stroke * half];
  addRing(boxes, facingUp, { sides: RING.sides, radius, width, depth, colours: [RING.colour], glow });
  piece.position.copy(pad);
  boxes.add(piece, size.set(2 * LETTER.apart * half - stroke, depth, stroke), LETTER.colour, glow);
  for (const side of [-1, 1]) {
    piece.position.x = pad.x + side * LETTER.apart * half;
    boxes.add(piece, size.set(stroke, depth, LETTER.height * half), LETTER.colour, glow);
  }
}

export class Pads {
  private readonly shortlist = new Shortlist<Pad>();

  add(viewer: Viewer, tiles: readonly Tile[]): void {
    const { centre, tier, parallel } = viewer.coverage;
    if (parallel) return;
    const reach = RANGES.markings + SLACK;
    const pads = this.shortlist.near(viewer, tiles, () =>
      tiles
        .flatMap((tile) => (tile.distanceTo(centre) < reach ? tile.pads : []))
        .filter((pad) => viewer.awayOf(pad, reach) < 1),
    );
    for (const pad of pads) {
      if (pad.y > centre.y || !viewer.isInView(pad, pad.size)) continue;
      const fittings = viewer.presence(viewer.awayOf(pad, RANGES.fittings));
      if (fittings > 0) addFittings(viewer, pad, fittings);
      // The other tiers' shader paints them.
      const markings = tier.isLean ? viewer.presence(viewer.awayOf(pad, RANGES.markings)) : 0;
      if (markings > 0) addMarkings(viewer, pad, markings);
    }
  }
}

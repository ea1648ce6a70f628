// The clouds in sight, as one list of boxes. A box is drawn out to a distance set by its size, and shrinks away over the last part.
import { type BufferGeometry, MathUtils, type Vector3 } from 'three';
import { around, raised } from '../../world/bounds';
import { type CloudField, type CloudKind, KINDS, type Placed } from '../../world/weather/clouds';
import { Instances } from '../instances';
import type { Tier } from '../quality';
import type { Sight } from '../sight';

const MOST = 6144;
/** In metres. The haze has them by then, on every tier. */
const REACHES: Record<CloudKind, number> = { cumulus: 22_000, deck: 9000, storm: 26_000 };
/** Of the tier's range. A storm's boxes are so large that they would hide many others. */
const DETAIL: Record<CloudKind, number> = { cumulus: 1, deck: 1, storm: 0.42 };
/** What is drawn of a fringe is this share of its box's size, and at most the second of its kind's, unless that is a pixel or two. */
const FRINGE = { share: 0.34, widest: 0.58, perMetre: 0.0022 } as const;
/** So many of a cloud's boxes are drawn at any distance, so that every tier has every cloud. */
const ALWAYS = 3;

interface Listed extends Placed {
  readonly away: number;
  readonly kind: CloudKind;
}

export class CloudBoxes extends Instances {
  constructor(shape: BufferGeometry) {
    super(shape, { middle: 4, extent: 4, offset: 4 }, MOST);
  }

  add({ x, y, z, shape, scale, away, kind }: Listed, tier: Tier, origin: Vector3): void {
    const array = this.numbers;
    const { puffs, radius, height } = shape;
    const range = tier.cloudRange * DETAIL[kind];
    for (let i = 0; i < puffs.length && this.count < MOST; i++) {
      const puff = puffs[i];
      const kept = i < ALWAYS ? 1 : Math.min(1, 3 - (3 * away) / (scale * puff.size * range));
      if (kept <= 0) return;
      const grown = kept * scale;
      let at = this.append();
      array[at++] = x + scale * puff.x - origin.x;
      array[at++] = y + scale * puff.y;
      array[at++] = z + scale * puff.z - origin.z;
      array[at++] = 1 / (scale * radius);
      array[at++] = grown * puff.halfX;
      array[at++] = grown * puff.halfY;
      array[at++] = grown * puff.halfZ;
      array[at++] = 1 / (scale * height);
      array[at++] = scale * puff.x;
      array[at++] = scale * puff.y;
      array[at++] = scale * puff.z;
      array[at] = Math.min(
        FRINGE.share * grown * puff.size,
        FRINGE.widest * KINDS[kind].fringe + FRINGE.perMetre * away,
      );
    }
  }
}

export function cloudsInSight(field: CloudField, blown: number, growth: number, sight: Sight): Listed[] {
  const { eye } = sight;
  const { kind } = field;
  const [reach, corner] = [REACHES[kind], field.corner(blown)];
  const indexOf = (coordinate: number): number => Math.floor(coordinate / field.cell);
  const listed: Listed[] = [];
  for (let row = indexOf(eye.z - corner.z - reach); row <= indexOf(eye.z - corner.z + reach); row++) {
    for (let column = indexOf(eye.x - corner.x - reach); column <= indexOf(eye.x - corner.x + reach); column++) {
      const cloud = field.cloudIn(column, row, blown);
      if (!cloud) continue;
      const { x, y, z, shape } = cloud;
      const level = Math.sqrt((x - eye.x) ** 2 + (z - eye.z) ** 2);
      const [radius, height] = [cloud.scale * 1.3 * shape.radius, cloud.scale * shape.height];
      if (level > reach || !sight.sees(raised(around(x, z, radius), y - 0.3 * height, y + 1.3 * height))) continue;
      const presence = (1 - MathUtils.smoothstep(level, 0.75 * reach, reach)) * field.roomAt(x, z);
      const scale = cloud.scale * growth * presence;
      if (scale > 0)
        listed.push({ x, y, z, shape, scale, kind, away: Math.sqrt(level ** 2 + (y + height / 2 - eye.y) ** 2) });
    }
  }
  return listed;
}

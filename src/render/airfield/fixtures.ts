// What holds each of an airfield's lights, close up.
import { type Box3, Quaternion, Vector3 } from 'three';
import type { RunwayLight } from '../../world/runway-lights';
import type { Viewer } from '../life/viewer';

/** In metres, on the highest tier. */
const RANGE = 320;
/** The low tier's share of that. */
const LEAN = 0.6;
/** In metres: the width of a lens and of its post, the height of an inset lens, and a glide light's housing. */
const SIZES = { lens: 0.34, post: 0.14, inset: 0.03, housing: [1.2, 0.7, 1.8] } as const;
const POST = 0xe8b418;
const HOUSING = 0xe8641c;
/** A lens catches the light even when it is off. */
const LENS_GLOW = 0.12;

const size = new Vector3();
const placing = { position: new Vector3(), orientation: new Quaternion() };

export function addFixtures(
  viewer: Viewer,
  lights: readonly RunwayLight[],
  bounds: Box3,
  colourOf: (kind: RunwayLight['kind']) => number,
): void {
  const { centre, tier, parallel } = viewer.coverage;
  const range = RANGE * (tier.isLean ? LEAN : 1);
  if (parallel || bounds.distanceToPoint(centre) > range) return;
  const { boxes } = viewer.batch;
  for (const light of lights) {
    const { kind, x, y, z, ground, facing } = light;
    const scale = viewer.presence(viewer.awayOf(light, range));
    // Two lights stand back to back in one fixture, and a flash shares an approach light's post.
    const isHidden = facing * (centre.x - x) < 0 && kind !== 'approach' && kind !== 'glide';
    if (scale === 0 || isHidden || kind === 'flash') continue;
    const height = y - ground;
    if (!viewer.isInView(light, height + SIZES.lens)) continue;
    const isInset = height < SIZES.lens;
    placing.position.set(x, isInset ? y - height : y, z);
    if (kind === 'glide') boxes.add(placing, size.fromArray(SIZES.housing).multiplyScalar(scale), HOUSING);
    else {
      size.set(SIZES.lens, isInset ? SIZES.inset : SIZES.lens, SIZES.lens);
      boxes.add(placing, size.multiplyScalar(scale), colourOf(kind), isInset ? 0 : LENS_GLOW);
    }
    if (isInset) continue;
    placing.position.y -= height / 2;
    boxes.add(placing, size.set(scale * SIZES.post, height, scale * SIZES.post), POST);
  }
}

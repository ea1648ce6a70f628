// What several sights use to choose their ground, and to stand on it.
import type { Skin } from '../chunk';
import type { Plot } from '../plot';
import type { Spot, Worksite } from './sight';

/** How far it stands above the highest ground around it, and a little for its height. */
export function prominence(spot: Spot, radius: number): number {
  return spot.y - Math.max(...spot.ring(radius)) + 0.15 * spot.y;
}

/** A level platform that clears the ground under it. Returns the plot on top. */
export function plinth({ plot, footing, survey }: Worksite, skin: Skin, width: number, depth: number): Plot {
  const part = plot.part(width, depth);
  const corners = [-0.5, 0, 0.5].flatMap((x) => [-0.5, 0, 0.5].map((z) => plot.point([x * width, 0, z * depth])));
  const top = Math.ceil(Math.max(...corners.map(({ x, z }) => survey.heightAt(x, z))) - plot.level) + 8;
  const under = footing(part);
  part.add(skin, [width, under + top, depth], [0, -under, 0]);
  return part.raisedBy(top);
}

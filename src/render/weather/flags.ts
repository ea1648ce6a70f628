// Windsocks by each runway, and flags on the masts. Near by, they stream in the gusts that a wing would feel there.
import { MathUtils, Quaternion, Vector3 } from 'three';
import { type Air, windAt } from '../../world/air/air';
import type { City } from '../../world/city';
import { DOWNWIND } from '../../world/weather/weathers';
import { SLACK } from '../life/shortlist';
import { heading, type Viewer } from '../life/viewer';
import { LAMPS } from '../tiles/finishes';
import type { Tile } from '../tiles/tile';
import { LEAST_RANGE } from '../tiles/tile-data';

/** In metres and m/s. Both are larger than life, so that they read from a passing craft. */
interface Cloth {
  readonly pole: number;
  /** Of each piece: its length, its height and its thickness. */
  readonly piece: readonly [number, number, number];
  /** What is left of the height and the thickness at its tip. */
  readonly taper: number;
  /** It stands straight out in this wind. */
  readonly fullAt: number;
  /** In radians: how far it waves. */
  readonly wave: number;
  /** The share of a right angle that it hangs by in a calm. */
  readonly slack: number;
  readonly glow: number;
  /** The share of the wind aloft that blows at its height. */
  readonly exposure: number;
  /** How far it is drawn, on a tier with this `boxRange`. */
  range(boxRange: number): number;
}

/** Of the least mast, as a box's range counts it. A flag is gone before that is. */
const MAST_SIZE = 3;
const SOCK: Cloth = {
  pole: 13,
  piece: [2.2, 3, 3],
  taper: 0.45,
  fullAt: 7.7,
  wave: 0.09,
  slack: 0.72,
  glow: 0.35,
  exposure: 0.62,
  range: () => 2000,
};
const FLAG: Cloth = {
  pole: 9,
  piece: [1.7, 4.6, 0.25],
  taper: 0.85,
  fullAt: 6,
  wave: 0.5,
  slack: 0.94,
  glow: 0,
  exposure: 0.95,
  range: (boxRange) => LEAST_RANGE + MAST_SIZE * boxRange,
};
const PIECES = 5;
const SOCK_STRIPES = [0xff5a14, 0xffffff];
const FLAG_STRIPES = [
  [0xd8342a, 0xffffff],
  [0x2458c0, 0xffd040],
  [0x1c9460, 0xffffff],
];
const POLE = 0xe8e8e8;
/** In metres past the threshold, and from the edge away from the glide lights: in view on final and when lined up. */
const SOCK_PLACE = { past: 130, aside: 20 } as const;
/** In metres: a flag's pole begins this far under its beacon, and a beacon this near a turbine's hub has none. */
const MAST = { underBeacon: 2, clearOfHub: 30 } as const;
/** In metres from the eye: gusts fade out between these. Further off, asking the air would build a chunk for each cloth. */
const GUSTS = { within: 120, goneAt: 220 } as const;
const BEACON = LAMPS.indexOf('beacon');

const [wind, size, along] = Array.from({ length: 3 }, () => new Vector3());
const placing = { position: new Vector3(), orientation: new Quaternion() };
const [droop, ACROSS] = [new Quaternion(), new Vector3(0, 0, 1)];

function addCloth(viewer: Viewer, city: City, air: Air, cloth: Cloth, foot: Vector3, stripes: readonly number[]): void {
  const scale = viewer.presence(viewer.awayOf(foot, cloth.range(viewer.coverage.tier.boxRange)));
  if (scale === 0 || !viewer.isInView(foot, 2 * cloth.pole)) return;
  const { boxes, time, night } = viewer.batch;
  const [length, height, thickness] = cloth.piece;
  placing.position.copy(foot).y += (scale * cloth.pole) / 2;
  placing.orientation.identity();
  boxes.add(placing, size.set(0.35, cloth.pole, 0.35).multiplyScalar(scale), POLE);
  const hinge = foot.clone().setY(foot.y + scale * (cloth.pole - height / 2));
  const gusty = 1 - MathUtils.smoothstep(viewer.awayOf(foot, 1), GUSTS.within, GUSTS.goneAt);
  along.set(DOWNWIND.x, 0, DOWNWIND.z).multiplyScalar(air.wind * cloth.exposure).z += air.crosswind ?? 0;
  wind.copy(gusty > 0 ? along.lerp(windAt(wind, city, air, hinge), gusty) : along).setY(0);
  const filled = Math.min(1, wind.length() / cloth.fullAt);
  wind.x += 0.1 * DOWNWIND.x;
  for (let i = 0; i < PIECES; i++) {
    const share = (i + 1) / PIECES;
    const wave = cloth.wave * Math.sqrt(filled) * share * Math.sin(7 * time - 1.5 * i + foot.x);
    // It fills from its mouth, so the count of level stripes tells the speed.
    const limp = MathUtils.clamp(0.5 * (i + 1 - PIECES * filled) + 0.6 * (1 - filled) ** 4, 0, cloth.slack);
    heading(wind.x - wave * wind.z, wind.z + wave * wind.x, placing.orientation);
    placing.orientation.multiply(droop.setFromAxisAngle(ACROSS, (-limp * Math.PI) / 2));
    along.set(scale * length, 0, 0).applyQuaternion(placing.orientation);
    placing.position.copy(hinge).addScaledVector(along, 0.5);
    const narrowed = MathUtils.lerp(1, cloth.taper, share) * (1 - 0.55 * limp);
    size.set(1.08 * length, height * narrowed, thickness * narrowed).multiplyScalar(scale);
    boxes.add(placing, size, stripes[i % 2], cloth.glow * night);
    hinge.add(along);
  }
}

/** The feet of the two at the nearest airfield. */
export function windsocksNear(city: City, { x, z }: Vector3): Vector3[] {
  const { minX, minZ, maxX, maxZ, level } = city.geography.airfieldNear(x, z).runway;
  const { past, aside } = SOCK_PLACE;
  return [new Vector3(minX + past, level, maxZ + aside), new Vector3(maxX - past, level, minZ - aside)];
}

export function addWindsock(viewer: Viewer, city: City, air: Air, foot: Vector3): void {
  addCloth(viewer, city, air, SOCK, foot, SOCK_STRIPES);
}

const masts = new WeakMap<Tile, Vector3[]>();

/** Wherever there is a beacon, but for a turbine's. */
function mastsOf({ lamps, centre }: Tile, { geography }: City): Vector3[] {
  const { hubs } = geography.fixturesNear(centre.x, centre.z);
  const found: Vector3[] = [];
  for (let i = 0; i < lamps.length; i += 4)
    if (lamps[i + 3] === BEACON)
      found.push(new Vector3().fromArray(lamps, i).add(centre).add({ x: 0, y: -MAST.underBeacon, z: 0 }));
  return found.filter((mast) => hubs.every((hub) => mast.distanceTo(hub) > MAST.clearOfHub));
}

export function mastsNear(viewer: Viewer, city: City, tiles: readonly Tile[]): Vector3[] {
  const { centre, tier } = viewer.coverage;
  const reach = FLAG.range(tier.boxRange) + SLACK;
  return tiles.flatMap((tile) => {
    if (tile.distanceTo(centre) > reach) return [];
    const found = masts.get(tile) ?? mastsOf(tile, city);
    masts.set(tile, found);
    return found.filter((mast) => viewer.awayOf(mast, reach) < 1);
  });
}

export function addFlag(viewer: Viewer, city: City, air: Air, mast: Vector3): void {
  addCloth(viewer, city, air, FLAG, mast, FLAG_STRIPES[Math.round(mast.y) % FLAG_STRIPES.length]);
}

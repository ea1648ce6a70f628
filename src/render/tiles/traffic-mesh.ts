// Cars are moved by their shader. A lane's pattern repeats every chunk, so a car that leaves one enters the next.
import { around, type Point, raised } from '../../world/bounds';
import { CHUNK_SIZE, type Chunk, type TrafficRoute } from '../../world/chunk';
import { hash, Random } from '../../world/random';
import { LANE_WIDTH } from '../../world/streets';
import { CORNERS, NEAR_FACES } from './faces';
import { channels, Quads } from './quads';
import type { MeshData } from './tile-data';

/** A box of a vehicle, in metres. Its middle lies so far `ahead` of the vehicle's. */
type Part = readonly [
  halfWidth: number,
  bottom: number,
  top: number,
  halfLength: number,
  ahead: number,
  isGlass: boolean,
];

const CAR: readonly Part[] = [
  [0.95, 0.15, 0.95, 2.2, 0, false],
  [0.85, 0.95, 1.5, 1.15, -0.35, true],
];
const BUS: readonly Part[] = [
  [1.25, 0.2, 1.6, 5.5, 0, false],
  [1.25, 1.6, 3, 5.5, 0, true],
];
const [TALLEST, LONGEST] = [3, 11];
const PAINTS = [0xf2f2ee, 0xf2f2ee, 0x24272d, 0x9aa1a8, 0xf2b824, 0xf2b824, 0xb5332b, 0x2f5c99];
const GAP = { least: 16, most: 150 } as const;

/** Joins the routes that continue each other. */
function joined(routes: readonly TrafficRoute[]): TrafficRoute[] {
  const runs: TrafficRoute[] = [];
  for (const route of routes.toSorted((a, b) => a.from - b.from)) {
    const { axis, line, y } = route;
    const i = runs.findIndex((run) => run.axis === axis && run.line === line && run.y === y && run.to === route.from);
    if (i < 0) runs.push(route);
    else runs[i] = { ...runs[i], to: route.to };
  }
  return runs;
}

/** For a tile of one chunk. */
export function trafficMesh({ routes }: Chunk, centre: Point): MeshData | undefined {
  const quads = new Quads({ position: Float32Array, lane: Float32Array, stretch: Float32Array, colour: Uint8Array });
  for (const { axis, line, from, to, y, lanesEachWay } of joined(routes)) {
    const [across, along] = axis === 'x' ? [centre.z, centre.x] : [centre.x, centre.z];
    // At the chunk's border a car drives on; anywhere else its road ends, and it shrinks away.
    const ends = [from - along, to - along].map((end) => (Math.abs(end) === CHUNK_SIZE / 2 ? 2 * end : end));
    for (let lane = -lanesEachWay; lane < lanesEachWay; lane++) {
      const random = new Random(hash(line, lane, axis === 'x' ? 0 : 1));
      const sense = Math.sign(lane + 0.5) * (axis === 'x' ? 1 : -1);
      const speed = sense * random.whole(9, 16);
      for (
        let phase = random.between(0, GAP.most / 2);
        phase < CHUNK_SIZE - GAP.least;
        phase += random.between(GAP.least, GAP.most)
      ) {
        const [red, green, blue] = channels(random.pick(PAINTS));
        for (const [halfWidth, bottom, top, halfLength, ahead, isGlass] of random.chance(0.08) ? BUS : CAR) {
          for (const face of NEAR_FACES) {
            for (const corner of CORNERS[face]) {
              quads
                .vertex()
                .set(
                  'position',
                  corner & 4 ? halfWidth : -halfWidth,
                  corner & 2 ? top : bottom,
                  corner & 1 ? halfLength : -halfLength,
                  face,
                )
                .set('lane', line - across + (lane + 0.5) * LANE_WIDTH, y, phase, speed)
                .set('stretch', ends[0], ends[1], axis === 'x' ? 1 : 0, ahead)
                .set('colour', red, green, blue, isGlass ? 1 : 0);
            }
          }
        }
      }
    }
  }
  const roof = Math.max(...routes.map(({ y }) => y)) + TALLEST;
  return quads.mesh(raised(around(centre.x, centre.z, CHUNK_SIZE / 2 + LONGEST), 0, roof));
}

// Where a boat may go. It is judged from the land's plan, since building the chunks to look would take too long.
import { around, grown, middleX, middleZ, type Rect, shared } from '../bounds';
import type { Geography, Place } from '../geography';
import { BORE, type Way } from '../scenery';
import { REGION, regionIndex } from '../terrain/land-plan';

/** In metres from a sight's middle, east–west and north–south: all that it may have standing in the water. */
const SIGHT_ROOM = { usual: [170, 170], windFarm: [24, 420], dam: [230, 130] } as const;
const SIGHT_REACH = 420;
/** The river's moored ships and its bridges' pylons all stand further than this from its middle. */
const FAIRWAY = 48;
/** Half the width of a great bridge, with its towers. */
const BRIDGE_HALF = 28;

export class Waters {
  private readonly sights: Place[];
  private readonly ways: readonly Way[];

  /** It answers for places within `area`, which lies in one region. Sights keep well inside theirs. */
  constructor(
    private readonly geography: Geography,
    area: Rect,
  ) {
    const isSettlement = ({ kind }: Place): boolean => kind === 'city' || kind === 'town' || kind === 'village';
    const [x, z] = [middleX(area), middleZ(area)];
    const region = around(REGION * regionIndex(x), REGION * regionIndex(z), REGION / 2 - 1);
    this.ways = geography.fixturesNear(x, z).ways;
    this.sights = geography.placesIn(shared(grown(area, SIGHT_REACH), region)).filter((place) => !isSettlement(place));
  }

  /** Whether there is open water for `room` metres around a place. */
  isOpen(x: number, z: number, room: number): boolean {
    const { geography } = this;
    if (geography.isFlat) {
      const { north, south } = geography.banksAt(x, z);
      return Math.abs(z - (north + south) / 2) + room < Math.max(FAIRWAY, (south - north) / 2 - 160);
    }
    const { minX, minZ, maxX, maxZ } = around(x, z, room);
    return (
      geography.isWater(minX, minZ) &&
      geography.isWater(maxX, maxZ) &&
      geography.isWater(minX, maxZ) &&
      geography.isWater(maxX, minZ) &&
      geography.isWater(x, z) &&
      !this.sights.some((sight) => isBeside(sight, x, z, room)) &&
      !this.ways.some((way) => this.hasPiers(way, x, z, room))
    );
  }

  /** Only the middle of a great bridge has none, and an arcade has them all the way across. */
  private hasPiers({ axis, line, from, to, span }: Way, x: number, z: number, room: number): boolean {
    if (axis === 'x') return Math.abs(z - line) < BORE.halfWidth + room;
    if (Math.abs(x - line) > BRIDGE_HALF + room || z < from - room || z > to + room) return false;
    if (!span || this.sights.some(({ kind }) => kind === 'arcade')) return true;
    return Math.abs(z - (span[0] + span[1]) / 2) + room > (span[1] - span[0]) / 4 - 10;
  }
}

function isBeside(sight: Place, x: number, z: number, room: number): boolean {
  const { kind } = sight;
  if (kind.endsWith('Bridge') || kind === 'arcade') return false;
  const [halfX, halfZ] = kind === 'windFarm' || kind === 'dam' ? SIGHT_ROOM[kind] : SIGHT_ROOM.usual;
  return Math.abs(x - sight.x) < halfX + room && Math.abs(z - sight.z) < halfZ + room;
}

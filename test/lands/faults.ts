// What must hold in every land under every name. Each check returns a sentence for each fault that it finds.
import { Vector3 } from 'three';
import { around, grown, middleX, middleZ, raised, rectContains, widthOf } from '../../src/world/bounds';
import { chunkIndex, chunkRect, flightLine, OVERHANG } from '../../src/world/chunk';
import { City } from '../../src/world/city';
import { deckAt } from '../../src/world/scenery';
import { sweep } from '../../src/world/sweep';

const placeOf = (box) => `${middleX(box)},${box.minY},${middleZ(box)}`;
const swollen = (box, by) => ({ ...grown(box, by), minY: box.minY - by, maxY: box.maxY + by });
const cornersOf = (box) =>
  [box.minX + 0.1, box.maxX - 0.1].flatMap((x) => [box.minZ + 0.1, box.maxZ - 0.1].map((z) => [x, z]));

function chunksAround(city, { x, z }, reach) {
  const span = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
  return span.flatMap((down) =>
    span.map((across) => {
      const [column, row] = [chunkIndex(x) + across, chunkIndex(z) + down];
      return { column, row, ...city.chunk(column, row) };
    }),
  );
}

function outOfBounds(city, { column, row, boxes }) {
  const reach = grown(chunkRect(column, row), OVERHANG);
  const isSound = (box) => rectContains(reach, box) && box.minY >= 0 && box.maxY <= city.geography.highest;
  return boxes.filter((box) => !isSound(box)).map((box) => `the box at ${placeOf(box)} is out of its chunk's reach`);
}

/** What stands on the ground has level ground under all four corners, neither higher nor lower. */
function offTheGround(city, { boxes }) {
  return boxes
    .filter((box) => box.level > 0 && box.minY === box.level)
    .filter((box) => cornersOf(box).some(([x, z]) => city.groundAt(x, z) !== box.level || city.isWater(x, z)))
    .map((box) => `the building at ${placeOf(box)} is afloat or buried`);
}

/** Every box is joined to the ground or the water, by itself or through others. */
function floating(city, { boxes }) {
  const held = new Set();
  return boxes.flatMap((first) => {
    const found = new Set([first]);
    for (const box of found) {
      const isStanding = box.isGround || box.minY === box.level || box.minY <= 0 || held.has(placeOf(box) + box.maxY);
      if (isStanding) {
        for (const each of found) held.add(placeOf(each) + each.maxY);
        return [];
      }
      // The lowest are tried first.
      for (const other of city.boxesIn(swollen(box, 0.2)).sort((a, b) => a.minY - b.minY))
        if (found.size < 5000) found.add(other);
    }
    return [`the box at ${placeOf(first)} floats`];
  });
}

function blocked(city, { openings, pads }) {
  const overPads = pads.map(({ x, y, z, size }) => ({
    ...raised(around(x, z, size / 2 - 0.5), y, y + 40),
    kind: 'pad',
  }));
  return [...openings.map((opening) => ({ ...opening, ...flightLine(opening) })), ...overPads]
    .filter((volume) => city.boxesIn(volume).length > 0)
    .map((volume) => `the ${volume.kind} at ${placeOf(volume)} is blocked at ${placeOf(city.boxesIn(volume)[0])}`);
}

/** The runway is level and bare, and for 2 km from each end nothing reaches four fifths of a 3° path. */
function badAirfield(city, { runway }) {
  const pathOver = (box) =>
    runway.level + 0.8 * Math.tan((3 * Math.PI) / 180) * Math.max(0, runway.minX - box.maxX, box.minX - runway.maxX);
  const inLine = city.boxesIn(raised(grown(runway, 2000, 25), runway.level, 1e4));
  const along = Array.from({ length: widthOf(runway) / 16 }, (_, i) =>
    city.groundAt(runway.minX + 16 * i + 8, runway.minZ + 1),
  );
  return [
    ...inLine
      .filter((box) => box.maxY > pathOver(box))
      .slice(0, 1)
      .map((box) => `the approach is blocked at ${placeOf(box)}`),
    ...(along.every((height) => height === runway.level)
      ? []
      : [`the runway at ${runway.minX},${runway.minZ} is not level`]),
  ];
}

/** A train, or a pilot in a tunnel, meets nothing. */
function blockedWay(city, way, { x }) {
  const [from, to] = way.axis === 'x' ? [x - 2000, x + 2000] : [way.from + 32, way.to - 32];
  for (let along = from; along < to; along += 16) {
    const [east, south] = way.axis === 'x' ? [along, way.line] : [way.line, along];
    const room = raised(around(east, south, 4), deckAt(way, along) + 2, deckAt(way, along) + 9);
    const [blocker] = city.boxesIn(room);
    if (blocker) return [`the ${way.kind} is blocked at ${placeOf(room)}`];
  }
  return [];
}

/** The ground is no rougher across a region's border than just beside it. */
function seams({ geography }, heart) {
  const border = 12_288 * Math.round(heart.x / 12_288) - 6144;
  const stepAt = (x) =>
    Array.from({ length: 120 }, (_, i) => heart.z + 100 * i - 6000).reduce(
      (sum, z) => sum + Math.abs(geography.cellHeight(x + 8, z, 16) - geography.cellHeight(x - 8, z, 16)),
      0,
    ) / 120;
  return stepAt(border) > stepAt(border - 16) + stepAt(border + 16) + 2 ? [`there is a seam at x = ${border}`] : [];
}

function badStart(city) {
  const { position, toward } = city.geography.start;
  const ahead = new Vector3().subVectors(toward, position).setLength(700);
  return sweep(city, position, ahead, 12) ? ['the start faces something within 700 m'] : [];
}

/** `reach` is in chunks from the city's heart. The city is the one nearest to `near`. */
export function faultsIn(name, land, reach, near = [0, 0]) {
  const city = new City(name, land);
  const { geography } = city;
  const heart = geography.downtownNear(...near);
  const chunks = chunksAround(city, heart, reach);
  const sights = geography
    .placesIn(around(heart.x, heart.z, 4000))
    .filter(({ kind }) => !['city', 'town', 'village'].includes(kind));
  const far = sights
    .filter(({ x, z }) => Math.max(Math.abs(x - heart.x), Math.abs(z - heart.z)) > 512 * reach)
    .flatMap((sight) => chunksAround(city, sight, 0));
  const fields = new Set(
    [-3000, 0, 3000].flatMap((x) => [-3000, 0, 3000].map((z) => geography.airfieldNear(heart.x + x, heart.z + z))),
  );
  const isHome = near.every((coordinate) => coordinate === 0);
  const kinds = new Set([...sights, ...chunks.flatMap(({ landmarks }) => landmarks)].map(({ kind }) => kind));
  const count = (part) => chunks.flatMap((chunk) => chunk[part]).length;
  return [
    ...[...chunks, ...far].flatMap((chunk) =>
      [outOfBounds, offTheGround, floating, blocked].flatMap((check) => check(city, chunk)),
    ),
    ...[...fields].flatMap((field) => badAirfield(city, field)),
    ...geography.fixturesNear(heart.x, heart.z).ways.flatMap((way) => blockedWay(city, way, heart)),
    ...seams(city, heart),
    ...(isHome ? badStart(city) : []),
    ...(isHome && kinds.size < 4 ? [`its only landmarks are ${[...kinds]}`] : []),
    ...(isHome && count('pads') < 8 ? [`it has ${count('pads')} pads`] : []),
    ...(isHome && count('openings') < 6 ? [`it has ${count('openings')} openings`] : []),
  ];
}

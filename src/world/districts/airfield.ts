import { type Airfield, TAXIWAY } from '../airfields';
import { grown, middleX, middleZ, shared } from '../bounds';
import { CHUNK_SIZE, type Parcel, type Roads, type Runway, type Surface } from '../chunk';
import { CONCRETE, WHITE } from '../palettes';
import { Plot } from '../plot';
import type { Site } from '../site';
import { facade, solid } from '../skins';
import { steppedRoof } from '../structures/houses';
import { mast } from '../structures/rooftops';
import { floodlight, shed } from './harbour';

/** Lays the field in east–west strips: apron, taxiway, grass, runway, grass. */
function lay(site: Site, runway: Runway, outer: Roads): void {
  const { area } = site;
  const { level } = runway;
  const strip = (minZ: number, maxZ: number, cuts: [number, Surface][]): void => {
    let minX = area.minX;
    for (const [end, surface] of cuts) {
      const maxX = Math.min(end, area.maxX);
      if (maxX <= minX) continue;
      const roads = {
        west: minX === area.minX ? outer.west : 0,
        north: minZ === area.minZ ? outer.north : 0,
        east: maxX === area.maxX ? outer.east : 0,
        south: maxZ === area.maxZ ? outer.south : 0,
      };
      const parcel: Parcel = { minX, minZ, maxX, maxZ, level, district: 'airfield', surface, roads, canyon: 0 };
      site.chunk.parcels.push(parcel);
      minX = maxX;
    }
  };
  const paved = (surface: Surface): [number, Surface][] => [
    [runway.minX, 'field'],
    [runway.maxX, surface],
    [Infinity, 'field'],
  ];
  const exits = [runway.minX, middleX(runway) - TAXIWAY.width / 2, runway.maxX - TAXIWAY.width];
  const apron = middleZ(runway) - TAXIWAY.offset - TAXIWAY.width / 2;
  strip(area.minZ, apron, paved('yard'));
  strip(apron, apron + TAXIWAY.width, paved('taxiway'));
  strip(apron + TAXIWAY.width, runway.minZ, [
    ...exits.flatMap((x): [number, Surface][] => [
      [x, 'field'],
      [x + TAXIWAY.width, 'taxiway'],
    ]),
    [Infinity, 'field'],
  ]);
  strip(runway.minZ, runway.maxZ, paved('runway'));
  strip(runway.maxZ, area.maxZ, [[Infinity, 'field']]);
}

function terminal(plot: Plot): void {
  const glass = facade(plot, 'curtain', plot.palette.glass);
  plot.add(glass, [220, 14, 36]);
  plot.add(solid(WHITE), [236, 1.5, 48], [0, 14, 0]);
  const tower = plot.part(16, 16, 160);
  tower.add(solid(CONCRETE, 'ribbed'), [8, 42, 8]);
  tower.add(glass, [15, 7, 15], [0, 42, 0]);
  tower.add(solid(WHITE), [17, 1, 17], [0, 49, 0]);
  mast(tower, 50, 10);
  for (const x of [-150, -50, 50]) floodlight(plot, x, 34, 22);
}

/** A hangar with both ends open. */
function openHangar(lot: Plot): void {
  const walls = solid(lot.palette.accent, 'ribbed');
  lot.addPair(walls, [3, 20, lot.depth], [lot.width / 2 - 1.5, 0, 0]);
  lot.add(walls, [lot.width, 3, lot.depth], [0, 20, 0]);
  steppedRoof(lot, solid(WHITE), 23, 3, 1.5);
  lot.open('tunnel', [lot.width - 6, 20, lot.depth], [0, 0, 0]);
}

/** One chunk of an airfield: the terminal in the middle one, hangars in the others. */
export function airfield(site: Site, { grounds, runway }: Airfield, roads: Roads): void {
  const { area } = site;
  lay(site, runway, roads);
  const frontage = { ...shared(area, grown(runway, -24, CHUNK_SIZE)), minZ: area.minZ + 36, maxZ: area.minZ + 96 };
  const plot = (turned: boolean): Plot => new Plot(site, frontage, turned, runway.level);
  if (middleX(area) === middleX(grounds)) {
    site.chunk.runways.push(runway);
    terminal(plot(false));
  } else if (middleX(area) < middleX(grounds)) {
    for (const lot of plot(false).lots(4, 1, 22)) shed(lot, 14);
  } else {
    openHangar(plot(true).part(56, 70));
  }
}

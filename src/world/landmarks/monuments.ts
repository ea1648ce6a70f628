// Landmarks that are as broad as they are tall. Each returns its height.
import { floodlight } from '../districts/harbour';
import { CONCRETE, GOLD, WHITE } from '../palettes';
import type { Plot } from '../plot';
import { facade, solid } from '../skins';
import { steppedRoof } from '../structures/houses';
import { pad } from '../structures/rooftops';

/** A hollow cube that an aeroplane clears with room to spare. */
export function greatArch(plot: Plot): number {
  const [side, wall, depth, plinth] = [168, 28, 84, 7];
  const skin = facade(plot, 'punched', [WHITE]);
  const hole = side - 2 * wall;
  plot.add(solid(WHITE), [side + 16, plinth, depth + 40]);
  plot.addPair(skin, [wall, side - wall, depth], [(side - wall) / 2, plinth, 0]);
  plot.add(skin, [side, wall, depth], [0, plinth + side - wall, 0]);
  const lining = solid(GOLD, 'lit');
  plot.addPair(lining, [2, side - wall - 2, depth + 3], [hole / 2 - 1, plinth, 0]);
  plot.add(lining, [hole, 2, depth + 3], [0, plinth + side - wall - 2, 0]);
  plot.open('arch', [hole - 4, side - wall - 37, depth + 3], [0, plinth + 35, 0]);
  pad(plot, plinth + side);
  return plinth + side;
}

/** A Menger sponge, two levels deep: one great hole through each face, and eight small ones. */
export function sponge(plot: Plot): number {
  const cell = 21;
  const skin = { ...facade(plot, 'punched', [WHITE]), roof: 'bare' } as const;
  const isCut = (x: number, y: number, z: number): boolean =>
    [1, 3].some((scale) => [x, y, z].filter((i) => Math.floor(i / scale) % 3 === 1).length > 1);
  for (let column = 0; column < 81; column++) {
    const [x, z] = [column % 9, Math.floor(column / 9)];
    // Each unbroken run of cells up a column is one box.
    for (let y = 0, from = 0; y <= 9; y++) {
      if (y < 9 && !isCut(x, y, z)) continue;
      plot.add(skin, [cell, (y - from) * cell, cell], [(x - 4) * cell, from * cell, (z - 4) * cell]);
      from = y + 1;
    }
  }
  plot.open('hole', [3 * cell, 3 * cell, 9 * cell], [0, 3 * cell, 0]);
  for (const x of [-3, 0, 3]) plot.open('tunnel', [cell, cell, 9 * cell], [x * cell, 7 * cell, 0]);
  return 9 * cell;
}

/** Planted terraces, with a tunnel through the middle. */
export function ziggurat(plot: Plot): number {
  const [tiers, rise, bore] = [9, 14, 30];
  const skin = { ...facade(plot, 'ribbon', plot.palette.stone.slice(0, 3)), roof: 'garden' } as const;
  const sideOf = (tier: number): number => 196 - tier * 20;
  for (let i = 0; i < tiers; i++) {
    const side = sideOf(i);
    if (i === 2 || i === 3) plot.addPair(skin, [(side - bore) / 2, rise, side], [(side + bore) / 4, i * rise, 0]);
    else plot.add(skin, [side, rise, side], [0, i * rise, 0]);
  }
  for (let z = -48; z <= 48; z += 16) plot.add(solid(GOLD, 'lit'), [bore, 0.5, 2], [0, 4 * rise - 0.5, z]);
  plot.open('tunnel', [bore, 2 * rise - 0.5, sideOf(2)], [0, 2 * rise, 0]);
  pad(plot.part(sideOf(tiers - 1), sideOf(tiers - 1)), tiers * rise);
  return tiers * rise;
}

/** A stepped bowl under two trusses that span the pitch. */
export function stadium(plot: Plot): number {
  const [pitchWidth, pitchLength, tread, rise, tiers] = [76, 112, 7, 5, 6];
  plot.add(solid(CONCRETE, 'plain', 'garden'), [pitchWidth, 1, pitchLength]);
  for (let i = 0; i < tiers; i++) {
    const skin = i === tiers - 1 ? solid(WHITE, 'ribbed') : solid(i % 2 ? WHITE : plot.palette.accent);
    const [width, length] = [pitchWidth + 2 * i * tread, pitchLength + 2 * i * tread];
    plot.addPair(skin, [tread, (i + 1) * rise, length + 2 * tread], [(width + tread) / 2, 0, 0]);
    for (const end of [-1, 1]) plot.add(skin, [width, (i + 1) * rise, tread], [0, 0, (end * (length + tread)) / 2]);
  }
  const [rim, truss] = [tiers * rise, 62];
  const span = pitchWidth + (2 * tiers - 1) * tread;
  plot.addFour(solid(WHITE), [4, truss - rim, 4], [span / 2, rim, 36]);
  for (const z of [-36, 36]) plot.add(solid(WHITE, 'lit'), [span + 4, 4, 4], [0, truss, z]);
  for (const x of [-92, 92]) for (const z of [-92, 92]) floodlight(plot, x, z, 56);
  plot.open('arch', [span - 4, truss - rim - 2, 76], [0, rim + 2, 0]);
  return truss + 4;
}

/** An open nave behind two steeples. */
export function cathedral(plot: Plot): number {
  const stone = { ...facade(plot, 'piers', plot.palette.stone.slice(0, 2)), roof: 'bare' } as const;
  const tiles = solid(plot.random.pick(plot.palette.tiles));
  const [nave, vault, length, steeple] = [22, 49, 124, 91];
  plot.addPair(stone, [5, vault, length], [nave / 2 + 2.5, 0, 0]);
  plot.add(solid(stone.colour), [nave + 10, 4, length], [0, vault, 0]);
  steppedRoof(plot.part(nave + 12, length), tiles, vault + 4, 5, 3);
  for (const side of [-1, 1]) {
    const transept = plot.part(34, 28, side * (nave / 2 + 22), -22);
    transept.add(stone, [34, 38.5, 28]);
    steppedRoof(transept, tiles, 38.5, 4, 3);
  }
  const tower = [nave / 2 + 10, length / 2 + 10] as const;
  plot.addPair(stone, [20, steeple, 20], [tower[0], 0, tower[1]]);
  for (let i = 0; i < 6; i++) plot.addPair(tiles, [17 - 3 * i, 8, 17 - 3 * i], [tower[0], steeple + 8 * i, tower[1]]);
  for (let z = -48; z <= 48; z += 24) plot.add(solid(GOLD, 'lit'), [nave, 1, 2], [0, vault - 1, z]);
  plot.open('tunnel', [nave, vault - 13, length + 40], [0, 12, 0]);
  return steeple + 48;
}

import type { Axis } from './bounds';
import { type Roof, type Skin, STOREY, type Wall } from './chunk';
import { ASPHALT } from './palettes';
import type { Plot } from './plot';

/** A skin with no windows. */
export function solid(colour: number, wall: Wall = 'plain', roof: Roof = 'bare'): Skin {
  return { wall, roof, colour, variant: 0 };
}

export function roadway(axis: Axis): Skin {
  return { ...solid(ASPHALT, 'plain', 'road'), variant: axis === 'x' ? 1 : 0 };
}

export function facade(plot: Plot, wall: Wall, colours: readonly number[]): Skin {
  const { random } = plot;
  const roof = random.chance(0.1) ? 'garden' : 'gravel';
  return { wall, roof, colour: random.pick(colours), variant: random.whole(0, 255) };
}

export function towerFacade(plot: Plot): Skin {
  const { random, palette, site } = plot;
  if (random.chance(site.city.glassShare)) return facade(plot, 'curtain', palette.glass);
  return facade(plot, random.pick(['piers', 'piers', 'ribbon', 'punched']), palette.stone);
}

/** The nearest height that holds whole storeys, and at least one. */
export function storeys(height: number): number {
  return Math.max(1, Math.round(height / STOREY)) * STOREY;
}

// Towers have a base, a shaft and a crown. Each form takes a lot, the podium's top and the full height.
import type { Skin } from '../chunk';
import { GOLD, WHITE } from '../palettes';
import type { Plot, Triple } from '../plot';
import { facade, solid, storeys, towerFacade } from '../skins';
import { mast, pad, plant, sign } from './rooftops';

type Form = (lot: Plot, skin: Skin, base: number, top: number) => void;

/** Room left under a ceiling for a crown. */
const CROWN_ROOM = 10;
const SLOT_WIDTHS = [10, 14, 18, 26] as const;

function shaft(lot: Plot, skin: Skin, size: Triple, at: Triple): void {
  const box = lot.add(skin, size, at);
  if (box) lot.site.shafts.push(box);
}

function crown(roof: Plot, skin: Skin, y: number): void {
  const { random, width, depth } = roof;
  const style = random.next();
  if (style < 0.25 && Math.min(width, depth) >= 18) {
    pad(roof, y);
  } else if (style < 0.5 && y > 110) {
    const lantern = solid(random.pick([GOLD, GOLD, WHITE, WHITE, roof.palette.accent]), 'lit');
    roof.add(lantern, [width * 0.8, 7, depth * 0.8], [0, y, 0]);
    roof.add(solid(skin.colour), [width * 0.5, 5, depth * 0.5], [0, y + 7, 0]);
    mast(roof, y + 12, y * random.between(0.06, 0.16));
  } else if (style < 0.75) {
    roof.add({ ...skin, wall: 'ribbed' }, [width - 5, 6, depth - 5], [0, y, 0]);
    if (y > 150) mast(roof, y + 6, random.between(14, 30));
  } else {
    plant(roof, y);
  }
}

const slab: Form = (lot, skin, base, top) => {
  const depth = Math.max(Math.min(lot.depth, 24), lot.depth * lot.random.between(0.6, 1));
  shaft(lot, skin, [lot.width, top - base, depth], [0, base, 0]);
  crown(lot.part(lot.width, depth), skin, top);
};

const setbacks: Form = (lot, skin, base, top) => {
  const tiers = top > 200 ? [0.5, 0.74, 0.9, 1] : [0.62, 0.85, 1];
  const step = lot.random.between(0.14, 0.2);
  let y = base;
  tiers.forEach((share, i) => {
    const next = base + storeys((top - base) * share);
    const [width, depth] = [lot.width * (1 - i * step), lot.depth * (1 - i * step)];
    shaft(lot, skin, [width, next - y, depth], [0, y, 0]);
    if (share === 1) crown(lot.part(width, depth), skin, next);
    y = next;
  });
};

/** A core with lower wings on all four sides, which notches the corners. */
const cruciform: Form = (lot, skin, base, top) => {
  const [width, depth] = [lot.width * 0.72, lot.depth * 0.72];
  shaft(lot, skin, [lot.width, storeys((top - base) * 0.8), depth * 0.7], [0, base, 0]);
  shaft(lot, skin, [width * 0.7, storeys((top - base) * 0.9), lot.depth], [0, base, 0]);
  lot.add(skin, [width, top - base, depth], [0, base, 0]);
  crown(lot.part(width, depth), skin, top);
};

/** Four tubes that stop at different heights. */
const bundle: Form = (lot, skin, base, top) => {
  const [width, depth] = [lot.width / 2, lot.depth / 2];
  const [flipX, flipZ] = [lot.random.sign(), lot.random.sign()];
  [1, 0.84, 0.55, 0.7].forEach((share, i) => {
    const x = (i % 2 ? flipX : -flipX) * (width / 2);
    const z = (i < 2 ? flipZ : -flipZ) * (depth / 2);
    const height = storeys((top - base) * share);
    shaft(lot, skin, [width, height, depth], [x, base, z]);
    if (i < 2) crown(lot.part(width, depth, x, z), skin, base + height);
  });
};

/** Volumes that shift from side to side, each hanging over the one below. */
const cantilever: Form = (lot, skin, base, top) => {
  const count = Math.max(2, Math.round((top - base) / 55));
  const height = storeys((top - base) / count);
  const [width, depth] = [lot.width * 0.8, lot.depth * 0.85];
  for (let i = 0; i < count; i++) {
    const x = (i % 2 ? 0.1 : -0.1) * lot.width;
    shaft(lot, { ...skin, roof: 'garden' }, [width, height, depth], [x, base + i * height, 0]);
    if (i === count - 1) crown(lot.part(width, depth, x), skin, base + count * height);
  }
};

const twins: Form = (lot, skin, base, top) => {
  const gap = lot.random.pick(SLOT_WIDTHS);
  const width = (lot.width - gap) / 2;
  const depth = Math.min(lot.depth, width * 1.4);
  const x = (gap + width) / 2;
  const link = base + storeys((top - base) * 0.8);
  for (const side of [-x, x]) {
    shaft(lot, skin, [width, top - base, depth], [side, base, 0]);
    crown(lot.part(width, depth, side), skin, top);
  }
  lot.add(solid(WHITE, 'ribbon'), [gap, 7, depth * 0.4], [0, link, 0]);
  const floor = base + storeys((top - base) * 0.45);
  lot.open('slot', [gap, link - floor, depth], [0, floor, 0]);
};

const pierced: Form = (lot, skin, base, top) => {
  const depth = Math.min(lot.depth, 44);
  const hole = Math.round(lot.width * lot.random.between(0.36, 0.52));
  const sill = base + storeys((top - base) * lot.random.between(0.5, 0.62));
  const lintel = sill + storeys(Math.min(hole * 1.2, (top - sill) * 0.7));
  const jamb = (lot.width - hole) / 2;
  shaft(lot, skin, [lot.width, sill - base, depth], [0, base, 0]);
  lot.addPair(skin, [jamb, lintel - sill, depth], [(hole + jamb) / 2, sill, 0]);
  lot.add(skin, [lot.width, top - lintel, depth], [0, lintel, 0]);
  crown(lot.part(lot.width, depth), skin, top);

  // A lit lining marks the way in from afar.
  const lining = solid(lot.palette.accent, 'lit');
  const [width, height] = [hole - 3, lintel - sill - 3];
  lot.addPair(lining, [1.5, height, depth + 2], [(hole - 1.5) / 2, sill + 1.5, 0]);
  for (const y of [sill, lintel - 1.5]) lot.add(lining, [hole, 1.5, depth + 2], [0, y, 0]);
  lot.open('hole', [width, height, depth + 2], [0, sill + 1.5, 0]);
};

/** A tall lit sign fixed to the podium, above the shop fronts. */
function banner(lot: Plot, podium: number): void {
  const { random } = lot;
  const x = random.sign() * (lot.width / 2 - 4);
  const z = random.sign() * (lot.depth / 2 + 0.375);
  lot.add(sign(lot), [4.5, podium - 7, 0.75], [x, 6, z]);
}

/** A screen high on the side of a shaft. */
function screen(lot: Plot): void {
  const host = lot.site.shafts.at(-1);
  if (!host || host.maxY - host.minY < 60 || host.maxX - host.minX < 24) return;
  const minY = host.minY + lot.random.between(10, 26);
  const minZ = lot.random.chance(0.5) ? host.maxZ : host.minZ - 0.75;
  const bounds = { minX: host.minX + 4, maxX: host.minX + 20, minY, maxY: minY + 26, minZ, maxZ: minZ + 0.75 };
  if (lot.site.isClear(bounds)) lot.site.add(sign(lot), bounds);
}

function raise(lot: Plot, height: number, form: Form, widest: number): void {
  const { random } = lot;
  const top = storeys(Math.min(height, lot.ceiling - CROWN_ROOM));
  const podium = storeys(Math.min(random.between(12, 28), top * 0.4));
  const skin = towerFacade(lot);
  const podiumSkin = skin.wall === 'curtain' ? facade(lot, random.pick(['piers', 'ribbon']), lot.palette.stone) : skin;
  lot.add(podiumSkin, [lot.width, podium, lot.depth]);
  if (top < 30) return;
  if (random.chance(0.6)) banner(lot, podium);
  const inset = 2 * random.whole(2, 4);
  const side = (length: number, most: number): number => Math.floor(Math.min(length - inset, most) / 2) * 2;
  form(lot.part(side(lot.width, widest), side(lot.depth, widest * 0.9)), skin, podium, top);
  if (random.chance(0.3)) screen(lot);
}

export function tower(lot: Plot, height: number): void {
  const roomy = Math.min(lot.width, lot.depth) > 44;
  const forms = roomy ? [setbacks, setbacks, cruciform, bundle, cantilever, slab] : [slab, slab, setbacks, cruciform];
  const inFashion = forms[Math.floor(lot.site.city.fashion * forms.length)];
  raise(lot, height, lot.random.chance(0.35) ? inFashion : lot.random.pick(forms), 34 + height * 0.09);
}

/** A tower with a way through it. It needs a whole block. */
export function towerWithOpening(block: Plot, height: number): void {
  const isPierced = block.random.chance(0.55);
  raise(block, height, isPierced ? pierced : twins, isPierced ? 68 : 92);
}

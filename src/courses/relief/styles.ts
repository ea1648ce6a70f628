// The six kinds of course in each land with relief. The second is always along the water, since school uses it.
import type { Land } from '../../world/lands';
import type { Style } from '../style';
import { type Focus, focusOf, type Outset, reliefStart } from './starts';

interface Recipe extends Pick<Style, 'likes' | 'seeks' | 'ceiling'> {
  readonly outset: Outset;
  /** Of its area, in metres. */
  readonly radius: number;
}

const OPEN = { opening: 10, farOpening: 8, sight: 2, air: 0 } as const;
const THREADING = { opening: 13, farOpening: 10.5, sight: 1.5, air: 0 } as const;

// biome-ignore format: a table
const RECIPES = {
  water: { outset: 'water', radius: 2600, ceiling: 80, likes: { ...OPEN, river: 0.5 }, seeks: { water: 5, walls: 2 } },
  cliffs: { outset: 'opening', radius: 2400, ceiling: 90, likes: { ...OPEN, river: 0 }, seeks: { water: 3.5, land: 3.5, walls: 5 } },
  gorge: { outset: 'anywhere', radius: 3600, ceiling: 90, likes: { opening: 8, sight: 2, air: 0 }, seeks: { land: 4, water: -1, walls: 7 } },
  ridge: { outset: 'summit', radius: 3000, ceiling: 120, likes: OPEN, seeks: { land: 6, water: 3, crest: 3, dive: 3, walls: 1.5 } },
  sights: { outset: 'anywhere', radius: 1700, ceiling: 140, likes: { ...OPEN, sight: 6 }, seeks: { land: 5, water: 4, crest: 1.5 } },
  arches: { outset: 'opening', radius: 2400, ceiling: 100, likes: THREADING, seeks: { land: 4, water: 4, walls: 2 } },
  town: { outset: 'opening', radius: 1300, ceiling: 200, likes: { ...THREADING, avenue: 1.5, street: 1.5 }, seeks: { land: 4, water: 3 } },
} as const satisfies Record<string, Recipe>;

// biome-ignore format: a table
const GRADES = [
  { grade: 'easy', seconds: 58, ease: 1.25, narrowest: 30 },
  { grade: 'easy', seconds: 58, ease: 1.25, narrowest: 30 },
  { grade: 'medium', seconds: 64, ease: 1.1, narrowest: 22 },
  { grade: 'medium', seconds: 66, ease: 1.05, narrowest: 18 },
  { grade: 'hard', seconds: 72, ease: 1, narrowest: 14 },
  { grade: 'hard', seconds: 76, ease: 1, narrowest: 9 },
] as const;

type Row = readonly [name: string, recipe: keyof typeof RECIPES, focus: Focus];

// biome-ignore format: a table
const COURSES: Readonly<Record<Exclude<Land, 'river'>, readonly Row[]>> = {
  coast: [
    ['Lighthouse', 'sights', 'lighthouse'], ['Bay run', 'water', 'bridge'], ['Cliffs and bridge', 'cliffs', 'bridge'],
    ['Down to the sea', 'ridge', 'city'], ['Coast railway', 'arches', 'railway'], ['Waterfront', 'town', 'city'],
  ],
  hills: [
    ['Citadel', 'sights', 'citadel'], ['River bends', 'water', 'bridge'], ['Hilltops', 'ridge', 'city'],
    ['Gullies', 'gorge', 'city'], ['Viaducts', 'arches', 'bridge'], ['Terraces', 'town', 'city'],
  ],
  islands: [
    ['Island hop', 'sights', 'lighthouse'], ['The channel', 'water', 'bridge'], ['Stacks and arches', 'cliffs', 'rockArch'],
    ['Over the top', 'ridge', 'city'], ['Causeway', 'arches', 'railway'], ['Harbour town', 'town', 'city'],
  ],
  canyon: [
    ['The dam', 'sights', 'dam'], ['Canyon run', 'water', 'bridge'], ['Mesa dive', 'ridge', 'bridge'],
    ['Rock arches', 'arches', 'rockArch'], ['Slot canyons', 'gorge', 'city'], ['Rim city', 'town', 'city'],
  ],
  alps: [
    ['Castle', 'sights', 'castle'], ['Lake run', 'water', 'bridge'], ['Ridge dive', 'ridge', 'city'],
    ['The pass', 'gorge', 'cableCar'], ['Mountain railway', 'arches', 'railway'], ['Lake city', 'town', 'city'],
  ],
};

export function reliefStyle(land: keyof typeof COURSES, index: number): Style {
  const [name, recipe, focus] = COURSES[land][index];
  const { outset, radius, ...preferences } = RECIPES[recipe];
  return {
    name,
    ...GRADES[index],
    ...preferences,
    areaOf: (city, downtown) => ({ ...focusOf(city, downtown, focus), radius }),
    start: (brief) => reliefStart(brief, outset),
  };
}

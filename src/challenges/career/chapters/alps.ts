import type { Chapter } from '../stage';

// biome-ignore format: a table
export const ALPS: Chapter = {
  land: 'alps',
  title: 'Thin Air',
  lesson: 'Soaring, and all the rest at once',
  stages: Array.from({ length: 7 }, (_, i) => ({
    title: 'A sketch',
    briefing: 'Fly through the rings.',
    city: 'Northlight', hour: 7 + 2 * i, weather: 'fair', craft: i % 2 ? 'trainer' : 'flyer',
    objective: { kind: 'race', way: [[0, 3200, 600], [0, 3200, 200]] },
    medals: { gold: 9, silver: 10, bronze: 12 },
  })),
};

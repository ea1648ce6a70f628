import type { Chapter, StageData } from '../stage';

// biome-ignore format: a table
export const CANYON: Chapter = {
  land: 'canyon',
  title: 'Upside Down',
  lesson: 'Aerobatics and low flying',
  stages: [
    { title: 'A sketch', briefing: 'To try the kind.', city: 'Northlight', hour: 10, weather: 'clear', craft: 'flyer', objective: { kind: 'figures', from: [0, 1300, 700, 0], seconds: 200, figures: [{ name: 'loop', at: [0, 1300, 0, 0] }, { name: 'roll', at: [0, 1300, -900, 0] }, { name: 'Immelmann', at: [0, 1300, -1800, 0] }, { name: 'inverted pass', at: [0, 1500, -800, 180] }, { name: 'split-S', at: [0, 1500, 500, 180] }, { name: 'half Cuban', at: [0, 1250, -600, 0] }] }, medals: { gold: 850, silver: 650, bronze: 350 } },
    { title: 'A sketch', briefing: 'To try the kind.', city: 'Northlight', hour: 10, weather: 'clear', craft: 'aerobat', objective: { kind: 'figures', from: [0, 1300, 700, 0], seconds: 200, figures: [{ name: 'loop', at: [0, 1300, 0, 0] }, { name: 'roll', at: [0, 1300, -900, 0] }, { name: 'Immelmann', at: [0, 1300, -1800, 0] }, { name: 'inverted pass', at: [0, 1500, -800, 180] }, { name: 'split-S', at: [0, 1500, 500, 180] }, { name: 'half Cuban', at: [0, 1250, -600, 0] }] }, medals: { gold: 850, silver: 650, bronze: 350 } },
    { title: 'A sketch', briefing: 'To try the kind.', city: 'Northlight', hour: 10, weather: 'clear', craft: 'aerobat', objective: { kind: 'follow', speed: 70, way: [[0, 1000, 0], [0, 1000, -600], [400, 950, -1400], [1200, 1000, -1500], [1800, 950, -2300]] }, medals: { gold: 850, silver: 650, bronze: 350 } },
    ...Array.from({ length: 4 }, (_, i): StageData => ({
    title: 'A sketch',
    briefing: 'Fly through the rings.',
    city: 'Northlight', hour: 7 + 2 * i, weather: 'fair', craft: i % 2 ? 'trainer' : 'flyer',
    objective: { kind: 'race', way: [[0, 1000, 600], [0, 1000, 200]] },
    medals: { gold: 9, silver: 10, bronze: 12 },
  })),
  ],
};

import type { Chapter, StageData } from '../stage';

// biome-ignore format: a table
export const ISLANDS: Chapter = {
  land: 'islands',
  title: 'Weather and Water',
  lesson: 'Wind, fog and emergencies',
  stages: [
    { title: 'A sketch', briefing: 'To try the kind.', city: 'Northlight', hour: 10, weather: 'clear', craft: 'trainer', objective: { kind: 'engine-failure', after: 4, way: [[-300, 300, 2700], [-600, 290, 2350], [-880, 210, 1550], [-896, 150, 1000], [-896, 100, 600], [-896, 65, 300]], strip: { name: 'the causeway', minX: -907, maxX: -885, minZ: -544, maxZ: 384, level: 64 } }, medals: { gold: 85, silver: 70, bronze: 35 } },
    { title: 'A sketch', briefing: 'To try the kind.', city: 'Northlight', hour: 10, weather: 'clear', craft: 'trainer', objective: { kind: 'engine-failure', after: 4, way: [[-2000, 270, -2700], [-1500, 250, -2450], [-700, 160, -2304], [0, 85, -2304], [790, 5, -2304]] }, medals: { gold: 85, silver: 70, bronze: 35 } },
    { title: 'A sketch', briefing: 'To try the kind.', city: 'Northlight', hour: 10, weather: 'clear', craft: 'glider', objective: { kind: 'landing', way: [[-1500, 150, -2450], [-700, 110, -2304], [0, 60, -2304], [790, 5, -2304]] }, medals: { gold: 85, silver: 70, bronze: 35 } },
    { title: 'A sketch', briefing: 'To try the kind.', city: 'Northlight', hour: 10, weather: 'clear', craft: 'flyer', objective: { kind: 'skim', seconds: 60, from: [-512, 40, -200, 0] }, medals: { gold: 30000, silver: 15000, bronze: 5000 } },
    { title: 'A sketch', briefing: 'To try the kind.', city: 'Northlight', hour: 10, weather: 'clear', craft: 'quad', objective: { kind: 'delivery', load: 'Eggs', from: [-150, 60, -500, 0], pads: [[-98.5, 37.5, -558.5, 3], [-36, 48, -442, 3], [70, 69, -664, 3]] }, medals: { gold: 60, silver: 80, bronze: 120 } },
    ...Array.from({ length: 2 }, (_, i): StageData => ({
    title: 'A sketch',
    briefing: 'Fly through the rings.',
    city: 'Northlight', hour: 7 + 2 * i, weather: 'fair', craft: i % 2 ? 'trainer' : 'flyer',
    objective: { kind: 'race', way: [[0, 900, 600], [0, 900, 200]] },
    medals: { gold: 9, silver: 10, bronze: 12 },
  })),
  ],
};

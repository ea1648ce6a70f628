import type { Land } from '../../../world/lands';
import type { Chapter } from '../stage';

/** A sketch of a chapter, to build the screens against. */
function sketch(land: Land, title: string, lesson: string, y: number, craft: string): Chapter {
  const stages = [
    'First Light',
    'Under Every Bridge',
    'Handle With Care',
    'Postcards',
    'Dead Stick',
    'Into the Fog',
    'The Long Way Home',
  ];
  return {
    ...{ land, title, lesson },
    stages: stages.map((name, i) => ({
      title: name,
      briefing: 'Fly through the rings across the bay, and into the city beyond them.',
      ...{ city: 'Northlight', hour: 7 + 2 * i, weather: 'fair', craft: i % 2 ? craft : 'flyer' },
      objective: {
        kind: 'race',
        way: [
          [0, y, 600],
          [0, y, 400],
          [0, y, 200],
        ],
      },
      medals: { gold: 5, silver: 6, bronze: 9 },
    })),
  };
}

export const CHAPTERS: readonly Chapter[] = [
  sketch('coast', 'First Wings', 'Steering, speed and setting down', 800, 'trainer'),
  sketch('river', 'Between the Towers', 'Precision in tight places', 800, 'quad'),
  sketch('hills', 'Real Wings', 'Flying and landing an aeroplane', 900, 'trainer'),
  sketch('islands', 'Weather and Water', 'Wind, fog and emergencies', 900, 'trainer'),
  sketch('canyon', 'Upside Down', 'Aerobatics and low flying', 1000, 'aerobat'),
  sketch('alps', 'Thin Air', 'Soaring, and all the rest at once', 3200, 'glider'),
];

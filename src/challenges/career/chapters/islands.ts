import type { Chapter } from '../stage';

// biome-ignore format: a table
export const ISLANDS: Chapter = {
  land: 'islands',
  title: 'Weather and Water',
  lesson: 'Wind, fog and emergencies',
  stages: [
    {
      title: 'Scud Running',
      briefing: 'Stay under the rain and weave north through the sea stacks.',
      city: 'Dorini', hour: 8, weather: 'rain', wind: 6, craft: 'trainer',
      objective: {
        kind: 'ceiling',
        ceiling: 75,
        ringSize: 1.4,
        way: [[1740, 40, 1420], [1690, 38, 1200, 'ring'], [1700, 32, 660, 'ring'], [1530, 30, 170, 'ring'], [1510, 32, -280], [1520, 34, -650, 'ring'], [1590, 48, -920, 'ring'], [1690, 50, -1160], [1730, 44, -1440, 'ring'], [1560, 36, -1760], [1250, 32, -2040, 'ring'], [950, 32, -2580]],
      },
      medals: { gold: 77.5, silver: 88, bronze: 130 },
    },
    {
      title: 'The Flying Doctor',
      briefing: 'Six calls, on the rocks above the fog and the roofs within it. Set down softly.',
      city: 'Dorini', hour: 7, weather: 'fog', craft: 'flyer',
      objective: {
        kind: 'delivery',
        load: 'Medicine',
        from: [2080, 200, 690, -58, -6],
        pads: [[1384, 112, 312, 11], [1512, 112, -952, 11], [616, 62, -582, 11], [415.5, 139, -854.5, 13], [-36, 44.5, -442, 11], [-776, 120, -296, 11]],
      },
      medals: { gold: 69, silver: 100, bronze: 190 },
    },
    {
      title: 'Any Port',
      briefing: 'Land in the storm. Point into the wind, and let the small bumps go.',
      city: 'Dorini', hour: 17.4, weather: 'storm', wind: 7, craft: 'trainer',
      objective: { kind: 'landing', way: [[-2850, 130, -2800], [-2550, 105, -2520], [-2080, 60, -2322], [-1650, 31, -2304], [-1230, 5, -2304]] },
      medals: { gold: 92, silver: 72, bronze: 30 },
    },
    {
      title: 'Whitewash',
      briefing: 'Round the bell towers, down the village steps and over the cliff.',
      city: 'Dorini', hour: 7.4, weather: 'clear', craft: 'quad',
      objective: {
        kind: 'race',
        ringSize: 1.4,
        way: [[2800, 200, 296], [2750, 198, 308], [2700, 196, 317], [2656, 195, 319, 'ring'], [2610, 192, 310], [2570, 182, 297], [2530, 170, 284], [2518, 158, 260], [2540, 147, 250], [2565, 141, 261], [2600, 133, 264, 'ring'], [2720, 109, 264], [2790, 94, 264, 'ring'], [2838, 93, 263], [2858, 88, 242], [2846, 76, 216], [2825, 70, 197], [2800, 68, 193], [2770, 68, 193, 'ring'], [2720, 73, 194], [2675, 77, 193], [2605, 85, 193, 'ring'], [2570, 89, 192], [2548, 86, 183], [2548, 78, 167], [2572, 73, 160], [2620, 72, 160, 'ring'], [2660, 68, 161], [2695, 62, 154], [2712, 56, 130, 'ring'], [2712, 42, 90], [2685, 22, 50], [2630, 8, 38], [2560, 5, 50]],
      },
      medals: { gold: 95, silver: 125, bronze: 200 },
    },
    {
      title: 'Threading the Rocks',
      briefing: 'Meet the aerobat. Follow the leader through three sea arches, with small moves.',
      city: 'Folissa', hour: 9.5, weather: 'fair', craft: 'aerobat',
      objective: {
        kind: 'follow',
        speed: 68,
        way: [[1860, 150, -1650], [1780, 140, -1400], [1650, 108, -1030], [1626, 86, -850], [1624, 62, -680], [1635, 45, -400], [1550, 55, -90], [1260, 45, 85], [900, 38, 30], [560, 38, -100], [400, 38, -104], [130, 32, -10], [-128, 30, 100], [-450, 34, 130], [-700, 40, 120], [-850, 42, 120], [-1200, 70, 170], [-1600, 170, 130], [-1850, 250, -150]],
      },
      medals: { gold: 920, silver: 720, bronze: 400 },
    },
    {
      title: 'The Blue Hour',
      briefing: 'Four pictures as the lamps come on. Each has a best side, so circle to find it.',
      city: 'Folissa', hour: 18.8, weather: 'clear', craft: 'flyer',
      objective: {
        kind: 'photograph',
        from: [900, 75, 420, -70],
        seconds: 200,
        subjects: [
          { name: 'the lighthouse', at: [280, 56, 312], radius: 55, heading: -30 },
          { name: 'the bridge', at: [-128, 110, 128], radius: 200, heading: 50 },
          { name: 'the needle', at: [256, 160, -768], radius: 150, heading: 200 },
          { name: 'the pagoda', at: [-872, 180, -1784], radius: 65, heading: -80 },
        ],
      },
      medals: { gold: 870, silver: 720, bronze: 400 },
    },
    {
      title: 'Dead Stick',
      briefing: 'The engine is failing. Glide round the island and land on the causeway.',
      city: 'Folissa', hour: 17.2, weather: 'fair', craft: 'trainer',
      objective: {
        kind: 'engine-failure',
        after: 6,
        way: [[-1080, 370, 500], [-960, 370, 820], [-850, 320, 1450], [-830, 255, 2150], [-730, 222, 2450], [-470, 190, 2580], [-220, 162, 2470], [-130, 135, 2230], [-128, 102, 1950], [-128, 65, 1620]],
        strip: { name: 'the causeway', minX: -139, maxX: -117, minZ: 1120, maxZ: 2020, level: 64 },
      },
      medals: { gold: 88, silver: 65, bronze: 30 },
    },
  ],
};

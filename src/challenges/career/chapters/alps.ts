import type { Chapter } from '../stage';

const city = 'Wildersee';

// biome-ignore format: a table
export const ALPS: Chapter = {
  land: 'alps',
  title: 'Thin Air',
  lesson: 'Height, and everything else at once',
  stages: [
    {
      title: 'Up to the Giant',
      briefing: 'Climb under the cloud, cross the lake, and arrive level with the colossus.',
      city, hour: 13.5, weather: 'fair', craft: 'glider',
      objective: {
        kind: 'soaring',
        from: [-1180, 1090, 1250, 16],
        rings: [{ at: [-760, 1220, -150], thermal: [-1029, 714] }, { at: [-350, 1170, -1500] }, { at: [120, 1120, -2850] }],
      },
      medals: { gold: 290, silver: 360, bronze: 540 },
    },
    {
      title: 'Top Station',
      briefing: 'Lamps for three snowy roofs, and the last up through the cloud to the cable car.',
      city, hour: 16.8, weather: 'snow', wind: 3, craft: 'flyer',
      objective: {
        kind: 'delivery',
        load: 'Lamps',
        from: [-1330, 75, -190, 52, 2],
        pads: [[-1094, 58.5, -664, 11], [-220.5, 65.5, -980.5, 10.5], [582, 55, -548, 11], [-67, 1087, -3112, 13]],
      },
      medals: { gold: 70, silver: 105, bronze: 180 },
    },
    {
      title: 'The High Strip',
      briefing: 'Round the spur to a short runway, cut in the mountain’s shoulder.',
      city, hour: 17.7, weather: 'clear', wind: 6, craft: 'trainer',
      objective: { kind: 'landing', way: [[-3500, 900, -1250], [-3250, 885, -1700], [-2800, 855, -2230], [-2150, 822, -2480], [-1500, 788, -2496], [-298, 725, -2496]] },
      medals: { gold: 92, silver: 80, bronze: 50 },
    },
    {
      title: 'Above the Fog',
      briefing: 'Four pictures at sunrise, each from its best side, before the fog lifts.',
      city, hour: 6.9, weather: 'fog', craft: 'flyer',
      objective: {
        kind: 'photograph',
        from: [620, 170, 260, -20, 8],
        seconds: 180,
        subjects: [
          { name: 'the aqueduct', at: [456, 495, -1960], radius: 125, heading: -15 },
          { name: 'the colossus', at: [248, 1065, -3128], radius: 75, heading: -35 },
          { name: 'the top station', at: [-60, 1100, -3112], radius: 40, heading: 20 },
          { name: 'the Horn', at: [-700, 2550, -4750], radius: 480, heading: -30 },
        ],
      },
      medals: { gold: 870, silver: 740, bronze: 500 },
    },
    {
      title: 'Mirror Lake',
      briefing: 'Five figures for the crowd on the shore, with little room beneath you.',
      city, hour: 9.2, weather: 'clear', craft: 'aerobat',
      objective: {
        kind: 'figures',
        from: [1900, 150, 260, -78],
        seconds: 170,
        figures: [
          { name: 'inverted pass', at: [1250, 130, 120, -85] },
          { name: 'loop', at: [150, 130, 30, -90] },
          { name: 'half Cuban', at: [-900, 130, 30, -90] },
          { name: 'roll', at: [100, 130, 30, 90] },
          { name: 'Immelmann', at: [1100, 130, 30, 90] },
        ],
      },
      medals: { gold: 900, silver: 730, bronze: 420 },
    },
    {
      title: 'Last Glide',
      briefing: 'Past the castle at sunset and down to the shore. Touch on the bars: there is no second try.',
      city, hour: 18.2, weather: 'clear', wind: 4, craft: 'glider',
      objective: { kind: 'landing', way: [[-800, 250, -330], [-1300, 225, -300], [-2100, 185, -100], [-2750, 135, 200], [-2850, 105, 560], [-2600, 70, 762], [-2300, 45, 768], [-1770, 5, 768]] },
      medals: { gold: 80, silver: 65, bronze: 40 },
    },
    {
      title: 'The Horn',
      briefing: 'From the summit to the lake, three kilometres down, and through the cathedral on the way.',
      city, hour: 17.4, weather: 'fair', craft: 'flyer',
      objective: {
        kind: 'race',
        way: [[-770, 2910, -4900], [-690, 2872, -4700, 'ring'], [-556, 2664, -4446], [-375, 2368, -4158], [-220, 1950, -3830], [-30, 1480, -3540], [110, 1170, -3300], [170, 1060, -3100, 'ring'], [250, 900, -2830], [350, 760, -2520], [440, 570, -2250], [456, 492, -2040], [456, 480, -1960, 'ring'], [450, 465, -1880], [330, 310, -1560], [60, 180, -1330], [-200, 110, -1230], [-256, 58, -1040], [-256, 40, -890], [-256, 34, -768, 'ring'], [-256, 32, -640], [-230, 28, -400], [-20, 20, -200], [500, 14, -250], [1000, 25, -520], [1220, 46, -470], [1256, 46, -312, 'ring'], [1330, 40, -170], [1600, 40, -220], [1800, 44, -248], [1912, 44, -248, 'ring'], [2100, 44, -235], [2500, 38, -135], [2688, 37, -128]],
      },
      medals: { gold: 95, silver: 110, bronze: 155 },
    },
  ],
};

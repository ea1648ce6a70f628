import type { Chapter } from '../stage';

// biome-ignore format: a table
export const CANYON: Chapter = {
  land: 'canyon',
  title: 'Upside Down',
  lesson: 'Aerobatics and low flying',
  stages: [
    {
      title: 'Over the Top',
      briefing: 'Two rolls and two loops over the gorge, with no assist. Begin each at its ring.',
      city: 'Yucca Wash', hour: 7.6, weather: 'fair', craft: 'aerobat',
      objective: {
        kind: 'figures',
        from: [2350, 530, 20, -84],
        seconds: 180,
        figures: [
          { name: 'roll', at: [1800, 530, -40, -84] },
          { name: 'loop', at: [800, 540, -200, -76] },
          { name: 'roll', at: [-100, 540, -450, -84] },
          { name: 'loop', at: [-1150, 540, -380, -100] },
        ],
      },
      medals: { gold: 880, silver: 680, bronze: 350 },
    },
    {
      title: 'The Narrows',
      briefing: 'Down the crack, through the split butte, along the gorge and home through the hangar.',
      city: 'Yucca Wash', hour: 10.5, weather: 'clear', craft: 'flyer',
      objective: {
        kind: 'race',
        way: [[1800, 480, 1380], [1680, 465, 1270], [1540, 438, 1203], [1420, 398, 1193], [1300, 364, 1204], [1215, 348, 1200], [1157, 342, 1158], [1128, 340, 1080], [1098, 340, 958], [1056, 340, 872], [1024, 340, 790, 'ring'], [1010, 336, 680], [998, 338, 480], [984, 338, 330, 'ring'], [940, 300, 130], [800, 165, -130], [640, 100, -304, 'ring'], [300, 60, -540], [-50, 90, -590], [-380, 180, -430], [-560, 270, -190], [-596, 310, 20, 'ring'], [-640, 305, 144], [-736, 300, 304], [-872, 305, 432], [-1040, 340, 524], [-1172, 395, 566], [-1260, 420, 630], [-1298, 420, 745], [-1283, 420, 860], [-1223, 426, 975], [-1100, 422, 1045], [-935, 414, 1087], [-844, 414, 1090]],
      },
      medals: { gold: 59, silver: 70, bronze: 110 },
    },
    {
      title: 'Rim Rider',
      briefing: 'Ride the wind up the mesa’s wall, out and back. Always turn away from the rock.',
      city: 'Yucca Wash', hour: 7.3, weather: 'clear', wind: 12, craft: 'glider',
      objective: {
        kind: 'soaring',
        from: [3800, 715, -2200, -62],
        rings: [{ at: [3300, 730, -2430] }, { at: [3110, 735, -2950] }, { at: [3170, 740, -3550] }, { at: [3100, 740, -3000] }, { at: [3450, 745, -2290] }],
      },
      medals: { gold: 123, silver: 150, bronze: 260 },
    },
    {
      title: 'The Horseshoe',
      briefing: 'Chase the leader round the bend of the gorge, then up and through the Sponge.',
      city: 'Coyote Rim', hour: 9.5, weather: 'fair', craft: 'aerobat',
      objective: {
        kind: 'follow',
        speed: 78,
        way: [[3850, 260, -2230], [3550, 220, -2290], [3205, 157, -2515], [2948, 135, -2828], [2696, 160, -3057], [2310, 218, -3223], [1928, 270, -3341], [1597, 298, -3355], [1309, 313, -3213], [1100, 332, -2910], [945, 379, -2563], [735, 465, -2300], [420, 515, -2040], [275, 531, -1760], [256, 531, -1500], [256, 533, -1170], [258, 575, -900], [330, 680, -500]],
      },
      medals: { gold: 930, silver: 750, bronze: 430 },
    },
    {
      title: 'Cliff Dwellers',
      briefing: 'Weave close round the houses on the ledges. Keep turning, climbing and diving.',
      city: 'Coyote Rim', hour: 17.2, weather: 'clear', craft: 'quad',
      objective: { kind: 'skim', seconds: 75, from: [-590, 287, -235, 88] },
      medals: { gold: 17500, silver: 10500, bronze: 4500 },
    },
    {
      title: 'The Dam Run',
      briefing: 'Keep below the rim, pass under the steel arch, and climb to the gate in the dam.',
      city: 'Coyote Rim', hour: 12.8, weather: 'fair', craft: 'aerobat',
      objective: {
        kind: 'ceiling',
        ceiling: 445,
        ringSize: 1.3,
        way: [[2100, 370, 1560], [2145, 360, 1280, 'ring'], [2115, 335, 900, 'ring'], [1930, 275, 530, 'ring'], [1400, 140, 140, 'ring'], [640, 90, -150, 'ring'], [0, 140, 0, 'ring'], [-560, 255, 190], [-980, 335, 270, 'ring'], [-1290, 385, 150, 'ring'], [-1412, 412, -120, 'ring'], [-1424, 420, -300], [-1424, 422, -428]],
      },
      medals: { gold: 62, silver: 72, bronze: 110 },
    },
    {
      title: 'The Air Show',
      briefing: 'Six figures for the crowd on the rim, and one is a loop round the bridge.',
      city: 'Coyote Rim', hour: 17.5, weather: 'fair', craft: 'aerobat',
      objective: {
        kind: 'figures',
        from: [-1300, 400, 140, 80],
        seconds: 240,
        figures: [
          { name: 'roll', at: [-750, 400, 40, 80] },
          { name: 'loop', at: [640, 320, -150, 90] },
          { name: 'Immelmann', at: [1450, 400, -20, 100] },
          { name: 'inverted pass', at: [800, 620, -130, -84] },
          { name: 'split-S', at: [-500, 680, -100, -92] },
          { name: 'half Cuban', at: [150, 420, -120, 88] },
        ],
      },
      medals: { gold: 880, silver: 680, bronze: 380 },
    },
  ],
};

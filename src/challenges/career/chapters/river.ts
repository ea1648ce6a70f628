import type { Chapter } from '../stage';

const city = 'Ravenbridge';

// biome-ignore format: a table
export const RIVER: Chapter = {
  land: 'river',
  title: 'Between the Towers',
  lesson: 'Precision in tight places',
  stages: [
    {
      title: 'Ten Bridges',
      briefing: 'Race the dawn down the river, below the net and under every bridge.',
      city, hour: 6.5, weather: 'clear', craft: 'flyer',
      objective: {
        kind: 'ceiling',
        ceiling: 40,
        ringSize: 1.3,
        way: [[1330, 15, 125], [1180, 13, 80, 'ring'], [1024, 11, 36, 'ring'], [512, 11, -8, 'ring'], [0, 11, -84, 'ring'], [-512, 11, -68, 'ring'], [-1024, 11, 132, 'ring'], [-1600, 18, 262, 'ring'], [-1900, 18, 222, 'ring'], [-2110, 18, 165, 'ring'], [-2400, 18, 40, 'ring'], [-3072, 11, 136, 'ring'], [-3584, 11, 120, 'ring'], [-4096, 11, -40, 'ring'], [-4608, 11, -88, 'ring'], [-5120, 11, -56]],
      },
      medals: { gold: 69, silver: 82, bronze: 130 },
    },
    {
      title: 'Evensong',
      briefing: 'Your first quad. Take it once round the cathedral, and then in at the door.',
      city, hour: 17.2, weather: 'fair', craft: 'quad',
      objective: {
        kind: 'race',
        ringSize: 1.7,
        way: [[208, 8, 1002], [214, 7, 976, 'ring'], [217, 6, 944], [229, 6, 905, 'ring'], [219, 5, 868], [214, 5, 825, 'ring'], [190, 5, 785], [178, 5, 750, 'ring'], [148, 5, 728], [144, 5, 690], [180, 5, 652, 'ring'], [240, 5, 660], [305, 5, 652, 'ring'], [340, 5, 675], [335, 5, 740, 'ring'], [350, 5, 795], [368, 5, 850, 'ring'], [340, 5, 886], [290, 6, 888, 'ring'], [263, 8, 873], [256, 10, 845, 'ring'], [256, 17, 775], [256, 30, 700]],
        coaching: {
          0: ['Tilt forward ', { control: 'noseDown' }, ' to fly through the ring'],
          1: ['Turn ', { control: 'yaw' }, ' toward each ring'],
          3: ['It coasts: tilt back ', { control: 'noseUp' }, ' to slow down'],
          5: ['Climb ', { control: 'forward' }, ' or sink ', { control: 'reverse' }, ' to meet a ring'],
        },
      },
      medals: { gold: 66, silver: 100, bronze: 200 },
    },
    {
      title: 'Close Shave',
      briefing: 'One minute downtown. Fly close to the walls, keep turning, and take every opening.',
      city, hour: 9, weather: 'fair', craft: 'flyer',
      objective: { kind: 'skim', from: [-70, 120, -10, 20, 2], seconds: 60 },
      medals: { gold: 42000, silver: 22000, bronze: 8000 },
    },
    {
      title: 'Triumphal Arch',
      briefing: 'Loop, roll through the great arch, then turn over the top and roll back through it.',
      city, hour: 17.7, weather: 'clear', craft: 'flyer',
      objective: {
        kind: 'figures',
        from: [1700, 100, 812, 80],
        seconds: 150,
        figures: [
          { name: 'loop', at: [1960, 100, 768, 90] },
          { name: 'roll', at: [2220, 95, 768, 90] },
          { name: 'loop', at: [2600, 110, 768, 90] },
          { name: 'Immelmann', at: [2880, 110, 768, 90] },
          { name: 'roll', at: [2390, 100, 768, -90] },
        ],
      },
      medals: { gold: 920, silver: 740, bronze: 400 },
    },
    {
      title: 'Dockers’ Breakfast',
      briefing: 'Eggs for two ships, two stacks and a crane. Brake early, and land on each pad.',
      city, hour: 7.6, weather: 'fair', craft: 'quad',
      objective: {
        kind: 'delivery',
        load: 'Eggs',
        from: [1690, 28, -190, -68],
        pads: [[1634, 18.5, -218.25, 2.5], [1433, 29, -210, 4], [1368, 10.5, -345, 2.5], [1477, 10.5, -407, 2.5], [1472, 44, -272, 2.5]],
      },
      medals: { gold: 89, silver: 130, bronze: 240 },
    },
    {
      title: 'Tail Lights',
      briefing: 'Shadow the leader through the wet streets: where it fits, you fit.',
      city, hour: 21.5, weather: 'rain', craft: 'flyer',
      objective: {
        kind: 'follow',
        speed: 66,
        way: [[-512, 54, 170], [-512, 54, -60], [-512, 40, -450], [-512, 52, -832], [-514, 52, -950], [-487, 52, -1002], [-438, 51, -1024], [-314, 51, -1026], [-64, 45, -1030], [-23, 44, -1002], [0, 42, -950], [6, 40, -880], [47, 37, -802], [130, 34, -770], [256, 34, -768], [462, 40, -768], [472, 41, -767], [499, 44, -751], [512, 45, -713], [512, 45, -700], [512, 46, -586], [490, 46, -535], [438, 47, -512], [197, 47, -512], [-193, 52, -513], [-207, 53, -514], [-243, 54, -531], [-255, 56, -570], [-256, 60, -615], [-256, 77, -700], [-256, 79, -840], [-256, 85, -1100], [-256, 94, -1280], [-256, 125, -1400]],
      },
      medals: { gold: 960, silver: 780, bronze: 420 },
    },
    {
      title: 'The Corkscrew',
      briefing: 'Wind down the spire into the fog, pass between its legs, and find the sun again.',
      city: 'Ironminster', hour: 7, weather: 'fog', craft: 'flyer',
      objective: {
        kind: 'race',
        ringSize: 1.5,
        way: [[560, 630, -1440], [430, 622, -1430, 'ring'], [256, 605, -1420], [120, 570, -1280], [256, 530, -1150], [380, 485, -1280], [256, 435, -1395], [150, 380, -1280], [256, 315, -1180], [348, 245, -1280], [256, 170, -1370], [136, 102, -1270], [156, 72, -1175], [242, 38, -1190], [256, 34, -1228, 'ring'], [256, 34, -1335], [256, 52, -1470], [279, 61, -1515], [325, 74, -1542], [558, 133, -1550], [700, 165, -1530], [762, 155, -1450], [768, 142, -1346, 'ring'], [768, 142, -1214], [768, 140, -1090], [800, 138, -1044], [840, 135, -1024], [970, 126, -1005], [1060, 115, -900], [1010, 108, -785], [900, 112, -768], [768, 124, -768]],
      },
      medals: { gold: 52, silver: 72, bronze: 135 },
    },
  ],
};

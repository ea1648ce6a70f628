import type { Chapter } from '../stage';

const [first, second] = ['Belcorno', 'Piezona'];

// biome-ignore format: a table
export const HILLS: Chapter = {
  land: 'hills',
  title: 'Real Wings',
  lesson: 'Flying and landing an aeroplane',
  stages: [
    {
      title: 'The Instructor',
      briefing: 'Follow her up the river and round the citadel. Bank to turn, and add power to close up.',
      city: first, hour: 17.2, weather: 'fair', craft: 'trainer',
      objective: {
        kind: 'follow',
        speed: 52,
        way: [[-1400, 205, -10], [-1150, 200, -20], [-800, 195, -90], [-350, 200, -330], [150, 212, -400], [650, 228, -340], [1150, 246, -210], [1510, 262, 60], [1530, 275, 400], [1260, 285, 590], [950, 280, 530], [600, 255, 350]],
      },
      medals: { gold: 930, silver: 750, bronze: 400 },
    },
    {
      title: 'Running Water',
      briefing: 'Downhill through two aqueducts, across the rooftops, and under the great arcade.',
      city: first, hour: 14.5, weather: 'clear', craft: 'trainer',
      objective: {
        kind: 'race',
        ringSize: 1.6,
        way: [[-1330, 365, 1200], [-1160, 358, 1208, 'ring'], [-984, 350, 1224, 'ring'], [-720, 335, 1310], [-450, 290, 1470], [-220, 250, 1590], [-24, 229, 1624, 'ring'], [220, 210, 1560], [440, 197, 1350], [490, 195, 1020], [400, 195, 650], [340, 182, 300], [270, 145, -60], [60, 102, -270], [-260, 62, -260], [-560, 32, -148], [-740, 22, -88], [-896, 20, -38]],
      },
      medals: { gold: 73, silver: 88, bronze: 140 },
    },
    {
      title: 'The Grand Tour',
      briefing: 'Four pictures for a guidebook, and each has a best side. The frame will lead you to it.',
      city: first, hour: 10.3, weather: 'fair', craft: 'flyer',
      objective: {
        kind: 'photograph',
        from: [1640, 320, 170, -104],
        seconds: 200,
        subjects: [
          { name: 'the citadel', at: [1128, 295, 376], radius: 100, heading: -140 },
          { name: 'the cathedral', at: [256, 75, 290], radius: 85, heading: 0 },
          { name: 'the arcade', at: [-896, 55, 0], radius: 150, heading: -115 },
          { name: 'the aqueduct', at: [-984, 355, 1224], radius: 120, heading: -100 },
        ],
      },
      medals: { gold: 880, silver: 700, bronze: 400 },
    },
    {
      title: 'Home by Dusk',
      briefing: 'Follow the blue line down the valley, and turn left on to the runway’s lights.',
      city: first, hour: 18.6, weather: 'clear', wind: 4, craft: 'trainer',
      objective: { kind: 'landing', way: [[310, 278, -190], [425, 260, 300], [510, 215, 1000], [520, 170, 1600], [650, 142, 2050], [1050, 109, 2296], [1300, 96, 2304], [1814, 69, 2304]] },
      medals: { gold: 94, silver: 80, bronze: 35 },
    },
    {
      title: 'Three Tunnels',
      briefing: 'Over the arcade and into the hill, then twice more by rail, to finish in the stadium.',
      city: second, hour: 7.4, weather: 'fair', craft: 'flyer',
      objective: {
        kind: 'race',
        way: [[1130, 135, 440], [960, 130, 385, 'ring'], [760, 120, 350], [660, 113, 420], [640, 109, 520, 'ring'], [640, 108, 660, 'ring'], [640, 108, 1100], [640, 110, 1180, 'ring'], [700, 115, 1300], [900, 105, 1330], [1120, 75, 1100], [1250, 40, 720], [1600, 25, 420], [2050, 45, 50], [2330, 70, -330], [2300, 66, -570], [2150, 60, -640, 'ring'], [1950, 60, -640, 'ring'], [1300, 60, -640], [450, 60, -640, 'ring'], [380, 64, -638], [280, 75, -570], [256, 62, -420, 'ring'], [256, 48, -256]],
      },
      medals: { gold: 68, silver: 75, bronze: 130 },
    },
    {
      title: 'Rising Air',
      briefing: 'No engine now. Circle under the cloud until you have the height to cross the citadel.',
      city: second, hour: 16.6, weather: 'fair', craft: 'glider',
      objective: { kind: 'soaring', from: [-1690, 430, 1300, 18], rings: [{ at: [-24, 465, -936], thermal: [-1215, -190] }] },
      medals: { gold: 222, silver: 290, bronze: 540 },
    },
    {
      title: 'A Sudden Quiet',
      briefing: 'The engine is about to stop. Glide over the aqueduct, and turn right to the runway.',
      city: second, hour: 8.2, weather: 'fair', craft: 'trainer',
      objective: { kind: 'engine-failure', after: 7, way: [[-90, 440, -380], [-250, 440, -730], [-640, 392, -1330], [-1150, 330, -1690], [-1400, 300, -1745], [-1600, 276, -1770], [-1790, 252, -1848], [-1868, 228, -2037], [-1790, 204, -2226], [-1600, 181, -2302], [-1400, 157, -2304], [-746, 85, -2304]] },
      medals: { gold: 90, silver: 72, bronze: 30 },
    },
  ],
};

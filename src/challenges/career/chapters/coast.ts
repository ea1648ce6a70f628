import type { Chapter } from '../stage';

const city = 'Northlight';

// biome-ignore format: a table
export const COAST: Chapter = {
  land: 'coast',
  title: 'First Flights',
  lesson: 'Steering, speed and setting down',
  stages: [
    {
      title: 'Landfall',
      briefing: 'Come in from the sea, through the rock and up the avenue.',
      city, hour: 17.6, weather: 'fair', craft: 'flyer',
      objective: {
        kind: 'race',
        ringSize: 1.7,
        isWelcome: true,
        way: [[-380, 130, 620], [-385, 128, 440, 'ring'], [-440, 110, 190, 'ring'], [-545, 70, -90, 'ring'], [-568, 48, -380, 'ring'], [-568, 48, -600, 'ring'], [-520, 45, -800], [-360, 45, -980, 'ring'], [-120, 52, -1140, 'ring'], [0, 58, -1370, 'ring'], [0, 59, -1600], [0, 59, -1856]],
        coaching: {
          0: ['Hold ', { control: 'forward' }, ' to fly through the ring'],
          1: ['Steer to the next ring ', { control: 'turn' }],
          2: ['Follow the arrows down to the sea'],
          4: ['Through the arch'],
          5: ['Hold ', { control: 'boost' }, ' for more speed'],
        },
      },
      medals: { gold: 29, silver: 42, bronze: 120 },
      tips: { silver: 'steer early for each ring', gold: 'hold boost all the way' },
    },
    {
      title: 'The Harbour Pilot',
      briefing: 'Stay close behind the red flyer, under the bridge and back between its towers.',
      city, hour: 7.2, weather: 'clear', craft: 'flyer',
      objective: {
        kind: 'follow',
        speed: 56,
        way: [[-2050, 70, -380], [-1850, 55, -470], [-1500, 32, -600], [-1152, 30, -660], [-850, 35, -760], [-560, 60, -930], [-480, 110, -1170], [-720, 140, -1180], [-900, 150, -850], [-1152, 150, -640], [-1400, 120, -420], [-1380, 90, -120], [-1050, 70, -60], [-680, 50, -200], [-568, 48, -430], [-568, 48, -620], [-470, 35, -860], [-150, 25, -1030], [200, 40, -1000], [480, 80, -900]],
      },
      medals: { gold: 950, silver: 780, bronze: 400 },
    },
    {
      title: 'Postcards',
      briefing: 'Three pictures for the tourist office: fill the frame, and hold it level.',
      city, hour: 15.5, weather: 'fair', craft: 'flyer',
      objective: {
        kind: 'photograph',
        from: [990, 95, -640, -38],
        seconds: 180,
        subjects: [
          { name: 'the lighthouse', at: [616, 55, -1064], radius: 58 },
          { name: 'the sea arch', at: [-568, 68, -600], radius: 90, heading: 15 },
          { name: 'the bridge', at: [-1152, 115, -640], radius: 250, heading: 80 },
        ],
      },
      medals: { gold: 880, silver: 700, bronze: 400 },
    },
    {
      title: 'Handle with Care',
      briefing: 'Four wedding cakes for four roofs. Slow down to turn, and set down softly.',
      city, hour: 18.4, weather: 'clear', craft: 'flyer',
      objective: {
        kind: 'delivery',
        load: 'Cake',
        from: [-820, 85, -700, 24, -2],
        pads: [[-548, 44.5, -1344, 11], [-1094, 129.5, -1060, 11], [-320, 163.5, -1630, 13], [1128, 78, -1606, 11]],
      },
      medals: { gold: 64, silver: 100, bronze: 190 },
    },
    {
      title: 'Wheels Down',
      briefing: 'Your first aeroplane. Keep the green mark on the runway’s bars, then ease the nose up.',
      city, hour: 6.6, weather: 'fair', craft: 'trainer',
      objective: { kind: 'landing', way: [[-4500, 94, 256], [-2794, 5, 256]] },
      medals: { gold: 92, silver: 78, bronze: 35 },
    },
    {
      title: 'Under the Radar',
      briefing: 'Slip up the coast by moonlight, and never rise above the net.',
      city, hour: 22, weather: 'clear', craft: 'flyer',
      objective: {
        kind: 'ceiling',
        ceiling: 55,
        ringSize: 1.5,
        way: [[1500, 24, 300], [1420, 24, 60, 'ring'], [1200, 24, -480, 'ring'], [720, 24, -880, 'ring'], [200, 24, -1130, 'ring'], [-330, 24, -1170, 'ring'], [-800, 24, -880, 'ring'], [-1152, 24, -660, 'ring'], [-1900, 24, -420, 'ring'], [-2700, 24, -420]],
      },
      medals: { gold: 50, silver: 66, bronze: 110 },
    },
    {
      title: 'The Colossus',
      briefing: 'From the giant’s shoulder to the sea, by way of the hole in the Sponge.',
      city, hour: 9.5, weather: 'fair', craft: 'flyer',
      objective: {
        kind: 'race',
        ringSize: 1.4,
        way: [[-1560, 680, -2900], [-1400, 660, -2850], [-1230, 620, -2830, 'ring'], [-950, 470, -2800], [-600, 330, -2780], [-200, 260, -2750], [224, 235, -2652], [618, 260, -2473], [760, 200, -2200], [768, 146, -1920], [768, 146, -1792, 'ring'], [768, 146, -1660], [800, 168, -1452], [900, 110, -1150], [800, 60, -850], [400, 35, -760], [-100, 35, -850], [-700, 35, -800], [-1152, 35, -660]],
      },
      medals: { gold: 60.5, silver: 74, bronze: 120 },
    },
  ],
};

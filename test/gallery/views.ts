import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { DEFAULT_CITY } from '../../src/world/name';
import { fieldOf } from '../../src/world/weather/clouds';

/** Links into the river's default city. */
const RIVER = {
  opening: '',
  canyon: 'at=6,16,-420&heading=354&pitch=10',
  facade: 'at=-4,30,-150&heading=40&pitch=-8',
  towers: 'at=-620,260,-420&heading=40&pitch=-4',
  river: 'at=950,80,330&heading=290&pitch=-2',
  harbour: 'at=1450,110,330&heading=70&pitch=-12',
  'old-town': 'at=420,42,1050&heading=335&pitch=-6',
  airfield: 'at=-720,70,2304&heading=88&pitch=-7',
  'runway-flare': 'craft=trainer&at=-264,5,2304&heading=90&pitch=2&hour=15',
  'runway-night': 'craft=trainer&start=final&hour=22',
  'runway-fog': 'at=-784,32,2304&heading=90&pitch=-3&weather=fog&hour=12&quality=low',
  aloft: 'at=600,2000,1900&heading=350&pitch=-30',
  dusk: 'at=1100,300,-100&heading=282&pitch=-4&hour=18.45',
  night: 'hour=22',
  'night-canyon': 'at=0,70,-480&heading=345&pitch=0&hour=22',
  trainer: 'craft=trainer&view=chase&at=-620,34,2280&heading=82&pitch=-3',
  aerobat: 'craft=aerobat&view=chase&at=900,50,330&heading=290',
  cockpit: 'craft=trainer&heading=70',
  'cockpit-night': 'craft=aerobat&hour=22',
  quad: 'craft=quad&at=6,2,-420&heading=354',
  glider: 'craft=glider&heading=70',
  low: 'quality=low',
};

const NAMES = [
  'Kyoto',
  'Cairo',
  'Lisbon',
  'Bergen',
  'Hobart',
  'Quito',
  'Zürich',
  'Oslo',
  'Porto',
  'Lima',
  'Tunis',
  'Perth',
];

function viewsOf(land) {
  const city = new City(DEFAULT_CITY, land);
  const { x, z } = city.geography.downtownNear(0, 0);
  const level = city.groundAt(x, z);
  const { position } = city.geography.start;
  const [east, south] = [position.x - x, position.z - z].map(
    (part) => part / Math.hypot(position.x - x, position.z - z),
  );
  const heading = Math.round((Math.atan2(-east, south) * 180) / Math.PI);
  const back = (metres, height, pitch) =>
    `at=${Math.round(x + east * metres)},${level + height},${Math.round(z + south * metres)}&heading=${heading}&pitch=${pitch}`;
  // On the avenue nearest to the heart, looking north.
  const avenue = 512 * Math.round(x / 512);
  const views = {
    start: '',
    street: `at=${avenue + 4},${city.groundAt(avenue, z + 120) + 14},${Math.round(z + 120)}&heading=352&pitch=7`,
    '500m': back(2000, 500, -10),
    '4km': back(5500, 4000, -28),
    night: 'hour=22',
    low: 'quality=low',
    'low-above': `${back(3000, 2000, -30)}&quality=low`,
  };
  return Object.entries(views).map(([name, query]) => [`${land}-${name}`, `land=${land}&${query}`]);
}

/** Each weather where it is at its best. */
const WEATHER_VIEWS = {
  clear: 'land=alps&weather=clear',
  fair: 'land=islands&weather=fair',
  overcast: 'land=coast&weather=overcast',
  'overcast-top': 'land=river&weather=overcast&at=330,520,-560&heading=318&pitch=-5',
  rain: 'land=river&weather=rain&at=6,9,-420&heading=354&pitch=-2',
  storm: 'land=canyon&weather=storm',
  fog: 'land=river&weather=fog&at=-900,210,-200&heading=48&pitch=-5',
  snow: 'land=hills&weather=snow',
};

const TIERS = ['high', 'low'];

function weatherViews([name, query]) {
  return TIERS.flatMap((tier) => [
    [`weather-${name}-day-${tier}`, `${query}&quality=${tier}`],
    [`weather-${name}-night-${tier}`, `${query}&quality=${tier}&hour=22`],
  ]);
}

/** Level, and 150 m short of the widest box of the first large cumulus. */
function beforeCumulus() {
  const field = fieldOf(new City(DEFAULT_CITY, 'coast').geography, 'cumulus');
  const clouds = Array.from({ length: 16 }, (_, i) => field.cloudOver(2048 * (i % 4), 2048 * (i >> 2), 0));
  const { x, y, z, scale, shape } = clouds.find((cloud) => cloud?.scale > 0.6);
  return `at=${Math.round(x)},${y + 150},${Math.round(z + scale * shape.radius + 60)}&heading=0&pitch=0`;
}

export const STRIPS = Object.fromEntries(
  TIERS.flatMap((tier) => [
    [
      `strip-overcast-${tier}`,
      {
        query: `land=river&weather=overcast&at=260,200,-300&heading=335&pitch=4&quality=${tier}`,
        key: 'Space',
        seconds: 16,
      },
    ],
    [`strip-cumulus-${tier}`, { query: `land=coast&${beforeCumulus()}&quality=${tier}`, key: 'KeyW', seconds: 20 }],
  ]),
);

export const VIEWS = Object.fromEntries([
  ...Object.entries(RIVER).map(([name, query]) => [name, `land=river&${query}`]),
  ...LANDS.flatMap(viewsOf),
  ...Object.entries(WEATHER_VIEWS).flatMap(weatherViews),
  ...NAMES.map((name, i) => [`postcard-${i + 1}`, `city=${name}&land=${LANDS[i % LANDS.length]}`]),
]);

// What is rendered. Each take is a real attempt, with a pilot and with changes to its frames as time goes by.
import { AxisCamera } from '../../src/camera/axis-camera';
import { strikeIn } from '../../src/world/weather/lightning';
import { WEATHERS } from '../../src/world/weather/weathers';
import { lander } from '../support/bots';
import { courseIn, racer } from '../support/playing';
import { skyOf } from '../support/skies';

const SKY = { place: { at: { x: 0, y: 900, z: 0 } } };
const MUSIC_ALONE = { engineVolume: 0, effectsVolume: 0 };
const TITLE = { phase: 'title', isPlaying: false, screen: { name: 'title' } };
const PAUSE = { phase: 'paused', isPlaying: false, isStill: true, screen: { name: 'pause' } };
const between = (time, from, to) => time >= from && time < to;
const calm = (hour, seconds) => ({ seconds, settings: { ...MUSIC_ALONE, hour }, frame: () => TITLE });
const steady = (craft, controls, settings) => ({
  seconds: 14,
  from: 8,
  attempt: { ...SKY, craft },
  settings,
  pilot: () => () => controls,
});
const race = (craft, settings) => ({
  seconds: 50,
  from: 3,
  attempt: { mode: 'race', craft },
  settings,
  pilot: (attempt) => racer(courseIn(attempt)),
});
const ENGINE_ALONE = { effectsVolume: 0, musicVolume: 0 };
const eyeAt = (height) => ({ view: { camera: new AxisCamera().pedestal(height) } });
const WEATHER_ALONE = { engineVolume: 0, musicVolume: 0 };
const OVER_A_STREET = { at: { x: 0, y: 40, z: -300 } };
const hovering = (weather, settings) => ({
  seconds: 40,
  from: 2,
  view: 'chase',
  attempt: { weather, place: OVER_A_STREET },
  settings: { ...WEATHER_ALONE, ...settings },
});
/** The variometer is swept from 4 m/s of sink to as much climb. */
const SOARING = {
  seconds: 16,
  from: 1,
  attempt: { ...SKY, craft: 'glider' },
  settings: { musicVolume: 0 },
  pilot: () => (attempt) => {
    attempt.player.variometer.climb = attempt.time / 2 - 4;
    return { thrust: 1 };
  },
};
const LANDING = {
  isRough: true,
  seconds: 43,
  from: 34,
  attempt: { craft: 'trainer', start: 'final' },
  pilot: () => lander,
};
const heightCall = (level) => (attempt) => {
  attempt.aids.call = { level };
  return ['height'];
};
const flourish = (result) => (attempt) => {
  attempt.run = { result };
  return ['finish'];
};
const feat = (count) => ({ type: 'feat', feat: { kind: 'pass' }, count });
/** All that free flight can notice, each at its time. */
const NEWS = [
  [0.5, { type: 'place', isFirst: true }],
  [3, { type: 'place' }],
  ...Array.from({ length: 12 }, (_, i) => [4.5 + 0.5 * i, feat(i + 1)]),
  [11.5, { type: 'chain', outcome: 'banked' }],
  [13, { type: 'chain', outcome: 'banked', isBest: true }],
  [14.5, { type: 'chain', outcome: 'lost' }],
  [16, { type: 'cube', count: 1, total: 36 }],
  [18, { type: 'cube', count: 36, total: 36 }],
  [21.5, { type: 'gate' }],
];
function withNews(take) {
  let told = 0;
  const frame = (time) => {
    const due = NEWS.filter(([at]) => at <= time).map(([, news]) => news);
    const news = due.slice(told);
    told = due.length;
    return { ...take.frame?.(), explorer: { guide: { news } } };
  };
  return { ...take, seconds: 24, from: 0, frame };
}

/**
 * `from` is where the measuring of loudness begins. `events` lists [time, events], `frame` overrides a frame's fields,
 * and no frame comes during a `stall`. A piston's firings and a scrape's grit are clicks by nature, so none are counted
 * in a take that `isRough`.
 */
export const TAKES = {
  variometer: SOARING,
  dawn: calm(6.5, 90),
  day: calm(12, 75),
  dusk: calm(17.6, 140),
  night: calm(23, 110),
  'hover-engine': steady('flyer', {}, ENGINE_ALONE),
  'hover-music': steady('flyer', {}, MUSIC_ALONE),
  'cruise-engine': steady('flyer', { thrust: 1 }, ENGINE_ALONE),
  'cruise-music': steady('flyer', { thrust: 1 }, MUSIC_ALONE),
  race: race('flyer'),
  'race-engine': race('flyer', ENGINE_ALONE),
  'race-music': { ...race('flyer', MUSIC_ALONE), seconds: 60 },
  'trainer-engine': { ...race('trainer', ENGINE_ALONE), isRough: true },
  'trainer-idle': {
    isRough: true,
    seconds: 6,
    from: 2,
    attempt: { craft: 'trainer', start: 'runway' },
    settings: ENGINE_ALONE,
  },
  'trainer-music': race('trainer', MUSIC_ALONE),
  flyer: {
    seconds: 16,
    attempt: SKY,
    settings: ENGINE_ALONE,
    pilot:
      () =>
      ({ time }) => ({ thrust: Number(between(time, 2, 12)), boost: between(time, 7, 11) }),
  },
  aerobat: {
    isRough: true,
    seconds: 16,
    attempt: { craft: 'aerobat', start: 'runway' },
    settings: ENGINE_ALONE,
    pilot:
      () =>
      ({ time }) => ({ thrust: Number(between(time, 2, 11)) }),
  },
  'quad-hover': steady('quad', {}, ENGINE_ALONE),
  // In acro: a hover, a punch, a roll, a fall at idle, and the catch in its own wash.
  quad: {
    seconds: 12,
    attempt: { ...SKY, craft: 'quad', assist: 'off' },
    settings: { ...ENGINE_ALONE, assist: 'off' },
    pilot:
      () =>
      ({ time }) => ({
        thrust: [0.45, 0.45, 1, 0.2, 0.2, 0, 0, 0.5, 0.5, 0.5, 0.5, 0.8][Math.floor(time)] ?? 0,
        roll: between(time, 3.5, 4.037) ? 1 : 0,
      }),
  },
  // It falls onto a street, and bounces.
  'quad-knock': {
    isRough: true,
    seconds: 5,
    attempt: { craft: 'quad', assist: 'off', place: { at: { x: 0, y: 8, z: -300 } } },
    settings: { musicVolume: 0, assist: 'off' },
    pilot:
      () =>
      ({ time }) => ({ thrust: time < 1 ? 0.45 : 0 }),
  },
  // The last of an approach: with its calls, and with all but those. Then the calls alone.
  landing: LANDING,
  'landing-uncalled': { ...LANDING, frame: () => ({ events: [] }) },
  'landing-calls': {
    seconds: 11,
    settings: { engineVolume: 0, musicVolume: 0 },
    frame: () => ({ isPlaying: false, camera: eyeAt(SKY.place.at.y) }),
    events: [...[5, 4, 3, 2, 1].map((level, i) => [0.5 + 1.7 * i, heightCall(level)]), [9, () => ['flare']]],
  },
  'city-street': {
    seconds: 8,
    from: 2,
    attempt: { place: { at: { x: 0, y: 15, z: -300 } } },
    settings: { engineVolume: 0, musicVolume: 0 },
  },
  'city-300m': {
    seconds: 8,
    from: 2,
    attempt: { place: { at: { x: 0, y: 300, z: 300 } } },
    settings: { engineVolume: 0, musicVolume: 0 },
  },
  tunnel: {
    seconds: 7,
    attempt: { place: { at: { x: -1000, y: 13, z: -878 }, heading: Math.PI / 2 } },
    settings: ENGINE_ALONE,
    pilot: () => () => ({ thrust: 1 }),
  },
  crash: {
    seconds: 9,
    attempt: { place: { at: { x: 0, y: 260, z: 300 }, pitch: -1.2 } },
    pilot:
      () =>
      ({ time }) => ({ thrust: 1, boost: time < 4 }),
  },
  cues: {
    seconds: 26,
    attempt: { mode: 'race' },
    settings: { engineVolume: 0, musicVolume: 0 },
    frame: () => ({ isPlaying: false, camera: eyeAt(SKY.place.at.y) }),
    events: [
      ...['count', 'go', ...Array(14).fill('gate'), 'wide', 'fault', 'gate', 'bonus'].map((event, i) => [
        0.5 + 0.65 * i,
        () => [event],
      ]),
      [14, flourish(1e6)],
      ...['bronze', 'silver', 'gold'].map((medal, i) => [
        16.5 + 2.8 * i,
        (attempt) => flourish(attempt.challenge.medals[medal])(attempt),
      ]),
    ],
  },
  finds: withNews({
    attempt: SKY,
    settings: { engineVolume: 0, musicVolume: 0 },
    frame: () => ({ isPlaying: false, camera: eyeAt(SKY.place.at.y) }),
  }),
  'finds-cruising': withNews(steady('flyer', { thrust: 1 })),
  ...Object.fromEntries(WEATHERS.map((weather) => [weather, hovering(weather)])),
  crickets: hovering('fair', { hour: 23 }),
  // At rest, then fast, and then up through the deck.
  canopy: {
    seconds: 24,
    attempt: { weather: 'rain', place: { at: { x: 0, y: 250, z: 600 }, heading: Math.PI, pitch: 0.3 } },
    settings: WEATHER_ALONE,
    pilot:
      () =>
      ({ time }) => ({ thrust: Number(time > 6) }),
  },
  'storm-race': { ...race('flyer'), attempt: { mode: 'race', weather: 'storm' } },
  // Each weather in turn, with no blend between them, and a pause.
  changes: {
    ...hovering('clear'),
    seconds: 28,
    frame: (time) => ({ sky: skyOf(WEATHERS[Math.floor(time / 4)]), ...(between(time, 17, 18.5) && PAUSE) }),
  },
  // With music alone, no noise can hide a click: pause, mute, a stall, a change of piece, and the volume dragged.
  interruptions: {
    seconds: 30,
    attempt: { mode: 'race' },
    settings: MUSIC_ALONE,
    pilot: (attempt) => racer(courseIn(attempt)),
    stall: [15, 17.5],
    frame: (time, settings) => ({
      ...(between(time, 7, 9) && PAUSE),
      ...(between(time, 11.5, 12.5) && { settings: { ...settings, muted: true } }),
      ...(time > 21 && TITLE),
      ...(between(time, 25, 27) && { settings: { ...settings, musicVolume: Math.floor(time * 8) % 2 } }),
    }),
  },
  // Boost, a scrape under a roof, a near pass, a gate, a bonus and the music, all at once, and then a crash.
  loudest: {
    isRough: true,
    seconds: 14,
    from: 6,
    attempt: { mode: 'skim' },
    pilot: (attempt) => {
      const { player, referee, city } = attempt;
      Object.defineProperty(player, 'scrape', { get: () => 1, set() {} });
      Object.defineProperty(player, 'nearPass', { value: { side: { x: 1 }, strength: 1 } });
      Object.defineProperty(referee, 'status', { value: { score: { heat: 1, multiplier: 5 } } });
      // Only the ear is told of these walls.
      const boxesIn = ({ minX, maxX, minY, maxY, minZ, maxZ }) => {
        const { x, y } = player.figure.pose.position;
        if (maxY < y) return [];
        const box = { minX: minX - 20, maxX: maxX + 20, minY, maxY, minZ: minZ - 20, maxZ: maxZ + 20, skin: {} };
        return [
          { ...box, minY: y + 3 },
          { ...box, minX: x + 3 },
          { ...box, maxX: x - 3 },
        ];
      };
      attempt.heardCity = Object.assign(Object.create(city), { boxesIn });
      player.place(player.motion.pose.clone().pedestal(900));
      return () => ({ thrust: 1, boost: true });
    },
    frame: (_time, _settings, attempt) => ({
      scene: Object.create(attempt, { city: { value: attempt.heardCity } }),
      camera: { ...eyeAt(0), side: 'inside' },
    }),
    events: [
      ...[7, 8, 9, 10, 11].map((time) => [time, () => ['gate', 'nearPass', 'bonus']]),
      [
        12,
        ({ player }) =>
          player.crash({ normal: player.motion.pose.v, travelling: player.motion.velocity.clone() }) ?? ['gate'],
      ],
    ],
  },
};

// The same in a storm, with the eye where lightning strikes between the 7th second and the 12th.
TAKES['loudest-storm'] = {
  ...TAKES.loudest,
  attempt: { mode: 'skim', weather: 'storm' },
  frame: (time, settings, attempt) => {
    const frame = TAKES.loudest.frame(time, settings, attempt);
    const { position } = frame.camera.view.camera;
    position.copy(strikeIn(attempt.city.geography, skyOf('storm'), 1, position)).setY(40);
    return frame;
  },
};

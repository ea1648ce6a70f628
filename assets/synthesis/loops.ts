// The loops that are no part of an engine.
import { band, chord, filter, mix, noise, random, type Signal, shaped, signal, TURN } from './signal';

export function wind(): Signal {
  const gust = (t: number): number => Math.sin((TURN * t) / 4) + 0.6 * Math.sin((TURN * 3 * t) / 4 + 1);
  return mix(
    [filter(noise(4), 'low', () => 220), 0.7],
    [
      filter(
        filter(noise(4), 'band', (t) => 620 + 110 * gust(t), 1.1),
        'low',
        () => 2400,
      ),
      0.7,
    ],
    [filter(noise(4), 'band', (t) => 1500 + 140 * gust(t + 1), 7), 0.1],
  );
}

/** Air torn between the craft and a wall, fluttering as the windows go by. */
export function rush(): Signal {
  const flutter = (t: number): number => 1 + 0.3 * Math.sin(TURN * 17 * t) + 0.15 * Math.sin(TURN * 7.5 * t);
  const hiss = filter(
    filter(noise(2), 'band', () => 1500, 0.8),
    'low',
    () => 4200,
  );
  return shaped(mix([hiss, 1], [filter(noise(2), 'band', () => 330, 1.5), 0.5]), flutter);
}

export function scrape(): Signal {
  const grit = signal(1.5, () => (random.chance(0.03) ? random.between(-1, 1) : random.between(-0.08, 0.08)));
  const ring = (hertz: number): Signal => filter(grit, 'band', (t) => hertz * (1 + 0.03 * Math.sin(TURN * 6 * t)), 16);
  return mix(
    [filter(grit, 'low', () => 500), 0.7],
    [filter(grit, 'band', () => 2400), 0.4],
    [ring(1130), 0.4],
    [ring(2870), 0.3],
  );
}

/** A reed that the air blows. */
export function horn(): Signal {
  return mix(
    [
      chord(0.5, [
        [880, 1],
        [1760, 0.45],
        [2640, 0.3],
        [884, 0.25],
      ]),
      1,
    ],
    [filter(noise(0.5), 'band', () => 1760, 5), 0.1],
  );
}

export function buffet(): Signal {
  const shudder = (t: number): number => 1 + 0.7 * Math.sin(TURN * 11 * t) + 0.3 * Math.sin(TURN * 7 * t);
  return shaped(
    mix(
      [filter(noise(1), 'band', () => 70, 1.2), 1],
      [
        filter(
          filter(noise(1), 'band', () => 240),
          'low',
          () => 600,
        ),
        0.5,
      ],
    ),
    shudder,
  );
}

/** A rumble, with the joints between the slabs. */
export function tyres(): Signal {
  const rumble = filter(
    filter(noise(1.5), 'band', () => 130),
    'low',
    () => 900,
  );
  return shaped(rumble, (t) => 1 + 1.1 * Math.exp(-16 * ((4 * t + 0.5) % 1)));
}

/** A trembling A, for as long as a skim is scoring. It has only octaves, so that it is in key at any step of the scale. */
export function heat(): Signal {
  const note = chord(0.5, [
    [440, 1],
    [880, 0.5],
    [1760, 0.14],
  ]);
  return shaped(note, (t) => 1 + 0.5 * Math.sin(TURN * 14 * t));
}

/** Far traffic: a rumble, the drone of engines, and tyres that swell and pass. */
export function city(): Signal {
  const seconds = 5;
  const swell = (times: number, phase: number) => (t: number) =>
    1 + 0.45 * Math.sin((TURN * times * t) / seconds + phase);
  return mix(
    [band(seconds, 90, 250), 0.8],
    [shaped(band(seconds, 165, 400, 6), swell(2, 0)), 0.4],
    [shaped(band(seconds, 330, 700, 1.5), swell(1, 2)), 0.45],
    [shaped(band(seconds, 750, 1100), swell(3, 4)), 0.3],
  );
}

// Synthesises every sound file of the game into assets/sounds/. Run it with `npm run sounds`.
import { writeFileSync } from 'node:fs';
import wavefile from 'wavefile';
import { ease } from '../src/world/random';
import * as engines from './synthesis/engines';
import * as loops from './synthesis/loops';
import * as quad from './synthesis/quad';
import * as shots from './synthesis/shots';
import { RATE, type Signal, seedFor } from './synthesis/signal';
import * as weatherLoops from './synthesis/weather-loops';
import * as weatherShots from './synthesis/weather-shots';

const PEAK = 0.89;
/** These have no treble, so half the samples will do. */
const DULL = ['city', 'buffet', 'tyres', 'flyer-boost', 'quad-air', 'canopy', 'howl', 'thunder-roll', 'foghorn'];
/** These are noise or are played softly, and either hides the hiss of having only 8 bits. */
const COARSE = { ...weatherLoops, ...weatherShots };
/** These are played so fast that even a quiet join would click. */
const HISSING = ['quad-air', 'quad-rasp'];
const ONCE = { ...shots, ...weatherShots };
/** In samples: how much on each side of a loop's join should be quiet. */
const JOIN = 3;
/** In samples. A gap this short is not heard. */
const PINCH = 12;

/** A browser resamples a file as if silence lay beyond its ends, so a loop is turned to join where it is nearest that. */
function joinedQuietly(samples: Signal): Signal {
  const at = (i: number): number => samples.at(i % samples.length) as number;
  const levels = samples.map((_, i) => Math.hypot(...Array.from({ length: 2 * JOIN }, (_, n) => at(i + n - JOIN))));
  const join = levels.indexOf(levels.reduce((least, level) => Math.min(least, level)));
  return samples.map((_, i) => at(join + i));
}

/** A hiss is nowhere quiet for long enough, so its ends are drawn in to silence. */
function pinched(samples: Signal): Signal {
  return samples.map((value, i) => value * ease(Math.min(i, samples.length - 1 - i) / PINCH));
}

for (const [maker, make] of Object.entries({ ...engines, ...quad, ...loops, ...shots, ...COARSE })) {
  const name = maker.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  seedFor(name);
  const stride = DULL.includes(name) ? 2 : 1;
  const made = make().filter((_, i) => i % stride === 0);
  const joined = maker in ONCE ? made : joinedQuietly(made);
  const samples = maker in weatherLoops || HISSING.includes(name) ? pinched(joined) : joined;
  const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const file = new wavefile.WaveFile();
  const scaled = (most: number): Signal => samples.map((value) => Math.round((value / peak) * PEAK * most));
  if (maker in COARSE)
    file.fromScratch(
      1,
      RATE / stride,
      '8',
      Uint8Array.from(scaled(127), (value) => value + 128),
    );
  else file.fromScratch(1, RATE / stride, '16', Int16Array.from(scaled(32767)));
  writeFileSync(new URL(`sounds/${name}.wav`, import.meta.url), file.toBuffer());
}

// Synthesises every sound file of the game into assets/sounds/. Run it with `npm run sounds`.
import { writeFileSync } from 'node:fs';
import wavefile from 'wavefile';
import * as engines from './synthesis/engines';
import * as loops from './synthesis/loops';
import * as shots from './synthesis/shots';
import { RATE, type Signal, seedFor } from './synthesis/signal';

const PEAK = 0.89;
/** These have no treble, so half the samples will do. */
const DULL = ['city', 'buffet', 'tyres', 'flyer-boost'];
/** In samples: how much on each side of a loop's join should be quiet. */
const JOIN = 3;

/** A browser resamples a file as if silence lay beyond its ends, so a loop is turned to join where it is nearest that. */
function joinedQuietly(samples: Signal): Signal {
  const at = (i: number): number => samples.at(i % samples.length) as number;
  const levels = samples.map((_, i) => Math.hypot(...Array.from({ length: 2 * JOIN }, (_, n) => at(i + n - JOIN))));
  const join = levels.indexOf(levels.reduce((least, level) => Math.min(least, level)));
  return samples.map((_, i) => at(join + i));
}

for (const [maker, make] of Object.entries({ ...engines, ...loops, ...shots })) {
  const name = maker.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  seedFor(name);
  const stride = DULL.includes(name) ? 2 : 1;
  const made = make().filter((_, i) => i % stride === 0);
  const samples = maker in shots ? made : joinedQuietly(made);
  const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const file = new wavefile.WaveFile();
  file.fromScratch(
    1,
    RATE / stride,
    '16',
    Int16Array.from(samples, (value) => Math.round((value / peak) * PEAK * 32767)),
  );
  writeFileSync(new URL(`sounds/${name}.wav`, import.meta.url), file.toBuffer());
}

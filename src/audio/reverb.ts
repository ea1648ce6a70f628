import { nextTask } from '../app/next-task';
import { Random } from '../world/random';

export interface Room {
  /** Until it has died away by 60 dB. */
  readonly seconds: number;
  /** Before the first of it comes back, in seconds. */
  readonly delay: number;
  /** In hertz. Above this, the walls give little back. */
  readonly brightness: number;
  /** Hard walls answer in slaps, so many seconds apart in the left ear and in the right. */
  readonly slaps?: readonly [left: number, right: number];
}

const SIXTY_DECIBELS = Math.log(1000);
/** A slap is this much stronger than the wash between them, and fades at this rate, in 1/s. */
const SLAP = { strength: 9, fade: 220 } as const;

/** One ear's answer to a click: dull noise that dies away. It has unit energy, so it keeps a sound's loudness. */
function answerOf({ seconds, delay, brightness, slaps }: Room, ear: number, sampleRate: number): Float32Array {
  const random = new Random(ear + 1);
  const samples = new Float32Array(Math.round(seconds * sampleRate));
  const smoothing = 1 - Math.exp((-2 * Math.PI * brightness) / sampleRate);
  const fading = Math.exp(-SIXTY_DECIBELS / samples.length);
  let [dull, level, energy] = [0, 1, 0];
  for (let i = Math.round(delay * sampleRate); i < samples.length; i++) {
    const slap = slaps ? SLAP.strength * Math.exp(-SLAP.fade * ((i / sampleRate) % slaps[ear])) : 0;
    dull += smoothing * ((2 * random.next() - 1) * (1 + slap) - dull);
    level *= fading;
    samples[i] = dull * level;
    energy += samples[i] * samples[i];
  }
  // The energy is spread evenly up to `brightness`, and that band is the one to keep level.
  const gain = Math.sqrt(smoothing / (2 - smoothing) / energy);
  for (let i = 0; i < samples.length; i++) samples[i] *= gain;
  return samples;
}

/** Each step takes up to 15 ms, so each has a task of its own. */
async function convolverFor(room: Room, context: BaseAudioContext): Promise<ConvolverNode> {
  const { sampleRate } = context;
  const buffer = context.createBuffer(2, Math.round(room.seconds * sampleRate), sampleRate);
  for (const ear of [0, 1]) {
    await nextTask();
    buffer.getChannelData(ear).set(answerOf(room, ear, sampleRate));
  }
  await nextTask();
  return new ConvolverNode(context, { buffer, disableNormalization: true });
}

/** What is sent into it comes out of `output` as the room's answer alone. It is silent for its first few frames. */
export function reverb(room: Room, output: AudioNode): AudioNode {
  const input = new GainNode(output.context);
  // It is connected last, since Chromium can miscount the channels of one that is given its answer while it plays.
  void convolverFor(room, output.context).then((convolver) => input.connect(convolver).connect(output));
  return input;
}

import { hertzOf } from './key';
import type { Note } from './phrase';
import { type Tone, VOICES, type Voice } from './voices';

/** In seconds. A note that is due at once starts this much later, so that the audio thread has all of its attack. */
const LEAD = 0.005;
/** An oscillator stops after this many of its decays, 70 dB down. */
const DECAYS = 8;

/** An oscillator's last node, where that goes, and when it is to stop. */
interface Sounding {
  readonly last: AudioNode;
  readonly output: AudioNode;
  readonly end: number;
}

/** Plays notes. Each has nodes of its own, which are let go once it has ended. */
export class Synth {
  private readonly waves = new Map<Tone, PeriodicWave>();
  private readonly sounding = new Map<OscillatorNode, Sounding>();

  constructor(readonly context: BaseAudioContext) {}

  /** Their times count from `from`, by the context's clock, or else from now. */
  play(notes: readonly Note[], output: AudioNode, from?: number): void {
    if (notes.length === 0) return;
    const start = from ?? this.context.currentTime + LEAD;
    for (const note of notes) {
      const voice: Voice = VOICES[note.voice];
      for (const tone of voice.tones) this.sound(note, voice, tone, start + note.at, output);
    }
  }

  /** Fades out `output` with this decay, in seconds, and ends the notes that go to it. Gives the time of their end. */
  fadeOut(output: GainNode, decay: number): number {
    const { currentTime } = this.context;
    const silentAt = currentTime + DECAYS * decay;
    output.gain.setTargetAtTime(0, currentTime, decay);
    for (const [oscillator, each] of this.sounding)
      if (each.output === output && each.end > silentAt) oscillator.stop(silentAt);
    return silentAt;
  }

  /** Lets go of the nodes of the notes that have ended. */
  dropEnded(): void {
    const { currentTime } = this.context;
    for (const [oscillator, { last, end }] of this.sounding) {
      if (end > currentTime) continue;
      last.disconnect();
      this.sounding.delete(oscillator);
    }
  }

  private sound(note: Note, { attack, isHeld }: Voice, tone: Tone, start: number, output: AudioNode): void {
    const { context } = this;
    const { share, decay, cents = 0, pan } = tone;
    const letGo = start + Math.max(attack, isHeld ? note.seconds : 0);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.level * share, start + attack)
      .setTargetAtTime(0, letGo, decay);
    const last = pan === undefined ? envelope : envelope.connect(new StereoPannerNode(context, { pan }));
    last.connect(output);

    const oscillator = new OscillatorNode(context, { frequency: hertzOf(note.pitch), detune: cents });
    oscillator.setPeriodicWave(this.waveOf(tone));
    oscillator.connect(envelope);
    const end = letGo + DECAYS * decay;
    this.sounding.set(oscillator, { last, output, end });
    oscillator.start(start);
    oscillator.stop(end);
  }

  private waveOf(tone: Tone): PeriodicWave {
    const wave = this.waves.get(tone) ?? new PeriodicWave(this.context, { imag: [0, ...tone.harmonics] });
    this.waves.set(tone, wave);
    return wave;
  }
}

import { MathUtils } from 'three';
import { frameTime } from '../../sim/clock';
import type { Mood } from './mood';
import { Sequencer } from './sequencer';
import type { Synth } from './synth';

/** In 1/s. Layers come soon, and outlast a tight corner. */
const ENERGY_RESPONSE = { rising: 1.5, falling: 0.35 } as const;
/** In seconds: a piece that is left dies away by a factor of e in this time. */
const FADE = 0.2;

/** One unbroken stretch of a piece. Its notes share a gain, so that they can be faded out together. */
interface Take {
  readonly occasion: object;
  readonly sequencer: Sequencer;
  readonly output: GainNode;
}

/** Plays the piece that the mood calls for. */
export class Music {
  /** The bar that each occasion had reached. */
  private readonly places = new WeakMap<object, number>();
  /** The oldest first. */
  private readonly fading: { readonly output: GainNode; readonly silentAt: number }[] = [];
  private take?: Take;
  private energy = 0;

  constructor(
    private readonly synth: Synth,
    private readonly bus: AudioNode,
  ) {}

  follow({ piece, occasion, hour, energy }: Mood, elapsed: number): void {
    const response = energy > this.energy ? ENERGY_RESPONSE.rising : ENERGY_RESPONSE.falling;
    this.energy = MathUtils.damp(this.energy, energy, response, frameTime(elapsed));
    if (this.take && (!piece || occasion !== this.take.occasion)) this.leave(this.take);
    const { context } = this.synth;
    const now = context.currentTime;
    while (this.fading[0]?.silentAt < now) this.fading.shift()?.output.disconnect();
    if (!piece) return;
    if (!this.take) {
      const sequencer = new Sequencer(piece, this.places.get(occasion));
      this.take = { occasion, sequencer, output: new GainNode(context) };
      this.take.output.connect(this.bus);
      this.energy = energy;
    }
    this.synth.play(this.take.sequencer.due(now, hour, this.energy), this.take.output, 0);
  }

  private leave({ occasion, sequencer, output }: Take): void {
    this.take = undefined;
    this.places.set(occasion, sequencer.index);
    this.fading.push({ output, silentAt: this.synth.fadeOut(output, FADE) });
  }
}

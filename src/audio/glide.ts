/** A smaller change than this share of the value is not heard, and is not passed on. */
const UNHEARD = 0.002;

/** A parameter that moves on the audio clock, so that no frame rate makes it step or click. */
export class Glide {
  constructor(
    private readonly context: BaseAudioContext,
    private readonly param: AudioParam,
    private target: number,
  ) {
    param.setValueAtTime(target, context.currentTime);
  }

  /** `response` is in 1/s. */
  to(target: number, response: number): void {
    if (Math.abs(target - this.target) <= UNHEARD * Math.abs(target)) return;
    this.target = target;
    this.param.setTargetAtTime(target, this.context.currentTime, 1 / response);
  }
}

/** A gain that glides, and starts closed. */
export class Fader extends Glide {
  readonly input: GainNode;

  constructor(output: AudioNode) {
    const input = new GainNode(output.context, { gain: 0 });
    super(output.context, input.gain, 0);
    this.input = input;
    input.connect(output);
  }
}

// A variometer's voice: beeps that rise and quicken with the climb, nothing in a usual glide, and a low steady tone in sink.
import { MathUtils } from 'three';
import { Fader, Glide } from './glide';

const { clamp, smoothstep } = MathUtils;

/** Tuned, like all of these. In m/s: it beeps above the first, and drones under the second. It goes no further than the last. */
const CLIMB = { beeps: 0, drones: -1.7, fadeIn: 0.25, most: 5 } as const;
/** In hertz at no climb, and the m/s that double it. */
const PITCH = { level: 520, octave: 3.6, sinkOctave: 5.5, sinkLevel: 400 } as const;
/** In beeps a second. */
const RATE = { level: 1.8, perClimb: 1.1 } as const;
const LEVELS = { beeps: 0.17, drone: 0.09 } as const;
/** In 1/s. */
const RESPONSE = 18;
/** The gate opens as its input rises through 0, over this much either way, which rounds off each beep. */
const EDGE = 0.2;
const GATE = Float32Array.from({ length: 129 }, (_, i) => smoothstep(i / 64 - 1, -EDGE, EDGE));

export interface Tone {
  readonly hertz: number;
  /** In beeps a second. With none, it is steady. */
  readonly rate?: number;
  readonly level: number;
}

export function toneFor(climb: number): Tone {
  const { beeps, drones, fadeIn, most } = CLIMB;
  const held = clamp(climb, -most, most);
  if (held < (beeps + drones) / 2)
    return {
      hertz: PITCH.sinkLevel * 2 ** (held / PITCH.sinkOctave),
      level: LEVELS.drone * smoothstep(drones - held, 0, fadeIn),
    };
  return {
    hertz: PITCH.level * 2 ** (held / PITCH.octave),
    rate: RATE.level + RATE.perClimb * held,
    level: LEVELS.beeps * smoothstep(held - beeps, 0, fadeIn),
  };
}

/** It keeps time on the audio clock, so no frame rate makes it stumble. */
export class VariometerVoice {
  private readonly level: Fader;
  private readonly pitch: Glide;
  private readonly rate: Glide;
  /** 0..1: how far the gate shuts between beeps. */
  private readonly depth: Fader;
  private readonly floor: Glide;

  constructor(output: AudioNode) {
    const { context } = output;
    const [tone, beat] = [new OscillatorNode(context, { type: 'triangle' }), new OscillatorNode(context)];
    const gate = new GainNode(context);
    const opening = new GainNode(context);
    this.level = new Fader(output);
    this.depth = new Fader(opening);
    this.floor = new Glide(context, gate.gain, 1);
    this.pitch = new Glide(context, tone.frequency, PITCH.level);
    this.rate = new Glide(context, beat.frequency, RATE.level);
    tone.connect(gate).connect(this.level.input);
    beat.connect(new WaveShaperNode(context, { curve: GATE })).connect(this.depth.input);
    opening.connect(gate.gain);
    tone.start();
    beat.start();
  }

  /** With no climb, it is silent. */
  follow(climb?: number): void {
    if (climb === undefined) {
      this.level.to(0, RESPONSE);
      return;
    }
    const { hertz, rate, level } = toneFor(climb);
    this.level.to(level, RESPONSE);
    this.pitch.to(hertz, RESPONSE);
    this.depth.to(rate ? 1 : 0, RESPONSE);
    this.floor.to(rate ? 0 : 1, RESPONSE);
    if (rate) this.rate.to(rate, RESPONSE);
  }
}

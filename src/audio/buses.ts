//   engine, effects ──> loops ──> muffle ──┐
//   shots, cues ───────────────────────────┴──> world, and its echo ──┐
//   music, and its hall ──────────────────────────────────────────────┼──> ceiling ──> master
//   menus ────────────────────────────────────────────────────────────┘
import type { Settings } from '../storage/settings';
import { Fader, Glide } from './glide';
import { type Room, reverb } from './reverb';

export type Volumes = Pick<Settings, 'muted' | 'volume' | 'engineVolume' | 'effectsVolume' | 'musicVolume'>;

export interface Conditions {
  /** Time has stopped, and the world's sound with it. */
  readonly isStill: boolean;
  /** A wreck lies there, and all but the crash itself holds its breath. */
  readonly isHushed: boolean;
  /** 0..1: how far snow, fog or cloud deadens the loops. */
  readonly muffle: number;
  /** 0..1. */
  readonly musicLevel: number;
}

const TUNNEL: Room = { seconds: 1.3, delay: 0.03, brightness: 2600, slaps: [0.083, 0.107] };
const HALL: Room = { seconds: 2.2, delay: 0.025, brightness: 2200 };
/** The share of a sound that each sends back. */
const WET = { tunnel: 0.9, hall: 0.4 } as const;
/** The loops sound all the time, and together. At this level they leave room for the cues and the music. */
const LOOP_LEVEL = 0.66;
/** What is left of the loops and the music in a hush. */
const HUSHED = 0.06;
/** Wholly muffled, what lies above this many hertz is so many decibels down. The stall horn is under it. */
const MUFFLE = { hertz: 1300, decibels: -11 } as const;
/** In 1/s. `cut` is as fast as a sound can go without a click. */
const RESPONSE = { cut: 60, slider: 30, echo: 25, afterHush: 7, muffle: 5, music: 2.5 } as const;
/** Up to `knee` a sample passes as it is. From there to `range`, it is bent to stay under `most`. */
const CEILING = { knee: 0.7, most: 0.97, range: 4, points: 4097 } as const;

/** Sounds that happen to peak together are rounded off, where the speakers would cut them. */
export function underCeiling(sample: number): number {
  const { knee, most } = CEILING;
  const over = Math.abs(sample) - knee;
  return over <= 0 ? sample : Math.sign(sample) * (knee + (most - knee) * Math.tanh(over / (most - knee)));
}

function ceiling(output: AudioNode): AudioNode {
  const { range, points } = CEILING;
  const curve = Float32Array.from({ length: points }, (_, i) => underCeiling(range * ((2 * i) / (points - 1) - 1)));
  const input = new GainNode(output.context, { gain: 1 / range });
  const shaper = new WaveShaperNode(output.context);
  // Given to the constructor, it would be read one number at a time.
  shaper.curve = curve;
  input.connect(shaper).connect(output);
  return input;
}

/** The way from each kind of sound to the speakers. */
export class Buses {
  readonly engine: Fader;
  readonly effects: Fader;
  readonly cues: Fader;
  readonly menus: Fader;
  readonly music: AudioNode;
  private readonly master: Fader;
  private readonly world: Fader;
  private readonly tunnel: Fader;
  private readonly loops: Fader;
  private readonly treble: Glide;
  private readonly musicVolume: Fader;
  private readonly musicLevel: Fader;

  /** `shots` is howler's own bus. */
  constructor(shots: AudioNode) {
    const { context } = shots;
    this.master = new Fader(context.destination);
    const sum = ceiling(this.master.input);
    this.menus = new Fader(sum);

    this.world = new Fader(sum);
    this.tunnel = new Fader(reverb(TUNNEL, this.world.input));
    const sources = new GainNode(context);
    sources.connect(this.world.input);
    sources.connect(this.tunnel.input);
    shots.disconnect();
    shots.connect(sources);
    this.cues = new Fader(sources);
    const shelf = new BiquadFilterNode(context, { type: 'highshelf', frequency: MUFFLE.hertz });
    shelf.connect(sources);
    this.treble = new Glide(context, shelf.gain, 0);
    this.loops = new Fader(shelf);
    this.engine = new Fader(this.loops.input);
    this.effects = new Fader(this.loops.input);

    this.musicVolume = new Fader(sum);
    this.musicLevel = new Fader(this.musicVolume.input);
    this.music = new GainNode(context);
    this.music.connect(this.musicLevel.input);
    this.music.connect(new GainNode(context, { gain: WET.hall })).connect(reverb(HALL, this.musicLevel.input));
  }

  follow(volumes: Volumes, { isStill, isHushed, muffle, musicLevel }: Conditions): void {
    const { cut, slider, afterHush } = RESPONSE;
    const [hush, hushing] = isHushed ? [HUSHED, cut] : [1, afterHush];
    this.master.to(volumes.muted ? 0 : volumes.volume, cut);
    this.engine.to(volumes.engineVolume, slider);
    for (const bus of [this.effects, this.cues, this.menus]) bus.to(volumes.effectsVolume, cut);
    this.world.to(isStill ? 0 : 1, cut);
    this.loops.to(LOOP_LEVEL * hush, hushing);
    this.treble.to(MUFFLE.decibels * muffle, RESPONSE.muffle);
    this.musicVolume.to(volumes.musicVolume * hush, hushing);
    this.musicLevel.to(musicLevel, musicLevel === 0 ? slider : RESPONSE.music);
  }

  /** `cover` is 0..1: how closely a roof covers the ear. */
  echo(cover: number): void {
    this.tunnel.to(WET.tunnel * cover, RESPONSE.echo);
  }

  /** Until it next follows a frame. */
  silence(): void {
    this.master.to(0, RESPONSE.cut);
  }
}

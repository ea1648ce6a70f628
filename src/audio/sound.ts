import { Howl, Howler } from 'howler';
import { MathUtils } from 'three';
import type { Frame } from '../app/frame';
import type { Engine } from '../crafts/engine';
import { frameTime } from '../sim/clock';
import { hearingOf } from './hearing';
import { type Level, type LoopName, mixFor } from './mix';
import { sense } from './senses';

const URLS = import.meta.glob<string>('../../assets/sounds/*.wav', { query: '?url', import: 'default', eager: true });
const urlOf = (name: string): string => URLS[`../../assets/sounds/${name}.wav`];

type EffectName = Exclude<LoopName, 'engine'>;
/** Its file, how fast it follows its level (in 1/s), and where it lies from left to right. */
type LoopData = readonly [file: string, response: number, pan?: number];

const LOOPS: Record<EffectName, LoopData> = {
  wind: ['wind', 6],
  rushLeft: ['rush', 18, -0.9],
  rushRight: ['rush', 18, 0.9],
  scrape: ['scrape', 30],
  horn: ['horn', 25],
  buffet: ['buffet', 12],
  tyres: ['tyres', 20],
  heat: ['heat', 14],
};
const PAN_RESPONSE = 14;
/** Each ear's loop runs faster or slower by this share, so that the two never merge into the middle. */
const DETUNE = 0.04;
/** Smaller changes than these are not passed on to howler. */
const UNHEARD = { volume: 0.0001, rate: 0.002, pan: 0.0005 } as const;
const VOLUMES = {
  crash: 0.8,
  touchdown: 0.45,
  count: 0.3,
  go: 0.35,
  gate: 0.3,
  bonus: 0.35,
  fault: 0.4,
  finish: 0.45,
} as const;
type ShotName = keyof typeof VOLUMES;

/** A looping sound whose level glides, since howler's own calls jump. */
class Loop {
  private readonly howl: Howl;
  private volume = 0;
  private rate = 1;
  private placed?: number;
  private id?: number;

  /** `response` is in 1/s. */
  constructor(
    onloaderror: () => void,
    file: string,
    private readonly response: number,
    private readonly pan = 0,
  ) {
    // howler takes `stereo`, though its types leave it out.
    const options = { src: urlOf(file), loop: true, volume: 0, onloaderror, ...(pan ? { stereo: pan } : {}) };
    this.howl = new Howl(options);
  }

  /** With no level it falls silent. */
  glide(level: Level | undefined, dt: number): void {
    // Calls made before a sound has loaded are queued, and a long queue overflows the stack.
    if (this.howl.state() !== 'loaded') return;
    this.id ??= this.howl.play();
    if (!this.howl.playing(this.id)) return;
    this.volume = MathUtils.damp(this.volume, level?.volume ?? 0, this.response, dt);
    if (level) this.rate = MathUtils.damp(this.rate, level.rate * (1 + DETUNE * this.pan), this.response, dt);
    this.place(level?.pan, dt);
    // A panner shares a mono sound between the ears at equal power, where without one each gets all of it.
    const volume = Math.min(1, this.volume * (this.placed === undefined ? 1 : Math.SQRT2));
    if (Math.abs(this.howl.volume() - volume) > UNHEARD.volume) this.howl.volume(volume);
    if (Math.abs((this.howl.rate(this.id) as number) - this.rate) > UNHEARD.rate) this.howl.rate(this.rate, this.id);
  }

  /** The panner is made only once the loop is first placed. */
  private place(pan: number | undefined, dt: number): void {
    if (pan === undefined && this.placed === undefined) return;
    const placed = MathUtils.damp(this.placed ?? 0, pan ?? 0, PAN_RESPONSE, dt);
    if (this.placed === undefined || Math.abs(placed - this.placed) > UNHEARD.pan) this.howl.stereo(placed);
    this.placed = placed;
  }
}

export class Sound {
  /** Each is loaded when the mix first names it. */
  private readonly loops = new Map<EffectName, Loop>();
  private readonly engines = new Map<Engine, Loop>();
  private readonly shots: Record<ShotName, Howl>;
  private isMuted = false;

  constructor(private readonly onloaderror: () => void) {
    Howler.autoSuspend = false;
    this.shots = Object.fromEntries(
      Object.keys(VOLUMES).map((name) => [name, new Howl({ src: urlOf(name), onloaderror })]),
    ) as Record<ShotName, Howl>;
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.resume());
    // A hidden page gets no frames, so its loops would drone on at their last level.
    document.addEventListener('visibilitychange', () => Howler.mute(this.isMuted || document.hidden));
  }

  /** Call on a pad's button too: howler itself unlocks only on a click, a key or a touch, and only once. */
  resume(): void {
    if (Howler.ctx && Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => {});
  }

  play(frame: Frame, elapsed: number): void {
    const { muted: isMuted, volume, engineVolume, effectsVolume } = frame.settings;
    if (Howler.ctx?.state !== 'running') return;
    if (isMuted !== this.isMuted) Howler.mute(isMuted);
    this.isMuted = isMuted;
    for (const event of new Set(frame.events))
      if (event in VOLUMES) this.fire(event as ShotName, volume * effectsVolume);

    const senses = sense(frame);
    const { engine: engineLevel, ...levels } = mixFor(senses, hearingOf(frame));
    const engine = senses?.engine;
    if (engine) this.load(this.engines, engine, [engine.file, engine.response]);
    for (const name of Object.keys(levels) as EffectName[]) this.load(this.loops, name, LOOPS[name]);
    const glide = (loop: Loop, level: Level | undefined, gain: number): void =>
      loop.glide(level && { ...level, volume: level.volume * volume * gain }, frameTime(elapsed));
    for (const [each, loop] of this.engines) glide(loop, each === engine ? engineLevel : undefined, engineVolume);
    for (const [name, loop] of this.loops) glide(loop, levels[name], effectsVolume);
  }

  private load<Key>(loops: Map<Key, Loop>, key: Key, data: LoopData): void {
    if (!loops.has(key)) loops.set(key, new Loop(this.onloaderror, ...data));
  }

  private fire(name: ShotName, gain: number): void {
    const howl = this.shots[name];
    if (howl.state() === 'loaded') howl.volume(VOLUMES[name] * gain, howl.play());
  }
}

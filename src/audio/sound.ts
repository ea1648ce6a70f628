import { Howl, Howler } from 'howler';
import { MathUtils } from 'three';
import type { Hearing } from '../game/hearing';
import type { Senses } from '../game/senses';
import type { Settings } from '../storage/settings';
import { type Level, type LoopName, mixFor } from './mix';

type Volumes = Pick<Settings, 'muted' | 'volume' | 'engineVolume' | 'effectsVolume'>;

const URLS = import.meta.glob<string>('../../assets/sounds/*.wav', { query: '?url', import: 'default', eager: true });
const urlOf = (name: string): string => URLS[`../../assets/sounds/${name}.wav`];

/** For each loop: its file, how fast it follows its level (in 1/s), and where it lies from left to right. */
const LOOPS: Record<LoopName, [file: string, response: number, pan?: number]> = {
  flyer: ['flyer', 5],
  trainer: ['trainer', 6],
  aerobat: ['aerobat', 7],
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
    // Each ear's loop runs at its own rate, so the two never merge into the middle.
    if (level) this.rate = MathUtils.damp(this.rate, level.rate * (1 + 0.04 * this.pan), this.response, dt);
    this.place(level?.pan, dt);
    // A panner shares a mono sound between the ears at equal power, where without one each gets all of it.
    const volume = Math.min(1, this.volume * (this.placed === undefined ? 1 : Math.SQRT2));
    if (Math.abs(this.howl.volume() - volume) > 0.0001) this.howl.volume(volume);
    if (Math.abs((this.howl.rate(this.id) as number) - this.rate) > 0.002) this.howl.rate(this.rate, this.id);
  }

  /** The panner is made only once the loop is first placed. */
  private place(pan: number | undefined, dt: number): void {
    if (pan === undefined && this.placed === undefined) return;
    const placed = MathUtils.damp(this.placed ?? 0, pan ?? 0, PAN_RESPONSE, dt);
    if (this.placed === undefined || Math.abs(placed - this.placed) > 0.0005) this.howl.stereo(placed);
    this.placed = placed;
  }
}

export class Sound {
  /** Each is loaded when the mix first names it. */
  private readonly loops = new Map<LoopName, Loop>();
  private readonly shots: Record<ShotName, Howl>;
  private last?: Senses;
  private isMuted = false;

  constructor(private readonly onloaderror: () => void) {
    Howler.autoSuspend = false;
    this.shots = Object.fromEntries(
      Object.keys(VOLUMES).map((name) => [name, new Howl({ src: urlOf(name), onloaderror })]),
    ) as Record<ShotName, Howl>;
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.wake());
    // A hidden page gets no frames, so its loops would drone on at their last level.
    document.addEventListener('visibilitychange', () => Howler.mute(this.isMuted || document.hidden));
  }

  /** Call on a pad's button too: howler itself unlocks only on a click, a key or a touch, and only once. */
  wake(): void {
    if (Howler.ctx && Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => {});
  }

  play(
    senses: Senses,
    hearing: Hearing | undefined,
    { muted: isMuted, volume, engineVolume, effectsVolume }: Volumes,
    dt: number,
  ): void {
    const last = this.last ?? senses;
    this.last = senses;
    if (Howler.ctx?.state !== 'running') return;
    if (isMuted !== this.isMuted) Howler.mute(isMuted);
    this.isMuted = isMuted;
    if (senses.crashes > last.crashes) this.fire('crash', volume * effectsVolume);
    if (senses.arrivedAt && senses.arrivedAt !== last.arrivedAt) this.fire('touchdown', volume * effectsVolume);
    if (senses.cue && senses.cue !== last.cue) this.fire(senses.cue.kind, volume * effectsVolume);

    const mix = mixFor(senses, hearing);
    for (const name of Object.keys(mix) as LoopName[])
      if (!this.loops.has(name)) this.loops.set(name, new Loop(this.onloaderror, ...LOOPS[name]));
    for (const [name, loop] of this.loops) {
      const level = mix[name];
      const gain = volume * (name === senses.craft ? engineVolume : effectsVolume);
      loop.glide(level && { ...level, volume: level.volume * gain }, dt);
    }
  }

  private fire(name: ShotName, gain: number): void {
    const howl = this.shots[name];
    if (howl.state() === 'loaded') howl.volume(VOLUMES[name] * gain, howl.play());
  }
}

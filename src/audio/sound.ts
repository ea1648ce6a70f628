import { Howl, Howler } from 'howler';
import { MathUtils } from 'three';
import crashUrl from '../../assets/sounds/crash.wav';
import engineUrl from '../../assets/sounds/engine.wav';
import rushUrl from '../../assets/sounds/rush.wav';
import scrapeUrl from '../../assets/sounds/scrape.wav';
import windUrl from '../../assets/sounds/wind.wav';
import type { Senses } from '../game/senses';
import type { Settings } from '../storage/settings';
import { type Level, type LoopName, mixFor } from './mix';

type Volumes = Pick<Settings, 'muted' | 'volume' | 'engineVolume' | 'effectsVolume'>;

const CRASH_VOLUME = 0.8;

/** A looping sound whose level glides, since howler's own calls jump. */
class Loop {
  private readonly howl: Howl;
  private volume = 0;
  private rate = 1;
  private id?: number;

  /** `response` is in 1/s. */
  constructor(
    src: string,
    private readonly response: number,
    private readonly pan = 0,
  ) {
    // howler takes `stereo`, though its types leave it out.
    const options = { src, loop: true, volume: 0, ...(pan ? { stereo: pan } : {}) };
    this.howl = new Howl(options);
  }

  glide(to: Level, dt: number): void {
    // Calls made before a sound has loaded are queued, and a long queue overflows the stack.
    if (this.howl.state() !== 'loaded') return;
    this.id ??= this.howl.play();
    if (!this.howl.playing(this.id)) return;
    this.volume = MathUtils.damp(this.volume, to.volume, this.response, dt);
    // Each ear's loop runs at its own rate, so the two never merge into the middle.
    this.rate = MathUtils.damp(this.rate, to.rate * (1 + 0.04 * this.pan), this.response, dt);
    if (Math.abs(this.howl.volume() - this.volume) > 0.0001) this.howl.volume(this.volume);
    if (Math.abs((this.howl.rate(this.id) as number) - this.rate) > 0.002) this.howl.rate(this.rate, this.id);
  }
}

export class Sound {
  private readonly loops: Record<LoopName, Loop>;
  private readonly crash: Howl;
  private crashes = 0;
  private isMuted = false;

  constructor() {
    Howler.autoSuspend = false;
    this.loops = {
      engine: new Loop(engineUrl, 5),
      wind: new Loop(windUrl, 6),
      rushLeft: new Loop(rushUrl, 18, -0.9),
      rushRight: new Loop(rushUrl, 18, 0.9),
      scrape: new Loop(scrapeUrl, 30),
    };
    this.crash = new Howl({ src: crashUrl });
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.wake());
    // A hidden page gets no frames, so its loops would drone on at their last level.
    document.addEventListener('visibilitychange', () => Howler.mute(this.isMuted || document.hidden));
  }

  /** Call on a pad's button too: howler itself unlocks only on a click, a key or a touch, and only once. */
  wake(): void {
    if (Howler.ctx && Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => {});
  }

  play(senses: Senses, { muted: isMuted, volume, engineVolume, effectsVolume }: Volumes, dt: number): void {
    const hasCrashed = senses.crashes > this.crashes;
    this.crashes = senses.crashes;
    if (Howler.ctx?.state !== 'running') return;
    if (isMuted !== this.isMuted) Howler.mute(isMuted);
    this.isMuted = isMuted;
    if (hasCrashed && this.crash.state() === 'loaded')
      this.crash.volume(CRASH_VOLUME * volume * effectsVolume, this.crash.play());
    const mix = mixFor(senses);
    for (const [name, level] of Object.entries(mix) as [LoopName, Level][]) {
      const gain = volume * (name === 'engine' ? engineVolume : effectsVolume);
      this.loops[name].glide({ ...level, volume: level.volume * gain }, dt);
    }
  }
}

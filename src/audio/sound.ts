import { Howler } from 'howler';
import type { Frame } from '../app/frame';
import { Buses } from './buses';
import { Cues, SHOT_FILES } from './cues';
import { hearingOf } from './hearing';
import type { Level } from './level';
import { Loop } from './loop';
import { MenuTicks } from './menu-ticks';
import { cityMix, isEngine, mixFor } from './mix';
import { moodOf } from './music/mood';
import { Music } from './music/music';
import { Synth } from './music/synth';
import { bustleAt, coverAt, sense } from './senses';
import { Shots } from './shots';
import { outdoorsAt } from './weather/outdoors';
import { WeatherCues, weatherFiles } from './weather/weather-cues';
import { weatherMix } from './weather/weather-mix';

/** What needs Web Audio. A browser without it is silent. */
interface Output {
  readonly buses: Buses;
  readonly synth: Synth;
  readonly music: Music;
}

/** Plays each frame. */
export class Sound {
  /** By name and file, so that one craft's engine can fade while the next one's rises. Each is loaded when first named. */
  private readonly loops = new Map<string, { readonly name: string; readonly file: string; readonly loop: Loop }>();
  private readonly shots: Shots;
  private readonly cues = new Cues();
  private readonly weatherCues = new WeatherCues();
  private readonly ticks = new MenuTicks();
  private readonly output?: Output;

  constructor(private readonly onloaderror: () => void) {
    Howler.autoSuspend = false;
    this.shots = new Shots(onloaderror);
    // howler settles on its context only as it loads its first file.
    for (const file of SHOT_FILES) this.shots.load(file);
    if (!Howler.ctx) return;
    const buses = new Buses(Howler.masterGain);
    const synth = new Synth(Howler.ctx);
    this.output = { buses, synth, music: new Music(synth, buses.music) };
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.resume());
    // A hidden page gets no frames, so its loops would drone on at their last level.
    document.addEventListener('visibilitychange', () => document.hidden && buses.silence());
  }

  /** Call on a pad's button too: howler itself unlocks only on a click, a key or a touch, and only once. */
  resume(): void {
    if (Howler.ctx && Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => {});
  }

  play(frame: Frame, elapsed: number): void {
    if (!this.output || Howler.ctx.state !== 'running' || document.hidden) return;
    const { buses, synth, music } = this.output;
    const { settings, scene, isStill, isPlaying } = frame;
    const eye = frame.camera.view.camera.position;

    const { ignition, knock } = scene.subject.craft.engine;
    if (ignition) this.shots.load(ignition.file);
    if (knock) this.shots.load(knock);
    const { shots, notes } = this.cues.hear(frame);
    for (const shot of shots) this.shots.fire(shot, shot.isEngine ? settings.engineVolume : settings.effectsVolume);
    synth.play(notes, buses.cues.input);
    synth.play(this.ticks.take(frame, Howler.ctx.currentTime), buses.menus.input);

    const outdoors = outdoorsAt(frame);
    for (const file of weatherFiles(frame, outdoors)) this.shots.load(file);
    for (const shot of this.weatherCues.hear(frame, outdoors)) this.shots.fire(shot, settings.effectsVolume);

    const senses = sense(frame);
    const hum = cityMix(eye.y - scene.city.groundAt(eye.x, eye.z), bustleAt(scene.city, eye), outdoors.muffle);
    const weather = weatherMix(outdoors, frame.cityTime, frame.camera.side === 'inside' ? senses?.speed : undefined);
    this.follow({ ...mixFor(senses, hearingOf(frame)), ...hum, ...weather }, buses);
    const mood = moodOf(frame, this.cues.streak);
    music.follow(mood, elapsed);
    buses.follow(settings, {
      isStill,
      isHushed: isPlaying && scene.subject.wreck !== undefined,
      cover: isPlaying ? coverAt(scene.city, scene.subject.figure.pose.position) : 0,
      muffle: outdoors.muffle,
      musicLevel: mood.level,
    });
  }

  private follow(mix: Record<string, Level>, buses: Buses): void {
    for (const [name, level] of Object.entries(mix)) {
      const key = `${name} ${level.file}`;
      if (this.loops.has(key)) continue;
      const bus = isEngine(name) ? buses.engine : buses.effects;
      this.loops.set(key, { name, file: level.file, loop: new Loop(level, bus.input, this.onloaderror) });
    }
    for (const { name, file, loop } of this.loops.values())
      loop.follow(mix[name]?.file === file ? mix[name] : undefined);
  }
}

import { Howler } from 'howler';
import type { Frame } from '../app/frame';
import { Pace } from '../core/pace';
import { Buses } from './buses';
import { Cues, SHOT_FILES } from './cues';
import { hearingOf } from './hearing';
import { Loops } from './loops';
import { MenuTicks } from './menu-ticks';
import { cityMix, mixFor } from './mix';
import { moodOf } from './music/mood';
import { Music } from './music/music';
import { Synth } from './music/synth';
import { bustleAt, coverAt, type Senses, sense } from './senses';
import { Shots } from './shots';
import { VariometerVoice } from './variometer';
import { outdoorsAt } from './weather/outdoors';
import { WeatherCues, weatherFiles } from './weather/weather-cues';
import { weatherMix } from './weather/weather-mix';

/**
 * In seconds. Every level glides on the audio clock, and all but a motor's take longer than this to arrive, so more
 * frequent targets would not be heard.
 */
const INTERVALS = { craft: 0.03, surroundings: 0.09 } as const;

/** What needs Web Audio. A browser without it is silent. */
interface Output {
  readonly buses: Buses;
  readonly synth: Synth;
  readonly music: Music;
  readonly craftLoops: Loops;
  readonly outdoorLoops: Loops;
}

/** Plays each frame. */
export class Sound {
  private readonly shots: Shots;
  private readonly cues = new Cues();
  private readonly weatherCues = new WeatherCues();
  private readonly ticks = new MenuTicks();
  private readonly output?: Output;
  /** It is made when a craft first has one. */
  private variometer?: VariometerVoice;
  private readonly craftPace = new Pace(INTERVALS.craft);
  private readonly surroundingsPace = new Pace(INTERVALS.surroundings);
  private senses?: Senses;
  private last?: Frame;
  /** In seconds since the surroundings were followed. */
  private unheard = 0;

  constructor(onloaderror: () => void) {
    Howler.autoSuspend = false;
    // On the first press howler would make ten audio elements, and none is ever used.
    Howler.html5PoolSize = 0;
    this.shots = new Shots(onloaderror);
    // howler settles on its context only as it loads its first file.
    for (const file of SHOT_FILES) this.shots.load(file);
    if (!Howler.ctx) return;
    const buses = new Buses(Howler.masterGain);
    const synth = new Synth(Howler.ctx);
    const [craftLoops, outdoorLoops] = [new Loops(buses, onloaderror), new Loops(buses, onloaderror)];
    this.output = { buses, synth, music: new Music(synth, buses.music), craftLoops, outdoorLoops };
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.resume());
    // A hidden page gets no frames, so its loops would drone on at their last level.
    document.addEventListener('visibilitychange', () => document.hidden && buses.silence());
  }

  /** Call on a pad's button too: howler itself unlocks only on a click, a key or a touch, and only once. */
  resume(): void {
    if (Howler.ctx && Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => {});
  }

  play(frame: Frame, elapsed: number): void {
    const { output } = this;
    if (!output || Howler.ctx.state !== 'running' || document.hidden) return;
    const { events, scene, screen, settings } = frame;
    this.playCues(frame, output);
    // A crash, a pause or the mute key must be heard at once.
    if (events.length > 0 || screen !== this.last?.screen || settings !== this.last.settings) {
      this.craftPace.hurry();
      this.surroundingsPace.hurry();
    }
    this.last = frame;
    if (this.craftPace.isDue(elapsed) || scene.subject.craft.engine.motors) this.followCraft(frame, output);
    this.unheard += elapsed;
    if (!this.surroundingsPace.isDue(elapsed)) return;
    this.followSurroundings(frame, output, this.unheard);
    this.unheard = 0;
  }

  private playCues(frame: Frame, { buses, synth }: Output): void {
    const { engineVolume, effectsVolume } = frame.settings;
    const { shots, notes } = this.cues.hear(frame);
    for (const shot of shots) this.shots.fire(shot, shot.isEngine ? engineVolume : effectsVolume);
    synth.play(notes, buses.cues.input);
    synth.play(this.ticks.take(frame, synth.context), buses.menus.input);
  }

  private followCraft(frame: Frame, { buses, craftLoops }: Output): void {
    const { variometer, instruments, craft, figure } = frame.scene.subject;
    const { ignition, knock } = craft.engine;
    if (ignition) this.shots.load(ignition.file);
    if (knock) this.shots.load(knock);
    this.senses = sense(frame);
    craftLoops.follow(mixFor(this.senses, hearingOf(frame)));
    // A bridge goes by in a few frames.
    buses.echo(frame.isPlaying ? coverAt(frame.scene.city, figure.pose.position) : 0);
    if (variometer) this.variometer ??= new VariometerVoice(buses.engine.input);
    // On the ground and on the winch it would only scream.
    const isGliding = this.senses && !instruments?.isOnGround && !instruments?.cable;
    this.variometer?.follow(isGliding ? variometer?.climb : undefined);
  }

  /** The weather, the city and the music. `elapsed` is the time since they were last followed. */
  private followSurroundings(frame: Frame, { buses, synth, music, outdoorLoops }: Output, elapsed: number): void {
    const { settings, scene, camera, cityTime, isStill, isPlaying } = frame;
    const { city, subject } = scene;
    const eye = camera.view.camera.position;
    const outdoors = outdoorsAt(frame);
    for (const file of weatherFiles(frame, outdoors)) this.shots.load(file);
    for (const shot of this.weatherCues.hear(frame, outdoors)) this.shots.fire(shot, settings.effectsVolume);
    outdoorLoops.follow({
      ...cityMix(eye.y - city.groundAt(eye.x, eye.z), bustleAt(city, eye), outdoors.muffle),
      ...weatherMix(outdoors, cityTime, camera.side === 'inside' ? this.senses?.speed : undefined),
    });
    const mood = moodOf(frame, this.cues.streak);
    music.follow(mood, elapsed);
    synth.dropEnded();
    const isHushed = isPlaying && subject.wreck !== undefined;
    buses.follow(settings, { isStill, isHushed, muffle: outdoors.muffle, musicLevel: mood.level });
  }
}

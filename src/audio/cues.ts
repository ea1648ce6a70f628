// What happened in a frame becomes files to play once, and notes.
import { MathUtils, Vector3 } from 'three';
import type { Frame } from '../app/frame';
import type { SceneEvent } from '../challenges/scene';
import { medalFor } from '../courses/medals';
import type { Actor } from '../sim/actor';
import { bonusChime, COUNT, FAULT, FLARE, FLOURISHES, GO, gateChime, heightTone, WIDE } from './chimes';
import type { Note } from './music/phrase';
import { notesForNews } from './news';
import type { Shot } from './shots';

export interface Sounds {
  readonly shots: Shot[];
  readonly notes: Note[];
}

type Moment = Pick<Frame, 'events' | 'scene' | 'attempt' | 'replay'> & Partial<Pick<Frame, 'explorer'>>;

/** Every craft needs these. */
export const SHOT_FILES = ['crash', 'touchdown', 'pass'] as const;
const TOUCHDOWN: Shot = { file: 'touchdown', volume: 0.38 };
/** A harder crash is louder and deeper, up to `fullSpeed` in m/s. */
const CRASH = { volume: [0.48, 0.68], rate: [1.1, 0.9], fullSpeed: 100 } as const;
/** So is a harder knock, by the speed that it took away. A crash is the hardest. */
const KNOCK = { volume: [0.06, 0.42], rate: [1.35, 0.8], fullSpeed: 16 } as const;
/** A closer and faster pass is louder and sharper. */
const PASS = { volume: [0.1, 0.5], rate: [0.8, 1.2], widestPan: 0.8 } as const;
/** A count is also what takes a practice back to its last gate. */
const ENDS_STREAK: readonly SceneEvent[] = ['fault', 'crash', 'count'];
/** Boost is lit again only once it has died down to this. */
const RELIT_UNDER = 0.6;

function scaled(file: string, ranges: Record<'volume' | 'rate', readonly [number, number]>, strength: number): Shot {
  return { file, volume: MathUtils.lerp(...ranges.volume, strength), rate: MathUtils.lerp(...ranges.rate, strength) };
}

/** `jolt` is the change in its velocity since the last frame, in m/s. */
function shotFor(event: SceneEvent, { wreck, nearPass, craft }: Actor, jolt: number): Shot | undefined {
  const { knock } = craft.engine;
  if (knock && event === 'crash') return scaled(knock, KNOCK, 1);
  if (knock && event === 'touch' && !wreck) return scaled(knock, KNOCK, Math.min(1, jolt / KNOCK.fullSpeed));
  if (event === 'touchdown') return TOUCHDOWN;
  if (event === 'crash')
    return scaled('crash', CRASH, Math.min(1, (wreck?.impact.travelling.length() ?? 0) / CRASH.fullSpeed));
  if (event === 'nearPass' && nearPass)
    return { ...scaled('pass', PASS, nearPass.strength), pan: PASS.widestPan * nearPass.side.x };
  return undefined;
}

function flourishFor({ challenge: { medals }, run }: Moment['attempt']): readonly Note[] {
  return FLOURISHES[(medals && run && medalFor(medals, run.result)) ?? 'none'];
}

export class Cues {
  /** The gates since the last fault, crash or restart. */
  streak = 0;
  private subject?: Actor;
  private passed = 0;
  private boost = 0;
  private isBoostRising = false;
  private readonly velocity = new Vector3();
  /** A flight is told of its failure once, though a replay may come between. */
  private readonly failed = new WeakSet<Moment['attempt']>();

  /** Call it once for each frame. */
  hear(frame: Moment): Sounds {
    const { subject } = frame.scene;
    if (subject !== this.subject) this.begin(frame);
    const sounds: Sounds = { shots: this.ignition(subject), notes: [] };
    const jolt = this.velocity.distanceTo(subject.motion.velocity);
    this.velocity.copy(subject.motion.velocity);
    for (const event of new Set(frame.events.concat(this.unannounced(frame)))) {
      const shot = shotFor(event, subject, jolt);
      if (shot) sounds.shots.push(shot);
      sounds.notes.push(...this.notesFor(event, frame));
    }
    for (const news of frame.explorer?.guide?.news ?? []) sounds.notes.push(...notesForNews(news));
    return sounds;
  }

  /** A restart, or a seek in a replay, brings a new subject. */
  private begin({ scene, replay }: Moment): void {
    this.subject = scene.subject;
    this.passed = scene.course.passed;
    this.streak = replay ? this.passed : 0;
    this.boost = scene.subject.figure.boost;
    this.isBoostRising = false;
  }

  /** No referee calls a replay's gates, nor the end of an attempt that has failed. */
  private unannounced({ replay, attempt }: Moment): SceneEvent[] {
    if (replay) {
      const before = this.passed;
      this.passed = replay.course.passed;
      if (this.passed <= before) return [];
      return [replay.run.penalties?.[this.passed - 1] ? 'wide' : 'gate'];
    }
    if (!attempt.failure || this.failed.has(attempt)) return [];
    this.failed.add(attempt);
    return ['fault'];
  }

  private ignition({ figure: { boost }, craft }: Actor): Shot[] {
    const { boost: before, isBoostRising: wasRising } = this;
    this.boost = boost;
    if (boost !== before) this.isBoostRising = boost > before;
    const { ignition } = craft.engine;
    if (!ignition || wasRising || !this.isBoostRising || before > RELIT_UNDER) return [];
    return [{ file: ignition.file, volume: ignition.volume * (1 - before), isEngine: true }];
  }

  private notesFor(event: SceneEvent, { scene, attempt }: Moment): readonly Note[] {
    if (ENDS_STREAK.includes(event)) this.streak = 0;
    switch (event) {
      case 'count':
        return COUNT;
      case 'go':
        return GO;
      case 'gate':
        return gateChime(this.streak++);
      case 'wide':
        return WIDE;
      case 'bonus':
        return bonusChime(scene.status.score?.multiplier ?? 1);
      case 'fault':
        // A crash has said it already.
        return scene.subject.wreck ? [] : FAULT;
      case 'height':
        return heightTone(attempt.aids.call?.level ?? 1);
      case 'flare':
        return FLARE;
      case 'finish':
        return flourishFor(attempt);
      default:
        return [];
    }
  }
}

// What music a frame calls for.
import type { Frame } from '../../app/frame';
import { CALM } from './calm';
import { CONTEST } from './contest';
import type { Piece } from './piece';

export interface Mood {
  /** Without one there is silence. */
  readonly piece?: Piece;
  /** The piece keeps its place for as long as this is the same, and otherwise starts from the top. */
  readonly occasion: object;
  readonly hour: number;
  /** 0..1: it brings in the contest's layers. */
  readonly energy: number;
  /** 0..1. */
  readonly level: number;
}

/** Speed alone brings in every layer but the tune, which takes a combo or a streak of gates as well. */
const ENERGY = { bySpeed: 0.7, byCombo: 0.4, fullMultiplier: 4, fullStreak: 6 } as const;
/** In flight the music keeps under the engine, so it is softest at rest. */
const LEVEL = { alone: 1, atRest: 0.36, bySpeed: 0.44 } as const;

/** A pause is silent. The map is part of the flight, and the settings need music for its slider to be heard. */
function isHeld({ phase, replay, photo, screen, isStill, settings }: Frame): boolean {
  if (settings.muted || settings.volume * settings.musicVolume === 0) return true;
  if (photo || screen.name === 'map' || screen.name === 'settings') return false;
  return replay ? isStill : phase === 'paused';
}

function pieceFor({ attempt, replay, photo, phase, screen }: Frame): Piece | undefined {
  if (photo || phase === 'title') return CALM;
  if (replay) return CONTEST;
  // The flourish has the moment between the finish and the results to itself.
  if (attempt.isOver) return screen.name === 'flight' ? undefined : CALM;
  if (!attempt.kind.contest) return CALM;
  const isCountingIn = attempt.count > 0 && !attempt.isPractice && screen.name !== 'settings';
  return isCountingIn ? undefined : CONTEST;
}

/** `streak` is the number of gates since the last fault. */
export function moodOf(frame: Frame, streak: number): Mood {
  const { scene, replay, attempt, photo, isPlaying } = frame;
  const { figure, craft } = scene.subject;
  const isSilent = isHeld(frame);
  const piece = isSilent ? undefined : pieceFor(frame);
  const speed = Math.min(1, figure.velocity.length() / craft.handling.typicalSpeed);
  const multiplier = scene.status.score?.multiplier ?? 1;
  const combo = Math.min(1, Math.max((multiplier - 1) / (ENERGY.fullMultiplier - 1), streak / ENERGY.fullStreak));
  const level = isPlaying ? LEVEL.atRest + LEVEL.bySpeed * speed : LEVEL.alone;
  return {
    piece,
    occasion: piece === CONTEST ? (replay ?? attempt) : CALM,
    hour: photo?.hour ?? frame.hour,
    energy: Math.min(1, ENERGY.bySpeed * speed + ENERGY.byCombo * combo),
    level: isSilent ? 0 : level,
  };
}

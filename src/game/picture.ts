import type { Picture } from '../render/renderer';
import type { Director } from './director';
import type { Game } from './game';
import { gatesFrom, type Markers } from './modes/mode';

function markersOf({ mode, replay, photo }: Game): Markers | undefined {
  // A link to a photo cannot bring these back, and they are no part of the city.
  if (photo) return undefined;
  if (!replay) return mode.markers;
  const { gates, splits } = replay.run;
  return gatesFrom(gates, splits.filter((split) => split <= replay.time).length);
}

/** What there is to draw in this frame. */
export function pictureOf(
  game: Game,
  { view, side, inspector }: Director,
  { hour, quality }: Pick<Picture, 'hour' | 'quality'>,
): Picture {
  const { flight, appearance, pose, ghost, city, sceneTime: time, mode, contest, photo } = game;
  const cubes = game.wreck?.debris.cubes ?? [];
  const markers = markersOf(game);
  const home = contest ? mode.start.pose.position : photo && pose.position;
  const inset = inspector?.box && { view: inspector.outside, box: inspector.box };
  const scene = {
    time,
    city,
    craft: flight.craft.name,
    pose,
    side,
    appearance,
    cubes,
    ghost: photo ? undefined : ghost,
    markers,
  };
  return { ...scene, view, inset, hour: photo?.hour ?? hour, quality, isStill: game.isFrozen, home };
}

import type { Picture } from '../render/renderer';
import type { Director } from './director';
import type { Game } from './game';
import { gatesFrom, type Markers } from './modes/mode';
import type { Senses } from './senses';

function markersOf({ mode, replay }: Game): Markers | undefined {
  if (!replay) return mode.markers;
  const { gates, splits } = replay.run;
  return gatesFrom(gates, splits.filter((split) => split <= replay.time).length);
}

/** What there is to draw in this frame. */
export function pictureOf(
  game: Game,
  { view, side }: Director,
  { vapour }: Senses,
  { hour, quality }: Pick<Picture, 'hour' | 'quality'>,
): Picture {
  const { flight, pose, ghost, city, sceneTime: time, mode, contest } = game;
  const cubes = game.wreck?.debris.cubes ?? [];
  const markers = markersOf(game);
  const home = contest && mode.start.pose.position;
  return { view, hour, quality, time, city, home, craft: flight.craft, pose, side, vapour, cubes, ghost, markers };
}

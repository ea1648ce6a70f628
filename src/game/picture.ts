import type { Picture } from '../render/renderer';
import type { Director } from './director';
import type { Game } from './game';
import type { Senses } from './senses';

/** What there is to draw in this frame. */
export function pictureOf(
  game: Game,
  { view, side }: Director,
  { vapour }: Senses,
  { hour, quality }: Pick<Picture, 'hour' | 'quality'>,
): Picture {
  const { flight, pose, city, sceneTime } = game;
  const cubes = flight.wreck?.debris.cubes ?? [];
  return { view, hour, quality, time: sceneTime, craft: flight.craft, pose, side, vapour, cubes, solids: city };
}

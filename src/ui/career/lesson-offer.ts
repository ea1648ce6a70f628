import { medalOf } from '../../app/career';
import type { Command } from '../../app/commands';
import type { Frame } from '../../app/frame';
import { kindOf } from '../../challenges/catalogue';
import { SCHOOL_MODE } from '../../challenges/modes';
import { floats } from '../../crafts/scheme';

/** The lesson for a stage that has beaten the player. The flyer's own stages teach all that its lesson does. */
export function lessonAfter({ attempt, career }: Frame): Command | undefined {
  const { stage, player, status } = attempt;
  if (!stage || medalOf(attempt) || career.medalOn(stage) || floats(player.craft.scheme)) return undefined;
  const { lessons = [] } = kindOf({ mode: SCHOOL_MODE, craft: stage.craft });
  const landing = status.isApproach ? lessons.findIndex(({ name }) => name === 'Landing') : -1;
  return ['startDetour', SCHOOL_MODE, Math.max(0, landing) + 1, stage.craft];
}

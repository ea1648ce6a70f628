// All that a craft gives off, stirs up or leaves behind.
import type { Batch } from '../batch';
import { GHOST_COLOURS } from '../craft-model';
import type { Picture } from '../picture';
import { addCable } from './cable';
import { addCrash } from './crash';
import { addDisplaySmoke } from './display-smoke';
import { addLamps } from './lamps';
import { addMotes, addNearPass } from './streaks';
import { addGhostTrail, addTrails } from './trails';
import { addWash } from './wash';

export function addEffects(batch: Batch, { subject, side, wreck, city, ghosts, rush, livery }: Picture): void {
  for (const { label, actor } of ghosts) addGhostTrail(batch, actor, GHOST_COLOURS[label]);
  addDisplaySmoke(batch, subject);
  if (wreck) addCrash(batch, wreck, subject, livery);
  if (!side) return;
  addCable(batch, subject);
  addWash(batch, subject, city);
  addTrails(batch, subject, side);
  addLamps(batch, subject, side);
  if (!rush) return;
  addMotes(batch, rush, subject.figure.boost);
  addNearPass(batch, subject);
}

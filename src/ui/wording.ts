// How modes, courses and results are named on screen.
import type { CraftName } from '../flight/craft';
import { styleOf } from '../game/courses/styles';
import { approachOf } from '../game/modes/approach';
import type { ModeName } from '../game/modes/mode';
import { isTimed, type Run } from '../game/run';

export const CRAFT_LABELS: Record<CraftName, string> = { flyer: 'Flyer', trainer: 'Trainer', aerobat: 'Aerobat' };
export const MODE_LABELS: Record<ModeName, string> = {
  free: 'Free',
  race: 'Race',
  skim: 'Skim',
  landing: 'Landing',
  tour: 'Tour',
  school: 'Flight school',
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function courseName({ mode, craft, course }: { mode: ModeName; craft: CraftName; course: number }): string {
  if (mode === 'race') return `Race ${course}: ${styleOf(course).name}`;
  if (mode === 'landing') return `Landing ${course}: ${craft === 'flyer' ? 'Rooftops' : approachOf(course).name}`;
  return MODE_LABELS[mode];
}

/** As 1:07.25, with that many decimals. */
export function timeText(seconds: number, decimals = 2): string {
  const ticks = Math.round(seconds * 10 ** decimals);
  const [minutes, rest] = [Math.floor(ticks / (60 * 10 ** decimals)), (ticks % (60 * 10 ** decimals)) / 10 ** decimals];
  return `${minutes}:${rest < 10 ? '0' : ''}${rest.toFixed(decimals)}`;
}

export function pointsText(points: number): string {
  return Math.floor(points).toLocaleString('en');
}

export function resultText(run: Run): string {
  return isTimed(run) ? timeText(run.result, 3) : pointsText(run.result);
}

/** Seconds behind, or with a minus ahead. */
export function gapText(seconds: number): string {
  return `${seconds < 0 ? '−' : '+'}${Math.abs(seconds).toFixed(2)}`;
}

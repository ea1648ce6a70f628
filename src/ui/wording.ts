// How modes, courses and results are named on screen.
import type { CraftName } from '../flight/craft';
import { styleOf } from '../game/courses/styles';
import { approachOf } from '../game/modes/approach';
import type { Contest } from '../game/modes/contest';
import type { ModeName } from '../game/modes/mode';
import { isTimed, type Run } from '../game/run';
import { VISIBLE } from '../storage/link';

export const CRAFT_LABELS: Record<CraftName, string> = { flyer: 'Flyer', trainer: 'Trainer', aerobat: 'Aerobat' };
export const MODE_LABELS: Record<ModeName, string> = {
  free: 'Free',
  race: 'Race',
  skim: 'Skim',
  landing: 'Landing',
  tour: 'Tour',
  school: 'Flight school',
};

/** Release 0.2.0 let a name be blank. */
export function cityLabel(name: string): string {
  return VISIBLE.test(name) ? name : '(no name)';
}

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

export function resultText(run: Pick<Run, 'gates' | 'result'>): string {
  return isTimed(run) ? timeText(run.result, 3) : pointsText(run.result);
}

/** Seconds behind, or with a minus ahead. */
export function gapText(seconds: number): string {
  return `${seconds < 0 ? '−' : '+'}${Math.abs(seconds).toFixed(2)}`;
}

export function clockTime(hour: number): string {
  const minutes = Math.round(60 * hour);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** With a true minus sign, and never “−0”. */
export function decimalText(value: number, decimals: number): string {
  return (Math.round(value * 10 ** decimals) / 10 ** decimals + 0).toFixed(decimals).replace('-', '−');
}

/** The splits that a run is measured against. */
export function benchmarkOf({
  rival,
  goldSplits,
  isChallenge,
}: Contest): { name: string; splits: readonly number[] } | undefined {
  if (rival) return { name: isChallenge ? 'the challenge' : 'your best', splits: rival.splits };
  return goldSplits && { name: 'gold pace', splits: goldSplits };
}

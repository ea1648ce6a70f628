// How modes, courses and results are named on screen.

import type { Attempt } from '../challenges/attempt';
import { contestOf, DEFAULT_KIND, isTimed, kindOf } from '../challenges/catalogue';
import type { Entry, Run } from '../challenges/run';
import { nextMedal } from '../courses/medals';
import { craftNamed } from '../crafts/catalogue';
import { VISIBLE } from '../storage/link';
import { GENERATORS, type Land } from '../world/lands';

export const ONLY_THIS_VISIT =
  'This browser would not store all of that, so it lasts only until you close the page. Keep the file.';

/** To follow a city's name. */
export const IN_LAND: Readonly<Record<Land, string>> = {
  river: 'on the river',
  coast: 'on the coast',
  hills: 'in the hills',
  islands: 'in the islands',
  canyon: 'in the canyon',
  alps: 'in the alps',
};

/** Release 0.2.0 let a name be blank. */
export function cityLabel(name: string): string {
  return VISIBLE.test(name) ? name : '(no name)';
}

export function courseName(entry: Omit<Entry, 'city'>): string {
  const { label, courseName: nameOf, stage } = kindOf(entry);
  if (stage) return `Stage ${stage.number}: ${stage.title}`;
  return nameOf ? `${label} ${entry.course}: ${nameOf(entry.course, entry.land, craftNamed(entry.craft))}` : label;
}

export function flightName({ kind, entry }: Readonly<Attempt>): string {
  return kind === DEFAULT_KIND ? 'Free flight' : courseName(entry);
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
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

export function resultText(run: Pick<Run, 'mode' | 'craft' | 'course' | 'result'>): string {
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
export function benchmarkOf(
  { rivals, challenge }: Readonly<Attempt>,
  result?: number,
): { name: string; splits: readonly number[] } | undefined {
  if (rivals.main) return { name: rivals.given ? 'the challenge' : 'your best', splits: rivals.main.splits };
  const { medals, goldSplits } = challenge;
  // A result may have passed the medal that was being flown for.
  const medal = (medals && result ? nextMedal(medals, result) : rivals.medal) ?? 'gold';
  return (
    medals &&
    goldSplits && { name: `${medal} pace`, splits: goldSplits.map((split) => (split * medals[medal]) / medals.gold) }
  );
}

export function whyUnranked(run: Run): string {
  const { rules } = contestOf(run);
  const generator = GENERATORS[run.land];
  if (run.generator > generator || run.rules > rules)
    return 'That run was flown in a newer Cubewing, so its result is not compared with yours, and its ghost may pass through walls. Reload to update the game.';
  if (run.generator === generator && run.rules < rules)
    return 'That run was scored under earlier rules. You can fly beside its ghost, but its result is not compared with yours.';
  return 'The city has been rebuilt since that run was flown. Its ghost may pass through walls, and its result is not compared with yours.';
}

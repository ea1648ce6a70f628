// How a result stands against a friend's, the player's own best and the medals, in words.
import type { Attempt } from '../challenges/attempt';
import { beats, isTimed } from '../challenges/catalogue';
import type { Challenge } from '../challenges/challenge';
import type { Run } from '../challenges/run';
import { nextMedal } from '../courses/medals';
import { pointsText, resultText } from './wording';

/** In seconds. A closer result needs all of its decimals, or it would read as a tie. */
const CLOSE = 0.01;

function amountText(run: Run, amount: number): string {
  return isTimed(run) ? `${amount.toFixed(amount < CLOSE ? 3 : 2)} s` : pointsText(amount);
}

function against(run: Run, other: Run, words: Record<'won' | 'tied' | 'lost', string>): string {
  const gap = run.result - other.result;
  if (gap === 0) return words.tied;
  return `${beats(run, other) ? words.won : words.lost} (${gap < 0 ? '−' : '+'}${amountText(run, Math.abs(gap))})`;
}

function shortfallOf(run: Run, { medals, tips }: Challenge): string | undefined {
  const next = medals && nextMedal(medals, run.result);
  if (!medals || !next) return undefined;
  const shortfall = `${amountText(run, Math.abs(run.result - medals[next]))} short of ${next}`;
  return tips?.[next] ? `${shortfall}: ${tips[next]}` : shortfall;
}

function recordVerdict(run: Run, best: Run | undefined, areRecordsKnown: boolean): string | undefined {
  if (!best) return areRecordsKnown ? 'Your first record here' : undefined;
  return against(run, best, {
    won: 'A new record',
    tied: 'The same as your best',
    lost: `Your best is ${resultText(best)}`,
  });
}

/** It has beaten the player's own best. */
export function isNewRecord({ run, rivals: { best }, challenge }: Readonly<Attempt>): boolean {
  return run !== undefined && best !== undefined && challenge.medals !== undefined && beats(run, best);
}

/** For the results. */
export function verdictsOn(
  { run, rivals, challenge, isComparable }: Readonly<Attempt>,
  areRecordsKnown: boolean,
): string[] {
  if (!run) return [];
  const { given, best } = rivals;
  const words = { won: 'You beat the challenge', tied: 'A dead heat with the challenge', lost: 'The challenge stands' };
  return [
    given && isComparable ? against(run, given, words) : undefined,
    challenge.medals && run.result > 0 ? recordVerdict(run, best, areRecordsKnown) : undefined,
    shortfallOf(run, challenge),
  ].filter((verdict) => verdict !== undefined);
}

/** For the title. */
export function challengeText({
  rivals: { given, best },
  isComparable,
  isReady,
}: Readonly<Attempt>): string | undefined {
  if (!given || !isReady) return undefined;
  const result = resultText(given);
  if (!isComparable) return `You fly beside a run of ${result}`;
  if (best && beats(best, given)) return `You have beaten the challenge of ${result}`;
  return best?.result === given.result
    ? `You have matched the challenge of ${result}`
    : `You are challenged to beat ${result}`;
}

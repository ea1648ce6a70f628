// Opens a file, and says what came in. It is fetched when the first one is opened.
import { counted } from '../../core/counted';
import { topicOf } from '../../storage/ledger';
import { type Imported, importProgress } from '../../storage/open-file';
import { durationText } from '../logbook/wording';

export { runIn } from '../../storage/open-file';

/** By the first part of their names in the ledger. */
const NOUNS = {
  stage: 'career medal',
  medal: 'contest medal',
  cube: 'hidden cube',
  place: 'place',
  daily: 'daily race',
} as const;

function summaryOf({ runs, newRecords, newFavourites, gains }: Imported): string {
  const [counts, sums] = [new Map<string, number>(), new Map<string, number>()];
  const countOf = (topic: string): number => counts.get(topic) ?? 0;
  const sumOf = (topic: string): number => sums.get(topic) ?? 0;
  for (const [name, gain] of gains) {
    const topic = topicOf(name);
    counts.set(topic, countOf(topic) + 1);
    sums.set(topic, sumOf(topic) + gain);
  }
  const news = [
    ...Object.entries(NOUNS).map(([topic, noun]) => countOf(topic) > 0 && counted(countOf(topic), noun)),
    sumOf('seconds') > 0 && `${durationText(sumOf('seconds'))} of flying`,
    sumOf('landings') > 0 && counted(sumOf('landings'), 'landing'),
    sumOf('livery') > 0 && counted(sumOf('livery'), 'livery', 'liveries'),
    sumOf('chain') > 0 && 'a better chain',
  ].filter((each) => each !== false);
  const kept = runs - newRecords;
  return [
    `Imported ${counted(newRecords, 'record')} and ${counted(newFavourites, 'favourite')}.`,
    kept > 0 && `On ${counted(kept, 'course')}, your own was as good or better.`,
    news.length > 0 && `Your logbook gained ${new Intl.ListFormat('en-GB').format(news)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function importAndSumUp(...request: Parameters<typeof importProgress>): Promise<string> {
  return summaryOf(await importProgress(...request));
}

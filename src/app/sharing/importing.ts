// Opens a file, and says what came in. It is fetched when the first one is opened.
import { counted } from '../../core/counted';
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
  const under = (topic: string): number[] =>
    gains.flatMap(([name, gain]) => (name.split('/')[0] === topic ? gain : []));
  const sumOf = (topic: string): number => under(topic).reduce((sum, gain) => sum + gain, 0);
  const news = [
    ...Object.entries(NOUNS).map(([topic, noun]) => under(topic).length > 0 && counted(under(topic).length, noun)),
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

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { canonicalName } from '../../city/name';
import { eventOf } from '../../game/run';
import { unsavedFile } from '../../storage/files';
import type { RunSummary } from '../../storage/run-format';
import { save } from '../downloads';
import { install } from '../install';
import { Button, Menu } from '../parts';
import type { ScreenProps } from '../shell';
import { BackButton } from './buttons';
import { RecordRow } from './record-row';

const PAGE = 30;

/** By city, with this one first, and then by mode, craft and course. */
function inOrder(keys: readonly string[], here: string): string[] {
  const { compare } = new Intl.Collator('en');
  return keys
    .map((key) => {
      const { city, mode, craft, course } = eventOf(key);
      return { key, order: [city === here ? 0 : 1, city, mode, craft, course.padStart(2, '0')].join('\t') };
    })
    .sort((a, b) => compare(a.order, b.order))
    .map(({ key }) => key);
}

/** What stands between the player and their records, if anything does. */
function Warning({ shell: { progress, sharing, notices } }: ScreenProps): JSX.Element | null {
  const { records, favourites, persistence } = progress;
  if (records.isUnreadable) {
    return (
      <div class="warning-box" role="alert">
        <p>Your saved records could not be read, so this list may be short. Nothing has been deleted.</p>
        <Button onPress={() => progress.load()}>Try again</Button>
        {records.unsavedRuns.length + favourites.unsavedNames.length > 0 && (
          <Button onPress={() => save(unsavedFile(progress))}>Export this visit’s only</Button>
        )}
      </div>
    );
  }
  if (persistence.isGranted || records.keys.length === 0) return null;
  return (
    <div class="warning-box">
      <p>
        This browser has not promised to keep your records. Safari deletes them after seven days without a visit, and
        others when space runs low. Install the game, or export them.
      </p>
      <Button onPress={() => install(notices, persistence)}>Install</Button>
      <Button onPress={() => sharing.exportProgress()}>Export</Button>
    </div>
  );
}

export function RecordsScreen({ shell }: ScreenProps): JSX.Element {
  const { sharing, game } = shell;
  const { records } = shell.progress;
  const [count, setCount] = useState(PAGE);
  const [rows, setRows] = useState<readonly { key: string; run?: RunSummary }[]>([]);
  const keys = useMemo(() => inOrder(records.keys, canonicalName(game.city.name)), [records.keys, game.city]);
  useLayoutEffect(() => {
    let isWanted = true;
    const shown = keys.slice(0, count);
    void records.summariesOn(shown).then((runs) => {
      // What could not be read is not known to be damaged.
      const all = shown.map((key, i) => ({ key, run: runs[i] }));
      if (isWanted) setRows(records.isUnreadable ? all.filter(({ run }) => run) : all);
    });
    return () => {
      isWanted = false;
    };
  }, [keys, count]);

  return (
    <Menu name="page settings records" label="Records">
      <header>
        <h1>Records</h1>
        <BackButton shell={shell} />
      </header>
      <div class="buttons">
        <Button onPress={() => sharing.pickFile()}>Open a run or progress file</Button>
        <Button onPress={() => sharing.exportProgress()}>Export all progress</Button>
      </div>
      <div class="scroller">
        <Warning shell={shell} />
        {keys.length === 0 && !records.isUnreadable && (
          <p class="tip">Finish a race, a skim or a landing, and your best run is kept here.</p>
        )}
        {rows.map(({ key, run }) => (
          <RecordRow key={key} shell={shell} courseKey={key} summary={run} />
        ))}
        {keys.length > count && <Button onPress={() => setCount(count + PAGE)}>Show more</Button>}
      </div>
    </Menu>
  );
}

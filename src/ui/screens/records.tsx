import type { JSX } from 'preact';
import { install } from '../install';
import { Button, Menu } from '../parts';
import { pickFile } from '../platform';
import type { ScreenProps } from '../props';
import { BackButton } from './buttons';
import { JudgeNote, RecordFilters } from './record-filters';
import { RecordRow } from './record-row';

/** What stands between the player and their records, if anything does. */
function Warning({ frame: { progress }, send, screen }: ScreenProps<'records'>): JSX.Element | null {
  const { records, ledger, persistence } = progress;
  if (records.isUnreadable || ledger.isUnreadable) {
    return (
      <div class="warning-box" role="alert">
        <p>Your saved progress could not be read, so this list may be short. Nothing has been deleted.</p>
        <Button onPress={() => screen.list.load()}>Try again</Button>
        {progress.hasUnsaved && <Button onPress={() => send('exportUnsaved')}>Export this visit’s only</Button>}
      </div>
    );
  }
  if (persistence.isGranted || records.keys.length === 0) return null;
  return (
    <div class="warning-box is-mild">
      <p>
        This browser has not promised to keep your records. Safari deletes them after seven days without a visit, and
        others when space runs low. Install the game, or export them.
      </p>
      <Button onPress={() => install(send)}>Install</Button>
      <Button onPress={() => send('exportProgress')}>Export</Button>
    </div>
  );
}

export function RecordsScreen({ screen, ...ui }: ScreenProps<'records'>): JSX.Element {
  const { frame, send } = ui;
  const { list } = screen;
  const { records } = frame.progress;
  const isEmpty = records.keys.length + list.rows.length === 0 && !Object.values(list.filter).some(Boolean);
  return (
    <Menu name="page settings records" label="Records">
      <header>
        <h1>Records</h1>
        <BackButton {...ui} />
      </header>
      <div class="buttons">
        <Button onPress={() => pickFile(send)}>Open a run or progress file</Button>
        <Button onPress={() => send('exportProgress')}>Export all progress</Button>
      </div>
      <div class="scroller">
        <Warning {...ui} screen={screen} />
        {list.isLoaded && !isEmpty && <RecordFilters frame={frame} list={list} />}
        <JudgeNote {...ui} />
        {list.isLoaded && isEmpty && !records.isUnreadable && (
          <p class="tip">Finish a race, a skim or a landing, and your best run is kept here.</p>
        )}
        {list.rows.map((row) => (
          <RecordRow key={row.key} {...ui} row={row} />
        ))}
        {list.hasMore && <Button onPress={() => list.showMore()}>Show more</Button>}
      </div>
    </Menu>
  );
}

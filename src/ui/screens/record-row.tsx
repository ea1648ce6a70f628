import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GENERATOR } from '../../city/generate';
import { eventOf, type Run, rulesFor } from '../../game/run';
import type { RunSummary } from '../../storage/run-format';
import { saveRun } from '../downloads';
import { Button } from '../parts';
import type { ScreenProps } from '../shell';
import { CRAFT_LABELS, cityLabel, courseName, resultText } from '../wording';
import { LinkBox } from './buttons';

const GONE = 'That record could not be read. It may have been deleted in another tab.';
const NOT_DELETED = 'The browser would not let the game delete that record.';

interface RecordRowProps extends ScreenProps {
  readonly courseKey: string;
  /** None where the record is damaged. */
  readonly summary?: RunSummary;
}

function Heading({ courseKey, summary: run }: Omit<RecordRowProps, 'shell'>): JSX.Element {
  if (!run)
    return (
      <legend>
        A record in <bdi>{cityLabel(eventOf(courseKey).city)}</bdi> that this version cannot read
      </legend>
    );
  return (
    <legend>
      <strong>{resultText(run)}</strong> {courseName(run)}
      <small>
        <bdi>{cityLabel(run.city)}</bdi> · {CRAFT_LABELS[run.craft]}
        {run.generator !== GENERATOR && ' · before the city was rebuilt'}
        {run.rules < rulesFor(run) && ' · under earlier rules'}
      </small>
    </legend>
  );
}

/** A record's track is read only when one of its buttons is pressed. */
export function RecordRow({ shell, courseKey, summary }: RecordRowProps): JSX.Element {
  const { game, sharing, notices } = shell;
  const { records } = shell.progress;
  const [isDeleted, setDeleted] = useState(false);
  const [read, setRead] = useState<Run>();

  const fetchRun = async (): Promise<Run | undefined> => {
    const run = await records.bestOn(courseKey);
    setRead(run);
    if (!run) notices.add(GONE);
    return run;
  };
  const withRun = (use: (run: Run) => unknown) => async (): Promise<void> => {
    const run = await fetchRun();
    if (run) use(run);
  };
  const remove = async (): Promise<void> => {
    const run = await records.bestOn(courseKey);
    // It is deleted only if it could be put back.
    const isRemoved = !(records.isUnreadable && !run) && (await records.remove(courseKey));
    if (!isRemoved) notices.add(NOT_DELETED);
    setRead(run);
    setDeleted(isRemoved);
    game.recallRecord();
  };
  const undo = async (): Promise<void> => {
    if (read) await records.add(read);
    setDeleted(!read);
    game.recallRecord();
  };

  return (
    <fieldset class={isDeleted ? 'field deleted' : 'field'}>
      <Heading courseKey={courseKey} summary={summary} />
      <div class="options">
        {summary && !isDeleted && (
          <>
            <Button onPress={withRun((run) => shell.revisit(run))}>Go there</Button>
            <Button onPress={withRun((run) => shell.watchRecord(run))}>Watch</Button>
            <Button onPress={() => sharing.challenge(courseKey, fetchRun())}>Challenge</Button>
            <Button onPress={withRun(saveRun)}>Save</Button>
          </>
        )}
        {isDeleted && <span role="status">Deleted</span>}
        {(read || !isDeleted) && <Button onPress={isDeleted ? undo : remove}>{isDeleted ? 'Undo' : 'Delete'}</Button>}
      </div>
      {!isDeleted && <LinkBox shell={shell} of={courseKey} run={read} />}
    </fieldset>
  );
}

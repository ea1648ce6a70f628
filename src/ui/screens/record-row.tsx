import type { JSX } from 'preact';
import { medalOn } from '../../app/logbook/figures';
import type { RecordRow as Row } from '../../app/sharing/record-list';
import { cityLabel, courseName, IN_LAND, resultText } from '../../app/wording';
import { contestOf } from '../../challenges/catalogue';
import { entryIn } from '../../challenges/run';
import { craftNamed } from '../../crafts/catalogue';
import { GENERATORS } from '../../world/lands';
import { Button } from '../parts';
import type { UiProps } from '../props';
import { LinkBox } from './link-box';
import { MedalMark } from './medals';

function Heading({
  row: { key, summary: run },
  frame: { progress },
}: Pick<UiProps, 'frame'> & { row: Row }): JSX.Element {
  if (!run) {
    const { city, land } = entryIn(key);
    return (
      <legend>
        A record in <bdi>{cityLabel(city)}</bdi> ({land}) that this version cannot read
      </legend>
    );
  }
  const medal = medalOn(key, progress.ledger);
  return (
    <legend>
      <strong>{resultText(run)}</strong> {courseName(run)} {medal && <MedalMark medal={medal} />}
      <small>
        <bdi>{cityLabel(run.city)}</bdi>, {IN_LAND[run.land]} · {craftNamed(run.craft).label}
        {run.generator !== GENERATORS[run.land] && ' · before the city was rebuilt'}
        {run.rules < contestOf(run).rules && ' · under earlier rules'}
        {progress.records.isUnsaved(key) && ' · only until you close the page'}
      </small>
    </legend>
  );
}

export function RecordRow({ frame, send, row }: UiProps & { row: Row }): JSX.Element {
  const { key, summary, deleted } = row;
  return (
    <fieldset class={deleted ? 'field deleted' : 'field'}>
      <Heading row={row} frame={frame} />
      <div class="options">
        {summary && !deleted && (
          <>
            <Button onPress={() => send('goToRecord', key)}>Go there</Button>
            <Button onPress={() => send('watchRecord', key)}>Watch</Button>
            <Button onPress={() => send('shareRecord', key)}>Challenge</Button>
            <Button onPress={() => send('saveRecord', key)}>Save</Button>
          </>
        )}
        {deleted && <span role="status">Deleted</span>}
        {(!deleted || deleted.run) && (
          <Button onPress={() => send(deleted ? 'restoreRecord' : 'deleteRecord', key)}>
            {deleted ? 'Undo' : 'Delete'}
          </Button>
        )}
      </div>
      {!deleted && <LinkBox frame={frame} of={key} onSave={() => send('saveRecord', key)} />}
    </fieldset>
  );
}

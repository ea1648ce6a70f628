import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GENERATOR } from '../../city/generate';
import type { Run } from '../../game/run';
import { runFile } from '../../storage/files';
import { Button, Menu } from '../parts';
import { save } from '../sharing';
import type { ScreenProps } from '../shell';
import { CRAFT_LABELS, courseName, resultText } from '../wording';
import { BackButton, LinkBox } from './buttons';

const PAGE = 30;

function Row({ shell, run }: ScreenProps & { run: Run }): JSX.Element {
  return (
    <fieldset class="field">
      <legend>
        <strong>{resultText(run)}</strong> {courseName(run)}
        <small>
          <bdi>{run.city}</bdi> · {CRAFT_LABELS[run.craft]}
          {run.generator !== GENERATOR && ' · before the city was rebuilt'}
        </small>
      </legend>
      <div class="options">
        <Button onPress={() => shell.revisit(run)}>Go there</Button>
        <Button onPress={() => shell.watchRecord(run)}>Watch</Button>
        <Button onPress={() => shell.sharing.challenge(run)}>Challenge</Button>
        <Button onPress={() => save(runFile(run))}>Save</Button>
      </div>
      <LinkBox shell={shell} of={run} />
    </fieldset>
  );
}

export function RecordsScreen({ shell }: ScreenProps): JSX.Element {
  const { records, sharing, game } = shell;
  const [shown, setShown] = useState(PAGE);
  const order = ({ city, mode, craft, course }: Run): string =>
    [city === game.city.name ? 0 : 1, city, mode, craft, String(course).padStart(2, '0')].join();
  const runs = records.runs.map((run) => ({ run, key: order(run) })).sort((a, b) => a.key.localeCompare(b.key));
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
        {runs.length === 0 && <p class="tip">Finish a race, a skim or a landing, and your best run is kept here.</p>}
        {runs.slice(0, shown).map(({ run }, i) => (
          <Row key={i} shell={shell} run={run} />
        ))}
        {runs.length > shown && <Button onPress={() => setShown(shown + PAGE)}>Show more</Button>}
      </div>
    </Menu>
  );
}

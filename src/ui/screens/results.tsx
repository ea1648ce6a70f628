import type { JSX } from 'preact';
import { verdictsOn } from '../../app/verdicts';
import { courseName, IN_LAND, resultText, timeText } from '../../app/wording';
import { counted } from '../../core/counted';
import { medalFor } from '../../courses/medals';
import { LAST_COURSE } from '../../storage/link';
import { Debrief } from '../debrief/debrief';
import { touchdownText } from '../hud/readouts';
import { wordsOf } from '../hud/words';
import { Button, Menu } from '../parts';
import type { UiProps } from '../props';
import { LinkBox, MainButton } from './buttons';
import { MedalMark, MedalTargets } from './medals';
import { SplitChart } from './split-chart';

export function Details({ frame }: UiProps): JSX.Element {
  const { attempt, settings } = frame;
  const { summary, touchdown } = attempt.status;
  return (
    <>
      {summary && <p class="tip">{wordsOf([summary].flat(), frame)}</p>}
      {attempt.penalty > 0 && (
        <p class="tip">
          {counted(attempt.penalties.filter(Boolean).length, 'gate')} passed wide: +{attempt.penalty.toFixed(1)} s
        </p>
      )}
      {touchdown && <p class="tip">{touchdownText(touchdown, settings.units)}</p>}
      {attempt.status.isApproach && <Debrief frame={frame} />}
      {!attempt.failure && <SplitChart attempt={attempt} />}
    </>
  );
}

export function Results(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { attempt, progress } = frame;
  const { run, failure, isPractice, elapsed, entry, kind, player } = attempt;
  const { medals } = attempt.challenge;
  const medal = run && medals && medalFor(medals, run.result);
  return (
    <Menu name="results" label="Results">
      <h1>
        {run ? resultText(run) : (failure ?? (isPractice ? timeText(elapsed, 3) : 'Finished'))}{' '}
        {medal && <MedalMark medal={medal} />}
      </h1>
      <p class="place">
        {courseName(entry)} · {player.craft.label} · <bdi>{entry.city}</bdi>, {IN_LAND[entry.land]}
      </p>
      {run && <p class="verdict">{verdictsOn(attempt, !progress.records.isUnreadable).join(' · ')}</p>}
      {isPractice && <p class="verdict">Practice, so it is not ranked</p>}
      <MedalTargets attempt={attempt} result={run?.result} />
      <Details {...ui} />
      <div class="buttons">
        <MainButton {...ui} />
        {kind.courseName && entry.course < LAST_COURSE && (
          <Button onPress={() => send('flyNextCourse')}>Next course</Button>
        )}
        {run && (
          <>
            <Button onPress={() => send('watch', run)}>Watch</Button>
            <Button onPress={() => send('shareRun', run)}>Challenge a friend</Button>
            <Button onPress={() => send('saveRun', run)}>Save to a file</Button>
          </>
        )}
        <Button onPress={() => send('toTitle')}>Main menu</Button>
      </div>
      {run && <LinkBox frame={frame} of={run} onSave={() => send('saveRun', run)} />}
    </Menu>
  );
}

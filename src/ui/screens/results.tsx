import type { JSX } from 'preact';
import { medalOf } from '../../app/career';
import { isNewRecord, verdictsOn } from '../../app/verdicts';
import { courseName, IN_LAND, resultText, timeText } from '../../app/wording';
import { counted } from '../../core/counted';
import { LAST_COURSE } from '../../storage/link';
import { PassOver } from '../career/briefing';
import { CareerNews, Confetti, Trophy } from '../career/celebration';
import { lessonAfter } from '../career/lesson-offer';
import { Debrief } from '../debrief/debrief';
import { touchdownText } from '../hud/readouts';
import { wordsOf } from '../hud/words';
import { Button, Menu } from '../parts';
import type { UiProps } from '../props';
import { MainButton } from './buttons';
import { LinkBox } from './link-box';
import { LiveryEarned } from './liveries';
import { MedalMark, MedalTargets } from './medals';
import { SplitChart } from './split-chart';
import { BackToFreeFlight } from './way-back';

export function Details({ frame }: UiProps): JSX.Element {
  const { attempt, settings } = frame;
  const { summary, touchdown } = attempt.status;
  return (
    <>
      {summary && <p class="tip">{wordsOf([summary].flat(), frame)}</p>}
      {attempt.penalty > 0 && !summary && (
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

/** Beside the main button, which is Next stage after a medal and Again otherwise. */
function StageButtons(ui: UiProps): JSX.Element | null {
  const { frame, send } = ui;
  const { attempt, career } = frame;
  const { stage } = attempt;
  if (!stage) return null;
  if (medalOf(attempt)) return <Button onPress={() => send('restart')}>Again</Button>;
  if (career.medalOn(stage)) return <Button onPress={() => send('nextStage')}>Next stage</Button>;
  return career.isStuckOn(stage) ? <PassOver {...ui} /> : null;
}

export function Results(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { attempt, progress } = frame;
  const { run, failure, isPractice, elapsed, entry, kind, player } = attempt;
  const medal = medalOf(attempt);
  const lesson = lessonAfter(frame);
  const unranked = isPractice ? timeText(elapsed, 3) : 'Finished';
  return (
    <Menu name="results" label="Results">
      <h1>
        <Trophy {...ui} />
        {run ? resultText(run) : (failure ?? unranked)} {medal && <MedalMark medal={medal} />}
      </h1>
      <p class="place">
        {courseName(entry)} · {player.craft.label} · <bdi>{entry.city}</bdi>, {IN_LAND[entry.land]}
      </p>
      {run && (
        <p class={isNewRecord(attempt) ? 'verdict record' : 'verdict'}>
          {verdictsOn(attempt, !progress.records.isUnreadable).join(' · ')}
        </p>
      )}
      {isPractice && <p class="verdict">Practice, so it is not ranked</p>}
      <MedalTargets attempt={attempt} result={run?.result} />
      <CareerNews {...ui} />
      <LiveryEarned {...ui} />
      <Details {...ui} />
      <div class="buttons">
        <MainButton {...ui} />
        <StageButtons {...ui} />
        {lesson && <Button onPress={() => send(...lesson)}>Take a lesson</Button>}
        <BackToFreeFlight {...ui} />
        {kind.courseName && entry.course < LAST_COURSE && (
          <Button onPress={() => send('flyNextCourse')}>Next course</Button>
        )}
        {run && <Button onPress={() => send('watch', run)}>Watch</Button>}
      </div>
      <div class="quiet">
        {run && (
          <>
            <Button onPress={() => send('shareRun', run)}>Challenge a friend</Button>
            <Button onPress={() => send('saveRun', run)}>Save to a file</Button>
          </>
        )}
        {attempt.stage && <Button onPress={() => send('open', 'career')}>Career</Button>}
        <Button onPress={() => send('toTitle')}>Main menu</Button>
      </div>
      {run && <LinkBox frame={frame} of={run} onSave={() => send('saveRun', run)} />}
      <Confetti {...ui} />
    </Menu>
  );
}

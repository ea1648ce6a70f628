import type { JSX } from 'preact';
import { dailyRace } from '../../app/city-names';
import { challengeText } from '../../app/verdicts';
import { courseName, IN_LAND, resultText } from '../../app/wording';
import { kindOf, kindsFor } from '../../challenges/catalogue';
import { SCHOOL_MODE } from '../../challenges/modes';
import { LAST_COURSE } from '../../storage/link';
import { isSameDestination } from '../../world/lands';
import { focusFirst } from '../focus';
import { guideFor } from '../guide';
import { Button, KeyList, Menu } from '../parts';
import type { UiProps } from '../props';
import { Options } from '../settings/fields';
import { CommonButtons, CraftOptions, MainButton, QuickWeather } from './buttons';
import { MedalTargets } from './medals';

const COURSES_SHOWN = 6;

/** What Fly will start. */
function Briefing(ui: UiProps): JSX.Element | null {
  const { frame, send } = ui;
  const { attempt, friend } = frame;
  const { kind, entry, challenge, rivals } = attempt;
  const rival = rivals.main;
  if (!challenge.blurb) return null;
  return (
    <div class="briefing">
      {rivals.given && <p class="challenged">{challengeText(attempt)}</p>}
      <p>
        <strong>{courseName(entry)}</strong> {challenge.blurb}
      </p>
      {kind.courseName && (
        <div class="choices">
          <CourseOptions {...ui} />
        </div>
      )}
      <MedalTargets attempt={attempt} result={rivals.best?.result} />
      {rival && (
        <Button onPress={() => send('watch', rival)}>
          {rivals.given ? 'Watch the run to beat' : 'Watch your best'}: {resultText(rival)}
        </Button>
      )}
      {friend && friend.run === rival && <Button onPress={() => send('dropFriend')}>Drop the challenge</Button>}
      {friend && friend.run === rival && 'file' in friend.source && (
        <Button onPress={() => send('claimFriend')}>This run is mine: keep it</Button>
      )}
    </div>
  );
}

function CourseOptions({ frame, send }: UiProps): JSX.Element {
  const { entry, kind } = frame.attempt;
  const { course } = entry;
  const first = course - ((course - 1) % COURSES_SHOWN);
  const [earlier, later] = [first - COURSES_SHOWN, first + COURSES_SHOWN];
  const options = [
    ...(earlier > 0 ? [[earlier, 'Earlier'] as const] : []),
    ...Array.from({ length: COURSES_SHOWN }, (_, i) => [first + i, String(first + i)] as const),
    ...(later <= (kind.lessons?.length ?? LAST_COURSE) ? [[later, 'More'] as const] : []),
  ];
  return (
    <Options label="Course" options={options} value={course} onChange={(chosen) => send('chooseCourse', chosen)} />
  );
}

export function Title(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { choice, friend, attempt, progress, phase } = frame;
  const modes = kindsFor(choice.craft).flatMap(({ mode, label, isDetour }) =>
    isDetour ? [] : [[mode, label] as const],
  );
  // It only sets the race up, so the next press must be Fly.
  const chooseDaily = (): void => {
    send('chooseDaily');
    focusFirst();
  };
  const toSchool = (): void => {
    if (kindOf({ mode: SCHOOL_MODE, craft: choice.craft.name }).lessons) send('open', 'lessons');
    else send('startDetour', SCHOOL_MODE);
  };
  const isDaily = isSameDestination(attempt.entry, dailyRace());
  return (
    <Menu name={attempt.challenge.blurb ? 'title has-briefing' : 'title'} label="Title">
      <h1>
        Cube<span>wing</span>
      </h1>
      <p class="place">
        {phase === 'loading' ? 'Building' : 'Fly'} {isDaily ? 'today’s city,' : 'the city of'}{' '}
        <bdi>{choice.city.name}</bdi>, {IN_LAND[choice.city.land]}
      </p>
      <div class="buttons">
        <MainButton {...ui} />
        {friend && friend.run !== attempt.rivals.given && (
          <Button isInviting onPress={() => send('chooseFriend')}>
            Back to the challenge
          </Button>
        )}
        <Button isInviting={progress.isFirstVisit} onPress={toSchool}>
          {progress.isFirstVisit ? 'New here? Flight school' : 'Flight school'}
        </Button>
        <Button onPress={chooseDaily}>Daily race</Button>
        <Button onPress={() => send('open', 'cities')}>Cities</Button>
        <Button onPress={() => send('open', 'records')}>Records</Button>
        <Button onPress={() => send('open', 'logbook')}>Logbook</Button>
        <CommonButtons {...ui} />
      </div>
      <div class="choices">
        <Options label="Mode" options={modes} value={attempt.kind.mode} onChange={(mode) => send('chooseMode', mode)} />
        <CraftOptions {...ui} />
        {!attempt.challenge.blurb && <QuickWeather {...ui} />}
      </div>
      <Briefing {...ui} />
      <KeyList name="hints" rows={guideFor(frame).basics} />
    </Menu>
  );
}

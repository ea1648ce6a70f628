import type { JSX } from 'preact';
import { STYLES, styleOf } from '../../game/courses/styles';
import type { ModeName } from '../../game/modes/mode';
import { hasCourses } from '../../game/modes/modes';
import { LAST_COURSE } from '../../storage/link';
import { dailyRace } from '../city-names';
import { focusFirst } from '../focus';
import { guideFor } from '../guide';
import { Button, KeyList, Menu } from '../parts';
import { Choice } from '../settings/fields';
import type { ScreenProps, Shell } from '../shell';
import { courseName, MODE_LABELS, resultText } from '../wording';
import { CommonButtons, CraftChoice, FlyButton } from './buttons';
import { MedalTargets } from './medals';

const OFFERED: readonly ModeName[] = ['free', 'race', 'skim', 'landing', 'tour'];

function blurbFor({ game: { outing, flight, contest } }: Shell): string {
  return {
    free: '',
    race: `${styleOf(outing.course).grade}, ${contest?.gates.length} gates`,
    skim: 'two minutes, fast and close to the walls',
    landing: flight.craft.hovers ? `${contest?.gates.length} pads against the clock` : 'touch down softly, then stop',
    tour: 'the autopilot flies until you steer',
    school: 'two minutes, learning by doing',
  }[outing.mode];
}

/** What Fly will start. */
function Briefing({ shell }: ScreenProps): JSX.Element | null {
  const { game, lobby, sharing } = shell;
  const { outing, contest } = game;
  if (outing.mode === 'free') return null;
  const rival = contest?.rival;
  return (
    <div class="briefing">
      {rival && contest.isChallenge && (
        <p class="challenged">
          {contest.isComparable ? 'You are challenged to beat' : 'You fly beside a run of'} {resultText(rival)}
        </p>
      )}
      <p>
        <strong>{courseName({ ...outing, craft: game.flight.craft.name })}</strong> {blurbFor(shell)}
      </p>
      {hasCourses(outing.mode) && (
        <div class="choices">
          <CourseChoice shell={shell} />
        </div>
      )}
      {contest && <MedalTargets contest={contest} result={contest.best?.result} />}
      {rival && (
        <Button onPress={() => game.watch(rival)}>
          {contest.isChallenge ? 'Watch the run to beat' : 'Watch your best'}: {resultText(rival)}
        </Button>
      )}
      {rival && lobby.isFromFile && <Button onPress={() => sharing.claim(rival)}>This run is mine: keep it</Button>}
    </div>
  );
}

function CourseChoice({ shell: { game, lobby } }: ScreenProps): JSX.Element {
  const { course } = game.outing;
  const first = course - ((course - 1) % STYLES.length);
  const [earlier, later] = [first - STYLES.length, first + STYLES.length];
  const options = [
    ...(earlier > 0 ? [[earlier, 'Earlier'] as const] : []),
    ...STYLES.map((_, i) => [first + i, String(first + i)] as const),
    ...(later <= LAST_COURSE ? [[later, 'More'] as const] : []),
  ];
  return <Choice label="Course" options={options} value={course} onChange={(chosen) => lobby.chooseCourse(chosen)} />;
}

export function Title({ shell }: ScreenProps): JSX.Element {
  const { game, lobby, progress } = shell;
  const { mode } = game.outing;
  // It only sets the race up, so the next press must be Fly.
  const chooseDaily = (): void => {
    lobby.chooseDaily();
    focusFirst();
  };
  const isDaily = game.city.name === dailyRace().city;
  return (
    <Menu name={`title for-${mode}`} label="Title">
      <h1>
        Cube<span>wing</span>
      </h1>
      <p class="place">
        {game.phase === 'loading' ? 'Building' : 'Fly'} {isDaily ? 'today’s city,' : 'the endless city of'}{' '}
        <bdi>{game.city.name}</bdi>
      </p>
      <div class="buttons">
        <FlyButton shell={shell} />
        <Button isInviting={progress.isFirstVisit} onPress={() => shell.startSchool()}>
          {progress.isFirstVisit ? 'New here? Flight school' : 'Flight school'}
        </Button>
        <Button onPress={chooseDaily}>Daily race</Button>
        <Button onPress={() => shell.open('cities')}>Cities</Button>
        <Button onPress={() => shell.open('records')}>Records</Button>
        <CommonButtons shell={shell} />
      </div>
      <div class="choices">
        <Choice
          label="Mode"
          options={OFFERED.map((name) => [name, MODE_LABELS[name]] as const)}
          value={mode}
          onChange={(chosen) => lobby.chooseMode(chosen)}
        />
        <CraftChoice shell={shell} />
      </div>
      <Briefing shell={shell} />
      <KeyList name="hints" rows={guideFor(shell).basics} />
    </Menu>
  );
}

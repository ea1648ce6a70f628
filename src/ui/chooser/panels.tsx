// What each tab of the chooser offers. A row of pictures comes last, so that it always lies next to the tabs.
import type { JSX } from 'preact';
import { capitalised, clockTime } from '../../app/wording';
import { kindsFor } from '../../challenges/catalogue';
import { CRAFTS } from '../../crafts/list';
import { LAST_COURSE } from '../../storage/link';
import { RANGES } from '../../storage/settings';
import { WEATHERS } from '../../world/weather/weathers';
import { Button } from '../parts';
import { CraftPicture } from '../pictures/craft-picture';
import { MODE_MARKS } from '../pictures/modes';
import { Scenery } from '../pictures/scenery';
import type { UiProps } from '../props';
import { StartOptions } from '../screens/flight-options';
import { LiveryPicker } from '../screens/liveries';
import { Options, Slider, tied } from '../settings/fields';
import { Cards } from './cards';
import { LandPicker } from './land-picker';

const COURSES_SHOWN = 6;
const NOON = 12;

const CRAFT_LINES: Record<string, string | undefined> = {
  flyer: 'Hovers, and is easy to fly',
  trainer: 'A docile aeroplane',
  aerobat: 'Loops, rolls and smoke',
  quad: 'Tiny, and fits any gap',
  glider: 'No engine, only rising air',
};

const MODE_LINES: Record<string, string | undefined> = {
  free: 'Fly anywhere',
  race: 'Gates, against the clock',
  skim: 'Score close to the walls',
  landing: 'Set it down well',
  tour: 'The autopilot sightsees',
};

const HOURS = { Dawn: 6.4, Morning: 9, Noon: NOON, Evening: 17.6, Dusk: 18.8, Night: 22 };

export function CraftPanel(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const cards = CRAFTS.map((craft) => ({
    value: craft.name,
    name: craft.label,
    line: CRAFT_LINES[craft.name],
    picture: <CraftPicture craft={craft} />,
  }));
  return (
    <>
      <div class="choices">
        <LiveryPicker {...ui} />
      </div>
      <Cards
        label="Craft"
        cards={cards}
        value={frame.choice.craft.name}
        onChange={(name) => send('chooseCraft', name)}
      />
    </>
  );
}

export function LandPanel({ frame, send }: UiProps): JSX.Element {
  return (
    <>
      <Button onPress={() => send('open', 'cities')}>Another city</Button>
      <LandPicker value={frame.choice.city.land} onChange={(land) => send('chooseLand', land)} />
    </>
  );
}

export function WeatherPanel(ui: UiProps): JSX.Element {
  const { choice, attempt } = ui.frame;
  const cards = WEATHERS.map((weather) => ({
    value: weather,
    name: capitalised(weather),
    picture: <Scenery land={choice.city.land} hour={NOON} weather={weather} />,
  }));
  const seen = choice.craft.soars ? 'has its own weather' : 'shows the weather, but has its own air';
  return (
    <>
      {attempt.hasOwnAir && <p>This mode {seen}.</p>}
      <Cards label="Weather" cards={cards} {...tied(ui, 'weather')} />
    </>
  );
}

export function HourPanel(ui: UiProps): JSX.Element {
  const { choice, hour } = ui.frame;
  const { onChange } = tied(ui, 'hour');
  const cards = Object.entries(HOURS).map(([name, value]) => ({
    value,
    name,
    picture: <Scenery land={choice.city.land} hour={value} />,
  }));
  return (
    <>
      <div class="choices">
        <Slider label="Hour" range={RANGES.hour} step={0.2} format={clockTime} value={hour} onChange={onChange} />
      </div>
      <Cards label="Time of day" cards={cards} value={hour} onChange={onChange} />
    </>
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

export function ModePanel(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { choice, attempt } = frame;
  const cards = kindsFor(choice.craft)
    .filter(({ isDetour }) => !isDetour)
    .map(({ mode, label }) => ({
      value: mode,
      name: label,
      line: MODE_LINES[mode],
      picture: <Scenery land={choice.city.land} hour={HOURS.Morning} marks={MODE_MARKS[mode]} />,
    }));
  return (
    <>
      <div class="choices">
        {attempt.kind.courseName && <CourseOptions {...ui} />}
        <StartOptions {...ui} />
      </div>
      <Cards label="Mode" cards={cards} value={attempt.kind.mode} onChange={(mode) => send('chooseMode', mode)} />
    </>
  );
}

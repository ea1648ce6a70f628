import './chooser.css';
import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import type { ChooserTab } from '../../app/screens/screen';
import { capitalised, clockTime, flightName } from '../../app/wording';
import { Menu } from '../parts';
import type { ScreenProps, UiProps } from '../props';
import { BackButton, MainButton } from '../screens/buttons';
import { PlaceName } from '../screens/flight-facts';
import { MedalTargets } from '../screens/medals';
import { CraftPanel, HourPanel, LandPanel, ModePanel, WeatherPanel } from './panels';

const TABS: Record<ChooserTab, { Panel: (ui: UiProps) => JSX.Element; chosen: (frame: Frame) => string }> = {
  craft: { Panel: CraftPanel, chosen: ({ choice }) => choice.craft.label },
  land: { Panel: LandPanel, chosen: ({ choice }) => capitalised(choice.city.land) },
  weather: { Panel: WeatherPanel, chosen: ({ settings }) => capitalised(settings.weather) },
  hour: { Panel: HourPanel, chosen: ({ hour }) => clockTime(hour) },
  mode: { Panel: ModePanel, chosen: ({ attempt }) => attempt.kind.label },
};

/** Puts a flight together, over the city that it will be flown in. */
export function Chooser({ screen, ...ui }: ScreenProps<'chooser'>): JSX.Element {
  const { frame, send } = ui;
  const { attempt } = frame;
  const { Panel } = TABS[screen.tab];
  return (
    <Menu name="dock chooser" label="Choose a flight">
      <header>
        <div>
          <h1>{flightName(attempt)}</h1>
          <p class="place">
            <PlaceName city={attempt.city} />
          </p>
          {attempt.challenge.blurb && <p class="blurb">{capitalised(attempt.challenge.blurb)}</p>}
          <MedalTargets attempt={attempt} result={attempt.rivals.best?.result} />
        </div>
      </header>
      <div class="dock-bar">
        <MainButton {...ui} />
        {(Object.keys(TABS) as ChooserTab[]).map((tab) => (
          <button
            key={tab}
            type="button"
            class="tab"
            aria-expanded={tab === screen.tab}
            onClick={() => send('showChoices', tab)}
          >
            <small>{capitalised(tab)}</small> {TABS[tab].chosen(frame)}
          </button>
        ))}
        <BackButton {...ui} />
      </div>
      <Panel {...ui} />
    </Menu>
  );
}

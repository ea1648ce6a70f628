import './settings.css';
import type { JSX } from 'preact';
import type { Tab } from '../../app/screens/screen';
import { Menu } from '../parts';
import type { ScreenProps } from '../props';
import { BackButton } from '../screens/buttons';
import { AxesTab } from './axes-tab';
import { BindingsTab, Listening } from './bindings-tab';
import { ComfortTab, FlightTab, PictureTab, SoundTab } from './plain-tabs';
import { QuadTab } from './quad-tab';
import { SkyTab } from './sky-tab';

const TABS: Record<Tab, { name: string; Content: (props: ScreenProps<'settings'>) => JSX.Element }> = {
  flight: { name: 'Flight', Content: FlightTab },
  sky: { name: 'Sky', Content: SkyTab },
  picture: { name: 'Picture', Content: PictureTab },
  comfort: { name: 'Comfort', Content: ComfortTab },
  sound: { name: 'Sound', Content: SoundTab },
  bindings: { name: 'Bindings', Content: BindingsTab },
  axes: { name: 'Axes', Content: AxesTab },
  quad: { name: 'Quad', Content: QuadTab },
};

export function SettingsScreen(props: ScreenProps<'settings'>): JSX.Element {
  const { screen, send } = props;
  const { Content } = TABS[screen.tab];
  const { wait } = screen.rebinding;
  return (
    <Menu name="page settings" label="Settings">
      <header>
        <h1>Settings</h1>
        <BackButton {...props} />
      </header>
      <nav class="tabs" aria-label="Settings">
        {(Object.keys(TABS) as Tab[]).map((tab) => (
          <button key={tab} type="button" aria-current={tab === screen.tab} onClick={() => send('showTab', tab)}>
            {TABS[tab].name}
          </button>
        ))}
      </nav>
      <div class="scroller" key={screen.tab}>
        <Content {...props} />
      </div>
      {wait && <Listening {...props} wait={wait} />}
    </Menu>
  );
}

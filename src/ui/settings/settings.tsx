import './settings.css';
import type { JSX } from 'preact';
import { Menu } from '../parts';
import { BackButton } from '../screens/buttons';
import type { ScreenProps, Tab } from '../shell';
import { AxesTab } from './axes-tab';
import { BindingsTab, Listening } from './bindings-tab';
import { ComfortTab, FlightTab, PictureTab, SoundTab } from './plain-tabs';

const TABS: Record<Tab, { name: string; Content: (props: ScreenProps) => JSX.Element }> = {
  flight: { name: 'Flight', Content: FlightTab },
  picture: { name: 'Picture', Content: PictureTab },
  comfort: { name: 'Comfort', Content: ComfortTab },
  sound: { name: 'Sound', Content: SoundTab },
  bindings: { name: 'Bindings', Content: BindingsTab },
  axes: { name: 'Axes', Content: AxesTab },
};

export function SettingsScreen({ shell }: ScreenProps): JSX.Element {
  const { Content } = TABS[shell.tab];
  const { wait } = shell.rebinding;
  const show = (tab: Tab): void => {
    shell.tab = tab;
  };
  return (
    <Menu name="page settings" label="Settings">
      <header>
        <h1>Settings</h1>
        <BackButton shell={shell} />
      </header>
      <nav class="tabs" aria-label="Settings">
        {(Object.keys(TABS) as Tab[]).map((tab) => (
          <button key={tab} type="button" aria-current={tab === shell.tab} onClick={() => show(tab)}>
            {TABS[tab].name}
          </button>
        ))}
      </nav>
      <div class="scroller" key={shell.tab}>
        <Content shell={shell} />
      </div>
      {wait && <Listening shell={shell} wait={wait} />}
    </Menu>
  );
}

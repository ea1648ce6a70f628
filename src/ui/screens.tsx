import type { JSX } from 'preact';
import { reshape } from './device-settings';
import { guideFor } from './guide';
import { Button, KeyList, Menu } from './parts';
import { Choice, tied } from './settings/fields';
import type { Shell } from './shell';

export interface ScreenProps {
  readonly shell: Shell;
}

const TIPS = {
  flyer: 'Let go to hover. Graze a wall and you scrape along it; hit one hard and you crash.',
  aeroplane:
    'To take off, open the throttle and raise the nose at 30 m/s (58 kt). To land, slow down, keep the green marker on the runway’s two big bars, then close the throttle and ease the nose up. Two white lights and two red mean that you are on the glide path.',
};

function FlyButton({ shell }: ScreenProps): JSX.Element {
  return (
    <Button isPrimary hint={shell.input.device.menuKey('confirm')} onPress={() => shell.fly()}>
      {shell.game.phase === 'paused' ? 'Resume' : 'Fly'}
    </Button>
  );
}

export function BackButton({ shell }: ScreenProps): JSX.Element {
  return (
    <Button hint={shell.input.device.menuKey('back')} onPress={() => shell.back()}>
      Back
    </Button>
  );
}

function CommonButtons({ shell }: ScreenProps): JSX.Element {
  const unknown = shell.controllerToSetUp;
  return (
    <>
      <Button onPress={() => shell.open('help')}>Help</Button>
      <Button onPress={() => shell.open('settings')}>Settings</Button>
      {document.fullscreenEnabled && (
        <Button onPress={() => shell.toggleFullscreen()}>
          {document.fullscreenElement ? 'Leave full screen' : 'Full screen'}
        </Button>
      )}
      {unknown && <Button onPress={() => shell.startWizard()}>Set up {unknown.name}</Button>}
    </>
  );
}

function CraftChoice({ shell: { store } }: ScreenProps): JSX.Element {
  const isAeroplane = store.current.craft !== 'flyer';
  return (
    <div class="craft-choice">
      <Choice
        label="Craft"
        options={[
          ['flyer', 'Flyer'],
          ['trainer', 'Trainer'],
          ['aerobat', 'Aerobat'],
        ]}
        {...tied(store, 'craft')}
      />
      {isAeroplane && (
        <Choice
          label="Start"
          options={[
            ['air', 'In the air'],
            ['runway', 'Runway'],
            ['final', 'On final'],
          ]}
          {...tied(store, 'start')}
        />
      )}
    </div>
  );
}

export function Title({ shell }: ScreenProps): JSX.Element {
  const { game } = shell;
  return (
    <Menu name="title" label="Title">
      <h1>
        Cube<span>wing</span>
      </h1>
      <p class="place">
        {game.phase === 'loading' ? 'Building' : 'Fly'} the endless city of <bdi>{game.city.name}</bdi>
      </p>
      <div class="buttons">
        <FlyButton shell={shell} />
        <CommonButtons shell={shell} />
      </div>
      <CraftChoice shell={shell} />
      <KeyList name="hints" rows={guideFor(shell).basics} />
    </Menu>
  );
}

export function Pause({ shell }: ScreenProps): JSX.Element {
  const { input, store } = shell;
  const device = input.lastToSteer ?? input.device;
  const { invert } = device.shaping('pitch', store.current);
  return (
    <Menu name="pause" label="Paused">
      <h1>Paused</h1>
      <p class="place">
        Over <bdi>{shell.game.city.name}</bdi>
      </p>
      <div class="buttons">
        <FlyButton shell={shell} />
        <Button onPress={() => shell.restart()}>Restart</Button>
        <Button onPress={() => reshape(store, device, 'pitch', { invert: !invert })}>
          <span>
            Invert pitch: {invert ? 'on' : 'off'} <small>{device.name}</small>
          </span>
        </Button>
        <CommonButtons shell={shell} />
      </div>
      <CraftChoice shell={shell} />
    </Menu>
  );
}

export function Help({ shell }: ScreenProps): JSX.Element {
  return (
    <Menu name="page help" label="Help">
      <h1>Help</h1>
      <p class="place">{shell.input.device.name}</p>
      <div class="buttons">
        <FlyButton shell={shell} />
        <BackButton shell={shell} />
      </div>
      <KeyList name="table" rows={guideFor(shell).all} />
      <p class="tip">{TIPS[shell.context.scheme]}</p>
    </Menu>
  );
}

export function Fault({ title, advice }: { title: string; advice: readonly string[] }): JSX.Element {
  return (
    <Menu name="fault" label={title}>
      <h1>{title}</h1>
      <div role="alert">
        {advice.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="buttons">
        <Button isPrimary onPress={() => location.reload()}>
          Reload
        </Button>
      </div>
    </Menu>
  );
}

import type { JSX } from 'preact';
import type { Guide } from './guide';
import { Button, KeyList, Menu } from './parts';
import type { Shell } from './shell';

interface ScreenProps {
  readonly shell: Shell;
  readonly guide: Guide;
}

function CommonButtons({ shell }: { shell: Shell }): JSX.Element {
  return (
    <>
      <Button onPress={() => shell.toggleHelp()}>Controls</Button>
      <Button onPress={() => shell.toggleSound()}>Sound: {shell.isMuted ? 'off' : 'on'}</Button>
    </>
  );
}

export function Title({ shell, guide }: ScreenProps): JSX.Element {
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
        <Button isPrimary hint={guide.confirm} onPress={() => shell.fly()}>
          Fly
        </Button>
        <CommonButtons shell={shell} />
      </div>
      <KeyList name="hints" rows={guide.basics} />
    </Menu>
  );
}

export function Pause({ shell, guide }: ScreenProps): JSX.Element {
  return (
    <Menu name="pause" label="Paused">
      <h2>Paused</h2>
      <p class="place">
        Over <bdi>{shell.game.city.name}</bdi>
      </p>
      <div class="buttons">
        <Button isPrimary hint={guide.confirm} onPress={() => shell.fly()}>
          Resume
        </Button>
        <Button onPress={() => shell.restart()}>Restart</Button>
        <CommonButtons shell={shell} />
      </div>
    </Menu>
  );
}

export function Help({ shell, guide }: ScreenProps): JSX.Element {
  return (
    <Menu name="help" label="Controls">
      <h2>Controls</h2>
      <p class="place">{guide.device}</p>
      <KeyList name="table" rows={guide.all} />
      <p class="tip">Let go to hover. Graze a wall and you scrape along it; hit one hard and you crash.</p>
      <div class="buttons">
        <Button isPrimary hint={guide.confirm} onPress={() => shell.fly()}>
          {shell.game.phase === 'paused' ? 'Resume' : 'Fly'}
        </Button>
        <Button hint={guide.back} onPress={() => shell.toggleHelp()}>
          Back
        </Button>
      </div>
    </Menu>
  );
}

export function Fault({ title, advice }: { title: string; advice: readonly string[] }): JSX.Element {
  return (
    <Menu name="fault" label={title}>
      <h2>{title}</h2>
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

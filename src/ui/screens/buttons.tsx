// What several screens share.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CRAFT_NAMES } from '../../storage/settings';
import { Button } from '../parts';
import { Choice, tied } from '../settings/fields';
import type { ScreenProps } from '../shell';
import { CRAFT_LABELS } from '../wording';

export function FlyButton({ shell }: ScreenProps): JSX.Element {
  const label = shell.game.phase === 'paused' ? 'Resume' : shell.game.phase === 'finished' ? 'Again' : 'Fly';
  return (
    <Button isPrimary hint={shell.input.device.menuKey('confirm')} onPress={() => shell.fly()}>
      {label}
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

export function CommonButtons({ shell }: ScreenProps): JSX.Element {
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

export function CraftChoice({ shell: { store, game } }: ScreenProps): JSX.Element {
  const options = CRAFT_NAMES.map((name) => [name, CRAFT_LABELS[name]] as const);
  return (
    <>
      <Choice label="Craft" options={options} {...tied(store, 'craft')} />
      {store.current.craft !== 'flyer' && game.outing.mode === 'free' && (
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
    </>
  );
}

/** The link just made for `of`, in a box that it can be copied from. */
export function LinkBox({ shell, of }: ScreenProps & { of: object }): JSX.Element | null {
  const { link } = shell.sharing;
  const box = useRef<HTMLLabelElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [link]);
  if (link?.of !== of) return null;
  return (
    <label ref={box} class="link-box">
      <span role="status">{link.isCopied ? 'The link is copied. Paste it anywhere.' : 'Copy this link:'}</span>
      <input type="text" readOnly value={link.address} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  );
}

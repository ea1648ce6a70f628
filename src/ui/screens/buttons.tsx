// What several screens share.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Run } from '../../game/run';
import { CRAFT_NAMES } from '../../storage/settings';
import { LONGEST_LINK } from '../challenge-link';
import { saveRun } from '../downloads';
import { Button } from '../parts';
import { Choice, tied } from '../settings/fields';
import type { ScreenProps } from '../shell';
import { CRAFT_LABELS, pointsText } from '../wording';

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
      {unknown && (
        <Button hint={shell.input.device.menuKey('setUp')} onPress={() => shell.startWizard()}>
          Set up {unknown.name}
        </Button>
      )}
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

interface LinkBoxProps extends ScreenProps {
  /** What the link must be of. Once that has changed, the box goes. */
  readonly of: unknown;
  /** What can be sent as a file, where its link is long. */
  readonly run?: Run;
}

/** The link just made, in a box that it can be copied from. */
export function LinkBox({ shell, of, run }: LinkBoxProps): JSX.Element | null {
  const { link } = shell.sharing;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [link]);
  if (!link || link.of !== of) return null;
  const isLong = link.address.length > LONGEST_LINK;
  const copied = isLong ? 'The link is copied.' : 'The link is copied. Paste it anywhere.';
  const warning = `It has ${pointsText(link.address.length)} characters, which is more than some chats take.`;
  return (
    <div ref={box} class="link-box">
      <p role="status">
        {link.isCopied ? copied : 'Copy this link.'} {isLong && warning}
      </p>
      <input
        type="text"
        readOnly
        aria-label="The link"
        value={link.address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {isLong && run && <Button onPress={() => saveRun(run)}>Save it as a file to send</Button>}
    </div>
  );
}

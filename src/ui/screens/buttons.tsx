// The buttons that most screens have.
import type { JSX } from 'preact';
import { Button } from '../parts';
import { toggleFullscreen } from '../platform';
import type { UiProps } from '../props';

/** The screen's main action, marked with the key that does the same. */
export function MainButton({
  frame,
  send,
  hint,
  line,
}: UiProps & { hint?: string; line?: string }): JSX.Element | null {
  const { main, keys } = frame.rules;
  const { device } = frame.input;
  if (!main) return null;
  const isOnStart = device.kind === 'gamepad' && keys.pause?.[0] === main.command[0];
  return (
    <Button
      isPrimary
      line={line}
      hint={hint ?? device.menuKey('confirm')}
      farHint={isOnStart ? device.menuKey('pause') : undefined}
      onPress={() => send(...main.command)}
    >
      {main.label}
    </Button>
  );
}

export function BackButton({ frame, send, label = 'Back' }: UiProps & { label?: string }): JSX.Element | null {
  const { back } = frame.rules;
  if (!back) return null;
  return (
    <Button hint={frame.input.device.menuKey('back')} onPress={() => send(...back)}>
      {label}
    </Button>
  );
}

export function CommonButtons({ frame: { input, context }, send }: UiProps): JSX.Element {
  const unknown = input.controllers.all.find((controller) => controller.wantsSetUp(context));
  return (
    <>
      <Button onPress={() => send('open', 'help')}>Help</Button>
      <Button onPress={() => send('open', 'settings')}>Settings</Button>
      {document.fullscreenEnabled && (
        <Button onPress={() => toggleFullscreen(send)}>
          {document.fullscreenElement ? 'Leave full screen' : 'Full screen'}
        </Button>
      )}
      {unknown && (
        <Button hint={input.device.menuKey('setUp')} onPress={() => send('startWizard')}>
          Set up {unknown.name}
        </Button>
      )}
    </>
  );
}

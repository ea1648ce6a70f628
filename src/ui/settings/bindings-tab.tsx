import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { actionNames } from '../../app/controls/action-names';
import { conflictsOf, whereItWent } from '../../app/controls/conflicts';
import { invertedAxes } from '../../app/controls/device-settings';
import type { Report, Wait } from '../../app/controls/rebinding';
import { AXES, type FlightAction } from '../../core/actions';
import type { Device } from '../../input/device';
import { PRESETS } from '../../input/keyboard/bindings';
import { Button } from '../parts';
import type { ScreenProps } from '../props';
import { DeviceOptions } from './device-options';
import { Options } from './fields';

type Props = ScreenProps<'settings'>;

const SLOTS = ['first', 'second'];

/** For a button that goes away when it is pressed, and would take the focus with it. */
function keepingFocus(action: () => void): () => void {
  return () => {
    document.activeElement?.closest('.field')?.querySelector('button')?.focus();
    action();
  };
}

function RowReport({ screen, report }: Props & { report: Report }): JSX.Element {
  const { device, text, isRefusal, share } = report;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);
  return (
    <div ref={element} class="report">
      <p class="note conflict" role="status">
        {text}
      </p>
      {!isRefusal && <Button onPress={keepingFocus(() => screen.rebinding.undo(device))}>Undo</Button>}
      {share && <Button onPress={keepingFocus(share)}>Use for both</Button>}
    </div>
  );
}

function BindingRow({ device, action, ...props }: Props & { device: Device; action: FlightAction }): JSX.Element {
  const { rebinding } = props.screen;
  const { context } = props.frame;
  const names = actionNames(context.scheme);
  const { report } = rebinding;
  const bindings = device.effectiveBindings(context);
  const loss = whereItWent(device, action, context);
  const isInverted = invertedAxes(device, context.settings).some((axis) => AXES[axis][0] === action);
  const conflicts = conflictsOf(bindings, action).flatMap((other) => names[other as FlightAction] ?? []);
  return (
    <div class="field binding">
      <span>{names[action]}</span>
      <div class="options">
        {SLOTS.map((place, slot) => {
          const source = bindings[action]?.[slot];
          const name = source && device.nameOf(source);
          const label = `${names[action]}, ${place} binding: ${name ?? 'none'}`;
          return (
            <button
              key={place}
              type="button"
              aria-label={label}
              onClick={() => rebinding.listenFor(device, action, slot)}
            >
              {name ?? '+'}
            </button>
          );
        })}
        <button
          type="button"
          class="clear"
          aria-label={`Clear ${names[action]}`}
          onClick={() => rebinding.bind(device, action, [])}
        >
          Clear
        </button>
      </div>
      {conflicts.length > 0 && <p class="note conflict">Conflict: also does {conflicts.join(', ')}</p>}
      {loss && <p class="note conflict">{loss}</p>}
      {isInverted && <p class="note">This axis is inverted. The rows show what each binding does now.</p>}
      {report?.device === device && report.action === action && <RowReport {...props} report={report} />}
    </div>
  );
}

export function Listening({ frame, screen, wait }: Props & { wait: Wait }): JSX.Element {
  const { device } = wait.listener;
  const back = device.kind === 'gamepad' && device.backButton;
  return (
    <div class="listening" role="alert">
      <h2>{actionNames(frame.context.scheme)[wait.action]}</h2>
      <p>
        {device.kind === 'keyboard'
          ? 'Press a key or a mouse button.'
          : `Press a button or move an axis on ${device.name}.`}
      </p>
      {back && <p class="note">Tap {device.nameOf(back)} to cancel, or hold it to bind it.</p>}
      <Button hint={`${Math.ceil(wait.secondsLeft)} s`} onPress={() => screen.rebinding.cancel()}>
        Cancel
      </Button>
    </div>
  );
}

export function BindingsTab(props: Props): JSX.Element {
  const { input, context } = props.frame;
  const { rebinding } = props.screen;
  const device = input.controllers.all.find((each) => each === props.screen.device) ?? input.keyboard;
  const { report } = rebinding;
  const isKeyboard = device === input.keyboard;
  const actions = (Object.keys(actionNames(context.scheme)) as FlightAction[]).filter(
    (action) => isKeyboard || action !== 'recentre',
  );
  return (
    <>
      <DeviceOptions {...props} devices={[input.keyboard, ...input.controllers.all]} shown={device} />
      <p class="note">
        These are {context.scheme.owner} bindings. Choose another craft to see its own. Those from Change view down,
        such as Pause and Help, are the same for every craft.
      </p>
      {isKeyboard && (
        <Options
          label="Preset"
          options={PRESETS.map((preset) => [preset, preset.name])}
          value={PRESETS.find((preset) => rebinding.isInForce(device, preset))}
          onChange={(preset) => rebinding.applyPreset(device, preset)}
        />
      )}
      <div class="field">
        <div class="options">
          <Button onPress={() => rebinding.reset(device)}>Reset bindings</Button>
          {!isKeyboard && <Button onPress={() => props.send('startWizard')}>Set up the axes</Button>}
          {rebinding.canUndo(device) && (
            <Button onPress={keepingFocus(() => rebinding.undo(device))}>Undo last change</Button>
          )}
        </div>
        {report?.device === device && !report.action && (
          <p class="note conflict" role="status">
            {report.text}
          </p>
        )}
      </div>
      {actions.map((action) => (
        <BindingRow key={action} {...props} device={device} action={action} />
      ))}
    </>
  );
}

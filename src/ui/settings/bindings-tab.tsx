import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AXES, type FlightAction } from '../../input/actions';
import { PRESETS } from '../../input/desk/bindings';
import type { Device } from '../../input/device';
import { ACTION_NAMES } from '../action-names';
import { conflictsOf, whereItWent } from '../conflicts';
import { invertedAxes } from '../device-settings';
import { Button } from '../parts';
import type { Report, Wait } from '../rebinding';
import type { ScreenProps } from '../shell';
import { DeviceChoice } from './device-choice';
import { Choice } from './fields';

const SLOTS = ['first', 'second'];

/** For a button that goes away when it is pressed, and would take the focus with it. */
function keepingFocus(action: () => void): () => void {
  return () => {
    document.activeElement?.closest('.field')?.querySelector('button')?.focus();
    action();
  };
}

function RowReport({ shell, report }: ScreenProps & { report: Report }): JSX.Element {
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
      {!isRefusal && <Button onPress={keepingFocus(() => shell.rebinding.undo(device))}>Undo</Button>}
      {share && <Button onPress={keepingFocus(share)}>Use for both</Button>}
    </div>
  );
}

function BindingRow({ shell, device, action }: ScreenProps & { device: Device; action: FlightAction }): JSX.Element {
  const { rebinding, context } = shell;
  const names = ACTION_NAMES[context.scheme];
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
      {report?.device === device && report.action === action && <RowReport shell={shell} report={report} />}
    </div>
  );
}

export function Listening({ shell, wait }: ScreenProps & { wait: Wait }): JSX.Element {
  const { device } = wait.listener;
  const back = device.kind === 'gamepad' && device.backButton;
  return (
    <div class="listening" role="alert">
      <h2>{ACTION_NAMES[shell.context.scheme][wait.action]}</h2>
      <p>
        {device.kind === 'desk'
          ? 'Press a key or a mouse button.'
          : `Press a button or move an axis on ${device.name}.`}
      </p>
      {back && <p class="note">Tap {device.nameOf(back)} to cancel, or hold it to bind it.</p>}
      <Button hint={`${Math.ceil(wait.secondsLeft)} s`} onPress={() => shell.rebinding.cancel()}>
        Cancel
      </Button>
    </div>
  );
}

export function BindingsTab({ shell }: ScreenProps): JSX.Element {
  const { input, rebinding, context } = shell;
  const device = shell.shownDevice === input.touch ? input.desk : shell.shownDevice;
  const { report } = rebinding;
  useLayoutEffect(() => () => rebinding.dismissReport(), [rebinding]);
  const isDesk = device === input.desk;
  const actions = (Object.keys(ACTION_NAMES[context.scheme]) as FlightAction[]).filter(
    (action) => isDesk || action !== 'recentre',
  );
  return (
    <>
      <DeviceChoice shell={shell} devices={[input.desk, ...input.controllers.all]} shown={device} />
      <p class="note">
        These are {context.scheme === 'flyer' ? 'the flyer’s' : 'the aeroplanes’'} bindings. Choose another craft to see
        its own. Those from Change view down, such as Pause and Help, are the same for every craft.
      </p>
      {isDesk && (
        <Choice
          label="Preset"
          options={PRESETS.map((preset) => [preset, preset.name])}
          value={PRESETS.find((preset) => rebinding.isInForce(device, preset))}
          onChange={(preset) => rebinding.applyPreset(device, preset)}
        />
      )}
      <div class="field">
        <div class="options">
          <Button onPress={() => rebinding.reset(device)}>Reset bindings</Button>
          {!isDesk && <Button onPress={() => shell.startWizard()}>Set up the axes</Button>}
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
        <BindingRow key={action} shell={shell} device={device} action={action} />
      ))}
    </>
  );
}

import type { JSX } from 'preact';
import type { Device } from '../../input/device';
import type { UiProps } from '../props';
import { Options } from './fields';

const NO_CONTROLLER = 'Plug in a controller and press one of its buttons to see it here.';

export function DeviceOptions({
  frame,
  send,
  devices,
  shown,
}: UiProps & { devices: readonly Device[]; shown: Device }): JSX.Element {
  return (
    <Options
      label="Device"
      options={devices.map((device) => [device, device.name])}
      value={shown}
      onChange={(device) => send('showDevice', device)}
      note={frame.input.controllers.all.length === 0 ? NO_CONTROLLER : undefined}
    />
  );
}

import type { JSX } from 'preact';
import type { Device } from '../../input/device';
import type { ScreenProps } from '../shell';
import { Choice } from './fields';

export function DeviceChoice({
  shell,
  devices,
  shown,
}: ScreenProps & { devices: readonly Device[]; shown: Device }): JSX.Element {
  const note =
    shell.input.controllers.all.length === 0
      ? 'Plug in a controller and press one of its buttons to see it here.'
      : undefined;
  const choose = (device: Device): void => {
    shell.shownDevice = device;
  };
  return (
    <Choice
      label="Device"
      options={devices.map((device) => [device, device.name])}
      value={shown}
      onChange={choose}
      note={note}
    />
  );
}

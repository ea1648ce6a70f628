import type { SettingCommands } from '../commands';
import { ControllerSetup } from '../controls/controller-setup';
import { reshape } from '../controls/device-settings';
import type { Rebinding } from '../controls/rebinding';
import type { Screen } from '../screens/screen';
import type { Parts } from './parts';

export function settingHandlers({ flow: { stack }, input, store }: Parts, rebinding: Rebinding): SettingCommands {
  return {
    reshape: (device, axis, change) => reshape(store, device, axis, change),
    wizardNext: () => stack.find('wizard')?.setup.next(),
    wizardBack: () => stack.find('wizard')?.setup.back(),

    invertPitch(): void {
      const device = input.steering;
      reshape(store, device, 'pitch', { invert: !device.shaping('pitch', store.current).invert });
    },

    showTab(tab): void {
      const screen = stack.find('settings');
      if (screen) screen.tab = tab;
      rebinding.dismissReport();
    },

    showDevice(device): void {
      const screen = stack.find('settings');
      if (screen) screen.device = device;
    },

    startWizard(): void {
      const screen: Screen = {
        name: 'wizard',
        setup: new ControllerSetup(store, input.controllers, rebinding, () => stack.close(screen)),
      };
      stack.open(screen);
    },
  };
}

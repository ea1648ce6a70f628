import type { SettingCommands } from '../commands';
import { reshape } from '../controls/device-settings';
import type { Screen } from '../screens/screen';
import type { Parts } from './parts';

const NO_WIZARD = 'The set-up has not loaded. Try again in a moment, or reload the page.';

export function settingHandlers({
  flow: { stack },
  rebinding,
  input,
  store,
  skyKeeper,
  notices,
}: Parts): SettingCommands {
  let code: typeof import('../controls/controller-setup') | undefined;
  return {
    toggleMute: () => store.change({ muted: !store.current.muted }),
    reshape: (device, axis, change) => reshape(store, device, axis, change),
    wizardNext: () => stack.find('wizard')?.setup.next(),
    wizardBack: () => stack.find('wizard')?.setup.back(),

    change(settings): void {
      store.change(settings);
      if ('hour' in settings) skyKeeper.setBack();
    },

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

    async loadWizard(): Promise<void> {
      code = await import('../controls/controller-setup').catch(() => undefined);
    },

    startWizard(): void {
      if (!code) {
        notices.tell(NO_WIZARD);
        return;
      }
      const screen: Screen = {
        name: 'wizard',
        setup: new code.ControllerSetup(store, input.controllers, rebinding, () => stack.close(screen)),
      };
      stack.open(screen);
    },
  };
}
